"""Wanders through the whole app in any language, and keeps every text that it meets.

It reads no label. It prefers the controls that it has used least, so it finds new screens unaided.
"""

import importlib
import pkgutil
from collections import Counter
from functools import lru_cache
from html.parser import HTMLParser
from random import Random

from cluegiver import ui
from cluegiver.cards.card import Card
from cluegiver.cards.language import ENGLISH
from cluegiver.library.deck_link import SHARED_DECK, SharedDeck
from cluegiver.library.our_words import add_words
from cluegiver.play.phones.link import TURN_LINK
from cluegiver.site import DECK_LINK
from cluegiver.text import use_language
from cluegiver.ui.color_combo.answer_pad import _swatch_html
from cluegiver.ui.kit.device import FLASH_MS
from cluegiver.ui.kit.navigator import Dialog, Screen
from cluegiver.ui.phones.page import CardsPage
from cluegiver.ui.shell.app import App
from cluegiver.ui.shell.board_window import BoardWindow
from cluegiver.ui.shell.error_screens import CrashScreen, OtherTabScreen
from cluegiver.ui.shell.games import GAMES
from support.device import FakeDevice, FakeFile

SPOKEN = (
    "alt",
    "title",
    "placeholder",
    "label",
    "aria-label",
    "aria-description",
    "aria-valuetext",
)
NAMES = ("Ann", "Bo, Cy", "Di, Ed, Flo", "")
WORDS = ("Tea", "cup\nleaf", "Tea: cup, leaf\nMoon: night, sky\nTea: hot\nKite", "")
WIRING = ("data-action", "data-input", "data-choice", "data-file")
MORE_LAPS = 8


def _kinds_of(base):
    """The subclasses of `base` in `ui` that have no subclasses of their own."""
    ours = [each for each in base.__subclasses__() if each.__module__.startswith(ui.__name__)]
    return set().union(*map(_kinds_of, ours)) or {base}


def _method(kind, attrs):
    return attrs[kind].partition("-")[0]


class Reading(HTMLParser):
    """A frame's texts, those for screen readers included, and its controls."""

    def __init__(self, html):
        super().__init__()
        self.texts, self.controls = [], []
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        self.texts += (attrs[name] for name in SPOKEN if attrs.get(name))
        if tag == "option":
            self.controls[-1][1].setdefault("options", []).append(attrs["value"])
        elif "disabled" not in attrs:
            self.controls += ((kind, attrs) for kind in WIRING if kind in attrs)

    def handle_data(self, data):
        if data.strip():
            self.texts.append(data.strip())


# The board mostly stays as it was.
_read = lru_cache(maxsize=8)(Reading)


