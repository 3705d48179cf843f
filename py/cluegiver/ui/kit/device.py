"""What the screens need from the device they run on."""

from collections.abc import Callable, Coroutine
from typing import TYPE_CHECKING, Literal, NamedTuple, Protocol

from cluegiver.site import Site
from cluegiver.storage.store import Storage
from cluegiver.timing import Time

if TYPE_CHECKING:
    from cluegiver.storage.database import Database
    from cluegiver.ui.kit.drawing import Drawing

Sound = Literal["start", "point", "pass", "buzz", "tick", "time-up", "win"]
# Stands on both sides of an element with an id that may be redrawn alone.
REGION = "<!--region-->"
FLASH_MS = 900

Task = Coroutine[object, None, None]


class FileError(Exception):
    """A file cannot be read or saved. The message is for the players."""


class ChosenFile(Protocol):
    @property
    def name(self) -> str: ...

    async def read(self, limit_mb: int) -> bytes:
        """Raises `FileError`."""


class Frame(NamedTuple):
    """Everything that the device needs to draw the page once."""

    screen: str
    html: str
    dialog: str = ""
    # Each text field's revision and text, by its id. Only a new revision may change the field.
    fields: tuple[tuple[str, int, str], ...] = ()
    # Whether the screen is kept awake, and guards against stray taps.
    in_game: bool = False
    # Milliseconds until the next tick is wanted.
    next_tick: int | None = None
    language: str = "en"
    text_size: int = 100
    # For the style sheet, since two games may have a screen of one name.
    game: str = ""


class Device(Time, Site, Protocol):
    @property
    def storage(self) -> Storage:
        """Storage that lasts between visits."""

    @property
    def tab_storage(self) -> Storage:
        """Storage that lasts through a reload, until the tab is closed."""

    @property
    def database(self) -> "Database": ...

    @property
    def address(self) -> str:
        """The site's URL, with no fragment."""

    @property
    def language(self) -> str:
        """The supported language that the browser's settings prefer."""

    @property
    def needs_installing(self) -> bool:
        """Whether this is an iPad or iPhone's Safari, which deletes an unvisited site's data."""

    @property
    def can_open_board(self) -> bool:
        """Whether a second window can open: not on a phone, or in an app installed on a tablet."""

    def take_over(self) -> None:
        """Take the storage from the tab that has it, then start the app again."""

    def reload_to_update(self) -> None:
        """Reload into the release that is waiting."""

    def log_error(self, error: Exception) -> None: ...

    def keep_storage(self) -> None:
        """Ask the browser never to evict what is stored."""

    def format_date(self, date: int) -> str:
        """Formats milliseconds since 1970 in the interface's language."""

    def draw(self, frame: Frame) -> None: ...

    def before_paint(self, action: Callable[[], object]) -> None:
        """Do this as soon as the running code ends or waits, before any tap or paint."""

    def after_frame(self, action: Callable[[], object]) -> None:
        """Do this once the players have seen what was just drawn."""

    def announce(self, text: str) -> None:
        """Say something to a screen reader. Never a secret."""

    def play_sound(self, sound: Sound) -> None: ...

    def fly_card(self, side: int) -> None:
        """Animate a blank card flying to a side's score."""

    def flash(self, text: str) -> None:
        """Cover the screen with a word for `FLASH_MS`."""

    def open_board(self) -> bool:
        """Open the board's window, and say whether the browser allowed it."""

    def post_message(self, message: str) -> None:
        """Send a message between the game's window and the board's."""

    def spawn(self, task: Task) -> None: ...

    async def sleep(self, milliseconds: int) -> None:
        """Let the page paint and take taps, for at least this long."""

    async def copy_to_clipboard(self, text: str) -> bool:
        """Put text on the clipboard, and say whether that worked."""

    def print_page(self) -> None: ...

    async def share_picture(self, name: str, drawing: "Drawing") -> None:
        """Opens the share sheet with a PNG file, or saves it. Raises `FileError`."""

    async def download(self, name: str, media_type: str, data: bytes) -> None:
        """Gives the user a file to keep. Raises `FileError` if that fails."""
