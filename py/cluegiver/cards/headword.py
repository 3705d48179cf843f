"""Reduces an entry, as a textbook prints it, to its word.

"to borrow", "bargain (n)", "la cocina" and "die Adresse, -en" are entries. Their headwords are
borrow, bargain, cocina and Adresse. The patterns here are compiled only when an entry needs them.
"""

import re
from functools import lru_cache

from cluegiver.cards.british import american
from cluegiver.cards.irregular_verbs import irregular_forms
from cluegiver.cards.language import ENGLISH, fold
from cluegiver.cards.plurals import singulars
from cluegiver.cards.typed import search_key

# A longer text is a sentence, and is left as it is.
LONGEST_ENTRY = 120

# The articles and other little words that may stand before a headword.
_BEFORE = {
    "en": "a an the to be some",
    "es": "el la los las un una unos unas ser estar",
    "de": "der die das den dem ein eine einen sich zu r e s",
    "tr": "bir",
}
_BEFORE_ELSEWHERE = (
    "a an the to el la los las un una der die das le les une il lo gli o os as de het"
)
# The words that may follow it. They are dropped only from an entry in lower case.
_AFTER = {
    "en": "about at for from in of on to with",
    "es": "a con de en para por",
    "de": "an auf aus bei für gegen in mit nach um von vor zu über sein sich",
}
# With a preposition these mean something else: LOOK FOR is no kind of LOOK.
_PHRASAL_VERBS = "break bring call carry check come do get give go hold look make put run take turn"
# After one of these the word is no plural.
_SINGULAR_ARTICLES = ("a ", "an ", "to ", "el ", "la ", "un ", "una ", "der ", "das ", "ein ")
# Feminine endings that seldom make another word, as PUERTA does beside PUERTO.
_FEMININE = {
    "es": ((r"(?<=..or|..es)a$", ""), (r"(?<=..(?:os|iv|ad|id|an|ic|it))a$", "o")),
    "de": ((r"(?<=..(?:er|or|ur|nt|st|nd))in$", ""),),
}

_BRACKETS = r"\([^()]*\)|\[[^\[\]]*\]|\{[^{}]*\}|<[^<>]*>"
_PHONETICS = r"(?<!\S)/[^/\s][^/]*/(?![^\s,;])|(?<!\S)\S*[ˈˌːɪʊʃʒŋɔɒʌɜɑ]\S*"
_OBJECTS = (
    r"(?<![\w'])(sb|sth|smb|smth|sby|s\.o|s\.b|s\.th|jm?d[mns]?|j-[mn]|etw)('s)?\b\.?/?"
    r"|(?<=[ /])(some(body|one|thing)|oneself|(a )?alguien|algo)\b(?!')/?"
    r"|^(etwas|jemande[mn]|birin[ei]|bir şey[ei]) "
)
_LABELS = (
    r"n|v|vb|vt|vi|adj|adv|prep|conj|pron|det|phr|phrv|pl|sg|sing|m|f|nm|nf|mf|nt|nmf|masc|fem"
    r"|sust|tr|intr|irr|irreg|inf|fam|fig|ugs|Pl|Sg|Adj|Adv|Akk|Dat|BrE|AmE"
)
_PARTS_OF_SPEECH = (
    r"noun|(phrasal )?verb|adjective|adverb|sustantivo|verbo|adjetivo|isim|fiil|sıfat"
)
# Grammar after the word: "bargain n.", "bargain - noun", "warten + Akk.", "Lehrer*in".
_GRAMMAR = (
    rf"([ ,;:/&–—-]* ({_LABELS})\b\.?([,/]({_LABELS})\b\.?)*)+$"
    rf"|(?i: ?[,:–—-] ({_PARTS_OF_SPEECH})\.?$)| \+ ?([^\W\d].*|-.*)|(?<=\w)[*:_]in(nen)?\b"
)
# An opposite after the word: "cheap ≠ expensive", or in Turkish books "zor x kolay".
_OPPOSITE = r" ?(≠|↔|><|<->).*|(?<=[a-zçğıöşü]{2}) x [a-zçğıöşü]+$"
# An ending that is printed apart: "Adresse, -en", "Apfel ¨-", "bonito/-a", "-e gitmek".
_ENDING = (
    r"(?:^|[ ,/]+)(?:[¨\"=⸚]+[-–]|[-–]|[¨⸚])[¨\"\u0308]?[^\W\d]+(?:-\w+)?\b"
    r"|[ ,]+[-–¨\"=⸚\u0308]+(?=$|,| /)"
)
_GENDER_ENDINGS = ("a", "as", "o", "os", "ra", "na", "sa", "in", "innen", "r", "e", "n", "s")


