"""Our words: guests add cards in setup, none seeing what the others typed."""

import htpy as h
from htpy import Node

from cluegiver.cards.deck import DeckInfo
from cluegiver.library.our_words import WordsError, add_words, typed_words
from cluegiver.text import _, ngettext
from cluegiver.ui.common.services import Services
from cluegiver.ui.kit.bindings import Action
from cluegiver.ui.kit.controls import button, text_field
from cluegiver.ui.kit.field import Field
from cluegiver.ui.kit.layouts import error_slot
from cluegiver.ui.kit.parts import note


class OurWords:
    """A part of setup. `changed` is called when the chosen decks have changed."""

    def __init__(self, services: Services, changed: Action) -> None:
        self._navigator, self._store, self._library = (
            services.navigator,
            services.store,
            services.library,
        )
        self._changed = changed
        self._words = Field("our-words", drafts=services.drafts)
        self.error = self._thanks = ""

    @property
    def _deck(self) -> DeckInfo | None:
        choices = self._library.choice
        return self._library.own.get(choices.our_words)

    @property
    def waiting(self) -> bool:
        """Whether there are words in the box. Starting the game adds them."""
        return bool(self._words.text.strip())

    def typing(self) -> None:
        self.error = self._thanks = ""

    async def add(self) -> None:
        typed = self._words.text
        try:
            words = typed_words(typed)
            if not words:
                return
            stored = await self._navigator.exclusively(add_words(words, self._library))
        except WordsError as error:
            self.error = str(error)
            return
        # The next guest may have begun already.
        self._words.set(self._words.text.removeprefix(typed))
        self._thanks = ngettext(
            "{n} word is in. Pass the tablet on.",
            "{n} words are in. Pass the tablet on.",
            len(words),
        )
        if not stored:
            self._navigator.notice = _(
                "The words could not be stored, so they last until a reload."
            )
        await self._tell()

    async def new_list(self) -> None:
        choices = self._library.choice
        others = [each for each in choices.decks if each != choices.our_words]
        self._library.choose(choices._replace(our_words="", chosen_decks=tuple(others) or None))
        self._thanks = _("The earlier words are kept under Decks.")
        await self._tell()

    async def _tell(self) -> None:
        if task := self._changed():
            await task

    def summary(self) -> str:
        deck = self._deck
        if not deck or deck.id not in self._library.choice.decks:
            return _("Add cards about the people in the room.")
        return ngettext(
            "{n} word of ours is in the game.", "{n} words of ours are in the game.", deck.size
        )

    def view(self) -> Node:
        return [
            text_field(_("Words, one on each line"), self._words, self.typing, rows=4),
            error_slot(self.error),
            h.div(".row.tight")[
                button(_("Add to the game"), self.add, css_class="go", icon_name="plus"),
                self._deck is not None
                and button(_("Start a new list"), self.new_list, css_class="quiet"),
            ],
            h.div(role="status")[
                note(self._thanks, "check")
                if self._thanks
                else h.p(".hint")[
                    _("Each line makes one card, which stays secret until it is dealt.")
                ]
            ],
        ]
