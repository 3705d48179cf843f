import pytest

from cluegiver.history.document import HISTORY
from cluegiver.ui.color_combo.entry import board_content
from cluegiver.ui.kit.bindings import render
from support.color_combo import DECK, clue_list
from support.tablet import Dom, Tablet


def looking(players="Ann, Bo, Cy, Di", seed=1):
    tablet = Tablet(seed=seed).tap("Color Combo").add_players(players)
    return tablet.tap("Start game", "Show my colors")


def find(tablet):
    colors = dict.fromkeys(tablet.all("secret"))
    return tablet.tap("Hide and play", *colors, "Guess")


def short_game(players="Ann, Bo, Cy, Di"):
    tablet = Tablet().tap("Color Combo").add_players(players)
    return tablet.tap("House rules", "Short game: 5 rounds and the final", "Start game")


def play(tablet, turns):
    for _ in range(turns):
        find(tablet.tap("Show my colors")).tap("Next")
    return tablet


def chosen(tablet):
    """The colors that are picked, and the clue's size."""
    return [
        name
        for name, e in tablet.controls()
        if name != "Sound" and (e.attrs.get("aria-pressed") == "true" or "checked" in e.attrs)
    ]


def other_giver(tablet):
    return next(name for name, e in tablet.controls() if "chip" in e.attrs.get("class", ""))


def with_hand(double):
    tablets = (looking(seed=seed) for seed in range(200))
    return next(tablet for tablet in tablets if (len(set(tablet.all("secret"))) == 1) == double)


@pytest.mark.parametrize(
    ("players", "mode", "scores"),
    [("A, B", "Two-player", 1), ("A, B, C", "Three-player", 3), ("A, B, C, D", "Team game", 2)],
)
def test_the_number_of_players_picks_the_mode(players, mode, scores):
    tablet = Tablet().tap("Color Combo").add_players(players)
    assert mode in tablet.text
    assert tablet.tap("Start game").scores == [0] * scores


def test_games_that_differ_only_in_hidden_cards_draw_identical_html():
    drawn, hands = set(), set()
    for seed in range(60):
        tablet = looking(seed=seed)
        hand = tablet.all("secret")
        if tablet.match.state.first or "Tan" in hand:
            continue
        hands.add(tuple(hand))
        tablet.app.on_page_hidden()
        pages = [tablet.html, tablet.tap("Show my colors", "Hide and play", "Tan", "Guess").html]
        pages += [tablet.tap("Peek").html, tablet.tap("Cancel", "4 words", "Don't know").html]
        assert tablet.screen == "steal"
        drawn.add((*pages, *tablet.device.said))
    assert len(hands) > 15
    assert any(first == second for first, second in hands)
    assert len(drawn) == 1


def test_a_third_color_cannot_be_entered_and_the_screen_says_why():
    tablet = looking().tap("Hide and play", "Red", "Blue", "Tan")
    assert chosen(tablet) == ["1 word", "Blue", "Red"]
    assert "only pick 2 colors" in tablet.text
    assert "only pick 2 colors" not in tablet.tap("Red").text


def test_only_the_words_left_are_offered():
    tablet = looking().tap("Hide and play", "3 words", "Don't know")
    assert (tablet.can("2 words"), tablet.can("3 words")) == (True, False)
    assert "Worth 2 points" in tablet.text


def test_one_color_only_is_offered_with_a_double_and_shown_to_the_guessers():
    assert not with_hand(double=False).can("One color only")
    assert "One color only" in with_hand(double=True).tap("One color only", "Hide and play").text


@pytest.mark.parametrize(
    "interrupt", [lambda tablet: tablet.reloaded(), lambda tablet: tablet.tap("Undo")]
)
def test_a_hand_comes_back_hidden_and_unchanged(interrupt):
    tablet = looking()
    hand = tablet.all("secret")
    tablet = interrupt(tablet)
    assert (tablet.screen, tablet.all("secret")) == ("handover", [])
    assert tablet.tap("Show my colors").all("secret") == hand


