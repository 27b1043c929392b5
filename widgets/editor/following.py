"""Following pieces through a run's games: how often each is used, and how its holders fare."""

import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from typing import Any, Literal, NamedTuple

import polars as pl

from gamelab import CHANCE
from gamelab.decks.layout import layout_of
from gamelab.decks.pieces import pieces
from gamelab.experiments import Estimate, Results, intervals

MOST_FOLLOWED = 500
"""Following a piece means playing games again in Python, which is far slower than a compiled core."""
GRACE_SECONDS = 1.5

What = Literal["owned", "played", "named", "turns", "first", "dealt", "owners", "peers"]
"""How often it was owned, played, or named in a move; or else its games' length. The turn of its first use.
The wins of those who were dealt it, of its owners, and of the owners of others like it."""


class Figure(NamedTuple):
    estimate: Estimate
    size: int
    games: int
    """The games that were looked through, to find `size` hands, owners or games."""


class Course(NamedTuple):
    """What became of the pieces in one game. They go by their ids."""

    opening: set[str]
    """Those in sight before anyone chose anything."""
    on_table: set[str]
    held: set[str]
    users: dict[str, dict[int, int]]
    """For each that was used: the seats that did so, each with the turn on which it first did."""
    turns: int | None
    """`None` if the game was capped."""


