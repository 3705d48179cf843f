"""No text escapes gettext. Translations, cards and typing all take another alphabet here, so any
Latin letter that reaches the players was written in the code."""

import json
import re
import string

import pytest

from cluegiver.cards.builtin import BUILTIN_DECKS, SHOWCASE
from cluegiver.cards.language import LANGUAGES
from cluegiver.tools.messages import compiled
from support.device import FakeDevice
from support.pseudo import pseudo_catalog
from support.walk import Reading, Walk

LANGUAGE = "de"
GAME_SCREENS = "handover turn paused review secret table steal reveal auction clues result"
CYRILLIC = str.maketrans(
    string.ascii_letters, "".join(map(chr, [*range(0x430, 0x44A), *range(0x410, 0x42A)]))
)
# What is the same in every language, with addresses and the letters of teams and keys.
NAMES = ("Cluegiver", *LANGUAGES.values(), SHOWCASE[LANGUAGE].word, *SHOWCASE[LANGUAGE].forbidden)
SAMPLE_WORDS = [f"^{word}$" for deck in BUILTIN_DECKS.values() for word in deck.sample]
UNTRANSLATED = re.compile(
    "|".join([rf"{FakeDevice.address}\S*", r"\b([A-Z]|Esc)\b", *SAMPLE_WORDS, *NAMES])
)


def disguise(text):
    """All but its placeholders."""
    return re.sub(r"\{.*?\}|(\w)", lambda m: m[1].translate(CYRILLIC) if m[1] else m[0], text)


class DisguisedDevice(FakeDevice):
    async def fetch_text(self, path):
        text = await super().fetch_text(path)
        if path.startswith(("decks/taboo/", "decks/word-bank/")) or path == "licenses.txt":
            return text.translate(CYRILLIC)
        if path.startswith("decks/color-clues/"):
            return re.sub(",.*", lambda clue: disguise(clue[0]), text)
        if re.fullmatch(r"pictures/\w\w\.json", path):
            return json.dumps({disguise(word): name for word, name in json.loads(text).items()})
        return text


def escapes(texts):
    return [text for text in texts if re.search("[A-Za-z]", UNTRANSLATED.sub("", text))]


@pytest.fixture(scope="module")
def walk():
    return Walk(LANGUAGE, compiled(pseudo_catalog(disguise)), DisguisedDevice, disguise).go()


def test_no_text_escapes_translation(walk):
    found = {text: place for place, texts in walk.texts.items() for text in escapes(texts)}
    assert found == {}


def test_the_walk_reaches_every_screen_and_dialog(walk):
    assert walk.unreached == set()
    # One class draws all of a game's screens.
    names = set(re.findall(r"\((\w+)\)", " ".join(walk.texts)))
    assert names >= {*GAME_SCREENS.split()}
    assert walk.texts["announced"]
    assert walk.texts["flashed"]


def test_an_escape_is_found_wherever_it_stands():
    translated = disguise("Pass to {name}").format(name="Team A")
    html = f'<p title="One">{translated}<input placeholder="Two" aria-label="Three">Cluegiver</p>'
    assert escapes(Reading(html).texts) == ["One", translated, "Two", "Three"]
