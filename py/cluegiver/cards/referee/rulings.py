"""Compares a clue with every word on a card."""

import re
from collections.abc import Iterator, Sequence
from itertools import product
from typing import Literal, NamedTuple

from cluegiver.cards.card import Card
from cluegiver.cards.language import ENGLISH, upper
from cluegiver.cards.referee.lexicon import Lexicon, Respelling
from cluegiver.cards.referee.words import is_unspaced, split
from cluegiver.cards.typed import name_key, search_key
from cluegiver.text import _

Verdict = Literal["foul", "close", "fine"]

MAX_CLUE = 500
"""In characters."""
# Articles and the like, for a language that has no lexicon.
FOREIGN_LITTLE_WORD = re.compile(
    "..?|the|and|de[lmnrs]|die|das|ein|und|l[aeo]s|un[ae]|con|het|een|van"
)


class Ruling(NamedTuple):
    verdict: Verdict
    reason: str


class Word(NamedTuple):
    typed: str
    normalized: str
    """In the lexicon's spelling."""
    shown: str
    """In capitals, for a ruling's reason."""


def judge(words: Sequence[str], clue: str, lexicon: Lexicon | None) -> Ruling:
    """Returns the first foul, or else the first close call. No lexicon means exact words only."""
    if len(clue.strip()) > MAX_CLUE:
        reason = _("The referee checks clues of up to {limit} letters.", limit=MAX_CLUE)
        return Ruling("close", reason)
    found = [ruling for entry in words for ruling in _compare(entry, clue.strip(), lexicon)]
    if lexicon:
        found += _hints(words, clue, lexicon)
        found += (ruling for entry in words for ruling in _looser_matches(entry, clue, lexicon))
        fine = _("The clue uses no word on the card, and no form or part of one.")
    else:
        fine = _("No word on the card was said, but only exact words are checked in this language.")
    return min(found, key=lambda ruling: ruling.verdict != "foul", default=Ruling("fine", fine))


def wasted(card: Card, lexicon: Lexicon | None) -> list[tuple[str, str]]:
    """Each forbidden word that another word on the card bans anyway, with that word."""
    words = (card.word, *card.forbidden)
    return [
        (word, other)
        for index, word in enumerate(card.forbidden, 1)
        for other in words[:index] + words[index + 1 :]
        if any(ruling.verdict == "foul" for ruling in _compare(other, word, lexicon))
    ]


def _compare(entry: str, clue: str, lexicon: Lexicon | None) -> Iterator[Ruling]:
    """A ruling for each way in which the clue uses this entry of the card."""
    # A card's words may be of any length, and the work grows with the square of it.
    entry, clue = entry[:MAX_CLUE], clue[:MAX_CLUE]
    name = _name(entry, lexicon)
    if not lexicon:
        yield from _exact_matches(
            name, [*map(name_key, split(entry))], [*map(name_key, split(clue))]
        )
        return
    parts, said = _words(entry, lexicon), _words(clue, lexicon)
    if not parts:
        return
    written, spoken = _normalized(parts), _normalized(said)
    if _contains_phrase(spoken, written) or "".join(written) in (*spoken, "".join(spoken)):
        # Translators: in rulings, {word} is from the clue and {entry} is from the card.
        yield Ruling("foul", _("{entry} is on the card.", entry=name))
    yield from _abbreviations(name, parts, said, lexicon)
    for word in dict.fromkeys(said):
        for part in dict.fromkeys(parts):
            if not (ruling := _relationship(word, part, name, lexicon)):
                continue
            if _is_little(part, parts, lexicon) or _is_little(word, said, lexicon):
                names = {"word": word.shown, "entry": name}
                # Translators: a little word is one such as "the" or "of".
                reason = _("{word} and {entry} share only a little word.", **names)
                ruling = Ruling("close", reason)
            yield ruling


