from support.tablet import Tablet


def test_a_clue_is_judged_from_the_review_and_its_card_re_marked_in_one_tap():
    tablet = Tablet().tap("Midnight Taboo", "Start game", "Start turn")
    word, forbidden = tablet.one("word"), tablet.all("forbidden")[0]
    tablet.tap("Got it").finish_turn().tap(word, "Ask the referee")
    assert "Allowed" in tablet.fill("What was the clue?", "xylophone").text
    assert "Not allowed" in tablet.fill("What was the clue?", f"it is {forbidden}").text
    assert (tablet.tap("Mark as taboo").scores, tablet.device.frame.dialog) == ([0, 1], "")


def test_the_referee_still_rules_when_its_words_cannot_be_fetched():
    tablet = Tablet().tap("Midnight Taboo", "Start game", "Start turn")
    word = tablet.one("word")
    tablet.finish_turn().device.online = False
    assert (
        "Not allowed" in tablet.tap(word, "Ask the referee").fill("What was the clue?", word).text
    )


def test_a_referee_who_comes_late_does_not_open_over_the_next_turn():
    tablet = Tablet().tap("Midnight Taboo", "Start game", "Start turn")
    word = tablet.one("word")
    tablet.finish_turn().device.hold("fetch")
    tablet.tap(word, "Ask the referee", "Close", "Confirm", "Start turn").device.release()
    assert (tablet.screen, tablet.device.frame.dialog) == ("turn", "")
