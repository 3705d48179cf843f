"""Compares a clue with every word on a card."""

import re
from collections.abc import Iterator, Sequence
from itertools import product
from typing import Literal, NamedTuple

from cluegiver.cards.card import Card
from cluegiver.cards.language import ENGLISH, upper
from cluegiver.cards.referee.lexicon import Lexicon
from cluegiver.cards.referee.words import is_unspaced, split
from cluegiver.cards.typed import name_key, search_key
from cluegiver.text import N_, _

MAX_CLUE = 500
"""In characters. A card's words are cut to this too, as the work grows with the square of it."""
# Articles and the like, for a language that has no lexicon.
FOREIGN_LITTLE_WORD = re.compile(
    "..?|the|and|de[lmnrs]|die|das|ein|und|l[aeo]s|un[ae]|con|het|een|van"
)
MAY_BE_FORMS = N_("{word} and {entry} could be forms of one word.")


class Ruling(NamedTuple):
    verdict: Literal["foul", "close", "fine"]
    reason: str


class Word(NamedTuple):
    typed: str
    normalized: str
    """In the lexicon's spelling."""
    shown: str
    """In capitals, for a ruling's reason."""
    is_little: bool
    """Such as OF in TUG OF WAR. A word that stands alone is not."""


class CardEntry(NamedTuple):
    """A card's guess word or one of its forbidden words. Either may be a phrase."""

    name: str
    parts: list[Word]

    def foul(self, reason: str, word: Word, root: str = "") -> Ruling:
        return Ruling("foul", _(reason, word=word.shown, entry=self.name, root=root))

    def close_call(self, reason: str, word: Word) -> Ruling:
        return Ruling("close", _(reason, word=word.shown, entry=self.name))


def judge(words: Sequence[str], clue: str, lexicon: Lexicon | None) -> Ruling:
    """Returns the first foul, or else the first close call. No lexicon means exact words only."""
    if len(clue.strip()) > MAX_CLUE:
        reason = _("The referee checks clues of up to {limit} letters.", limit=MAX_CLUE)
        return Ruling("close", reason)
    first_close = None
    for ruling in _rulings(words, _parse_words(clue, lexicon), lexicon):
        if ruling.verdict == "foul":
            return ruling
        first_close = first_close or ruling
    if lexicon:
        fine = _("The clue uses no word on the card, and no form or part of one.")
    else:
        fine = _("No word on the card was said, but only exact words are checked in this language.")
    return first_close or Ruling("fine", fine)


def wasted_words(card: Card, lexicon: Lexicon | None) -> list[tuple[str, str]]:
    """Each forbidden word that another word on the card bans anyway, with that word."""
    words = (card.word, *card.forbidden)
    entries = {word: _parse_entry(word, lexicon) for word in words}

    def bans(other: str, word: str) -> bool:
        rulings = _matches(entries[other], entries[word].parts, lexicon)
        return any(ruling.verdict == "foul" for ruling in rulings)

    return [
        (word, other)
        for index, word in enumerate(card.forbidden, 1)
        for other in words[:index] + words[index + 1 :]
        if bans(other, word)
    ]


def _parse_entry(text: str, lexicon: Lexicon | None) -> CardEntry:
    name = upper(text[:MAX_CLUE], lexicon.language if lexicon else ENGLISH)
    return CardEntry(" ".join(name.split()), _parse_words(text[:MAX_CLUE], lexicon))


def _parse_words(text: str, lexicon: Lexicon | None) -> list[Word]:
    if not lexicon:
        return [_foreign_word(typed) for typed in split(text)]
    phrase = split(text, lexicon.after_apostrophe)
    found = []
    for typed in phrase:
        normalized = lexicon.normalize(typed)
        # English can do without its accents, and the other languages cannot.
        shown = upper(normalized if lexicon.language == ENGLISH else typed, lexicon.language)
        is_little = normalized in lexicon.little_words or len(normalized) == 1
        found.append(Word(typed, normalized, shown, is_little and len(phrase) > 1))
    return found


def _foreign_word(typed: str) -> Word:
    normalized = name_key(typed)
    is_little = bool(FOREIGN_LITTLE_WORD.fullmatch(normalized)) and not is_unspaced(normalized)
    return Word(typed, normalized, normalized.upper(), is_little)


