import re
import unicodedata
from collections import Counter
from random import Random

import pytest

from cluegiver.cards.color_clues import ColorClue, best_clue, clues_for_hand
from support.color_combo import DECK, clue_list

# The fewest clues for each color alone, and the fewest pairs with a clue.
PROMISED = {"en": (15, 90), "es": (10, 75), "de": (10, 75), "tr": (10, 75)}
COLORS = [color for color, _ in DECK]
NAMES = {
    "en": " ".join([*COLORS, "grey"]),
    "es": "azul rojo roja amarill negro negra verde naranja morado morada púrpura blanco blanca "
    "gris marrón dorad platead oliva granate rosa turquesa melocotón durazno beige",
    "de": "blau rot gelb schwarz grün orange lila violett weiß grau braun gold silber oliv "
    "weinrot rosa pink petrol türkis pfirsich beige",
    "tr": "mavi kırmızı sarı siyah yeşil turuncu mor beyaz gri kahverengi altın gümüş haki bordo "
    "pembe turkuaz şeftali bej",
}
languages = pytest.mark.parametrize("language", PROMISED)


def plain(word):
    return unicodedata.normalize("NFC", word.replace("İ", "i")).casefold()


@languages
def test_a_clue_is_one_word_for_one_to_three_colors_of_the_deck(language):
    for word, colors in clue_list(language):
        assert re.fullmatch(r"\w+([-’']\w+)*", word), word
        assert 1 <= len(colors) <= 3, word
        assert colors <= set(COLORS), word


@languages
def test_no_clue_stands_twice(language):
    counts = Counter(plain(clue.word) for clue in clue_list(language))
    assert [word for word, count in counts.items() if count > 1] == []


@languages
def test_no_clue_holds_a_colors_name(language):
    names = plain(NAMES[language]).split()
    words = [plain(clue.word) for clue in clue_list(language)]
    assert [word for word in words if any(name in word for name in names)] == []


@languages
def test_every_color_and_most_pairs_have_clues(language):
    each, pairs = PROMISED[language]
    counts = Counter(clue.colors for clue in clue_list(language))
    assert [color for color in COLORS if counts[frozenset([color])] < each] == []
    assert sum(len(colors) == 2 for colors in counts) >= pairs


def test_a_clue_points_at_all_that_it_can_and_the_list_never_runs_out():
    clues = [
        ColorClue(word, frozenset(colors.split()))
        for word, colors in [("Panda", "Black White"), ("Coal", "Black"), ("Wasp", "Black Yellow")]
    ]
    hand, given = frozenset(["Black", "White"]), {}
    for _ in clues:
        word, colors = best_clue(clues, hand, Random(0), given)
        given[word] = colors
    assert list(given.items()) == [("Panda", hand), ("Coal", {"Black"}), ("Wasp", {"Black"})]
    assert best_clue(clues, hand, Random(0), given).word == "Panda"


def test_the_clues_for_a_hand_cover_it_and_nothing_else():
    clues, random = clue_list("en"), Random(0)
    for _ in range(50):
        hand = random.sample(COLORS, random.randint(1, 3))
        said = [dict(clues)[word] for word in clues_for_hand(clues, hand, random)]
        assert sorted(color for colors in said for color in colors) == sorted(hand)


def test_every_clue_for_a_hand_is_given_before_any_comes_again_and_then_the_oldest():
    blue = frozenset(["Blue"])
    clues, given = [ColorClue(f"Clue {number}", blue) for number in range(8)], []
    for game in range(8):
        given.append(best_clue(clues, blue, Random(game), earlier=given).word)
    assert sorted(given) == [clue.word for clue in clues]
    assert best_clue(clues, blue, Random(0), earlier=given).word == given[0]
