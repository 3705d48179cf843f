"""Reads an import in the background, and holds the preview. Newer work stops older work."""

from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from typing import TypeVar

from cluegiver.cards.card import Card
from cluegiver.cards.deck_files import MAX_BYTES, Reading, Refusal, read_in_steps
from cluegiver.library.deck_import import (
    DECK_IMPORT,
    ENOUGH_FORBIDDEN,
    DeckImport,
    Row,
    Suggestions,
)
from cluegiver.site import FetchError
from cluegiver.text import ngettext
from cluegiver.ui.common.services import Services
from cluegiver.ui.kit.device import ChosenFile, FileError
from cluegiver.ui.kit.navigator import ScreenChanged

TYPING_PAUSE_MS = 200
PROGRESS_EVERY_MS = 120
# How long the cards wait for the word bank, on a line that hangs.
BANK_TIMEOUT_MS = 5000
_WORDS_IN_A_STEP = 100

_T = TypeVar("_T")


def cards_found(count: int) -> str:
    return ngettext("{n} card found", "{n} cards found", count)


class ImportLoader:
    """`loaded` is called whenever there is a new reading."""

    def __init__(self, services: Services, loaded: Callable[[], None]) -> None:
        self._loaded = loaded
        self._services, self._navigator = services, services.navigator
        self._device, self._library = services.navigator.device, services.library
        self._job = self._painted = 0
        self._read_source: str | bytes = ""
        # The last reading that gave cards, and what was made of it.
        self.reading: Reading | None = None
        self.language = services.library.choice.language
        # None if the word bank could not be loaded.
        self.suggestions: Suggestions | None = None
        self.rows: list[Row] = []
        # From 0 to 1, while the rows are not yet those of the draft.
        self.progress: float | None = None
        self.error = ""

    @property
    def draft(self) -> DeckImport:
        return self._services.drafts.read(DECK_IMPORT)

    @property
    def cards(self) -> list[Card]:
        return [row.card for row in self.rows]

    @property
    def ready(self) -> bool:
        return bool(self.rows) and not self.error and self.progress is None

    def keep(self, draft: DeckImport) -> None:
        """For a change that leaves the cards as they are."""
        self._services.drafts.write(DECK_IMPORT, draft)

    def edit(self, draft: DeckImport) -> None:
        """For a change that needs nothing read or fetched."""
        self.keep(draft)
        self._make_rows()

    def clear(self, text: str) -> None:
        """Starts again, with this text waiting in the box."""
        self.keep(DeckImport(text))
        self.reading, self.rows = None, []

    def stop(self) -> None:
        self._job += 1
        self.progress = None

    async def load(self, draft: DeckImport, *, typing: bool = False) -> None:
        """For another source, correction or language."""
        with self._working():
            self.keep(draft)
            if draft.file is None and not draft.text.strip():
                self.reading, self.rows = None, []
                return
            if not self.rows:
                self._navigator.draw()
            if typing:
                await self._unless_stopped(self._device.pause(TYPING_PAUSE_MS))
            await self._read()

    async def load_file(self, file: ChosenFile) -> None:
        with self._working():
            self.reading, self.rows = None, []
            self._navigator.draw()
            data = await self._unless_stopped(file.read(MAX_BYTES // 2**20))
            before = self.draft
            self.keep(before.with_file(file.name, data))
            try:
                await self._read()
            except Refusal:
                self.keep(before)  # The next visit finds what was here, not the refusal.
                raise

    async def suggest(self, *, fills: bool = False, tops_up: bool = False) -> None:
        """Turns suggestions on. Raises `FetchError` if the word bank still cannot be loaded."""
        if self.suggestions is None and self.reading:
            with self._working():
                self.suggestions = await self._find_suggestions(self.reading, self.language)
        draft = self.draft
        self.edit(draft._replace(fills=fills or draft.fills, tops_up=tops_up or draft.tops_up))

    @contextmanager
    def _working(self) -> Iterator[None]:
        self.stop()
        job, self.progress, self.error = self._job, 0.0, ""
        try:
            yield
        except (FileError, Refusal) as reason:
            if job == self._job:
                self.error = str(reason)
        finally:
            if job == self._job:
                self.progress = None

    async def _unless_stopped(self, waiting: Awaitable[_T]) -> _T:
        job = self._job
        try:
            return await waiting
        finally:
            if job != self._job:
                raise ScreenChanged

    async def _paint(self, progress: float) -> None:
        """Lets the page show the progress of a long job, and take taps."""
        if self._device.now() - self._painted > PROGRESS_EVERY_MS:
            self.progress = progress
            self._navigator.draw()
            await self._unless_stopped(self._device.pause(0))
            self._painted = self._device.now()

    async def _read(self) -> None:
        self._painted = self._device.now()
        for step in read_in_steps(self.draft.source, self.draft.options):
            if isinstance(step, Reading):
                await self._look_up_words(step)
            else:
                await self._paint(step)

    async def _look_up_words(self, reading: Reading) -> None:
        """Finds the language and suggestions. The cards do without them if they cannot be had."""
        library, language, suggestions = self._library, self.draft.language, None
        self._device.spawn(self._time_out(self._job, reading, language or library.choice.language))
        language = language or await self._unless_stopped(library.guess_language(reading.cards))
        with suppress(FetchError):
            suggestions = await self._find_suggestions(reading, language)
        self._show(reading, language, suggestions)
        self._device.announce(cards_found(len(self.rows)))

    async def _find_suggestions(self, reading: Reading, language: str) -> Suggestions:
        short = [card for card in reading.cards if len(card.forbidden) < ENOUGH_FORBIDDEN]
        suggestions = {}
        if short and (bank := await self._unless_stopped(self._library.word_bank(language))):
            for done, card in enumerate(short):
                suggestions[card.word] = bank.suggestions(card)
                if not done % _WORDS_IN_A_STEP:
                    await self._paint(done / len(short))
        return suggestions

    async def _time_out(self, job: int, reading: Reading, language: str) -> None:
        await self._device.pause(BANK_TIMEOUT_MS)
        if job == self._job and self.progress is not None:
            self._show(reading, language, None)
            self.progress = None
            self._navigator.draw()

    def _show(self, reading: Reading, language: str, suggestions: Suggestions | None) -> None:
        if self.reading and self._read_source == self.draft.source:
            self.keep(self.draft.read_again(self.reading.cards, reading.cards))
        self._read_source = self.draft.source
        self.reading, self.language, self.suggestions = reading, language, suggestions
        self._make_rows()
        self._loaded()

    def _make_rows(self) -> None:
        if reading := self.reading:
            suggestions, fills = self.suggestions or {}, not reading.from_export
            self.rows = self.draft.rows(reading.cards, self.language, suggestions, fills=fills)
