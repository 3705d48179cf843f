"""Importing a file or pasted text. Nothing is saved before the preview is accepted."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import PurePosixPath

import htpy as h
from htpy import Node

from cluegiver.cards.card import Card
from cluegiver.cards.deck import DeckInfo
from cluegiver.cards.deck_files import MAX_BYTES, Options, Reading
from cluegiver.cards.typed import shortened, tidy
from cluegiver.library.deck_import import DeckImport, Preview
from cluegiver.library.deck_names import (
    MAX_NAME,
    deck_named,
    deck_with_cards,
    name_error,
    unused_name,
)
from cluegiver.site import DECK_LINK, FetchError
from cluegiver.text import _
from cluegiver.ui.common.services import Services
from cluegiver.ui.decks.card_list import Pager, card_tile
from cluegiver.ui.decks.importing.corrections import Corrections
from cluegiver.ui.decks.importing.loader import ImportLoader, cards_found_text
from cluegiver.ui.decks.importing.preview import PreviewPanel
from cluegiver.ui.decks.importing.saving import SavingScreen
from cluegiver.ui.decks.naming import language_field
from cluegiver.ui.kit.bindings import Action, HandlerResult
from cluegiver.ui.kit.controls import button, file_field, text_field
from cluegiver.ui.kit.device import ChosenFile
from cluegiver.ui.kit.field import Field
from cluegiver.ui.kit.layouts import ConfirmDialog, page
from cluegiver.ui.kit.navigator import Screen
from cluegiver.ui.kit.parts import error_text, note


class ImportScreen(SavingScreen):
    """Leaving it loses nothing: the import is there again on the next visit."""

    def __init__(self, parent: Screen, services: Services) -> None:
        super().__init__(parent, services)
        self._loader = ImportLoader(services, self._suggest_name)
        self._panel = PreviewPanel(services, self._loader)
        draft = self._loader.draft
        self._paste_field, self._name = Field("paste", draft.text), Field("deck-name", draft.name)
        self._saved_cards = Pager("saved-cards")

    async def refresh(self) -> None:
        await self._load(self._loader.draft)
        self.navigator.draw()
        with suppress(FetchError):  # It loads while the words are being found and pasted.
            await self.library.word_bank(self.library.choice.language)

    def back(self) -> HandlerResult:
        self._loader.stop()
        return super().back()

    async def _load(self, draft: DeckImport, *, typing: bool = False) -> None:
        self.saved, self.failure = None, ""
        await self._loader.load(draft, typing=typing)

    async def _load_typed(self, draft: DeckImport) -> None:
        """Reads only the latest text. An input method sends a pasted list as an event per line."""
        if draft.text == self._paste_field.text:
            is_one_key = abs(len(draft.text) - len(self._loader.draft.text)) <= 1
            await self._load(draft, typing=is_one_key)

    def on_text_changed(self) -> HandlerResult:
        text, loader = self._paste_field.text, self._loader
        if DECK_LINK in text:
            from cluegiver.ui.decks.sharing.link_screen import LinkScreen

            loader.stop()
            self._paste_field.set(loader.draft.text)
            self.navigator.show(LinkScreen(self, self.services, text))
            return None
        typed = loader.draft.with_text(text)
        if typed.file is None:
            return self._load_typed(typed)
        if not loader.preview:  # The file was refused, or is still being read.
            return self._load_typed(DeckImport(text))
        loader.keep_draft(typed)
        return None

    def choose_file(self, file: ChosenFile) -> HandlerResult:
        return self._confirm_losing_edits(partial(self._load_file, file))

    async def _load_file(self, file: ChosenFile) -> None:
        self.saved, self.failure = None, ""
        self._panel = PreviewPanel(self.services, self._loader)  # It begins at its first page.
        await self._loader.load_file(file)

    def remove_file(self) -> HandlerResult:
        return self._confirm_losing_edits(partial(self._load, DeckImport(self._loader.draft.text)))

    def _confirm_losing_edits(self, action: Action) -> HandlerResult:
        """Asks first if the action would lose edits."""
        if not self._loader.draft.changes:
            return action()
        text = _("The changes that you made to these cards will be lost.")
        discard = _("Discard changes"), action
        ConfirmDialog(self.navigator, _("Discard your changes?"), text, discard).show()
        return None

    async def apply_corrections(self, options: Options) -> None:
        await self._load(self._loader.draft._replace(options=options))

    async def choose_language(self, language: str) -> None:
        await self._load(self._loader.draft._replace(language=language))

    def on_name_changed(self) -> None:
        self.failure = ""
        self._loader.keep_draft(self._loader.draft._replace(name=self._name.text))

    def _source_name(self) -> str:
        preview, file_name = self._loader.preview, self._loader.draft.file_name
        name = PurePosixPath(file_name).stem or (preview.reading.title if preview else "")
        return shortened(name, MAX_NAME)

    def _suggest_name(self) -> None:
        suggested = self._source_name() or unused_name(_("My deck"), self.library)
        if not self._loader.draft.name and self._name.text != suggested:
            self._name.set(suggested)

    async def save(self) -> None:
        """Asks first if the device has a deck with this name or with these cards."""
        loader = self._loader
        if loader.progress is not None:  # The last keys have not been read yet.
            await self.navigator.waiting_for(loader.load(loader.draft))
        name = tidy(self._name.text)
        self.failure = name_error(name)
        preview = loader.savable_preview
        if self.failure or not preview:
            return
        loader.stop()
        same = await self.navigator.waiting_for(deck_with_cards(preview.cards, self.library))
        if loader.savable_preview is not preview or loader.progress is not None:
            return  # The source has changed meanwhile.
        old = deck_named(name, self.library) or same
        if old and not (loader.draft.name or self._source_name()):
            name = old.title
        await self.write_or_ask_to_replace(
            self.library.new_deck(name, preview.language), preview.cards, old
        )

    async def write(self, deck: DeckInfo, cards: Sequence[Card]) -> None:
        draft = self._loader.draft
        await super().write(deck, cards)
        if self._loader.draft.source != draft.source:
            self.saved = None  # What was typed during the write is not in the deck, and stays.
        elif self.saved:
            self._paste_field.set("" if draft.file is None else draft.text)
            self._loader.clear(self._paste_field.text)

    async def edit_deck(self, deck: DeckInfo) -> None:
        from cluegiver.ui.decks.deck_screen import DeckScreen

        await self.navigator.visit(DeckScreen(self.parent, self.services, deck))

    def view(self) -> Node:
        loader, preview = self._loader, self._loader.preview
        return page(
            self,
            _("Import a deck"),
            self._source_panel(),
            h.div("#outcome")[error_text(loader.error)],
            self.saved and self._saved_deck_panel(self.saved),
            preview and self._preview_panels(preview),
            footer=self.saved_footer(self.saved) if self.saved else self._footer(),
        )

    def _source_panel(self) -> Node:
        draft, has_cards = self._loader.draft, self._loader.preview is not None
        kinds = _(
            "Choose a word list or a set of cards: text, Word, Excel, CSV, JSON, Anki or Quizlet. "
            "The file can be up to {limit} MB.",
            limit=MAX_BYTES // 2**20,
        )
        in_use = _("These cards are from “{name}”.", name=shortened(draft.file_name))
        is_alone = not has_cards and not self.saved
        return h.section("#source", class_=["panel", "source", {"alone": is_alone}])[
            h.div("#file.form")[
                file_field(_("Deck file"), self.choose_file),
                h.div(".row.tight")[
                    note(in_use, "folder-open"),
                    button(_("Remove file"), self.remove_file, css_class="quiet", icon_name="x"),
                ]
                if has_cards and draft.file is not None
                else is_alone and h.p(".hint")[kinds],
            ],
            text_field(
                _("Or paste cards"),
                self._paste_field,
                self.on_text_changed,
                rows=3,
                # Translators: an example of three cards. The last two have no forbidden words.
                placeholder=_("Beach: sand, sea, sun, towel, waves\nPizza\nGrandma"),
                spellcheck="false",
            ),
        ]

    def _preview_panels(self, preview: Preview) -> Node:
        """After a correction that leaves no cards, the last reading still gives the form."""
        corrections = Corrections(
            preview.reading, self._loader.draft.options, self.apply_corrections
        )
        return [
            not self._loader.error
            and h.section("#preview.panel")[
                h.div(".row.spread.bottom")[
                    h.h2[cards_found_text(preview)],
                    h.div(".deck-fields")[
                        text_field(_("Deck name"), self._name, self.on_name_changed),
                        language_field(self.choose_language, preview.language),
                    ],
                ],
                h.div("#doubts.advice")[
                    map(error_text, preview.reading.doubts), corrections.word_list_switch()
                ],
                self._panel.view(preview),
            ],
            corrections.has_form and self._corrections_panel(preview.reading, corrections.form),
        ]

    def _corrections_panel(self, reading: Reading, form: Callable[[], Node]) -> Node:
        title = _("Do the cards look wrong?")
        may_be_wrong = self._loader.draft.file is not None or reading.doubts or self._loader.error
        if may_be_wrong or len(reading.columns) > 2:
            return h.section("#corrections.panel")[h.h2[title], form()]
        # A word and its translation seldom need more than to change places.
        return len(reading.columns) == 2 and self.accordion.panel("corrections", title, "", form)

    def _saved_deck_panel(self, deck: DeckInfo) -> Node:
        return h.section("#saved.panel")[
            h.div(".row.spread")[
                h.h2(dir="auto")[deck.name],
                button(_("Edit deck"), self.edit_deck, deck, css_class="quiet", icon_name="pencil"),
            ],
            self._saved_cards.cards_view(self.library.loaded[deck.id], card_tile, "plain"),
        ]

    def _footer(self) -> Node:
        loader = self._loader
        progress = (
            loader.progress is not None
            and h.label(".row.tight.hint")[
                _("Reading the cards…"), h.progress(value=f"{loader.progress:.2f}")
            ]
        )
        if not loader.savable_preview:
            return progress
        save = button(
            _("Save deck"),
            self.save,
            css_class="primary",
            icon_name="check",
            disabled=bool(loader.progress),
        )
        above = (
            progress
            or error_text(self.failure)
            or self._panel.suggest_more_offer(loader.savable_preview)
        )
        return [above, h.div("#save.row.tight.actions")[save]]
