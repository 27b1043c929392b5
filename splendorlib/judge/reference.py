"""The rules library as an `Engine`. So the judge can play whatever rules a subclass or a module has."""

import copy
import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from gamelab.core.chance import SplitMix
from splendorlib.judge import looking
from splendorlib.judge.packer import Packer
from splendorlib.packed.bits import Stream, mask
from splendorlib.packed.engine import CHOICE, DEAL, DETAIL, MOVES, NO_DEAL, NO_MOVE, OVER, Menu, Verdict

DEEPEST, WIDEST = 2, 12
"""How far the judge follows steps that it does not know, beyond the one that `look` does."""


@dataclass
class Imagined:
    """A position, with the fields of a table's `Header`. A move is its place among the legal ones."""

    position: Any
    moves: Sequence[Any] = ()
    moment: int = CHOICE
    turn: int = 0
    seat: int = 0
    viewer: int = -1
    cards: int = 0
    winners: int = 0
    scores: Sequence[float] = ()
    undealt: int = 0
    depth: int = 0

    def __copy__(self) -> "Imagined":
        return Imagined(*vars(self).values())


class Reference:
    def __init__(self, packer: Packer, describe: Callable[..., int]) -> None:
        """`describe` is the packer's own, or the same in machine code."""
        self.packer, self.game, self.describe = packer, packer.game, describe

    def start(self, position: Any) -> Any:
        table = Imagined(position)
        self._take_stock(table)
        return table

    def play(self, table: Imagined, box: object, move: int, menu: Menu) -> int:
        if move == NO_DEAL:
            table.position, undealt = self.packer.without_deal(table.position)
            table.undealt = undealt or table.undealt
        elif move != NO_MOVE:
            table.position = self.game.play(table.position, self._moves(table)[move])
        if move != NO_MOVE:
            self._take_stock(table)
        # Listing moves is slow here, so it is done only where the caller will read them.
        if table.moment >= DEAL and table.viewer < 0:
            self._list_chances(table, menu)
        elif move == NO_MOVE or CHOICE < table.moment < DEAL:
            self._list_moves(table, menu)
        return 0

    def guess(self, table: Imagined, box: object, stream: Stream) -> int:
        rng = SplitMix(stream.word)
        table.position = self.game.sample(self.game.observe(table.position, table.seat), table.seat, rng)
        stream.word = rng.getstate()[0]
        return 0

    def judge(self, table: Imagined, box: Any, weights: Any, verdict: Verdict) -> int:
        if table.position.steps[0][0] in self.packer.moments or table.depth == DEEPEST:
            packed: Any = self.packer.table(table.position)
            packed.viewer, packed.players[max(0, table.viewer)].undealt = table.viewer, table.undealt
            return self.describe(packed, box, weights, verdict)
        for seat, chance in enumerate(self._chances_beyond(table, box, weights, verdict)):
            verdict.merits[seat] = math.log(max(chance, 1e-12))
        return 0

    def _chances_beyond(self, table: Imagined, box: Any, weights: Any, verdict: Verdict) -> Sequence[float]:
        """At a designer's own step: the chances after its best answer, or their mean if chance answers."""
        engine: Any = self
        moves, found, menu = self._moves(table), {}, Menu()
        for index in range(0, len(moves), -(-len(moves) // WIDEST)):
            after: Any = copy.copy(table)
            after.depth += 1
            looking.imagine(engine, after, box, index, menu)
            looking.judge(engine, after, box, weights, verdict)
            found[moves[index]] = verdict.chances[: box.players]
        if table.moment == DETAIL:
            return max(found.values(), key=lambda chances: chances[table.seat])  # type: ignore[no-any-return]
        odds = {move: odds for move, odds in self.game.chances(table.position) if move in found}
        return [sum(odds[move] * found[move][seat] for move in odds) for seat in range(box.players)]

    def _take_stock(self, table: Imagined) -> None:
        game, position = self.game, table.position
        table.moves, table.turn = (), position.turn
        table.cards = sum([player.card_count for player in position.players])
        if outcome := game.outcome(position):
            table.moment, table.scores = OVER, outcome.scores or game.scores(position)
            table.winners = mask(outcome.winners or range(game.players))
        else:
            table.moment, table.seat = self.packer.moment(position), game.decider(position)

    def _moves(self, table: Imagined) -> Sequence[Any]:
        table.moves = table.moves or tuple(self.game.moves(table.position))[:MOVES]
        return table.moves

    def _list_moves(self, table: Imagined, menu: Menu) -> None:
        moves = self._moves(table)
        menu.count, menu.listed[: len(moves)] = len(moves), range(len(moves))
        likeness = self.packer.likeness(table.position, moves) if len(moves) <= len(menu.likeness) else ()
        menu.has_likeness, menu.likeness[: len(likeness)] = bool(likeness), [*map(likeness.index, likeness)]

    def _list_chances(self, table: Imagined, menu: Menu) -> None:
        """Each move is listed as often as its odds say."""
        odds = [odds for _move, odds in self.game.chances(table.position)][:MOVES]
        if len(set(odds)) == 1:
            listed = [*range(len(odds))]
        else:
            slots = min(
                MOVES // 2, math.lcm(*(Fraction(each).limit_denominator(MOVES).denominator for each in odds))
            )
            listed = [index for index, each in enumerate(odds) for _slot in range(round(each * slots))][
                :MOVES
            ]
        menu.count, menu.listed[: len(listed)] = len(listed), listed
