"""What a move changes, by the time that its turn is over.

Splendor and Duel have different positions, with the same names for what is read here.
"""

from collections.abc import Collection, Iterator
from functools import cached_property
from itertools import islice
from typing import Any

from gamelab import Move
from splendorlib.common.colours import plus
from splendorlib.common.payment import beyond

MOST_ENDS = 2000
"""No printed card leads to so many. Of a turn that does, nothing is claimed."""
MOST_TRIES = 400
"""How many ends are tried in search of a win."""


def ends_of_turn(game: Any, position: Any, turn: int, unanswered: Collection[str]) -> Iterator[Any]:
    """Each way to finish the turn, or to get back to its main action.

    Nothing is dealt, so no end rests on luck or on a secret. The steps in `unanswered` are left out.
    """

    def left_out(name: str) -> bool:
        return name in unanswered or game.kinds[name].source

    stack, seen = [position], set()
    while stack:
        if (now := stack.pop()) in seen:
            continue
        seen.add(now)
        if not now.steps or now.turn != turn or now.steps[0] == ("action",):
            yield now
        elif left_out(now.steps[0][0]):
            stack.append(game.settle(now._replace(steps=tuple(s for s in now.steps if not left_out(s[0])))))
        else:
            stack += [game.play(now, move) for move in reversed(game.moves(now))]


class Change:
    def __init__(self, advice: Any, seat: int, before: Any, move: Move) -> None:
        self.advice, game = advice, advice.game
        self.game, self.seat, self.before, self.move = game, seat, before, move
        self.after = game.play(before, move)
        self.was, self.now = before.players[seat], self.after.players[seat]
        self.ends = self._ends(self.after)
        """However the mover pays, chooses and gives back. The advice's `extras` are declined."""

    def _ends(self, position: Any) -> list[Any]:
        return [*islice(ends_of_turn(self.game, position, self.before.turn, self.advice.extras), MOST_ENDS)]

    @cached_property
    def idle_ends(self) -> list[Any]:
        """The ends without this step. What they bring, such as a noble who was waiting, is no merit."""
        return self._ends(self.game.settle(self.before._replace(steps=self.before.steps[1:])))

    @cached_property
    def possible_ends(self) -> list[Any]:
        """With the extras too, such as a conquest or an evolution."""
        every = ends_of_turn(self.game, self.after, self.before.turn, self.advice.after_a_deal)
        return [*self.ends, *islice(every, MOST_TRIES)]

    @cached_property
    def outcomes(self) -> list[Any]:
        """The mover, at each end."""
        return [end.players[self.seat] for end in self.ends]

    @cached_property
    def in_sight(self) -> list[str]:
        """The cards on sale or in the mover's reserve that no end takes away, those worth most first."""
        sights = [self.advice.in_sight(end, self.seat) for end in self.ends]
        cards = self.advice.in_sight(self.before, self.seat)
        return sorted(
            (c for c in cards if all(c in sight for sight in sights)), key=lambda c: -self.points(c)
        )

    def wins(self, end: Any) -> bool:
        return not end.steps and self.game.outcome(end).winners == (self.seat,)

    def points(self, card: str) -> int:
        return int(self.advice.for_card(card).points)

    def name(self, card: str) -> str:
        return str(self.advice.name_in_sight(self.before, self.seat, card))

    def can_buy(self, position: Any, seat: int) -> list[str]:
        """What the rules would let a seat buy, were it their turn."""
        return [move.args[0] for move in self.game.purchases(self.advice.on_turn(position, seat))]

    def reaches_goal(self, position: Any, seat: int, card: str) -> bool:
        """Whether buying that card, were it the seat's turn, could take them to the goal."""
        game, start = self.game, self.advice.on_turn(position, seat)
        ends = ends_of_turn(game, game.play(start, Move("buy", card)), start.turn, self.advice.extras)
        return not self.advice.at_goal(start, seat) and any(
            self.advice.at_goal(e, seat) for e in islice(ends, MOST_TRIES)
        )

    def uncovered(self, player: Any, card: str) -> tuple[int, ...]:
        """The part of a price that a player's bonuses and tokens of those very colours leave."""
        return beyond(beyond(self.game.cost[card], player.bonuses), player.tokens)

    def lacking(self, player: Any, card: str) -> int | None:
        """The fewest more tokens, of the kinds that a card names, with which the rules let a player pay.

        `None` if tokens alone would not do, or if a hand could not hold the price.
        """
        game = self.game

        def enough(more: tuple[int, ...]) -> bool:
            tokens = tuple(held + added for held, added in zip(player.tokens, more, strict=True))
            return bool(game.affordable(player._replace(tokens=tokens), [card]))

        wild = self.advice.wild_named(card)
        price = (*beyond(game.cost[card], player.bonuses), wild)
        most = (*self.uncovered(player, card), max(0, wild - player.tokens[-1]))
        if not enough(most) or self.advice.over_limit(self.before, player._replace(tokens=price)):
            return None
        ways, count = {most}, sum(most)
        while ways := {*filter(enough, {plus(w, c, -1) for w in ways for c, held in enumerate(w) if held})}:
            count -= 1
        return count
