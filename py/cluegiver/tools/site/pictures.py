"""Takes the pictures that cards and deck boxes use from the Fluent Emoji set."""

import csv

from cluegiver.cards.british import american
from cluegiver.cards.builtin import BUILTIN_DECKS, read_builtin
from cluegiver.cards.language import LANGUAGES, fold
from cluegiver.cards.pictures import ART_PATH, OWN_COVERS, Pictures, cover_path, picture_words_path
from cluegiver.cards.word_bank import word_bank_sources
from cluegiver.storage.json_fields import to_json
from cluegiver.tools.errors import ToolError
from cluegiver.tools.paths import ROOT, npm_json
from cluegiver.tools.site.files import Files

FLUENT_EMOJI = "@iconify-json/fluent-emoji-flat"
PICTURE_TABLE = "decks/pictures.csv"
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">{}</svg>'


def picture_files() -> Files:
    icons = npm_json(FLUENT_EMOJI, "icons.json")["icons"]

    def shapes(name: str) -> str:
        if name not in icons:
            raise ToolError(f"Fluent Emoji has no picture named {name!r}.")
        return str(icons[name]["body"])

    rows = list(csv.DictReader((ROOT / PICTURE_TABLE).read_text("utf-8").splitlines()))
    texts = {ART_PATH: to_json({row["picture"]: shapes(row["picture"]) for row in rows})}
    for language in LANGUAGES:
        words = (
            (word, row["picture"]) for row in rows for word in row[language].split("|") if word
        )
        names = {fold(word, language): name for word, name in words}
        texts[picture_words_path(language)] = to_json(names | _blank_look_alikes(names, language))
    for cover in (*OWN_COVERS, *(deck.cover for deck in BUILTIN_DECKS.values())):
        texts[cover_path(cover)] = SVG.format(shapes(cover))
    return {path: text.encode() for path, text in texts.items()}


def _blank_look_alikes(names: dict[str, str], language: str) -> dict[str, str]:
    """Gives no picture to a word that only looks like a form of one: BÜRGER is no BURG."""
    pictures = Pictures({}, {language: names})
    texts = ((ROOT / path).read_text("utf-8") for path in word_bank_sources(language))
    cards = (card for text in texts for card in read_builtin(text, language))
    return {
        card.key: ""
        for card in cards
        if card.key not in names and american(card.key) not in names and pictures.name_of(card)
    }
