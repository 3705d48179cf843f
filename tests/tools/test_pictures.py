import gzip
import json

import pytest

from cluegiver.cards.builtin import builtin_id, builtin_path, read_builtin
from cluegiver.cards.card import Card
from cluegiver.cards.language import LANGUAGES
from cluegiver.cards.pictures import ART_PATH, Pictures, picture_words_path
from cluegiver.play.card_supply import ENOUGH_PICTURES
from support.device import site_text


@pytest.mark.parametrize("language", LANGUAGES)
def test_250_words_have_a_picture_and_all_weigh_at_most_250_kb(language):
    art, words = site_text(ART_PATH), site_text(picture_words_path(language))
    pictured = set(json.loads(words).values()) - {""}
    assert len(pictured) >= 250
    assert all(json.loads(art)[picture].startswith("<") for picture in pictured)
    assert sum(len(gzip.compress(text.encode())) for text in (art, words)) <= 250_000


@pytest.mark.parametrize("language", LANGUAGES)
def test_kids_has_enough_pictures_to_supply_any_game(language):
    words = json.loads(site_text(picture_words_path(language)))
    kids = read_builtin(site_text(builtin_path(builtin_id("kids", language))), language)
    assert sum(bool(words.get(card.key)) for card in kids) >= ENOUGH_PICTURES


def test_a_plural_has_its_words_picture_and_a_look_alike_has_none():
    pictures = Pictures({}, {"de": json.loads(site_text(picture_words_path("de")))})
    names = [pictures.name_of(Card(word, (), "de")) for word in ("die Hunde", "die Schale, -n")]
    assert names == ["dog", ""]
