"""Importing a file, pasted text or a link. Nothing is saved before the preview is accepted."""

from pathlib import PurePosixPath

import htpy as h
from htpy import Node

from cluegiver.cards.deck import DeckInfo
from cluegiver.cards.deck_files import MAX_BYTES, Options, Reading, Refusal, read_in_steps
from cluegiver.play.store import StorageError
from cluegiver.ui.controls import file_field, page, primary, problem, switch, text_field
from cluegiver.ui.decks import preview
from cluegiver.ui.decks.language import looks_english
from cluegiver.ui.decks.link import from_fragment
from cluegiver.ui.decks.shared import MAX_TITLE, not_saved, title_problem
from cluegiver.ui.device import FileError
from cluegiver.ui.screen import Screen, SubScreen
from cluegiver.ui.taboo.entry import play_deck

# Longer text is read like a file, and not drawn back into the box on every tap.
LONGEST_SHOWN = 100_000
TYPING_PAUSE_MS = 200
PROGRESS_EVERY_MS = 120


class ImportScreen(SubScreen):
    name = "import"

    def __init__(self, parent: Screen) -> None:
        super().__init__(parent)
        self._pasted = ""
        self._source: bytes | str = ""
        # Counts the reads, so that a newer one stops an older one.
        self._attempt = 0
        self._progress: float | None = None
        # After a correction that leaves no cards, the last reading still gives the form.
        self._reading: Reading | None = None
        self._options = Options()
        self._refusal = self._failure = ""
        self._title = ""
        self._title_typed = False
        self._english = True
        self._notes_from = 0
        self._saved: DeckInfo | None = None

    async def on_file(self, _: str) -> None:
        try:
            name, data = await self.app.device.chosen_file(MAX_BYTES // 2**20)
        except FileError as error:
            self._refuse(str(error))
            return
        await self._take(data, PurePosixPath(name).stem)

    async def on_paste(self, text: str) -> None:
        self._pasted = text if len(text) <= LONGEST_SHOWN else ""
        await self._take(text, "", after_ms=TYPING_PAUSE_MS)

    async def on_open_link(self, fragment: str) -> None:
        try:
            title, data = from_fragment(fragment)
        except Refusal as refusal:
            self._refuse(str(refusal))
            return
        await self._take(data, title)

    async def on_correct(self, correction: str) -> None:
        if self._reading:
            self._options = preview.corrected(self._options, self._reading, correction)
            await self._read()

    def _refuse(self, reason: str) -> None:
        self._attempt += 1
        self._reading = self._progress = self._saved = None
        self._refusal, self._failure = reason, ""

    async def _take(self, source: bytes | str, title: str, after_ms: int = 0) -> None:
        self._refuse("")
        self._source, self._options, attempt = source, Options(), self._attempt
        if after_ms:
            await self.app.device.pause(after_ms)
        if attempt != self._attempt or source == "" or not await self._read() or not self._reading:
            return
        if not self._title_typed:
            self._title = (title or self._reading.title or "My deck")[:MAX_TITLE].strip()

    async def _read(self) -> bool:
        """Read the source, letting the page paint the progress. Say whether that gave a deck."""
        self._attempt += 1
        attempt, device = self._attempt, self.app.device
        painted = None
        try:
            for step in read_in_steps(self._source, self._options):
                if isinstance(step, Reading):
                    reading = step
                elif painted is None or device.now() - painted > PROGRESS_EVERY_MS:
                    self._progress = step
                    self.app.draw()
                    await device.pause(0)
                    painted = device.now()
                    if attempt != self._attempt or self.app.screen is not self:
                        return False
        except Refusal as refusal:
            self._refusal, self._progress = str(refusal), None
            return False
        english = looks_english(reading.cards, await self.app.library.lexicon())
        if attempt != self._attempt:
            return False
        if self._reading is None:
            self._english = english
        self._reading, self._refusal = reading, ""
        self._progress, self._notes_from = None, 0
        device.announce(preview.count(reading))
        return True

    def on_notes_page(self, start: str) -> None:
        self._notes_from = max(0, int(start))

    def on_title(self, text: str) -> None:
        self._title, self._title_typed, self._failure = text, True, ""

    def on_english(self, _: str) -> None:
        self._english = not self._english

    @property
    def _can_save(self) -> bool:
        return bool(self._reading) and not (self._refusal or self._saved) and self._progress is None

    async def on_save(self, _: str) -> None:
        self._failure = title_problem(self._title)
        if self._failure or not self._can_save or not self._reading:
            return
        library = self.app.library
        deck = library.new_deck(" ".join(self._title.split()), english=self._english)
        try:
            self._saved = await self.app.exclusively(library.save(deck, self._reading.cards))
            self._title_typed = False
        except StorageError as error:
            self._failure = not_saved(error)

    async def on_play(self, _: str) -> None:
        if self._saved:
            await play_deck(self.app, self._saved.id)

    def view(self) -> Node:
        reading = self._reading
        return page(
            "Import a deck",
            h.section("#source.panel.source")[
                h.div(".form")[
                    file_field("Deck file", self.on_file),
                    h.p(".hint")[
                        "CSV, Excel, JSON, a Markdown table or a plain list, up to 10 MB."
                    ],
                ],
                text_field(
                    "Or paste cards",
                    self.on_paste,
                    self._pasted,
                    rows=2 if reading else 8,
                    placeholder="Beach: sand, sea, sun, towel, waves",
                    spellcheck="false",
                ),
            ],
            h.div("#outcome")[
                self._progress is not None
                and h.label(".row")[
                    "Reading the cards…", h.progress(value=f"{self._progress:.2f}")
                ],
                problem(self._refusal),
            ],
            reading and self._preview(reading),
            footer=self._footer(),
        )

    def _preview(self, reading: Reading) -> Node:
        return h.section("#preview.panel")[
            not self._refusal and preview.cards(reading),
            not self._saved
            and [
                h.div(".choices.naming")[
                    text_field("Deck name", self.on_title, self._title),
                    switch("In English", self.on_english, on=self._english),
                ],
                preview.corrections(reading, self._options, self.on_correct),
            ],
            not self._refusal and preview.notes(reading, self._notes_from, self.on_notes_page),
        ]

    def _footer(self) -> Node:
        if self._saved:
            return [
                h.p(role="status")[f"“{self._saved.title}” is saved."],
                primary("Play this deck", self.on_play, symbol="play"),
            ]
        return self._can_save and [
            problem(self._failure),
            primary("Save deck", self.on_save, symbol="check"),
        ]
