"""A game of Color Combo in progress."""

from random import Random

from cluegiver.games.color_combo import rules
from cluegiver.games.color_combo.moves import Draw, Guess, Hide, Move
from cluegiver.games.color_combo.schedule import (
    eligible_givers,
    final_round,
    left_in_round,
    next_turn_plan,
    regular_turns,
)
from cluegiver.games.color_combo.scoring import points_at_stake
from cluegiver.games.color_combo.state import (
    Bidding,
    Guessing,
    Handover,
    InTurn,
    Looking,
    Over,
    Reveal,
    RoundKind,
    Setup,
    State,
    Stealing,
    Turn,
    TurnPlan,
)
from cluegiver.games.protocol import Player, ShownItem
from cluegiver.games.teams import Mode
from cluegiver.history.history import HighScoreKey, Result
from cluegiver.play.phones.link import TurnLink
from cluegiver.play.scoreboard import Scoreboard
from cluegiver.play.team_match import TeamMatch
from cluegiver.players.names import player_name
from cluegiver.text import _


def progress_text(setup: Setup, plan: TurnPlan) -> str:
    if setup.mode is Mode.TRIO:
        return _("Turn {turn} of {turns}", turn=plan.round, turns=regular_turns(setup))
    if plan.round_kind is RoundKind.ROUND:
        return _("Round {round} of {rounds}", round=plan.round, rounds=setup.rounds)
    # Translators: the last round of Color Combo.
    return _("The final") if plan.round_kind is RoundKind.FINAL else _("Tie-break auction")


def public_hand(turn: Turn, *, revealed: bool = False) -> tuple[ShownItem, ...]:
    """A hand as the guessers see it. Found cards come first, so the order gives nothing away."""
    named = [
        ShownItem("found" if color in turn.hand else "wrong", color) for color in turn.named_colors
    ]
    if revealed:
        cards = [ShownItem("found", color) for color in turn.hand]
        return (*cards, *(each for each in named if each.kind == "wrong"))
    found = sum(each.kind == "found" for each in named)
    hidden = [ShownItem("hidden")] * (turn.plan.hand_size - found)
    announced = [ShownItem("one-color")] if turn.one_color else []
    return (*named, *hidden, *announced)


def fill_scoreboard(board: Scoreboard, state: State, clue_size: int) -> Scoreboard:
    phase = state.phase
    if not isinstance(phase, InTurn):
        return board
    turn = phase.turn
    side, player = phase.to_bid if isinstance(phase, Bidding) else (turn.plan.side, turn.giver)
    shown = public_hand(turn, revealed=isinstance(phase, Reveal))
    if isinstance(phase, Stealing):
        side, shown = 1 - side, (*shown, ShownItem("steal", str(turn.plan.multiplier)))
    elif isinstance(phase, Guessing) and turn.plan.round_kind is RoundKind.AUCTION:
        shown += (ShownItem("words-left", str(turn.words_left)),)
    elif isinstance(phase, Guessing):
        shown += (ShownItem("stake", str(points_at_stake(turn.plan, turn.words_used + clue_size))),)
    return board._replace(
        phase="review" if isinstance(phase, Reveal) else "playing",
        side=side,
        giver=player_name(player),
        progress=progress_text(state.setup, turn.plan),
        shown=shown,
    )


