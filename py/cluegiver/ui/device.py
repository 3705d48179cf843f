"""What the screens need from the device they run on."""

from collections.abc import Coroutine
from typing import TYPE_CHECKING, Literal, NamedTuple, Protocol

from cluegiver.play.store import Storage

if TYPE_CHECKING:
    from cluegiver.play.own_decks import Shelf

Sound = Literal["start", "point", "pass", "buzz", "tick", "time-up", "win"]
# Stands on both sides of an element with an id, and no controls, that may be replaced whole.
REGION = "<!--region-->"
DECK_LINK = "#deck="

Task = Coroutine[object, None, None]


class FetchError(Exception):
    """A file of the site could not be loaded."""


class FileError(Exception):
    """A chosen file cannot be read. The message is for the players."""


class Frame(NamedTuple):
    """All that is on show at one moment."""

    screen: str
    html: str
    dialog: str
    in_game: bool
    # Milliseconds until the timer next changes, while it runs.
    next_tick: int | None


class Device(Protocol):
    @property
    def storage(self) -> Storage:
        """Lasts between visits."""

    @property
    def tab_storage(self) -> Storage:
        """Lasts through a reload, and no longer."""

    @property
    def shelf(self) -> "Shelf": ...

    @property
    def address(self) -> str:
        """The site's URL, with no fragment."""

    @property
    def needs_installing(self) -> bool:
        """Whether this is an iPad or iPhone's Safari, which deletes an unvisited site's data."""

    def take_over(self) -> None:
        """Take the storage from the tab that has it, then start the app again."""

    def update(self) -> None:
        """Reload into the release that is waiting."""

    def report(self, error: Exception) -> None: ...

    def keep_storage(self) -> None:
        """Ask the browser never to evict what is stored."""

    def now(self) -> int:
        """Milliseconds on a clock that nobody can set."""

    def date(self) -> int:
        """Milliseconds since 1970."""

    def spell_date(self, date: int) -> str: ...

    def draw(self, frame: Frame) -> None: ...

    def announce(self, text: str) -> None:
        """Say something to a screen reader. Never a secret."""

    def sound(self, sound: Sound) -> None: ...

    def fly_card(self, side: int) -> None:
        """Send a blank card from the table to a side's score."""

    def flash(self, text: str) -> None:
        """Fill the screen with a word for a moment."""

    def spawn(self, task: Task) -> None: ...

    async def fetch_text(self, path: str) -> str:
        """A file of the site. Raises `FetchError`."""

    async def pause(self, milliseconds: int) -> None:
        """Let the page paint and take taps, for at least this long."""

    async def copy(self, text: str) -> bool:
        """Put text on the clipboard, and say whether that worked."""

    def print_page(self) -> None: ...

    def download(self, name: str, media_type: str, data: bytes) -> None: ...

    async def chosen_file(self, limit_mb: int) -> tuple[str, bytes]:
        """The name and content of the file last chosen in a field. Raises `FileError`."""

    async def load_extras(self) -> None:
        """Make the referee and the deck tools importable. Raises `FetchError`."""