class Walk:
    """`texts` has each place's texts in the order met, and `reached` the classes on show.

    `spell` is given whatever the walker types.
    """

    def __init__(self, language, catalog, make_device=FakeDevice, spell=str, seed=1):
        self._language, self._catalog = language, catalog
        self._make_device, self._spell, self._random = make_device, spell, Random(seed)
        self._used = Counter()
        self._backup, self._saves = None, {}
        self.texts, self.reached = {}, set()

    def go(self, laps=2):
        # It is kept by the language's code, which other tests use with other catalogs.
        _swatch_html.cache_clear()
        try:
            for game in GAMES:
                self._play_out(game)
            self._arrive_late()
            self._play_on_phones()
            self._open_a_deck_link()
            for _ in range(laps):
                self._lap()
            # It is a matter of luck which lap comes upon a rare dialog.
            for _ in range(MORE_LAPS):
                if self.unreached <= {CrashScreen, OtherTabScreen}:
                    break
                self._lap()
            self._go_wrong()
        finally:
            use_language(ENGLISH)
            _swatch_html.cache_clear()
        return self

    @property
    def unreached(self):
        for module in pkgutil.walk_packages(ui.__path__, f"{ui.__name__}."):
            importlib.import_module(module.name)
        return (_kinds_of(Screen) | _kinds_of(Dialog)) - self.reached

    def _lap(self):
        """From each screen of each game, as a reload finds it, and then from home."""
        for stored, tab in list(self._saves.values()):
            self._arrive(stored, tab)
            self._wander(14)
        for _ in range(4):
            self._arrive()
            self._wander(130)

    def _new_device(self, *storages):
        device = self._make_device(*storages)
        device.language, device.catalogs = self._language, {self._language: self._catalog}
        return device

    def _arrive(self, *storages):
        self.device, self._board_device = self._new_device(*storages), self._new_device()
        self.device.needs_installing = True
        self.app = App(self.device, self._random)
        self._board = BoardWindow(self._board_device)
        self._board_device.listeners.append(self.app.receive)
        self._board.start(self._language)
        self.app.start()

    def _play_out(self, game):
        """Give up on every hand, which makes for a tie and so for the final."""
        self._arrive()
        self.app.run(self.app.routes.set_up(game))
        before = None
        for _ in range(600):
            place, controls = self._look()
            device, frame = self.device, self.device.frame
            if frame.in_game and (place not in self._saves or self._random.random() < 0.3):
                self._saves[place] = dict(device.storage.data), dict(device.tab_storage.data)
            if frame.screen == "result":
                return
            giving_up = [each for each in controls if _method(*each) == "dont_know"]
            main = [each for each in controls if each[1].get("data-testid") == "primary"]
            moves = [each for each in controls if _method(*each) == "play"]
            staying = [each for each in controls if _method(*each) not in ("undo", "go_home")]
            is_stuck, before = frame == before, frame
            onward = giving_up or (not is_stuck and main) or moves or staying
            self._use(*self._random.choice(onward))
        raise AssertionError("The game did not end.")

    def _arrive_late(self):
        """Only a game that has the guests' words lets a latecomer add more."""
        self._arrive()
        self.app.run(add_words([self._spell("Tea")], self.app.routes.services.library))
        self.app.run(self.app.routes.set_up("taboo"))
        for method in ("start", "show"):
            self._use(*next(each for each in self._look()[1] if _method(*each) == method))
        self._wander(6)

    def _open_a_deck_link(self):
        self._arrive()
        card = Card(self._spell("Tea"), (self._spell("cup"),), self._language)
        self.app.open_link(SHARED_DECK.pack(SharedDeck(card.word, self._language, (card,))))
        self._wander(6)

    def _play_on_phones(self):
        """The dialogs of Cards on phones, and the page that each game's link opens."""
        for game, ask in (("taboo", "open_no_phone_dialog"), ("color-combo", "peek")):
            self._arrive()
            self.app.run(self.app.routes.set_up(game))
            for method in ("use_phones", "start", "enlarge", "dismiss", "start_turn", ask):
                control = next(each for each in self._look()[1] if _method(*each) == method)
                self.app.act(control[1]["data-action"])
            self._look()
            device, link = self._new_device(), self.app.navigator.screen.match.turn_link
            page = CardsPage(device, lambda _number: None)
            for text, number in ((TURN_LINK.pack(link), 0), (TURN_LINK.pack(link), 1), ("", 0)):
                page.open(text, number)
                self._keep("the phone", Reading(device.frame.html).texts)

    def _wander(self, steps):
        for _ in range(steps):
            place, controls = self._look()
            uses = [(place, _method(*control)) for control in controls]
            alike = Counter(uses)
            weights = [1 / alike[use] / (1 + self._used[use]) ** 2 for use in uses]
            (at,) = self._random.choices(range(len(uses)), weights)
            self._used[uses[at]] += 1
            self._use(*controls[at])

    def _use(self, kind, attrs):
        control, choose = attrs[kind], self._random.choice
        if kind == "data-input":
            self.app.edit(control, self._spell(choose(choose((NAMES, WORDS)))))
            if "data-enter" in attrs and choose((True, False)):
                self._look()
                self.app.act(attrs["data-enter"])
        elif kind == "data-file":
            deck = f"{self._spell('deck')}", self._spell(choose(WORDS)).encode()
            is_restore = self.device.frame.screen == "settings"
            file = self._backup if is_restore and self._backup else deck
            self.app.act(control, FakeFile(self.device, *file))
        elif kind == "data-choice":
            is_settings_language = self.device.frame.screen == "settings" and "language" in control
            if attrs.get("data-testid") != "language" and not is_settings_language:
                self.app.act(control, choose(attrs["options"]))
        else:
            self.app.act(control)
        if (file := self.device.downloaded) and b"cluegiver-backup" in file[1]:
            self._backup = file
        self._let_time_pass(choose((1, 1, 16)))

    def _let_time_pass(self, strides):
        """Advances in steps below `ASLEEP_MS`, or the app would pause the turn."""
        for _ in range(strides):
            if self.device.frame.next_tick is not None:
                self.device.time += 4000
                self.app.tick()
        self.device.time += FLASH_MS

    def _look(self):
        navigator, device, frame = self.app.navigator, self.device, self.device.frame
        self.reached |= {type(navigator.screen), type(navigator.dialog or navigator.screen)}
        place = f"{type(navigator.screen).__name__} ({frame.screen})"
        if navigator.dialog:
            place += f" > {type(navigator.dialog).__name__}"
        reading = _read(frame.dialog or frame.html)
        self._keep(place, [*reading.texts, *(text for _, _, text in frame.fields)])
        for name, texts in (("announced", device.said), ("flashed", device.flashes)):
            self._keep(name, texts)
            texts.clear()
        if device.posted and frame.in_game:
            self._board.receive(device.posted[-1])
        self._keep("the board", _read(self._board_device.frame.html).texts)
        device.posted.clear()
        return place, reading.controls

    def _keep(self, place, texts):
        self.texts.setdefault(place, {}).update(dict.fromkeys(filter(None, texts)))

    def _go_wrong(self):
        """Visits the error screens and notices, which no control leads to."""

        async def crash():
            raise ValueError

        device = self.device
        self.app.offer_update()
        self.app.open_link(f"{DECK_LINK}broken")
        self._look()
        device.storage.data = dict.fromkeys(device.storage.data, "{")
        self.app.start()
        self._wander(30)
        device.storage.capacity, device.database.full = 0, True
        self._wander(60)
        device.storage.blocked = device.database.unreadable = True
        self._wander(60)
        device.log_error = lambda _error: None
        self.app.run(crash())
        self._look()
        self.app.yield_to_other_tab()
        self._look()
