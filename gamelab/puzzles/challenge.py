"""A puzzle as a game for the solver: one seat against the world, which plays for rivals and chance alike.

The solver sees every secret, so a position here is not one state, but all the states that the seat cannot
tell apart. The seat makes one move for all of them. So a win that is proved needs no peeking.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from gamelab.bots.judging import rate_moves
from gamelab.core.game import Game
from gamelab.core.state import State
from gamelab.core.values import CHANCE, Outcome

SOLVER, WORLD = 0, 1
WON, LOST = Outcome((SOLVER,), (1, 0)), Outcome((WORLD,), (0, 1))


class Knowledge(NamedTuple):
    groups: tuple[tuple[State, ...], ...]
    """The states of a group look alike to the seat. Where there are several groups, the world picks one."""
    turns_left: int
    """How many more turns the seat may begin."""
    last_turn: int
    """The turn in which the seat last decided."""


class Challenge(Game[Knowledge]):
    def __init__(self, root: State, seat: int, turns: int) -> None:
        self.root, self.seat, self.turns = root, seat, turns

    def initial(self) -> Knowledge:
        return Knowledge(((self.root,),), self.turns, -1)

    def turn(self, position: Knowledge) -> int:
        return position.groups[0][0].turn

    def to_move(self, position: Knowledge) -> int:
        groups = position.groups
        return SOLVER if len(groups) == 1 and groups[0][0].to_move == self.seat else WORLD

    def outcome(self, position: Knowledge) -> Outcome | None:
        """After the seat's last turn, only the rest of that round is played."""
        if len(position.groups) > 1:
            return None
        state = position.groups[0][0]
        if state.outcome:
            return WON if state.outcome.winners == (self.seat,) else LOST
        out_of_turns = not position.turns_left and state.turn != position.last_turn
        return LOST if out_of_turns and state.to_move in range(self.seat + 1) else None

    def moves(self, position: Knowledge) -> Iterable[Any]:
        """The world's moves are given as the seat sees them."""
        if len(position.groups) > 1:
            return range(len(position.groups))
        states = position.groups[0]
        if states[0].to_move == self.seat:
            return states[0].moves()
        return _sightings(states, self.seat)

    def play(self, position: Knowledge, move: Any) -> Knowledge:
        groups, turns_left, last_turn = position
        if len(groups) > 1:
            return Knowledge((groups[move],), turns_left, last_turn)
        states = groups[0]
        if states[0].to_move == self.seat:
            turn = states[0].turn
            reached = [state.play(move) for state in states]
            return Knowledge(self._grouped(reached), turns_left - (turn != last_turn), turn)
        reached = [state.play(real) for state, real in _sightings(states, self.seat)[move]]
        return Knowledge(self._grouped(reached), turns_left, last_turn)

    def rate_moves(self, position: Knowledge, moves: Sequence[Any]) -> Sequence[float]:
        """As the real game rates them, in one of the states."""
        state = position.groups[0][0]
        if len(position.groups) > 1 or state.to_move == CHANCE:
            return [0] * len(moves)
        ratings = zip(state.moves(), rate_moves(state.game, state.position, state.moves()), strict=True)
        by_move = {self.seen(state, real): rating for real, rating in ratings}
        return [by_move.get(move, 0) for move in moves]

    def seen(self, state: State, move: Any) -> Any:
        return move if state.to_move == self.seat else state.game.seen_as(state.position, move, self.seat)

    def _grouped(self, states: list[State]) -> tuple[tuple[State, ...], ...]:
        if len(states) == 1:
            return (tuple(states),)
        groups: dict[Hashable, list[State]] = {}
        for state in dict.fromkeys(states):
            view = state.view(self.seat)
            groups.setdefault((view, view.to_move, view.outcome, view.moves()), []).append(state)
        return tuple(map(tuple, groups.values()))


@lru_cache(maxsize=64)
def _sightings(states: tuple[State, ...], seat: int) -> dict[Any, list[tuple[State, Any]]]:
    """Each move of the world as the seat would see it, with the real ones that it may stand for."""
    sightings = defaultdict(list)
    for state in states:
        seen_as, position = state.game.seen_as, state.position
        for move in [move for move, odds in state.chances() if odds] or state.moves():
            sightings[seen_as(position, move, seat)].append((state, move))
    return dict(sightings)