def test_peeking_asks_first_and_keeps_the_turn():
    tablet = looking()
    hand = tablet.all("secret")
    assert tablet.tap("Hide and play", "Don't know", "Peek").all("secret") == []
    assert tablet.tap("Show my colors").all("secret") == hand
    assert "4 words left" in tablet.tap("Hide and play").text


def test_a_steal_pays_the_other_team():
    tablet = looking()
    first, colors = tablet.match.state.first, set(tablet.all("secret"))
    tablet.tap("Hide and play", "5 words", "Don't know", *colors, "Steal")
    assert (tablet.screen, tablet.scores[first], tablet.scores[1 - first]) == ("reveal", 0, 1)


def test_harder_play_and_house_rules_are_shown_to_giver_and_guessers():
    tablet = Tablet().tap("Color Combo").add_players("A, B").tap("House rules")
    tablet.tap("Only one word in each clue").fill("Your own house rules", "<b>No food</b>")
    assert "<b>No food</b>" in tablet.tap("Start game", "Show my colors").text
    assert "<b>No food</b>" in tablet.tap("Hide and play").text
    assert not tablet.can("2 words")
    assert all(tablet.can(color) for color, _ in DECK)


def test_each_game_keeps_its_own_save():
    tablet = find(looking("A, B")).tap("Home", "Midnight Taboo")
    tablet.add_players("C, D").tap("Start game", "Home")
    assert tablet.can("Resume game: Midnight Taboo, 0–0")
    assert tablet.tap("Resume game: Color Combo, 5").screen == "reveal"


def test_another_giver_does_not_get_the_hand_that_a_teammate_saw():
    tablet = play(short_game(), 10)
    seen = tablet.tap("Show my colors").all("secret")
    tablet.tap(other_giver(tablet.tap("Undo")))
    assert tablet.tap("Show my colors").all("secret") != seen


def test_the_chosen_giver_lasts_through_a_reload_and_an_undo():
    tablet = play(short_game(), 10)
    other = other_giver(tablet)
    tablet = tablet.tap(other).reloaded()
    assert tablet.one("giver") == other
    assert tablet.tap("Show my colors", "Undo").reloaded().one("giver") == other


def test_the_auction_says_which_giver_each_choice_replaces_and_the_history_who_won_it():
    tablet = play(short_game(), 12)
    assert f"Instead of {tablet.one('giver')}:" in tablet.text
    assert tablet.text.count("Instead of") == 2
    *_, rival = (name for name, e in tablet.controls() if "chip" in e.attrs.get("class", ""))
    assert tablet.tap(rival, "Show my colors", "Bid 3").one("giver") == rival
    assert "2 words left to win" in tablet.tap("Bid 2", "Go for it", "Hide and play").text
    tablet.tap("2 words", "Don't know")
    assert f"{rival} bid 2 words in the auction." in tablet.tap("Details").text
    tablet.tap("Close")
    winner = "Team B" if rival in ("Ann", "Cy") else "Team A"
    assert tablet.headline == f"{winner} wins!"
    assert f"{winner} won the auction!" in tablet.tap("Home", "History").text


def test_undoing_a_three_word_guess_keeps_its_size_so_the_right_one_pays_three():
    tablet = looking("A, B")
    colors = dict.fromkeys(tablet.all("secret"))
    tablet.tap("Hide and play", "3 words", "Don't know", "Undo")
    assert chosen(tablet) == ["3 words"]
    assert tablet.tap(*colors, "Guess").scores == [3]
    assert tablet.tap("Undo").reloaded().tap(*colors, "Guess").scores == [3]


def test_a_reload_keeps_the_answer_that_is_being_tapped_in():
    tablet = looking().tap("Hide and play", "Teal", "2 words").reloaded()
    assert chosen(tablet) == ["2 words", "Teal"]
    assert chosen(tablet.tap("Don't know")) == ["1 word"]
    tablet = tablet.tap("3 words", "Don't know", "Tan").reloaded()
    assert (tablet.screen, chosen(tablet)) == ("steal", ["Tan"])


def test_announcing_a_double_on_a_peek_keeps_the_answer():
    tablet = with_hand(double=True).tap("Hide and play", "2 words", "Tan", "Peek")
    tablet.tap("Show my colors", "One color only", "Hide and play")
    assert chosen(tablet) == ["2 words", "Tan"]