def _normalized(words: list[Word]) -> list[str]:
    return [word.normalized for word in words]


def _rulings(words: Sequence[str], said: list[Word], lexicon: Lexicon | None) -> Iterator[Ruling]:
    """Everything that is wrong with the clue, the plainest first."""
    entries = [_parse_entry(word, lexicon) for word in words]
    for entry in entries:
        yield from _matches(entry, said, lexicon)
    if lexicon:
        yield from _hint_rulings(entries, said, lexicon)
        for entry in entries:
            yield from _looser_matches(entry, said, lexicon)


def _matches(entry: CardEntry, said: list[Word], lexicon: Lexicon | None) -> Iterator[Ruling]:
    """A ruling for each way in which the clue uses this entry of the card."""
    if not entry.parts:
        return
    if not lexicon:
        yield from _exact_matches(entry, said)
        return
    written, spoken = _normalized(entry.parts), _normalized(said)
    if _contains_phrase(spoken, written) or "".join(written) in (*spoken, "".join(spoken)):
        # Translators: in rulings, {word} is from the clue and {entry} is from the card.
        yield Ruling("foul", _("{entry} is on the card.", entry=entry.name))
    yield from _abbreviation_rulings(entry, said, lexicon)
    for word, part in product(dict.fromkeys(said), dict.fromkeys(entry.parts)):
        ruling = _relationship(word, part, entry, lexicon)
        if ruling and (word.is_little or part.is_little):
            # Translators: a little word is one such as "the" or "of".
            yield entry.close_call(N_("{word} and {entry} share only a little word."), word)
        elif ruling:
            yield ruling


def _looser_matches(entry: CardEntry, said: list[Word], lexicon: Lexicon) -> Iterator[Ruling]:
    """Words that are related once they are spelled another way, or that may share a stem."""
    words, parts = (
        {word: lexicon.spellings(word.normalized) for word in phrase if not word.is_little}
        for phrase in (said, entry.parts)
    )
    for (word, ours), (part, theirs) in product(words.items(), parts.items()):
        for one, other in product(ours, theirs):
            respelled = word._replace(normalized=one), part._replace(normalized=other)
            if ruling := _relationship(*respelled, entry, lexicon):
                yield (
                    ruling if ours[one] and theirs[other] else entry.close_call(MAY_BE_FORMS, word)
                )
            elif lexicon.may_share_stem(one, other):
                yield entry.close_call(N_("{word} and {entry} may come from the same word."), word)


def _exact_matches(entry: CardEntry, said: list[Word]) -> Iterator[Ruling]:
    written, spoken = _normalized(entry.parts), _normalized(said)
    whole = "".join(written)
    if _contains_phrase(spoken, written) or (is_unspaced(whole) and whole in "".join(spoken)):
        reason = N_("{entry} is on the card (only exact words are checked in this language).")
        yield Ruling("foul", _(reason, entry=entry.name))
    little = N_(
        "{word} is a little word in {entry} (only exact words are checked in this language)."
    )
    part = N_("{word} is part of {entry} (only exact words are checked in this language).")
    for word in said:
        if word.normalized in written:
            yield entry.close_call(little, word) if word.is_little else entry.foul(part, word)


def _contains_phrase(spoken: list[str], parts: list[str]) -> bool:
    return any(spoken[start : start + len(parts)] == parts for start in range(len(spoken)))


def _relationship(word: Word, part: Word, entry: CardEntry, lexicon: Lexicon) -> Ruling | None:
    """How a word of the clue is related to a word of the card's entry, or None if it is not."""
    said, written = word.normalized, part.normalized
    ours, theirs = lexicon.roots(said), lexicon.roots(written)
    our_readings, their_readings = lexicon.other_readings(said), lexicon.other_readings(written)
    if _is_same(said, written, lexicon):
        return entry.foul(N_("{word} is part of {entry}."), word)
    if said in theirs or said in their_readings:
        return entry.foul(N_("{word} is a form or part of {entry}."), word)
    if written in ours or written in our_readings:
        if part.shown == entry.name:
            return entry.foul(N_("{word} comes from {entry}."), word)
        reason = N_("{word} comes from {root}, which is part of {entry}.")
        return entry.foul(reason, word, part.shown)
    if shared := (ours & theirs) - lexicon.little_words - lexicon.prefixes:
        root = upper(lexicon.with_accents(max(sorted(shared), key=len)), lexicon.language)
        return entry.foul(N_("{word} and {entry} both come from {root}."), word, root)
    if ours & their_readings or theirs & our_readings:
        return entry.close_call(MAY_BE_FORMS, word)
    if said in lexicon.possible_roots(written) or written in lexicon.possible_roots(said):
        reason = N_("{word} and {entry} look related, but they mean different things.")
        return entry.close_call(reason, word)
    return None


