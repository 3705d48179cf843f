"""A device for tests, and a player who finds controls by their names."""

from html.parser import HTMLParser
from pathlib import Path
from random import Random

from cluegiver.cards.referee import lexicon_path
from cluegiver.play.store import StorageError, StorageFull
from cluegiver.ui.app import App
from cluegiver.ui.device import FetchError
from support.lexicon import lexicon_text

ROOT = Path(__file__).parents[2]


class MemoryStorage:
    def __init__(self, data=()):
        self.data = dict(data)
        self.blocked = False
        self.room = None

    def _check(self):
        if self.blocked:
            raise StorageError

    def get(self, key):
        self._check()
        return self.data.get(key)

    def set(self, key, text):
        self._check()
        if self.room is not None and sum(map(len, {**self.data, key: text}.values())) > self.room:
            raise StorageFull
        self.data[key] = text

    def remove(self, key):
        self._check()
        self.data.pop(key, None)

    def names(self):
        self._check()
        return list(self.data)


class MemoryShelf:
    def __init__(self):
        self.data = {}
        self.full = False

    async def read(self, first, last):
        return {key: text for key, text in sorted(self.data.items()) if first <= key <= last}

    async def write(self, changes):
        if self.full:
            raise StorageFull
        self.data = {key: text for key, text in (self.data | changes).items() if text is not None}


class FakeDevice:
    address = "https://example.test/play/"

    def __init__(self, stored=(), tab=()):
        self.storage = MemoryStorage(stored)
        self.tab_storage = MemoryStorage(tab)
        self.shelf = MemoryShelf()
        self.clipboard = None
        self.time = 0
        self.epoch = 1_800_000_000_000
        self.frame = None
        self.online = True
        self.fetched = []
        self.needs_installing = False
        self.file = self.downloaded = None
        self.said, self.sounds, self.flights, self.flashes = [], [], [], []
        self.announce = self.said.append
        self.sound = self.sounds.append
        self.fly_card = self.flights.append
        self.flash = self.flashes.append

    def now(self):
        return self.time

    def date(self):
        return self.epoch + self.time

    def spell_date(self, date):
        return f"day {date // 86_400_000}"

    async def pause(self, _milliseconds):
        pass

    async def copy(self, text):
        self.clipboard = text
        return True

    def report(self, error):
        raise error

    def keep_storage(self):
        pass

    def download(self, name, _media_type, data):
        self.downloaded = name, data

    async def chosen_file(self, _limit_mb):
        return self.file

    def draw(self, frame):
        self.frame = frame

    def spawn(self, task):
        try:
            task.send(None)
        except StopIteration:
            return
        raise AssertionError("nothing here should have to wait")

    async def fetch_text(self, path):
        if not self.online:
            raise FetchError(path)
        self.fetched.append(path)
        if path == lexicon_path("en"):
            return lexicon_text()
        return (ROOT / path).read_text(encoding="utf-8")

    async def load_extras(self):
        pass


class Element:
    def __init__(self, tag, attrs, parent):
        self.tag, self.attrs, self.parent, self.text = tag, dict(attrs), parent, ""


class Dom(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.elements, self._open = [], []
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        element = Element(tag, attrs, self._open[-1] if self._open else None)
        self.elements.append(element)
        if tag not in ("input", "br", "img"):
            self._open.append(element)

    def handle_endtag(self, _tag):
        self._open.pop()

    def handle_data(self, data):
        for element in self._open:
            element.text += data

    def by_id(self, name):
        return next(e for e in self.elements if e.attrs.get("id") == name)

    def name(self, element):
        if "aria-label" in element.attrs:
            return element.attrs["aria-label"]
        if "aria-labelledby" in element.attrs:
            return self.by_id(element.attrs["aria-labelledby"]).text
        for label in self.elements if "id" in element.attrs else ():
            if label.attrs.get("for") == element.attrs["id"]:
                return label.text
        return (element.parent if element.tag == "input" else element).text


class Tablet:
    """The whole app, driven as a person would drive it."""

    def __init__(self, stored=(), tab=(), seed=1, device=None):
        self.device = device or FakeDevice(stored, tab)
        self.app = App(self.device, Random(seed))
        self.app.start()

    def reloaded(self, seed=2):
        device = FakeDevice(self.device.storage.data, self.device.tab_storage.data)
        device.epoch = self.device.date() + 1000
        device.shelf.data = dict(self.device.shelf.data)
        return Tablet(seed=seed, device=device)

    @property
    def screen(self):
        return self.device.frame.screen

    @property
    def html(self):
        return self.device.frame.html + self.device.frame.dialog

    @property
    def text(self):
        return " ".join(e.text for e in Dom(self.html).elements if e.parent is None)

    def all(self, test_id):
        return [e.text for e in Dom(self.html).elements if e.attrs.get("data-testid") == test_id]

    def one(self, test_id):
        (text,) = self.all(test_id)
        return text

    @property
    def scores(self):
        return [int(score) for score in self.all("score")]

    def controls(self, kind="data-action"):
        dom = Dom(self.device.frame.dialog or self.device.frame.html)
        usable = (e for e in dom.elements if kind in e.attrs and "disabled" not in e.attrs)
        return [(dom.name(element), element) for element in usable]

    def can(self, name):
        return name in dict(self.controls())

    def wait(self, seconds):
        for _ in range(round(seconds * 2)):
            self.device.time += 500
            if self.device.frame.next_tick is not None:
                self.app.tick()

    def tap(self, *names, nth=None, wait=0.5):
        for name in names:
            self.wait(wait)
            found = [e for label, e in self.controls() if label == name]
            assert found, f"no {name!r} among {[label for label, _ in self.controls()]}"
            assert nth is not None or len(found) == 1, f"{name!r} is not unique"
            self.press(found[nth or 0])
        return self

    def press(self, element):
        self.app.act(element.attrs["data-action"], element.attrs.get("data-arg", ""))

    def fill(self, name, text):
        self.app.act(dict(self.controls("data-input"))[name].attrs["data-input"], text)
        return self

    def select(self, name, text):
        field = dict(self.controls("data-input"))[name]
        dom = Dom(self.html)
        options = (e for e in dom.elements if e.tag == "option" and e.parent.attrs == field.attrs)
        return self.fill(name, next(e for e in options if e.text == text).attrs["value"])

    def choose_file(self, name, file):
        self.device.file = file
        self.app.act(dict(self.controls("data-file"))[name].attrs["data-file"])
        return self

    def add_players(self, names):
        return self.fill("Player names", names).tap("Add")

    def finish_turn(self):
        while self.screen == "turn":
            # In strides, but short of what the app takes for sleep.
            self.device.time += 4000
            self.app.tick()
        return self

    def taboo_turn(self, *taps):
        return self.tap("Start turn", *taps).finish_turn().tap("Confirm")