class ColorMatch(TeamMatch[Random, State]):
    max_teams = 2
    # With Cards on phones, the turn that the next draw will start.
    _next_turn: Turn | None = None

    @property
    def left_in_round(self) -> int:
        return left_in_round(self.state)

    @property
    def turns_left(self) -> int:
        if self.state.last_round:
            return self.left_in_round
        return regular_turns(self.state.setup) - len(self.state.turns)

    @property
    def _high_score_key(self) -> HighScoreKey | None:
        setup = self.state.setup
        return ("pair", setup.rounds) if setup.mode is Mode.TOGETHER else None

    @property
    def clue_size(self) -> int:
        """The words of the clue that is being answered."""
        return self.log.pending.words if isinstance(self.log.pending, Guess) else 1

    @property
    def turn_link(self) -> TurnLink | None:
        """The hand, for this turn or the one that is about to start."""
        state, plan = self.state, next_turn_plan(self.state)
        turn = state.phase.turn if isinstance(state.phase, InTurn) else self._next_turn
        if not (self.log.phones.on and turn and plan):
            return None
        stage = "turn" if state.setup.mode is Mode.TRIO else plan.round_kind.value
        heading = self._link_heading(stage, plan.round, plan.side, turn.giver)
        return TurnLink(heading, colors=turn.hand)

    def start_turn(self, draw: Draw) -> None:
        """Draws the hand if it is not drawn yet, and shows it unless it is on a phone."""
        on_phones = self.log.phones.on
        if isinstance(self.state.phase, Handover):
            if on_phones:
                self.log.reassign_kept_deals(draw)
            self.play(draw)
        elif on_phones and isinstance(self.state.phase, Looking):
            self.play(Hide())
        if not on_phones or isinstance(self.state.phase, Bidding):
            self.show_secrets()

    def play(self, move: Move) -> bool:
        """A giver whose hand is on a phone has no need to look at it here."""
        legal = super().play(move)
        if legal and self.log.phones.on and isinstance(self.state.phase, Looking):
            super().play(Hide())
            self.hide_secrets()
        return legal

    def undo(self) -> Move | None:
        move: Move | None = super().undo()
        return super().undo() if self.log.phones.on and isinstance(move, Hide) else move

    def next_givers(self, plan: TurnPlan) -> list[Player]:
        """Those who are chosen or offered to draw next: one, or two for the auction."""
        chosen = self.log.pending.givers if isinstance(self.log.pending, Draw) else ()
        return [
            next((player for player in choice if player.id in chosen), choice[0])
            for choice in eligible_givers(self.state, plan)
        ]

    def choose_giver(self, plan: TurnPlan, number: int) -> None:
        """Makes this player the giver, in place of the one offered for their team."""
        offered = zip(self.next_givers(plan), eligible_givers(self.state, plan), strict=True)
        chosen = (
            number if any(player.id == number for player in choice) else giver.id
            for giver, choice in offered
        )
        self.set_pending(Draw(tuple(chosen)))

    def _after_change(self) -> None:
        plan = next_turn_plan(self.state) if isinstance(self.state.phase, Handover) else None
        self._next_turn = None
        if plan and self.log.phones.on:
            draw = Draw(tuple(giver.id for giver in self.next_givers(plan)))
            drawn = self.log.deal_ahead(draw, self._chance).phase
            assert isinstance(drawn, InTurn)
            self._next_turn = drawn.turn
        super()._after_change()

    def _on_undo(self, move: Move) -> None:
        super()._on_undo(move)
        # Keep the clue's size and the chosen giver: the players are correcting something else.
        if isinstance(move, Guess):
            self.log.pending = Guess(move.words, ())
        elif isinstance(move, Draw):
            self.log.pending = move

    def _chance(self, state: State) -> Move:
        return rules.chance(state, self.supply)

    def _result(self, result: Result) -> Result:
        phase, final = self.state.phase, final_round(self.state.setup)
        auction = isinstance(phase, Over) and phase.auction is not None
        return super()._result(result)._replace(final_round=final, auction=auction)

    def _fill_scoreboard(self, board: Scoreboard) -> Scoreboard:
        state, plan = self.state, next_turn_plan(self.state)
        board = fill_scoreboard(board, state, self.clue_size)
        if plan and plan.round_kind is RoundKind.AUCTION:
            teams = ", ".join(board.sides.labels)
            board = board._replace(banner=_("Tie-break: {teams}", teams=teams))
        if plan and isinstance(state.phase, Handover):
            giver = player_name(self.next_givers(plan)[0])
            return board._replace(
                phase="handover",
                side=plan.side,
                giver=giver,
                progress=progress_text(state.setup, plan),
            )
        return board
