"""Taboo's hand-over."""

from collections.abc import Callable

from cluegiver.games.protocol import Player, Role
from cluegiver.games.taboo.schedule import eligible_givers, next_watcher, regular_turns_are_over
from cluegiver.games.taboo.state import State
from cluegiver.games.teams import has_given
from cluegiver.play.taboo.match import TabooMatch
from cluegiver.players.names import player_name
from cluegiver.text import _, ngettext
from cluegiver.ui.common.game.ending import describe_stakes
from cluegiver.ui.common.game.handover import Briefing, Job, other_givers, someone_on
from cluegiver.ui.common.game.phones import SCAN_THE_CODE
from cluegiver.ui.taboo import house_rules


def briefing(match: TabooMatch, choose: Callable[[int], None]) -> Briefing:
    state, giver = match.state, match.giver
    givers, team = eligible_givers(state), match.sides.labels[state.playing_team]
    tie_break = regular_turns_are_over(state)
    # Unnamed players need no choosing while they are all alike.
    alike = not tie_break and not any(each.name or each.role is not Role.GIVES for each in givers)
    anyone = giver == Player(giver.id) and not match.log.pending and not match.has_fixed_order
    return Briefing(
        giver=_unnamed_giver_text(state, giver, team) if anyone else player_name(giver),
        instruction=_instruction(match),
        stakes=describe_stakes(match, state.playing_team),
        jobs=_jobs(match),
        choices=not alike and not match.has_fixed_order and other_givers(givers, giver, choose),
        notes=[*_notes(match), *house_rules.describe(state.setup.house, match.sides)],
    )


def _notes(match: TabooMatch) -> list[str]:
    state, reserved, notes = match.state, match.reserved, []
    if match.log.phones.on and reserved and reserved.shortened:
        notes.append(
            ngettext(
                "These cards are long, so the link holds only {n} card.",
                "These cards are long, so the link holds only {n} cards.",
                len(reserved.cards),
            )
        )
    if match.log.card_source.cards:
        notes.append(_("You play only the missed cards, until you have guessed them all."))
    elif state.uses_pictures(match.giver):
        notes.append(_("This turn’s cards are pictures, with no forbidden words."))
    if regular_turns_are_over(state):
        notes.append(_("It’s a tie, so the teams in the lead each play one more turn."))
    if state.together and (to_beat := match.score_to_beat) is not None:
        notes.append(_("Score to beat: {n}", n=to_beat))
    return notes


def _partners_name(match: TabooMatch) -> str:
    """The name of the team or partner that plays this turn with its named player."""
    state = match.state
    if state.together and match.has_fixed_order:
        return next(player_name(each) for each in state.teams[0] if each.id != match.giver.id)
    return "" if state.together else match.sides.labels[state.guessing_team]


def _instruction(match: TabooMatch) -> str:
    state, partners = match.state, _partners_name(match)
    if state.setup.house.hot_seat:
        plays = _("{team} will give the clues.", team=partners)
        plays = plays if partners else _("Everyone else gives clues.")
    else:
        plays = _("{team} will guess.", team=partners) if partners else _("Everyone else guesses.")
    watcher, watchers = next_watcher(state), state.watching_team
    if watcher is None or watchers is None:
        return plays
    team = match.sides.labels[watchers]
    if state.setup.trio:
        return f"{plays} {_('{name} watches the card.', name=team)}"
    if watcher.name:
        return f"{plays} {_('{name} from {team} watches the card.', name=watcher.name, team=team)}"
    return f"{plays} {_('Someone from {team} watches the card.', team=team)}"


def _jobs(match: TabooMatch) -> list[Job]:
    state, house = match.state, match.state.setup.house
    if match.log.phones.on:
        return _jobs_with_phones(match) if match.in_first_turns_on_phones else []
    if len(state.turns) >= max(2, len(state.sides)):
        return []
    describe = _("Describe the top word without saying the words under it.")
    if house.hints or match.state.uses_pictures(match.giver):
        describe = _("Describe the word on the card without saying it.")
    guess = _("Call out your guesses. Don’t look at the screen.")
    jobs = [
        Job("message-circle", _("Clue-givers") if house.hot_seat else _("Clue-giver"), describe),
        Job("ear", _("Hot seat") if house.hot_seat else _("Guessers"), guess),
    ]
    if match.sides.compete:
        jobs.append(Job("eye", _("Watcher"), _("Tap Taboo! if you hear a forbidden word.")))
    return jobs


def _jobs_with_phones(match: TabooMatch) -> list[Job]:
    givers = _("Clue-givers") if match.state.setup.house.hot_seat else _("Clue-giver")
    scorer = Job("eye", _("Watcher"), _("Scan the code too, and keep score on this screen."))
    if not match.sides.compete:
        # Translators: whoever likes may do this job.
        scorer = Job("eye", _("Anyone"), _("Keep score on this screen."))
    return [Job("smartphone", givers, _(SCAN_THE_CODE)), scorer]


def _unnamed_giver_text(state: State, giver: Player, team: str) -> str:
    again = has_given(state, giver)
    if state.together:
        return (
            _("someone who has had the fewest turns")
            if again
            else _("someone who hasn't had a turn")
        )
    if regular_turns_are_over(state):
        return _("the best clue-giver on {team}", team=team)
    return someone_on(team, again=again)
