"""Holds a clue against every word on a card."""

import re
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from cluegiver.cards.card import Card
from cluegiver.cards.referee.lexicon import Lexicon
from cluegiver.cards.referee.words import LITTLE, fold, is_unspaced, plain, split

Verdict = Literal["foul", "close", "fine"]

MAX_CLUE = 500
"""Characters. Nobody says more in one breath."""
EXACT_ONLY = "only exact words are checked in this language"
# Words that do not relate the words that they begin: UNDERWEAR is no form of UNDERSTAND.
PREFIXES = frozenset(["under", "down", "after", "fore", "super", "micro", "ultra", "extra", "auto"])
FOREIGN_LITTLE = re.compile("..?|the|and|de[lmnrs]|die|das|ein|und|l[aeo]s|un[ae]|con|het|een|van")
SOUND_HINT = re.compile(
    r"\b(sound(s|ed|ing)? (\w+ ){0,3}?(like|similar to|same as)|rhym(e|es|ed|ing) (\w+ )?with"
    r"|rhymes? (for|of)|(it|that|this|which|word) rhymes|pronounced like|homophone)\b"
)
LETTER_HINT = re.compile(
    r"\b(?:(?:start|begin)\w* with|first letter|initial)(?: (?:the|letter|an?|is))* (\w)\b(?! \w)"
)


class Ruling(NamedTuple):
    verdict: Verdict
    reason: str


def judge(words: Sequence[str], clue: str, lexicon: Lexicon | None) -> Ruling:
    """The gravest finding. With no lexicon, only exact words are found."""
    said = split(clue)
    found = [ruling for entry in words for ruling in _against(entry, said, lexicon)]
    if lexicon:
        found += _hints(words, " ".join(map(plain, said)))
        fine = "Nothing in the clue is a form, part or abbreviation of a word on the card."
    else:
        fine = f"No word on the card was said, but {EXACT_ONLY}."
    return min(found, key=lambda ruling: ruling.verdict != "foul", default=Ruling("fine", fine))


def wasted(card: Card, lexicon: Lexicon | None) -> list[tuple[str, str]]:
    """Each forbidden word that another word on the card bans anyway, with that word."""
    words = (card.word, *card.forbidden)
    return [
        (word, other)
        for index, word in enumerate(card.forbidden, 1)
        for other in words[:index] + words[index + 1 :]
        if any(ruling.verdict == "foul" for ruling in _against(other, split(word), lexicon))
    ]


def _against(entry: str, said: list[str], lexicon: Lexicon | None) -> Iterator[Ruling]:
    parts = split(entry)
    name = " ".join(entry.upper().split())
    if not parts:
        return
    if not lexicon:
        yield from _exact(name, [*map(fold, parts)], [*map(fold, said)])
        return
    parts = [*map(plain, parts)]
    spoken = [*map(plain, said)]
    if _holds(spoken, parts) or "".join(parts) in (*spoken, "".join(spoken)):
        yield Ruling("foul", f"{name} is on the card.")
    yield from _abbreviations(name, parts, said, lexicon)
    for word in spoken:
        for part in parts:
            little = (len(parts) > 1 and _is_little(part)) or (len(said) > 1 and _is_little(word))
            if ruling := _kinship(word, part, name, lexicon):
                yield _little(word, name) if little else ruling


def _exact(name: str, parts: list[str], spoken: list[str]) -> Iterator[Ruling]:
    whole = "".join(parts)
    if _holds(spoken, parts) or (is_unspaced(whole) and whole in "".join(spoken)):
        yield Ruling("foul", f"{name} is on the card ({EXACT_ONLY}).")
    for word in spoken:
        if word in parts:
            little = FOREIGN_LITTLE.fullmatch(word) and not is_unspaced(word)
            reason = f"{word.upper()} is {'a little word in' if little else 'part of'} {name}"
            yield Ruling("close" if little else "foul", f"{reason} ({EXACT_ONLY}).")


def _holds(spoken: list[str], parts: list[str]) -> bool:
    return any(spoken[start : start + len(parts)] == parts for start in range(len(spoken)))


def _is_little(word: str) -> bool:
    return word in LITTLE or len(word) == 1


def _little(word: str, name: str) -> Ruling:
    return Ruling("close", f"{word.upper()} touches on {name}, but only by a little word.")


def _kinship(word: str, part: str, name: str, lexicon: Lexicon) -> Ruling | None:
    said = word.upper()
    ours, theirs = lexicon.roots(word), lexicon.roots(part)
    if word == part:
        return Ruling("foul", f"{said} is part of {name}.")
    if word in theirs:
        return Ruling("foul", f"{said} is a form or part of {name}.")
    if part in ours:
        where = "" if part.upper() == name else f", which is part of {name}"
        return Ruling("foul", f"{said} comes from {part.upper()}{where}.")
    if shared := (ours & theirs) - LITTLE - PREFIXES:
        root = max(sorted(shared), key=len).upper()
        return Ruling("foul", f"{said} and {name} both come from {root}.")
    if word in lexicon.roots(part, doubtful=True) or part in lexicon.roots(word, doubtful=True):
        return Ruling("close", f"{said} and {name} look related, but their meanings are apart.")
    return None


def _abbreviations(
    name: str, parts: list[str], said: list[str], lexicon: Lexicon
) -> Iterator[Ruling]:
    weighty = [part for part in parts if part not in LITTLE]
    initials = {"".join(part[0] for part in each) for each in (parts, weighty) if len(each) > 1}
    written = _runs(parts, lexicon)
    spelt = re.findall(r"\b\w(?: \w\b)+", " ".join(said))
    for typed in [*said, *(letters.replace(" ", "") for letters in spelt)]:
        word = plain(typed)
        # In a sentence, "us" and "it" are words unless their capitals stand out.
        marked = typed.isupper() and not "".join(said).isupper()
        if word in LITTLE and len(said) > 1 and not marked:
            continue
        if written.intersection(lexicon.expansions(word)):
            yield Ruling("foul", f"{word.upper()} is an abbreviation that gives away {name}.")
        elif word in initials:
            chance = not typed.isupper() and (word in LITTLE or lexicon.is_common(word))
            yield Ruling(
                "close" if chance else "foul", f"{word.upper()} spells the initials of {name}."
            )
        elif word == parts[0][0] and word not in LITTLE:
            yield Ruling("close", f"{word.upper()} could be the initial of {name}.")
    for part in weighty if len(parts) > 1 else parts:
        if (full := lexicon.expansions(part)) and _runs([*map(plain, said)], lexicon) & {*full}:
            yield Ruling("foul", f"The clue says in full what {part.upper()} is short for.")


def _runs(words: list[str], lexicon: Lexicon) -> set[str]:
    """Every few words in a row, joined, and the singular of each."""
    runs = {"".join(words[start : start + n]) for start in range(len(words)) for n in range(1, 7)}
    return runs | {word[:-1] for word in words if word[:-1] in lexicon.roots(word)}


def _hints(words: Sequence[str], clue: str) -> Iterator[Ruling]:
    if hint := SOUND_HINT.search(clue):
        yield Ruling("foul", f"“{hint[0].capitalize()}” hints at a word’s sound, which is banned.")
    for letter in LETTER_HINT.findall(clue):
        for word in words:
            if plain(word).startswith(letter):
                yield Ruling("foul", f"{letter.upper()} is the initial of {word.upper()}.")
