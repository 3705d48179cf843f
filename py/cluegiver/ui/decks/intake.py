"""From a file, pasted text or a link to a proposal. A newer source always stops an older one."""

from collections.abc import Awaitable, Iterator
from contextlib import contextmanager, suppress
from pathlib import PurePosixPath
from typing import TypeVar

from cluegiver.cards.deck_files import MAX_BYTES, Options, Reading, Refusal, read_in_steps
from cluegiver.cards.language import ENGLISH, OTHER
from cluegiver.site import FetchError
from cluegiver.text import interface_language, ngettext
from cluegiver.ui.decks.desk import Desk
from cluegiver.ui.decks.language import guess_language, listed_language
from cluegiver.ui.decks.link import from_link
from cluegiver.ui.decks.proposal import Proposal
from cluegiver.ui.kit.device import DECK_LINK, ChosenFile, FileError
from cluegiver.ui.kit.navigator import ScreenChanged

TYPING_PAUSE_MS = 200
PROGRESS_EVERY_MS = 120
# How long the cards wait for the lexicon and the built-in decks, on a line that hangs.
PATIENCE_MS = 5000

_T = TypeVar("_T")


def found(reading: Reading) -> str:
    return ngettext("{n} card found", "{n} cards found", len(reading.cards))


class Intake:
    def __init__(self, desk: Desk) -> None:
        self._desk, self._navigator, self._device = desk, desk.navigator, desk.navigator.device
        self._source: bytes | str = ""
        self._turn = 0
        # Languages that were chosen here, and so may be downloaded.
        self._asked_for: set[str] = set()
        self.proposal = Proposal()
        self.options = Options()
        self.from_link = False
        # From 0 to 1, while the proposal is not yet that of the source.
        self.progress: float | None = None
        self.error = ""

    @property
    def ready(self) -> bool:
        return bool(self.proposal.entries) and not self.error and self.progress is None

    def stop(self) -> None:
        """Drop whatever is on its way."""
        self._turn += 1
        self.progress = None

    @contextmanager
    def _working(self) -> Iterator[None]:
        self.stop()
        turn, self.progress, self.error = self._turn, 0.0, ""
        try:
            self._navigator.draw()
            yield
        except (FileError, Refusal) as reason:
            if turn == self._turn:
                self.error = str(reason)
        finally:
            if turn == self._turn:
                self.progress = None

    async def _still_wanted(self, waiting: Awaitable[_T]) -> _T:
        turn = self._turn
        try:
            return await waiting
        finally:
            if turn != self._turn:
                raise ScreenChanged

    def _begin(self, proposal: Proposal) -> None:
        self.proposal, self.options, self._source, self.from_link = proposal, Options(), b"", False

    async def take_file(self, file: ChosenFile) -> None:
        self._begin(Proposal(PurePosixPath(file.name).stem))
        with self._working():
            self._source = await self._still_wanted(file.read(MAX_BYTES // 2**20))
            await self._read()

    async def take_link(self, text: str) -> None:
        self._begin(Proposal())
        with self._working():
            title, csv, language = from_link(text)
            # Whoever sent the deck has chosen to leave its bare cards so.
            self._begin(Proposal(title, language and listed_language(language), fills=False))
            self._source, self.from_link = csv, True
            await self._read()

    async def take_text(self, text: str) -> None:
        if DECK_LINK in text:
            await self.take_link(text)
            return
        typing_on = isinstance(self._source, str) and text.strip() and not self.proposal.saved
        self._begin(self.proposal if typing_on else Proposal())
        self._source = text
        with self._working():
            if text.strip():
                await self._still_wanted(self._device.pause(TYPING_PAUSE_MS))
                await self._read()

    async def correct(self, options: Options) -> None:
        self.options = options
        with self._working():
            await self._read()

    async def choose_language(self, language: str) -> None:
        self.proposal.given_language = language
        self._asked_for.add(language)
        # A read that is on its way must not be lost, and a refusal still stands.
        if self.ready and self.proposal.reading:
            with self._working():
                await self._complete(self.proposal.reading)
        else:
            await self.correct(self.options)

    async def fill_all(self) -> None:
        """Raises `FetchError`."""
        proposal, language = self.proposal, self.proposal.language
        self._asked_for.add(language)
        suggestions = await self._still_wanted(self._desk.suggestions(language))
        if proposal.language == language:
            proposal.suggestions = suggestions
        proposal.fill_all(True)

    async def _read(self) -> None:
        """Read the source, letting the page paint the progress."""
        painted = None
        for step in read_in_steps(self._source, self.options):
            if isinstance(step, Reading):
                await self._complete(step)
                self._device.announce(found(step))
            elif painted is None or self._device.now() - painted > PROGRESS_EVERY_MS:
                if step:
                    self.progress = step
                    self._navigator.draw()
                await self._still_wanted(self._device.pause(0))
                painted = self._device.now()

    async def _complete(self, reading: Reading) -> None:
        """Find the language, fillings and pictures. The cards do without what cannot be had."""
        desk, proposal = self._desk, self.proposal
        in_use = desk.choices.language, interface_language()
        language = proposal.given_language or guess_language(reading.cards, None, in_use)
        self._navigator.run(self._lose_patience(self._turn, reading, language))
        if not proposal.given_language:
            with suppress(FetchError):
                english = await self._still_wanted(desk.library.lexicon(ENGLISH))
                language = guess_language(reading.cards, english, in_use)
        at_hand = language in {ENGLISH, OTHER, *in_use, *self._asked_for}
        suggestions = None
        if at_hand and not all(card.forbidden for card in reading.cards):
            with suppress(FetchError):
                suggestions = await self._still_wanted(desk.suggestions(language))
        proposal.take(reading, language, suggestions)
        if at_hand:
            self._navigator.run(desk.illustrate(proposal.cards))

    async def _lose_patience(self, turn: int, reading: Reading, language: str) -> None:
        await self._device.pause(PATIENCE_MS)
        if turn == self._turn and self.progress is not None:
            self.proposal.take(reading, language, None)
            self.progress = None