def _is_same(one: str, other: str, lexicon: Lexicon) -> bool:
    """Names are in no lexicon, so MUENCHEN and MUNCHEN are matched to MÜNCHEN by their letters."""
    if one == other:
        return True
    if lexicon.language == ENGLISH or (one.isascii() and other.isascii()):
        return False
    bare = [re.sub("(?<=[aou])e", "", search_key(each)) for each in (one, other)]
    return bare[0] == bare[1] and not (lexicon.knows(one) and lexicon.knows(other))


def _abbreviation_rulings(entry: CardEntry, said: list[Word], lexicon: Lexicon) -> Iterator[Ruling]:
    parts, little_words = entry.parts, lexicon.little_words
    main_words = [part for part in parts if part.normalized not in little_words]
    initials = {
        "".join(p.normalized[0] for p in each) for each in (parts, main_words) if len(each) > 1
    }
    typed = " ".join(word.typed for word in said)
    letters = " ".join(run.replace(" ", "") for run in re.findall(r"\b\w(?: \w\b)+", typed))
    for word in [*said, *_parse_words(letters, lexicon)] if letters else said:
        short, is_capitals = word.normalized, word.typed.isupper()
        # In a sentence, "us" and "it" are words unless their capitals stand out.
        if short in little_words and len(said) > 1 and (typed.isupper() or not is_capitals):
            continue
        if _is_short_for(word, parts, lexicon):
            yield entry.foul(N_("{word} is a short form that gives away {entry}."), word)
        elif short in initials:
            by_chance = not is_capitals and (short in little_words or lexicon.is_common(short))
            reason = N_("{word} is made of the first letters of {entry}.")
            yield entry.close_call(reason, word) if by_chance else entry.foul(reason, word)
        elif short == parts[0].normalized[0] and short not in little_words:
            yield entry.close_call(N_("{word} could be the first letter of {entry}."), word)
    for part in main_words if len(parts) > 1 else parts:
        if _is_short_for(part, said, lexicon):
            yield entry.foul(N_("The clue says what {word} is short for."), part)


def _is_short_for(word: Word, phrase: list[Word], lexicon: Lexicon) -> bool:
    """Whether it stands for a few words in a row of the phrase, or for the singular of one."""
    if not (expansions := lexicon.expansions(word.normalized)):
        return False
    words = _normalized(phrase)
    runs = {"".join(words[start : start + n]) for start in range(len(words)) for n in range(1, 7)}
    singulars = {each[:-1] for each in words if each[:-1] in lexicon.roots(each)}
    return not (runs | singulars).isdisjoint(expansions)


def _hint_rulings(entries: list[CardEntry], said: list[Word], lexicon: Lexicon) -> Iterator[Ruling]:
    clue = " ".join(_normalized(said))
    if hint := re.search(rf"\b(?:{lexicon.sound_hint})\b", clue):
        phrase = upper(hint[0][0], lexicon.language) + hint[0][1:]
        reason = _("“{phrase}” tells how a word sounds. That isn’t allowed.", phrase=phrase)
        yield Ruling("foul", reason)
    for hint in re.finditer(rf"\b(?:{lexicon.letter_hint})\b", clue):
        letter = "".join(hint.groups(""))
        for entry in entries:
            if entry.parts and entry.parts[0].normalized.startswith(letter):
                names = {"letter": upper(letter, lexicon.language), "entry": entry.name}
                yield Ruling("foul", _("{letter} is the first letter of {entry}.", **names))
