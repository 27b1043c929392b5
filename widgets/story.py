"""The story of a match, as one seat saw it. A turn is put into words once, and only if it is wanted."""

import re
from collections.abc import Iterator
from itertools import groupby, islice, takewhile
from typing import Any, NamedTuple

from gamelab import language
from gamelab.core.presentation import Words
from gamelab.i18n import name_of
from gamelab.matches.tree import Node
from widgets.seating import SeatedMatch

PAGE = 40
"""How many turns are sent at first, and how many more at each request."""


class Turn(NamedTuple):
    number: int
    words: str
    marks: list[str]
    by: int | None
    """The seat that began it."""
    news: str
    """What others did in it to the seat that it is told to."""


class Story:
    def __init__(self) -> None:
        self.length = PAGE
        self._told: dict[tuple[Node, int | None], Turn] = {}
        self._wording: object = None

    def scene(self, seated: SeatedMatch, seat: int | None, viewer: int | None) -> dict[str, Any]:
        """Call it while `naming` the players. `seat` is whose secrets may be told."""
        if (wording := (seated.match, seated.names(), language())) != self._wording:
            self._told, self._wording = {}, wording
        turns = [*islice(self._turns_back(seated.match.node, seat), self.length + 1)]
        told = [turn for turn in turns[: self.length] if turn.words]
        since = [*takewhile(lambda turn: turn.by != viewer, turns)] if viewer is not None else []
        if turns and turns[0].number == seated.match.state.turn + 1 and turns[0].by == viewer:
            since = [*takewhile(lambda turn: turn.by != viewer, turns[1:])]  # they are in mid-turn
        return {
            "story": [(turn.number, turn.words) for turn in reversed(told)],
            "storyGoesBack": len(turns) > self.length,
            "marks": turns[0].marks if turns else [],
            "news": " ".join(turn.news for turn in reversed(since) if turn.news and turn not in told[:1]),
        }

    def _turns_back(self, last: Node, seat: int | None) -> Iterator[Turn]:
        moves = ((node.parent, node) for node in last.back() if node.parent)
        for _number, turn in groupby(moves, key=lambda move: move[0].state.turn):
            steps = [*turn][::-1]
            if (key := (steps[-1][1], seat)) not in self._told:
                self._told[key] = _tell(steps, seat)
            yield self._told[key]


def _tell(steps: list[tuple[Node, Node]], seat: int | None) -> Turn:
    game, sentences, marks = steps[0][0].state.game, list[str](), list[str]()
    for before, after in steps:
        move = game.seen_as(before.state.position, after.move, seat)
        seen = before.state.view(seat), move, after.state.view(seat)
        sentences += filter(None, [Words.of(game).narrate(*seen)])
        marks += Words.of(game).marks(*seen)
    by = next(
        (mover for before, _after in steps if (mover := before.state.to_move) in range(game.players)), None
    )
    named = re.compile(rf"(?<!\w){re.escape(name_of(seat or 0))}(?!\w)")
    news = [each for each in sentences if seat is not None and named.search(each)]
    words, about_them = (Words.of(game).retell(each) if each else "" for each in (sentences, news))
    return Turn(steps[0][0].state.turn + 1, words, marks, by, about_them)
