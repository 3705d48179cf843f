"""Importing a file, pasted text or a link. Nothing is saved before the preview is accepted."""

from contextlib import suppress
from functools import partial

import htpy as h
from htpy import Node

from cluegiver.cards.card import Card
from cluegiver.cards.deck import DeckInfo
from cluegiver.cards.deck_files import MAX_BYTES, Reading
from cluegiver.cards.typed import name_key, tidy
from cluegiver.site import OwnDecksUnreadable
from cluegiver.storage.store import StorageError
from cluegiver.text import _, ngettext
from cluegiver.ui.common.game_info import GameInfo
from cluegiver.ui.decks.corrections import Corrections
from cluegiver.ui.decks.desk import Desk, not_saved
from cluegiver.ui.decks.edits import EDITS
from cluegiver.ui.decks.intake import Intake, found
from cluegiver.ui.decks.language import language_choice
from cluegiver.ui.decks.preview import Preview
from cluegiver.ui.decks.sharing import ShareDialog
from cluegiver.ui.decks.titles import shortened, title_problem, unused
from cluegiver.ui.kit.bindings import HandlerResult
from cluegiver.ui.kit.controls import button, file_field, text_field
from cluegiver.ui.kit.device import ChosenFile
from cluegiver.ui.kit.field import Field
from cluegiver.ui.kit.layouts import ConfirmDialog, SubScreen, page
from cluegiver.ui.kit.navigator import Screen
from cluegiver.ui.kit.parts import error_text, note


