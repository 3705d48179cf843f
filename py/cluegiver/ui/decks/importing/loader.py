"""Reads an import in the background, and holds the preview. Newer work stops older work."""

from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from typing import TypeVar

from cluegiver.cards.deck_files import MAX_BYTES, Reading, Refusal, read_in_steps
from cluegiver.library.deck_import import (
    DECK_IMPORT,
    ENOUGH_FORBIDDEN,
    DeckImport,
    Preview,
)
from cluegiver.site import FetchError
from cluegiver.text import ngettext
from cluegiver.ui.common.services import Services
from cluegiver.ui.kit.device import ChosenFile, FileError
from cluegiver.ui.kit.navigator import ScreenChanged

TYPING_PAUSE_MS = 200
PROGRESS_EVERY_MS = 120
# How long the cards wait for the word bank, if the connection hangs.
BANK_TIMEOUT_MS = 5000
_WORDS_IN_A_STEP = 100

_T = TypeVar("_T")


def cards_found_text(preview: Preview) -> str:
    return ngettext("{n} card found", "{n} cards found", len(preview.rows))


class ImportLoader:
    """`on_loaded` is called whenever there is a new reading."""

    def __init__(self, services: Services, on_loaded: Callable[[], None]) -> None:
        self._on_loaded = on_loaded
        self._drafts, self._navigator = services.drafts, services.navigator
        self._device, self._library = services.navigator.device, services.library
        self._job = self._progress_shown_at = 0
        # Of the last reading that gave cards.
        self.preview: Preview | None = None
        # From 0 to 1, while the preview is not yet that of the draft.
        self.progress: float | None = None
        self.error = ""

    @property
    def draft(self) -> DeckImport:
        return self._drafts.read(DECK_IMPORT)

    @property
    def savable_preview(self) -> Preview | None:
        """The preview, unless it has no cards left or a later reading has failed."""
        return self.preview if self.preview and self.preview.rows and not self.error else None

    def keep_draft(self, draft: DeckImport) -> None:
        """For a change that leaves the cards as they are."""
        self._drafts.write(DECK_IMPORT, draft)

    def edit_draft(self, draft: DeckImport) -> None:
        """For a change that needs nothing read or fetched."""
        self.keep_draft(draft)
        self.preview = self.preview and self.preview.edited(draft)

    def clear(self, text: str) -> None:
        """Starts again, with this text waiting in the box."""
        self.keep_draft(DeckImport(text))
        self.preview = None

    def stop(self) -> None:
        self._job += 1
        self.progress = None

    async def load(self, draft: DeckImport, *, typing: bool = False) -> None:
        """For another source, correction or language."""
        with self._new_job():
            self.keep_draft(draft)
            if draft.file is None and not draft.text.strip():
                self.preview = None
                return
            if not self.preview:
                self._navigator.draw()
            if typing:
                await self._unless_stopped(self._device.sleep(TYPING_PAUSE_MS))
            await self._read()

    async def load_file(self, file: ChosenFile) -> None:
        with self._new_job():
            self.preview = None
            self._navigator.draw()
            data = await self._unless_stopped(file.read(MAX_BYTES // 2**20))
            before = self.draft
            self.keep_draft(before.with_file(file.name, data))
            try:
                await self._read()
            except Refusal:
                self.keep_draft(before)  # The next visit finds what was here, not the refusal.
                raise

    async def suggest_for_bare_cards(self) -> None:
        """Gives bare cards words. Raises `FetchError` if the word bank still cannot be loaded."""
        if (preview := self.preview) and preview.suggestions is None:
            with self._new_job():
                self.preview = await self._with_suggestions(preview)
        self.edit_draft(self.draft._replace(fills=True))

    @contextmanager
    def _new_job(self) -> Iterator[None]:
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

    async def _show_progress(self, progress: float) -> None:
        """Lets the page show the progress of a long job, and take taps."""
        if self._device.now() - self._progress_shown_at > PROGRESS_EVERY_MS:
            self.progress = progress
            self._navigator.draw()
            await self._unless_stopped(self._device.sleep(0))
            self._progress_shown_at = self._device.now()

    async def _read(self) -> None:
        self._progress_shown_at = self._device.now()
        for step in read_in_steps(self.draft.source, self.draft.options):
            if isinstance(step, Reading):
                await self._look_up_words(step)
            else:
                await self._show_progress(step)

    async def _look_up_words(self, reading: Reading) -> None:
        """Finds the language and suggestions. The cards do without them if they cannot be had."""
        draft, library = self.draft, self._library
        preview = Preview(draft.source, reading, draft.language or library.choice.language)
        self._device.spawn(self._show_after_timeout(self._job, preview))
        if not draft.language:
            language = await self._unless_stopped(library.guess_language(reading.cards))
            preview = preview._replace(language=language)
        with suppress(FetchError):
            preview = await self._with_suggestions(preview)
        self._device.announce(cards_found_text(self._set_preview(preview)))

    async def _with_suggestions(self, preview: Preview) -> Preview:
        short = [card for card in preview.reading.cards if len(card.forbidden) < ENOUGH_FORBIDDEN]
        suggestions = {}
        if short and (
            bank := await self._unless_stopped(self._library.word_bank(preview.language))
        ):
            for done, card in enumerate(short):
                suggestions[card.word] = bank.suggestions(card)
                if not done % _WORDS_IN_A_STEP:
                    await self._show_progress(done / len(short))
        return preview._replace(suggestions=suggestions)

    async def _show_after_timeout(self, job: int, preview: Preview) -> None:
        await self._device.sleep(BANK_TIMEOUT_MS)
        if job == self._job and self.progress is not None:
            self._set_preview(preview)
            self.progress = None
            self._navigator.draw()

    def _set_preview(self, new: Preview) -> Preview:
        """Returns the preview with the draft's edits applied."""
        if (old := self.preview) and old.source == new.source:
            self.keep_draft(self.draft.with_changes_moved(old.reading.cards, new.reading.cards))
        self.preview = new.edited(self.draft)
        self._on_loaded()
        return self.preview