def _looser_matches(entry: str, clue: str, lexicon: Lexicon) -> Iterator[Ruling]:
    """Words that are related once they are spelled another way, or that may share a stem."""
    entry = entry[:MAX_CLUE]
    name = _name(entry, lexicon)
    parts, said = _words(entry, lexicon), _words(clue, lexicon)
    part_spellings = {
        part: _spellings(part, lexicon) for part in parts if not _is_little(part, parts, lexicon)
    }
    for word in dict.fromkeys(said):
        if _is_little(word, said, lexicon):
            continue
        spellings = _spellings(word, lexicon)
        for part, others in part_spellings.items():
            for one, other in product(spellings, others):
                respelled = word._replace(normalized=one.word), part._replace(normalized=other.word)
                if ruling := _relationship(*respelled, name, lexicon):
                    yield ruling if one.is_sure and other.is_sure else _may_be_forms(word, name)
                elif lexicon.may_share_stem(one.word, other.word):
                    names = {"word": word.shown, "entry": name}
                    reason = _("{word} and {entry} may come from the same word.", **names)
                    yield Ruling("close", reason)


def _spellings(word: Word, lexicon: Lexicon) -> list[Respelling]:
    return [Respelling(word.normalized, is_sure=True), *lexicon.respellings(word.normalized)]


def _may_be_forms(word: Word, name: str) -> Ruling:
    names = {"word": word.shown, "entry": name}
    return Ruling("close", _("{word} and {entry} could be forms of one word.", **names))


def _name(entry: str, lexicon: Lexicon | None) -> str:
    return " ".join(upper(entry, lexicon.language if lexicon else ENGLISH).split())


def _words(text: str, lexicon: Lexicon) -> list[Word]:
    found = []
    for typed in lexicon.split(text):
        normalized = lexicon.normalize(typed)
        # English can do without its accents, and the other languages cannot.
        shown = upper(normalized if lexicon.language == ENGLISH else typed, lexicon.language)
        found.append(Word(typed, normalized, shown))
    return found


def _normalized(words: list[Word]) -> list[str]:
    return [word.normalized for word in words]


def _exact_matches(name: str, parts: list[str], spoken: list[str]) -> Iterator[Ruling]:
    whole = "".join(parts)
    if parts and (
        _contains_phrase(spoken, parts) or (is_unspaced(whole) and whole in "".join(spoken))
    ):
        reason = _(
            "{entry} is on the card (only exact words are checked in this language).", entry=name
        )
        yield Ruling("foul", reason)
    for word in (word for word in spoken if word in parts):
        names = {"word": word.upper(), "entry": name}
        if FOREIGN_LITTLE_WORD.fullmatch(word) and not is_unspaced(word):
            reason = _(
                "{word} is a little word in {entry} "
                "(only exact words are checked in this language).",
                **names,
            )
            yield Ruling("close", reason)
        else:
            reason = _(
                "{word} is part of {entry} (only exact words are checked in this language).",
                **names,
            )
            yield Ruling("foul", reason)


def _contains_phrase(spoken: list[str], parts: list[str]) -> bool:
    return any(spoken[start : start + len(parts)] == parts for start in range(len(spoken)))


def _is_little(word: Word, phrase: list[Word], lexicon: Lexicon) -> bool:
    return len(phrase) > 1 and (
        word.normalized in lexicon.little_words or len(word.normalized) == 1
    )


def _relationship(word: Word, part: Word, name: str, lexicon: Lexicon) -> Ruling | None:
    """How a word of the clue is related to a word of the card's entry, or None if it is not."""
    said, written = word.normalized, part.normalized
    names = {"word": word.shown, "entry": name}
    ours, theirs = lexicon.roots(said), lexicon.roots(written)
    our_readings, their_readings = lexicon.readings(said), lexicon.readings(written)
    if _is_same(said, written, lexicon):
        return Ruling("foul", _("{word} is part of {entry}.", **names))
    if said in theirs or said in their_readings:
        return Ruling("foul", _("{word} is a form or part of {entry}.", **names))
    if written in ours or written in our_readings:
        if part.shown == name:
            return Ruling("foul", _("{word} comes from {entry}.", **names))
        reason = _("{word} comes from {root}, which is part of {entry}.", root=part.shown, **names)
        return Ruling("foul", reason)
    if shared := (ours & theirs) - lexicon.little_words - lexicon.prefixes:
        root = upper(lexicon.with_accents(max(sorted(shared), key=len)), lexicon.language)
        return Ruling("foul", _("{word} and {entry} both come from {root}.", root=root, **names))
    if ours & their_readings or theirs & our_readings:
        return _may_be_forms(word, name)
    if said in lexicon.roots(written, doubtful=True) or written in lexicon.roots(
        said, doubtful=True
    ):
        reason = _("{word} and {entry} look related, but they mean different things.", **names)
        return Ruling("close", reason)
    return None