def test_an_undo_and_then_a_reload_deal_the_same_hand():
    tablet = looking()
    hand = tablet.all("secret")
    assert tablet.tap("Undo").reloaded().tap("Show my colors").all("secret") == hand


def test_a_doubled_dont_know_spends_one_word():
    tablet = looking().tap("Hide and play", "Don't know").tap("Don't know", wait=0)
    assert "4 words left" in tablet.text


def test_colors_that_were_named_fade_and_say_why():
    tablet = with_hand(double=False)
    found = tablet.all("secret")[0]
    wrong = next(color for color, _ in DECK if color not in tablet.all("secret"))
    controls = dict(tablet.tap("Hide and play", found, wrong, "Guess").controls())
    faded = {
        name for name, e in controls.items() if "already-named" in e.parent.attrs.get("class", "")
    }
    assert faded == {found, wrong}
    assert controls[found].parent.text.endswith("Found")
    assert controls[wrong].parent.text.endswith("Wrong")
    assert f"Wrong so far: {wrong}" in tablet.text


def test_the_board_shows_what_is_face_up_and_nothing_hidden():
    tablet = with_hand(double=False)
    found, hidden = tablet.all("secret")
    wrong = next(color for color, _ in DECK if color not in (found, hidden))
    tablet.tap("Hide and play", found, wrong, "Guess", "2 words")
    board = tablet.match.scoreboard()
    text = Dom(render(lambda: board_content(board)).html).elements[0].text
    assert text == f"Worth 3 points{found}Wrong so far: {wrong}"
    assert hidden not in repr(board)


def test_four_who_become_three_end_on_their_score_and_start_a_game_for_three():
    tablet = play(short_game(), 1).tap("Players", "Di", "Remove", "Done")
    tablet.tap("End and start a new game")
    assert (tablet.screen, tablet.scores) == ("handover", [0, 0, 0])
    assert [player.name for player in tablet.match.teams[0]] == ["Ann", "Cy", "Bo"]
    (result,) = tablet.app.store.read(HISTORY).results
    assert (sorted(result.scores), result.outcome.early) == ([0, 5], True)


def test_a_new_game_that_cannot_load_leaves_the_players_on_the_old_games_result():
    tablet = play(short_game(), 1).tap("Players", "Di", "Remove", "Done")
    tablet.device.online = False
    tablet.tap("End and start a new game")
    assert (tablet.screen, "could not be loaded" in tablet.text) == ("result", True)


def test_unnamed_players_score_under_the_numbers_that_they_are_called_by():
    tablet = Tablet().tap("Color Combo", "Player 1", "Remove", "Start game")
    giver = tablet.one("giver")
    assert "Player 1" not in tablet.text
    play(play(play(tablet, 1), 1), 1).tap("End game", "End now")
    assert tablet.headline.startswith(f"{giver}, ")
    assert f"{giver}, " in tablet.reloaded().tap("Home", "History").text


def test_among_three_everyone_has_to_give():
    def only_guessing(tablet):
        return tablet.tap("Cy", "Guesses only")

    tablet = only_guessing(Tablet().tap("Color Combo").add_players("Ann, Bo, Cy"))
    assert "With three players, everyone has to give clues" in tablet.text
    assert tablet.tap("Start game").screen == "setup"
    tablet = only_guessing(looking("Ann, Bo, Cy").tap("Undo", "Players"))
    assert "With three players, everyone has to give clues" in tablet.text
    assert tablet.tap("Done").can("Done")


def test_someone_who_only_guesses_is_never_called_on():
    tablet = Tablet().tap("Color Combo").add_players("Ann, Bo")
    tablet.tap("Bo", "Guesses only", "Start game")
    assert [play(tablet, 1).one("giver") for _ in range(2)] == ["Ann", "Ann"]


def test_a_teams_harder_play_does_not_carry_into_a_game_for_two():
    tablet = Tablet().tap("Color Combo", "House rules").tap("Only one word in each clue", nth=0)
    tablet.tap("Fewer players", "Fewer players")
    assert chosen(tablet) == []
    tablet.tap("No clues about sports teams", "More players", "More players")
    assert chosen(tablet) == ["Only one word in each clue"]