def headword(entry: str, language: str) -> str:
    """The entry's word, in the case in which it was typed. Of several, the first."""
    return headwords(entry, language)[0]


def headwords(entry: str, language: str) -> list[str]:
    """The entry's word, or one for each side of a slash. Never empty."""
    return [forms[-1] for forms in _wordings_by_alternative(_plain_punctuation(entry), language)]


def without_notes(entry: str, language: str) -> str:
    """The entry's first word with its article, as it would be said: "die Adresse", "to borrow"."""
    return _wordings_by_alternative(_plain_punctuation(entry), language)[0][0]


def twin_key(entry: str, language: str) -> str:
    """The same for two entries of one word: "to borrow" and "Borrow", "colour" and "color"."""
    key = fold(headword(entry, language), language)
    return american(key) if language == ENGLISH else key


def wordings(entry: str, language: str) -> list[str]:
    """Every way to write the entry, from the whole of it down to its headwords."""
    entry = _plain_punctuation(entry)
    found = [entry]
    if "(" in entry and len(entry) <= LONGEST_ENTRY:
        # The brackets may hold a part of the word: "colo(u)r", "look (after)".
        found += _shorter_wordings(re.sub("[()]", "", entry), language)
    found += (form for forms in _wordings_by_alternative(entry, language) for form in forms)
    return list(dict.fromkeys(found))


# Each deal for a player who needs pictures asks again about every card of the mix.
@lru_cache(maxsize=8192)
def lookup_keys(entry: str, language: str) -> tuple[str, ...]:
    """The card keys under which to look for the entry's word, the most exact first."""
    keys = [fold(each, language) for each in (entry, *wordings(entry, language))]
    if len(entry) > LONGEST_ENTRY:
        return (keys[0],)
    keys = list(dict.fromkeys(keys))
    if language == ENGLISH:
        keys = list(dict.fromkeys([*keys, *map(american, keys)]))
    if _may_be_plural(entry, language):
        keys += [singular for key in keys for singular in singulars(key, language)]
    for feminine, masculine in _FEMININE.get(language, ()):
        keys += [re.sub(feminine, masculine, key) for key in keys if key.endswith(("a", "in"))]
    return tuple(dict.fromkeys(keys))


def split_definition(line: str) -> tuple[str, str]:
    """A line's entry and the definition after it, if any. "Mission: Impossible" has none."""
    label = rf"\((?:{_LABELS}|{_PARTS_OF_SPEECH})\b[^()]{{0,12}}\)"
    sign = r":(?!\d)| [-–—=](?= )"
    # Signs in brackets are part of a note.
    entry = rf"(?:[^()]|\([^()]{{0,60}}\)){{1,{LONGEST_ENTRY}}}?"
    if found := re.match(rf"({entry})(?:{sign}) +(\S.*)", line):
        word, rest = found.groups()
        is_title = word[0].isupper() and not (rest[0].islower() or rest.endswith("."))
        if not (is_title or is_list_of_forms(line)):
            return word, rest
    # With no sign, a part of speech ends the entry: "bargain (n) something cheap to buy".
    found = re.match(rf"({entry}{label}(?: /[^/]{{1,40}}/)?) +(?P<rest>\w+ \S+ .+)", line)
    return (found[1], found["rest"]) if found else (line, "")


def is_list_of_forms(entry: str) -> bool:
    """Whether it is one word's forms: "go, went, gone", "sehen, hat gesehen" or "bueno, buena"."""
    if len(entry) > LONGEST_ENTRY or " " not in entry:
        return False
    first, *others = re.split(r", | [-–] ", entry.lower().removeprefix("to "))
    if not others or " " in first.removeprefix("sich "):
        return False
    if first.endswith("n") and re.fullmatch(r"(hat|ist) (sich )?\w+[nt]", others[-1]):
        return True
    if len(others) == 1:
        return first.endswith("o") and others == [first[:-1] + "a"]
    forms = {first, first + "ed", *irregular_forms(first)}
    return len(others) == 2 and forms.issuperset(re.split(" ?/ ?", "/".join(others)))


def _may_be_plural(entry: str, language: str) -> bool:
    if entry.lower().startswith(_SINGULAR_ARTICLES):
        return False
    # A German noun has a capital, and only a singular is printed with its plural.
    return language != "de" or not (entry.islower() or "," in entry)


def _plain_punctuation(entry: str) -> str:
    return " ".join(entry.replace("’", "'").replace("‑", "-").split())


def _wordings_by_alternative(entry: str, language: str) -> list[list[str]]:
    """For each side of a slash, its wordings from the longest to the shortest."""
    if len(entry) > LONGEST_ENTRY:
        return [[entry]]
    if entry.replace(" ", "").isalpha() and (" " not in entry or entry.istitle()):
        return [_shorter_wordings(entry, language)]
    word = _drop_other_forms(_drop_notes(entry, language), language)
    sides = [_shorter_wordings(side, language) for side in _alternatives(word, language)]
    return sides or [[entry]]


