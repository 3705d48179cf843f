"""Drives the whole app on the fake device, finding controls by their accessible names."""

from functools import lru_cache
from html.parser import HTMLParser
from random import Random

from cluegiver.ui.kit.device import FLASH_MS
from cluegiver.ui.shell.app import App
from support.device import FakeDevice, FakeFile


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

    def handle_startendtag(self, tag, attrs):
        self.elements.append(Element(tag, attrs, self._open[-1] if self._open else None))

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


# Most frames are asked several questions.
parsed = lru_cache(maxsize=8)(Dom)


class Tablet:
    """The whole app, driven as a person would drive it."""

    def __init__(self, stored=(), tab=(), seed=1, device=None):
        self.device = device or FakeDevice(stored, tab)
        self.app = App(self.device, Random(seed))
        self.app.start()

    def reloaded(self, seed=2):
        device = FakeDevice(self.device.storage.data, self.device.tab_storage.data)
        device.epoch = self.device.date() + 1000
        device.database.data = dict(self.device.database.data)
        device.language, device.catalogs = self.device.language, self.device.catalogs
        return Tablet(seed=seed, device=device)

    @property
    def screen(self):
        return self.device.frame.screen

    @property
    def html(self):
        return self.device.frame.html + self.device.frame.dialog

    @property
    def text(self):
        """All the text on the screen, including what is typed in fields."""
        texts = [e.text for e in parsed(self.html).elements if e.parent is None]
        return " ".join([*texts, *(text for _, _, text in self.device.frame.fields)])

    @property
    def match(self):
        return self.app.navigator.screen.match

    def all(self, test_id):
        return [e.text for e in parsed(self.html).elements if e.attrs.get("data-testid") == test_id]

    @property
    def notices(self):
        return [e.text for e in parsed(self.html).elements if e.attrs.get("class") == "notice"]

    def one(self, test_id):
        (text,) = self.all(test_id)
        return text

    @property
    def headline(self):
        """The result's first line, without the winners' names."""
        return next(e.text for e in parsed(self.html).elements if e.tag == "h1")

    @property
    def scores(self):
        return [int(score) for score in self.all("score")]

    def controls(self, kind="data-action"):
        dom = parsed(self.device.frame.dialog or self.device.frame.html)
        usable = (e for e in dom.elements if kind in e.attrs and "disabled" not in e.attrs)
        return [(dom.name(element), element) for element in usable]

    def can(self, name):
        return name in dict(self.controls())

    def wait(self, seconds):
        """In steps of half a second."""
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
        self.app.act(element.attrs["data-action"])

    def fill(self, name, text):
        self.app.edit(dict(self.controls("data-input"))[name].attrs["data-input"], text)
        return self

    def typed(self, name):
        field = dict(self.controls("data-input"))[name].attrs["id"]
        return next(text for each, _, text in self.device.frame.fields if each == field)

    def select(self, name, text):
        field = dict(self.controls("data-choice"))[name]
        dom = parsed(self.html)
        options = (e for e in dom.elements if e.tag == "option" and e.parent.attrs == field.attrs)
        value = next(e for e in options if e.text == text).attrs["value"]
        self.app.act(field.attrs["data-choice"], value)
        return self

    def choose_file(self, name, file):
        """`file` is its name and its bytes."""
        control = dict(self.controls("data-file"))[name].attrs["data-file"]
        self.app.act(control, FakeFile(self.device, *file))
        return self

    def add_players(self, names):
        return self.fill("Player names", names).tap("Add")

    def finish_turn(self):
        while self.screen == "turn":
            # In steps below `ASLEEP_MS`, or the app would pause the turn.
            self.device.time += 4000
            self.app.tick()
        self.device.time += FLASH_MS
        return self

    def taboo_turn(self, *taps):
        return self.tap("Start turn", *taps).finish_turn().tap("Confirm")
