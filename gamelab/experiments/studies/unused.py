"""Moves that a change of rules adds and that no bot makes. A study then says nothing of their worth."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any

from gamelab.core.state import State
from gamelab.core.values import CHANCE
from gamelab.experiments.results import Results

FIRST_GAMES, MOST_GAMES = 3, 40
"""Of each run: the first are always replayed, and more only while an added move is still unmade."""
MANY_RUNS = 20
"""Beyond this many runs, a single game of each is the first look."""
ENOUGH_OFFERS = 10
"""A move that was on offer less often may have been passed over by chance."""


def unused_moves(runs: Sequence[Results]) -> Iterator[tuple[int, str, int]]:
    """For each run that ignores a move which the first run's rules lack: its index, the move, the games seen.

    Moves go by their verb, so an added kind is found even if the bots make another.
    """
    first, game = FIRST_GAMES if len(runs) <= MANY_RUNS else 1, runs[0].game

    @cache
    def old_verbs() -> set[str]:
        games = range(min(FIRST_GAMES, len(runs[0])))
        return {
            _verb(m) for number in games for state, _m in _decisions(runs[0], number) for m in state.moves()
        }

    def added(state: State) -> set[str]:
        try:
            return {*map(str, state.moves())} - {*map(str, game.moves(state.position))}
        except Exception:  # the old rules cannot read this position, so only a new verb shows what is new
            return {str(move) for move in state.moves() if _verb(move) not in old_verbs()}

    for index, run in enumerate(runs):
        if run.game is game:
            continue
        offers, examples, made = Counter[str](), dict[str, str](), set[str]()
        for seen in range(1, min(MOST_GAMES, len(run)) + 1):
            for state, move in _decisions(run, seen - 1):
                new = added(state)
                if str(move) in new:  # then the others were only its alternatives, such as "skip"
                    made.add(_verb(move))
                else:
                    offered = {_verb(each): each for each in sorted(new, reverse=True)}
                    offers.update(offered.keys())
                    examples = offered | examples
            if seen >= first and offers.keys() <= made:
                break
        unmade = [(verb, count) for verb, count in offers.most_common() if verb not in made]
        if unmade and unmade[0][1] >= ENOUGH_OFFERS:
            yield index, examples[unmade[0][0]], seen


def _decisions(run: Results, number: int) -> Iterator[tuple[State, Any]]:
    match = run.match(number)
    return (step for step in zip(match.states, match.history, strict=False) if step[0].to_move != CHANCE)


def _verb(move: object) -> str:
    """The move's first word. Moves that begin otherwise, such as squares or numbers, are all of one kind."""
    verb = str(move).partition(" ")[0]
    return verb if verb.isalpha() else ""