def test_house_rules_past_the_limit_are_refused_and_not_lost():
    tablet = Tablet().tap("Color Combo", "House rules").fill("Your own house rules", "no " * 101)
    assert "limit is 300 letters" in tablet.tap("Start game").text
    assert tablet.typed("Your own house rules") == "no " * 101


def test_a_named_team_steals_and_the_result_and_history_mark_it():
    tablet = Tablet().tap("Color Combo").add_players("Ann, Bo, Cy, Di")
    tablet.tap("Team B").fill("Team name", "Owls").tap("Rename", "Start game")
    if tablet.match.state.first:
        play(tablet, 1)
    colors = set(tablet.tap("Show my colors").all("secret"))
    assert "Owls can steal!" in tablet.tap("Hide and play", "5 words", "Don't know").text
    assert "Stolen by Owls!" in tablet.tap(*colors, "Steal").text
    giver = tablet.tap("Next").one("giver")
    play(tablet, 1).tap("End game", "End now")
    assert f"Best turn: {giver}" in tablet.text
    assert "with a steal" in tablet.tap("Details").text
    assert "with a steal" in tablet.tap("Close", "Home", "History", "Show score sheet").text


def test_the_finals_double_points_do_not_make_the_best_turn():
    tablet = play(short_game("Ann, Bo"), 5)
    assert tablet.one("giver") == "Bo"
    colors = tablet.tap("Show my colors").all("secret")
    tablet.tap("Hide and play", "2 words", *colors, "Guess", "Next")
    assert (tablet.scores, "Best turn: Ann" in tablet.text) == ([33], True)


def test_finishing_the_round_gives_the_other_team_its_turn():
    tablet = play(short_game(), 1).tap("End game", "Finish the round")
    assert "Last turn." in tablet.text
    assert play(tablet, 1).headline == "Team A and Team B share the win!"


def test_a_high_score_for_two_goes_to_those_who_played_most_of_the_game():
    tablet = play(short_game("Ann, Bo"), 5).tap("Players", "Bo", "Remove")
    play(tablet.add_players("Zed").tap("Done"), 1)
    assert tablet.headline == "35 out of 35"
    assert [best.holder for best in tablet.app.store.read(HISTORY).high_scores()] == ["Ann, Bo"]
    assert "Color Combo for two, out of 35" in tablet.tap("Home", "History").text


def test_the_game_teaches_its_idea():
    tablet = Tablet()
    assert "Zebra" in tablet.text
    setup = tablet.tap("Color Combo").text
    assert all(
        fact in setup for fact in ("14 and up", "20 to 30 minutes", "how many of the 50 cards")
    )
    assert "Zebra" in tablet.tap("Start game").text
    hand = set(tablet.tap("Show my colors").all("secret"))
    assert "say the color’s name" in tablet.text
    assert "The app would say" not in tablet.text
    said = find(tablet).text.partition("The app would say ")[2]
    assert any(said.startswith(word) for word, colors in clue_list("en") if colors <= hand)
    assert said in tablet.reloaded().text
    assert "Zebra" not in tablet.tap("Next").text


def test_the_game_goes_on_without_the_tablets_clues():
    tablet = Tablet().tap("Color Combo")
    tablet.device.online = False
    find(tablet.tap("Start game", "Show my colors"))
    assert tablet.screen == "reveal"
    assert "The app would say" not in tablet.text


def test_a_large_groups_next_game_opens_with_those_who_have_not_given():
    names, given = [f"P{number}" for number in range(6)], []
    tablet = Tablet().tap("Color Combo").add_players(", ".join(names)).tap("Start game")
    for next_game in (["Rematch"], ["Home", "Color Combo", "Start game"], []):
        for _turn in range(2):
            tablet = tablet.reloaded()
            given.append(tablet.one("giver"))
            colors = dict.fromkeys(tablet.tap("Show my colors").all("secret"))
            tablet.tap("Hide and play", *colors, "Guess", "Next")
        tablet.tap("End game", "End now", *next_game)
    assert sorted(given) == names