class ImportScreen(SubScreen):
    name = "import"

    def __init__(self, parent: Screen, desk: Desk) -> None:
        super().__init__(parent)
        self._desk, self._library = desk, desk.library
        self._intake = Intake(desk)
        self._preview = Preview(desk, self._intake)
        self._pasted, self._name = Field("paste", drafts=desk.drafts), Field("deck-name")
        # Whether the name was typed, whether the box is the source, and whether a link led here.
        self._named = self._from_box = self._by_link = False
        self._failure = ""

    async def begin(self, link: str) -> None:
        if link:
            self._by_link = True
            await self._intake.take_link(link)
            self._by_link = not self._intake.error
        elif self._pasted.text:
            edits = self._desk.drafts.read(EDITS)
            self._intake.proposal.restore(edits)
            self._name.set(edits.name)
            self._named = bool(edits.name)
            await self.paste()

    async def choose_file(self, file: ChosenFile) -> None:
        self._from_box, self._failure = False, ""
        self._preview.rewind()
        await self._intake.take_file(file)

    async def paste(self) -> None:
        self._from_box, self._failure = True, ""
        await self._intake.take_text(self._pasted.text)

    def naming(self) -> None:
        self._named, self._failure = True, ""

    def back(self) -> HandlerResult:
        proposal = self._intake.proposal
        if proposal.saved or not proposal.changes:
            return self._leave()
        text = _("The changes that you made to the cards will be lost.")
        leave = _("Leave"), self._discard
        self.navigator.open(ConfirmDialog(self.navigator, _("Leave without saving?"), text, leave))
        return None

    def _discard(self) -> HandlerResult:
        if self._from_box:
            self._from_box = False
            self._desk.drafts.write(EDITS, EDITS.empty)
        return self._leave()

    def _keep_edits(self) -> None:
        edits = self._intake.proposal.edits(self._name.text if self._named else "")
        if self._from_box and edits != self._desk.drafts.read(EDITS):
            self._desk.drafts.write(EDITS, edits)

    def _leave(self) -> HandlerResult:
        self._intake.stop()
        return super().back()

    async def play(self, game: GameInfo) -> None:
        if saved := self._intake.proposal.saved:
            await self._desk.play(saved, game)
        else:
            await self.save(game)

    async def save(self, game: GameInfo | None = None) -> None:
        """Save the deck, asking first if it is here already. Then go to `game`, if any."""
        proposal, title = self._intake.proposal, tidy(self._name.text)
        if proposal.saved or not self._intake.ready:
            return
        self._failure = title_problem(title)
        if self._failure:
            return
        self._intake.stop()
        entries, cards = proposal.entries, proposal.cards
        twin, same_cards = await self.navigator.waiting_for(self._twin(title, cards))
        if self._intake.proposal.entries is not entries or not self._intake.ready:
            return
        new = self._library.new_deck(unused(title, self._library), proposal.language)
        if not twin:
            await self._store(new, game)
        elif game and same_cards:
            # Someone who opens a link to play it again has nothing to decide.
            await self._desk.play(twin, game)
        else:
            text = ngettext(
                "You already have “{name}”, with {n} card.",
                "You already have “{name}”, with {n} cards.",
                twin.size,
                name=twin.name,
            )
            title = title if self._named or proposal.title else twin.title
            over = twin._replace(title=title, language=proposal.language)
            keep = _("Keep both"), partial(self._store, new, game)
            replace = _("Replace"), partial(self._store, over, game)
            heading = _("Replace the deck?")
            self.navigator.open(
                ConfirmDialog(self.navigator, heading, text, keep, replace, css_class="")
            )

    async def _twin(self, title: str, cards: list[Card]) -> tuple[DeckInfo | None, bool]:
        """An own deck with this title or else with these cards, and whether it has the cards."""
        await self._library.list_own()
        own = [*self._library.own.values()]
        namesakes = [deck for deck in own if name_key(deck.title) == name_key(title)]
        for deck in namesakes or own:
            with suppress(OwnDecksUnreadable):
                theirs = await self._library.cards(deck.id) if deck.size == len(cards) else ()
                if theirs and {card[:2] for card in theirs} == {card[:2] for card in cards}:
                    return deck, True
        return next(iter(namesakes), None), False

    async def _store(self, deck: DeckInfo, game: GameInfo | None) -> None:
        proposal, pasted = self._intake.proposal, self._pasted.text
        try:
            deck = await self._desk.save(deck, proposal.cards)
        except StorageError as error:
            self._failure = not_saved(error)
            return
        self._desk.add_to_mix(deck)
        # What was typed during the write is not in the deck.
        if self._pasted.text == pasted:
            proposal.saved, self._named = deck, False
            if self._from_box:
                self._pasted.set("")
        if game and self.navigator.screen is self:
            await self._desk.play(deck, game)

    def share(self, deck: DeckInfo) -> None:
        self.navigator.open(ShareDialog(self.navigator, deck, self._library.loaded[deck.id]))

    def view(self) -> Node:
        # Every change to the preview is drawn, so none is missed here.
        self._keep_edits()
        intake = self._intake
        reading = intake.proposal.reading
        return page(
            self,
            _("Import a deck"),
            not self._by_link and self._source(),
            h.div("#outcome")[error_text(intake.error)],
            reading
            and [
                not intake.error and self._cards(reading),
                # After a correction that leaves no cards, the last reading still gives the form.
                not (intake.proposal.saved or intake.from_link)
                and Corrections(reading, intake.options, intake.correct).view(),
            ],
            footer=self._footer(),
        )

    def _source(self) -> Node:
        kinds = _(
            "A list of words, CSV, Excel, JSON, or an export from Anki or Quizlet, "
            "up to {limit} MB. You can also paste a deck’s link.",
            limit=MAX_BYTES // 2**20,
        )
        has_cards = self._intake.proposal.reading is not None
        return h.section("#source", class_=["panel", "source", {"alone": not has_cards}])[
            h.div(".form")[file_field(_("Deck file"), self.choose_file), h.p(".hint")[kinds]],
            text_field(
                _("Or paste cards"),
                self._pasted,
                self.paste,
                rows=4,
                # Translators: an example of three cards. The last two are bare words.
                placeholder=_("Beach: sand, sea, sun, towel, waves\nPizza\nGrandma"),
                spellcheck="false",
            ),
        ]

    def _cards(self, reading: Reading) -> Node:
        proposal = self._intake.proposal
        suggested = shortened(proposal.title) or shortened(reading.title)
        suggested = suggested or unused(_("My deck"), self._library)
        if not self._named and self._name.text != suggested:
            self._name.set(suggested)
        return h.section("#preview.panel")[
            h.div(".row.spread.bottom")[
                h.h2[found(reading)],
                not proposal.saved
                and h.div(".deck-fields")[
                    text_field(_("Deck name"), self._name, self.naming),
                    language_choice(self._intake.choose_language, proposal.language),
                ],
            ],
            not proposal.saved and [error_text(doubt) for doubt in reading.doubts],
            self._preview.cards(),
            self._preview.notes(reading),
        ]

    def _footer(self) -> Node:
        intake = self._intake
        if saved := intake.proposal.saved:
            return [
                h.div(role="status")[note(_("“{name}” is saved.", name=saved.name), "check")],
                h.div("#play.row.tight.actions")[
                    self._desk.play_buttons(self.play, "primary"),
                    button(_("Share"), self.share, saved, icon_name="share-2"),
                ],
            ]
        progress = (
            intake.progress is not None
            and h.label(".row.tight.hint")[
                _("Reading the cards…"), h.progress(value=f"{intake.progress:.2f}")
            ]
        )
        if intake.error or not intake.proposal.entries:
            return progress
        return [
            progress or error_text(self._failure),
            h.div("#save.row.tight.actions")[
                button(
                    _("Save deck"),
                    self.save,
                    css_class="primary",
                    icon_name="check",
                    disabled=not intake.ready,
                ),
                intake.from_link and intake.ready and self._desk.play_buttons(self.play, ""),
            ],
        ]