class Follower:
    """`cards` are the run's pieces by name. Its games are gone through once, when first needed."""

    def __init__(self, results: Results, stop: Callable[[], object]) -> None:
        self.results, self.game, self._stop = results, results.game, stop
        self.layout = layout_of(self.game)
        self.cards = {self.layout.kind_of(card).name(card): card for card in self.layout.cards}
        self._ids = {name: str(getattr(card, "id", name)) for name, card in self.cards.items()}
        self._kinds = {self._ids[name]: self.layout.kind_of(card) for name, card in self.cards.items()}
        self._lists_pieces = bool(pieces(self.game, self.game.initial()))
        self._wins: list[float] = results.seats["win"].to_list()

    def figures(self, name: str) -> dict[What, Figure]:
        id, card = self._ids[name], self.cards[name]
        kind = self._kinds[id]
        if self._are_dealt:  # the deal is random, so if its holders win more, the piece is the cause
            holders = (
                (number, seat)
                for number, opening in enumerate(self._openings)
                for seat, held in opening.items()
                if seat is not None and id in held
            )
            played = self._use("played", id) if kind.verbs else {}
            return played | {"dealt": self._share_of_wins(holders, len(self._openings))}
        if not (kind.option or kind.worth(card) or self._is_ever_used(id)) and self._lists_pieces:
            turns = [(number, course.turns) for number, course in self._came_up(id)]  # a city is only met
            return {"turns": _figure(turns, len(self._courses), is_share=False)}
        peers = [
            self._ids[other]
            for other, each in self.cards.items()
            if other != name
            and self._kinds[self._ids[other]] is kind
            and kind.group(each) == kind.group(card)
        ]
        what: What = "played" if kind.verbs else "owned" if self._lists_pieces else "named"
        return self._use(what, id) | {
            "owners": self._wins_of_users([id]),
            "peers": self._wins_of_users(peers),
        }

    def deals_with(self, name: str) -> list[int] | None:
        """The games that had it on the table, if the first deal settles that, as it does for a noble.

        Any other piece comes up more often in a long game, so to pick out its games would mislead.
        """
        id = self._ids[name]
        if self._are_dealt or not self._lists_pieces:
            return None
        alike = self._alike(id)
        if any((course.on_table | course.held) & alike - course.opening for course in self._courses):
            return None
        found = [number for number, opening in enumerate(self._openings) if id in opening.get(None, ())]
        return found if len(found) < len(self.results) and self._is_laid_out(id) else None

    # Figures

    def _use(self, what: What, id: str) -> dict[What, Figure]:
        with_it, games = self._came_up(id), len(self._courses)
        first = [(number, min(c.users[id].values())) for number, c in with_it if id in c.users]
        return {
            what: _figure([(number, id in course.users) for number, course in with_it], games),
            "first": _figure(first, games, is_share=False),
        }

    def _wins_of_users(self, ids: Sequence[str]) -> Figure:
        courses = enumerate(self._courses)
        users = (
            (number, seat) for number, course in courses for id in ids for seat in course.users.get(id, ())
        )
        return self._share_of_wins(users, len(self._courses))

    def _share_of_wins(self, seats: Iterable[tuple[int, int]], games: int) -> Figure:
        return _figure(
            [(number, self._wins[number * self.game.players + seat]) for number, seat in seats], games
        )

    def _came_up(self, id: str) -> list[tuple[int, Course]]:
        """A kind that is never laid out, such as a trading post, is there for the taking in every game."""
        always = not (self._are_dealt or self._is_laid_out(id))
        return [(n, c) for n, c in enumerate(self._courses) if always or id in c.on_table or id in c.held]

    def _alike(self, id: str) -> set[str]:
        return {other for other, kind in self._kinds.items() if kind is self._kinds[id]}

    def _is_laid_out(self, id: str) -> bool:
        alike = self._alike(id)
        return any(course.on_table & alike for course in self._courses)

    def _is_ever_used(self, id: str) -> bool:
        alike = self._alike(id)
        return any(course.users.keys() & alike for course in self._courses)

    # Going through the games

    @cached_property
    def _are_dealt(self) -> bool:
        """Whether players start with some of the pieces in hand."""
        openings = map(self._opening, range(5))
        hands = (held for opening in openings for seat, held in opening.items() if seat is not None)
        return any(hand & self._kinds.keys() for hand in hands)

    @cached_property
    def _openings(self) -> list[dict[int | None, set[str]]]:
        return [*map(self._opening, self._numbers(len(self.results)))]

    @cached_property
    def _courses(self) -> list[Course]:
        return [*map(self._follow, self._numbers(min(len(self.results), MOST_FOLLOWED)))]

    def _opening(self, number: int) -> dict[int | None, set[str]]:
        position = self.results.experiment.match(number, ()).state.position
        return {place: set(held) for place, held in pieces(self.game, position).items()}

    def _numbers(self, games: int) -> Iterator[int]:
        """Stop cuts this short too, but not at once, so that a stopped run has its figures."""
        deadline = time.monotonic() + GRACE_SECONDS
        for number in range(games):
            if self._stop() and time.monotonic() > deadline:
                return
            yield number

    def _follow(self, number: int) -> Course:
        match = self.results.match(number)
        on_table, held, opening = set[str](), set[str](), None
        users = defaultdict[str, dict[int, int]](dict)
        turn = 1
        for state, move in zip(match.states, [*match.history, None], strict=True):
            places = pieces(self.game, state.position)
            on_table.update(places.get(None, ()))
            waiting = self.layout.reserved(state.position)
            for seat in range(self.game.players):
                held.update(own := self._kinds.keys() & places.get(seat, ()))
                for id in own.difference(waiting):
                    if not self._kinds[id].verbs:
                        users[id].setdefault(seat, turn)
            if state.to_move is not None and state.to_move != CHANCE:
                opening, turn = opening or {*on_table}, state.turn + 1
                for id in self._played_by(move):
                    users[id].setdefault(state.to_move, turn)
        turns = match.state.turn if match.state.outcome else None
        return Course(opening or set(), on_table, held, dict(users), turns)

    def _played_by(self, move: Any) -> list[str]:
        """A game that lists no pieces has only its moves to go by, so there any mention counts."""
        if not self._lists_pieces:
            return [id for id in self._kinds if f" {id} ".casefold() in f" {move} ".casefold()]
        verb, *words = str(move).split(" ")
        return [word for word in words if word in self._kinds and verb in self._kinds[word].verbs]


def _figure(by_game: Sequence[tuple[int, float | None]], games: int, is_share: bool = True) -> Figure:
    sample = pl.DataFrame(by_game, {"deal": int, "value": float}, orient="row")
    return Figure(intervals.mean(sample, (0, 1) if is_share else None), len(by_game), games)