def _is_same(one: str, other: str, lexicon: Lexicon) -> bool:
    """Names are in no lexicon, so MUENCHEN and MUNCHEN are matched to MÜNCHEN by their letters."""
    if one == other:
        return True
    if lexicon.language == ENGLISH or (one.isascii() and other.isascii()):
        return False
    bare = [re.sub("(?<=[aou])e", "", search_key(each)) for each in (one, other)]
    return bare[0] == bare[1] and not (lexicon.knows(one) and lexicon.knows(other))


def _abbreviations(
    name: str, parts: list[Word], said: list[Word], lexicon: Lexicon
) -> Iterator[Ruling]:
    little_words = lexicon.little_words
    main_words = [part for part in parts if part.normalized not in little_words]
    initials = {
        "".join(p.normalized[0] for p in each) for each in (parts, main_words) if len(each) > 1
    }
    written = _joined_phrases(_normalized(parts), lexicon)
    typed = " ".join(word.typed for word in said)
    letters = " ".join(run.replace(" ", "") for run in re.findall(r"\b\w(?: \w\b)+", typed))
    for each in [*said, *_words(letters, lexicon)]:
        word, names = each.normalized, {"word": each.shown, "entry": name}
        # In a sentence, "us" and "it" are words unless their capitals stand out.
        marked = each.typed.isupper() and not typed.isupper()
        if word in little_words and len(said) > 1 and not marked:
            continue
        if written.intersection(lexicon.expansions(word)):
            yield Ruling("foul", _("{word} is a short form that gives away {entry}.", **names))
        elif word in initials:
            chance = not each.typed.isupper() and (word in little_words or lexicon.is_common(word))
            reason = _("{word} is made of the first letters of {entry}.", **names)
            yield Ruling("close" if chance else "foul", reason)
        elif word == parts[0].normalized[0] and word not in little_words:
            yield Ruling("close", _("{word} could be the first letter of {entry}.", **names))
    for part in main_words if len(parts) > 1 else parts:
        if (full := lexicon.expansions(part.normalized)) and _joined_phrases(
            _normalized(said), lexicon
        ) & {*full}:
            reason = _("The clue says what {word} is short for.", word=part.shown)
            yield Ruling("foul", reason)


def _joined_phrases(words: list[str], lexicon: Lexicon) -> set[str]:
    """Every few words in a row, joined, and the singular of each."""
    runs = {"".join(words[start : start + n]) for start in range(len(words)) for n in range(1, 7)}
    return runs | {word[:-1] for word in words if word[:-1] in lexicon.roots(word)}


def _hints(words: Sequence[str], clue: str, lexicon: Lexicon) -> Iterator[Ruling]:
    said = " ".join(_normalized(_words(clue, lexicon)))
    if hint := re.search(rf"\b(?:{lexicon.sound_hint})\b", said):
        phrase = upper(hint[0][0], lexicon.language) + hint[0][1:]
        reason = _("“{phrase}” tells how a word sounds. That isn’t allowed.", phrase=phrase)
        yield Ruling("foul", reason)
    for hint in re.finditer(rf"\b(?:{lexicon.letter_hint})\b", said):
        letter = "".join(hint.groups(""))
        for word in words:
            if lexicon.normalize(word[:MAX_CLUE]).startswith(letter):
                names = {"letter": _name(letter, lexicon), "entry": _name(word, lexicon)}
                yield Ruling("foul", _("{letter} is the first letter of {entry}.", **names))
