"""The words that guests add in setup, one person after another."""

from cluegiver.cards.card import Card
from cluegiver.cards.typed import tidy
from cluegiver.library.library import Library
from cluegiver.storage.store import StorageError
from cluegiver.text import _, number

MAX_WORDS = 2000
MAX_LENGTH = 100


class WordsError(Exception):
    """The words were not taken. The message is for the players."""


def typed_words(text: str) -> list[str]:
    """Raises `WordsError`."""
    words = [word for word in map(tidy, text.splitlines()) if word]
    if too_long := next((word for word in words if len(word) > MAX_LENGTH), None):
        raise WordsError(
            _(
                "“{word}…” is longer than {limit} letters. Put one word or phrase on each line.",
                word=too_long[:30],
                limit=MAX_LENGTH,
            )
        )
    return words


async def add_words(words: list[str], library: Library) -> bool:
    """Add them to the guests' deck and choose it. Says whether the deck could be stored.

    Raises `WordsError`.
    """
    choices = library.choice
    await library.list_own()
    info = library.own.get(choices.our_words)
    earlier = await library.cards(info.id) if info else ()
    if not info or info.id not in library.loaded:
        info = library.new_deck("", choices.language)
    info = info._replace(language=choices.language)
    if len(earlier) + len(words) > MAX_WORDS:
        raise WordsError(_("There is room for {limit} words.", limit=number(MAX_WORDS)))
    suggestions = await library.suggestions(info.language)
    bare = [Card(word, (), info.language) for word in words]
    cards = {card._replace(language=info.language).key: card for card in earlier}
    for card in bare:
        cards.setdefault(card.key, card._replace(forbidden=suggestions.get(card.key, ())))
    stored = True
    try:
        await library.save(info, list(cards.values()))
    except StorageError:
        # The party goes on, for as long as the page is open.
        library.keep_in_memory(info, list(cards.values()))
        stored = False
    # A guest's word is fresh, even if a built-in card for it has been played.
    library.memory.forget(card.key for card in bare)
    library.choose(choices.with_decks([info.id, *choices.decks])._replace(our_words=info.id))
    return stored
