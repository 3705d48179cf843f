"""Writes numbers out in words, so that 3 LITTLE PIGS matches THREE LITTLE PIGS.

Answers are compared without spaces and accents, so the words here have neither.
"""

import re

# Zero to nineteen, then twenty to ninety.
_NAMES = {
    "en": """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen
        fifteen sixteen seventeen eighteen nineteen
        twenty thirty forty fifty sixty seventy eighty ninety""",
    "es": """cero uno dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce
        quince dieciseis diecisiete dieciocho diecinueve
        veinte treinta cuarenta cincuenta sesenta setenta ochenta noventa""",
    "de": """null eins zwei drei vier funf sechs sieben acht neun zehn elf zwolf dreizehn vierzehn
        funfzehn sechzehn siebzehn achtzehn neunzehn
        zwanzig dreissig vierzig funfzig sechzig siebzig achtzig neunzig""",
    "tr": """sifir bir iki uc dort bes alti yedi sekiz dokuz on onbir oniki onuc ondort onbes onalti
        onyedi onsekiz ondokuz yirmi otuz kirk elli altmis yetmis seksen doksan""",
}
_HUNDRED = {"en": "hundred", "de": "hundert", "tr": "yuz"}
_THOUSAND = {"en": "thousand", "es": "mil", "de": "tausend", "tr": "bin"}
_SPANISH_HUNDREDS = """ciento doscientos trescientos cuatrocientos quinientos seiscientos
    setecientos ochocientos novecientos"""
# The cardinal's ending and the ordinal's, where that is more than an added TH.
_ENGLISH_ORDINALS = {
    "one": "first",
    "two": "second",
    "three": "third",
    "five": "fifth",
    "eight": "eighth",
    "nine": "ninth",
    "twelve": "twelfth",
    "ty": "tieth",
}
_NUMBER = r"(?<!\d)([1-9]\d{0,5}|0)(?!\d)(st|nd|rd|th)?\b"
# Each number multiplies the spellings, and no answer has more.
_MOST_NUMBERS = 3


def spelled_out(text: str, language: str) -> set[str]:
    """The text, and each way to write it with its numbers in words."""
    found = {text}
    if language in _NAMES:
        for number in re.findall(_NUMBER, text)[:_MOST_NUMBERS]:
            names = _number_names(int(number[0]), language)
            if number[1] and language == "en":
                names = set(map(_english_ordinal, names))
            found |= {re.sub(_NUMBER, name, each, count=1) for each in found for name in names}
    return found


def _number_names(number: int, language: str) -> set[str]:
    if number < 100:
        return {_name_below_hundred(number, language)}
    if language == "es" and number < 1000:
        size = 100
        heads = {"cien" if number == 100 else _SPANISH_HUNDREDS.split()[number // 100 - 1]}
    else:
        size, unit = (100, _HUNDRED[language]) if number < 1000 else (1000, _THOUSAND[language])
        counts = _number_names(number // size, language)
        heads = {re.sub("eins$", "ein", count) + unit for count in counts}
        if number // size == 1:
            heads.add(unit)
    if number % size == 0:
        return heads
    joints = {"en": ("", "and"), "de": ("", "und")}.get(language, ("",))
    rests = _number_names(number % size, language)
    return {head + joint + rest for head in heads for joint in joints for rest in rests}


def _name_below_hundred(number: int, language: str) -> str:
    names = _NAMES[language].split()
    if number < 20:
        return names[number]
    tens, ones = names[18 + number // 10], names[number % 10]
    if number % 10 == 0:
        return tens
    if language == "es":
        return f"veinti{ones}" if number < 30 else f"{tens}y{ones}"
    if language == "de":
        return f"{ones.replace('eins', 'ein')}und{tens}"
    return tens + ones


def _english_ordinal(name: str) -> str:
    for cardinal, ordinal in _ENGLISH_ORDINALS.items():
        if name.endswith(cardinal):
            return name.removesuffix(cardinal) + ordinal
    return f"{name}th"
