"""A device for tests. A test can delay anything that a browser would have to wait for."""

import sys
from functools import cache
from pathlib import Path

from cluegiver.cards.language import ENGLISH
from cluegiver.site import FetchError
from cluegiver.storage.store import StorageError, StorageFull
from cluegiver.ui.kit.device import FileError
from support.lexicon import lexicon_text

ROOT = Path(__file__).parents[2]


class MemoryStorage:
    def __init__(self, data=()):
        self.data = dict(data)
        self.blocked = False
        self.capacity = None

    def _check(self):
        if self.blocked:
            raise StorageError

    def get(self, key):
        self._check()
        return self.data.get(key)

    def set(self, key, text):
        self._check()
        if (
            self.capacity is not None
            and sum(map(len, {**self.data, key: text}.values())) > self.capacity
        ):
            raise StorageFull
        self.data[key] = text

    def remove(self, key):
        self._check()
        self.data.pop(key, None)

    def keys(self):
        self._check()
        return list(self.data)


class WaitIfHeld:
    """An awaitable that returns at once, or waits for `release` if its kind is on `hold`."""

    def __init__(self, device, kind):
        self.device, self.kind = device, kind

    def __await__(self):
        if self.kind in self.device.held:
            yield self.kind


class MemoryDatabase:
    def __init__(self, device):
        self._device = device
        self.data = {}
        self.writes = 0
        self.full = self.unreadable = False

    async def read(self, first, last):
        await WaitIfHeld(self._device, "read")
        if self.unreadable:
            raise StorageError
        return {key: text for key, text in sorted(self.data.items()) if first <= key <= last}

    async def write(self, changes):
        await WaitIfHeld(self._device, "write")
        if self.full:
            raise StorageFull
        self.writes += 1
        self.data = {key: text for key, text in (self.data | changes).items() if text is not None}


class FakeFile:
    def __init__(self, device, name, data):
        self._device, self.name, self._data = device, name, data

    async def read(self, limit_mb):
        await WaitIfHeld(self._device, "file")
        if len(self._data) > limit_mb * 2**20:
            raise FileError(f"That file is too large: the limit is {limit_mb} MB.")
        return self._data


@cache
def _pictures():
    from cluegiver.tools.site.pictures import picture_files

    return picture_files()


def site_text(path):
    """A file of the built site, without building it."""
    if sys.platform == "emscripten":  # There are no tools here, but run.mjs mounts the site.
        return Path("/site", path).read_text("utf-8")
    if path.startswith("words/"):
        return lexicon_text(Path(path).stem)
    if path.startswith("pictures/"):
        return _pictures()[path].decode()
    return (ROOT / {"licenses.txt": "LICENSE"}.get(path, path)).read_text(encoding="utf-8")


class FakeDevice:
    address = "https://example.test/play/"

    def __init__(self, stored=(), tab=()):
        self.storage = MemoryStorage(stored)
        self.tab_storage = MemoryStorage(tab)
        self.database = MemoryDatabase(self)
        self.language = ENGLISH
        # The .mo file of each language.
        self.catalogs = {}
        self.clipboard = self.frame = self.downloaded = None
        self.time = 0
        self.epoch = 1_800_000_000_000
        self.online = self.allows_pop_ups = True
        self.can_open_board = self.can_save_files = True
        self.needs_installing = False
        # What a fetch raises while `online` is false.
        self.fetch_error = FetchError
        self.held, self.waiting = set(), []
        self.fetched, self.posted, self.listeners = [], [], []
        self.said, self.sounds, self.flights, self.flashes = [], [], [], []
        self.announce = self.said.append
        self.play_sound = self.sounds.append
        self.fly_card = self.flights.append
        self.flash = self.flashes.append

    def hold(self, *kinds):
        """Make tasks wait at: fetch, extras, language, file, read, write, pause, or start."""
        self.held.update(kinds)

    def release(self, *, newest_first=False, but=()):
        self.held = set(but)
        waiting, self.waiting = self.waiting, []
        for task in reversed(waiting) if newest_first else waiting:
            self._run(task)

    def spawn(self, task):
        if "start" in self.held:
            self.waiting.append(task)
        else:
            self._run(task)

    def _run(self, task):
        try:
            task.send(None)
        except StopIteration:
            return
        self.waiting.append(task)

    def now(self):
        return self.time

    def date(self):
        return self.epoch + self.time

    def format_date(self, date):
        return f"#{date // 86_400_000}"

    async def sleep(self, _milliseconds):
        await WaitIfHeld(self, "pause")

    async def copy_to_clipboard(self, text):
        self.clipboard = text
        return True

    def log_error(self, error):
        raise error

    def keep_storage(self):
        pass

    def take_over(self):
        pass

    def reload_to_update(self):
        pass

    def print_page(self):
        pass

    async def download(self, name, _media_type, data):
        if not self.can_save_files:
            raise FileError("The file was not saved.")
        self.downloaded = name, data

    async def share_picture(self, name, drawing):
        await self.download(name, "image/png", drawing)

    def draw(self, frame):
        self.frame = frame

    def before_paint(self, action):
        action()

    def after_frame(self, action):
        action()

    def open_board(self):
        return self.allows_pop_ups

    def post_message(self, message):
        self.posted.append(message)
        for receive in self.listeners:
            receive(message)

    async def fetch_text(self, path):
        await WaitIfHeld(self, "fetch")
        if not self.online:
            raise self.fetch_error(path)
        self.fetched.append(path)
        return site_text(path)

    async def load_extras(self):
        await WaitIfHeld(self, "extras")

    async def load_language(self, language):
        return await self.fetch_catalog(language)

    async def fetch_catalog(self, language):
        if language != ENGLISH:
            await WaitIfHeld(self, "language")
        if language != ENGLISH and not self.online:
            raise self.fetch_error(language)
        return self.catalogs.get(language)
