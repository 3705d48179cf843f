"""Makes a card from what a player typed."""

import re
from collections.abc import Collection, Sequence

from cluegiver.cards.card import Card
from cluegiver.cards.deck_files.cells import split_at_commas
from cluegiver.cards.deck_files.model import MAX_FORBIDDEN, MAX_LENGTH, MAX_MEANING, Refusal
from cluegiver.cards.language import ENGLISH, fold
from cluegiver.cards.typed import shortened, tidy
from cluegiver.text import _


def typed_entries(box: str, whole: Collection[str] = ()) -> list[str]:
    """The words typed on lines or between commas. A line that is in `whole` is not split."""
    entries: list[str] = []
    for line in box.splitlines():
        parts = (word for part in re.split("[;\t，、،]", line) for word in split_at_commas(part))
        entries += [line] if line in whole else parts
    return list(filter(None, map(tidy, entries)))


def make_card(
    word: str, forbidden: str | Sequence[str], language: str = ENGLISH, meaning: str = ""
) -> Card:
    """Tidies and checks a card, whose forbidden words are a list or a box. Raises `Refusal`."""
    entries = typed_entries(forbidden) if isinstance(forbidden, str) else map(tidy, forbidden)
    card = Card(tidy(word), tuple(filter(None, entries)), language, tidy(meaning))
    if not card.word:
        raise Refusal(_("A card needs a word to guess."))
    if len(card.forbidden) > MAX_FORBIDDEN:
        raise Refusal(_("A card can have up to {n} forbidden words.", n=MAX_FORBIDDEN))
    if len(card.meaning) > MAX_MEANING:
        raise Refusal(_("A meaning can have up to {n} letters.", n=MAX_MEANING))
    seen = set()
    for entry in (card.word, *card.forbidden):
        text = shortened(entry)
        if len(entry) > MAX_LENGTH:
            raise Refusal(_("“{text}” is longer than {n} letters.", text=text, n=MAX_LENGTH))
        key = fold(entry, language)
        if key in seen and key == card.key:
            raise Refusal(_("“{text}” is the word to guess, so it’s already forbidden.", text=text))
        if key in seen:
            raise Refusal(_("“{text}” is on the card twice.", text=text))
        seen.add(key)
    return card
