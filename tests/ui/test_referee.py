from support.tablet import Tablet


def test_a_clue_is_judged_from_the_review_and_its_card_re_marked_in_one_tap():
    tablet = Tablet().tap("Midnight Taboo", "Start game", "Start turn")
    word, forbidden = tablet.one("word"), tablet.all("forbidden")[0]
    tablet.tap("Got it").finish_turn().tap(f"Ask the referee about {word}")
    assert "Fine" in tablet.fill("What was said", "xylophone").text
    assert "Foul" in tablet.fill("What was said", f"it is {forbidden}").text
    assert (tablet.tap("Mark as taboo").scores, tablet.device.frame.dialog) == ([0, 1], "")


def test_decks_mix_and_only_the_chosen_ones_are_loaded():
    tablet = Tablet().tap("Midnight Taboo", "Decks", "Kids 400 cards")
    assert "1,200 fresh cards of 1,200" in tablet.text
    assert tablet.device.fetched == ["decks/taboo/en/everyday.csv", "decks/taboo/en/kids.csv"]
    tablet.tap("Kids 400 cards", "Everyday 800 cards", "Start game")
    assert "Choose a deck" in tablet.text