def _drop_notes(entry: str, language: str) -> str:
    entry = re.sub(_PHONETICS, " ", entry)
    if language == "es":  # "rico, -a", "rico(a)" and "rico, rica" all stand for "rico/a".
        entry = re.sub(r"(?<=\w)(?:,? -|/-|\()(r?as?)\b\)?", r"/\1", entry)
        entry = re.sub(r"\b(\w+)o, \1a\b", r"\1o/a", entry)
    entry = re.sub(_BRACKETS, "", re.sub(_BRACKETS, "", entry))
    for pattern in (_OPPOSITE, _OBJECTS, _GRAMMAR, _ENDING, _GRAMMAR):
        entry = " ".join(re.sub(pattern, " ", entry).split()).strip(" ,;:") or entry
    if language == "de":  # A separable verb is printed an·rufen, an|rufen or an/rufen.
        entry = re.sub(r"[·•|]|(?<=^(?:an|ab|um|zu))/|(?<=^(?:auf|aus|ein|mit|vor))/", "", entry)
    elif language == "tr":
        entry = re.sub(r"\w+-(?!\w)", _turkish_infinitive, entry)
    return entry.strip(' .,;:!?¡¿…*"“”„«»')


def _turkish_infinitive(stem: re.Match[str]) -> str:
    """GEL- stands for GELMEK."""
    vowels = re.findall("[aıoueiöü]", fold(stem[0], "tr"))
    return stem[0][:-1] + ("mak" if vowels and vowels[-1] in "aıou" else "mek")


def _drop_other_forms(entry: str, language: str) -> str:
    """Drops the forms after "go, went, gone" or "Haus, das", but keeps "Ready, steady, go"."""
    first, *others = re.split(r" ?[,;] ?| [-–—] ", entry)
    if not others or not first or first[-1].isdigit():
        return entry
    if is_list_of_forms(entry):
        return first
    word, last = _shorter_wordings(first, language)[-1], _shorter_wordings(others[-1], language)[-1]
    is_form = (
        last
        in (*_GENDER_ENDINGS, *"äöü", "äu", "en", "er", "nen", *_BEFORE.get(language, "").split())
        or others[-1].startswith(("hat ", "ist ", "die "))
        or (search_key(word[:1]) == search_key(last[:1]) and " " not in last)
    )
    if is_form:
        return first
    # "sofa, couch"
    return f"{first} / {others[0]}" if len(others) == 1 and entry.islower() else entry


def _alternatives(entry: str, language: str) -> list[str]:
    # AC/DC and 24/7 are one name each.
    if re.fullmatch(r"[A-Z]{1,2}/[A-Z]{1,2}|.*\d/\d.*", entry):
        return [entry]
    first, *others = [side.strip() for side in entry.split("/") if side.strip()] or [""]
    found = [first]
    for other in others:
        if other in _GENDER_ENDINGS:
            found.append(_with_gender_ending(first, other))
        elif " " in first and " " not in other and " /" not in entry:
            # "take a bath/shower"
            found += [f"{first.rpartition(' ')[0]} {other}", other]
        else:
            found.append(other)
    # "el/la estudiante"
    articles = _BEFORE.get(language, _BEFORE_ELSEWHERE).split()
    return [side for side in found if side and (side.lower() not in articles or not others)]


def _with_gender_ending(word: str, ending: str) -> str:
    """BONITO/A, PROFESOR/RA and LEHRER/IN."""
    stem = re.sub("[oa]s?$", "", word) if ending[0] in "oa" else word
    return stem.removesuffix(ending[0]) + ending


def _shorter_wordings(phrase: str, language: str) -> list[str]:
    """The phrase, and what is left as each little word around it is dropped."""
    found = [phrase]
    words = phrase.split(" ")
    if len(words) > 1:
        before = _BEFORE.get(language, _BEFORE_ELSEWHERE).split()
        while len(words) > 1 and words[0].lower() in before:
            words = words[1:]
            found.append(" ".join(words))
        if words[:2] == ["pair", "of"] and words[2:]:
            found.append(" ".join(words[2:]))
        has_preposition = words[-1] in _AFTER.get(language, "").split() and words[0].islower()
        if len(words) == 2 and has_preposition and words[0] not in _PHRASAL_VERBS.split():
            found.append(words[0])
    if language == "es" and found[-1].lower().endswith(("arse", "erse", "irse", "írse")):
        found.append(found[-1][:-2])
    elif language not in _BEFORE and phrase.lower().startswith("l'"):
        found.append(phrase[2:])
    return found
