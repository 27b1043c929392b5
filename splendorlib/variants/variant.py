"""The base game, with a few more handles for a variant to take hold of."""

from collections.abc import Mapping
from functools import cached_property
from typing import Any, ClassVar

from gamelab import Move, View, svg
from gamelab.core.options import flag
from gamelab.core.steps import Pending
from gamelab.svg import Place
from gamelab.words import _
from splendorlib.base import BaseGame
from splendorlib.base.picture import COLUMN, ROW, Block
from splendorlib.base.position import Player, Position, move, without
from splendorlib.pieces.colours import plus
from splendorlib.pieces.notation import meanings

SKIP = move("skip")
"""The answer that declines an optional step."""
LEVELS = 3


class Variant(BaseGame):
    readings: ClassVar[tuple[str, ...]] = ()
    """The house rules, each True or False, that `as_in_article` turns on."""

    def __post_init__(self) -> None:
        super().__post_init__()
        for name in self.readings:
            flag(name, getattr(self, name))

    def article_readings(self) -> dict[str, Any]:
        return super().article_readings() | dict.fromkeys(self.readings, True)

    # Cards that give other than one bonus, and cards that leave

    def bonus_of(self, player: Player, card: str) -> tuple[int, int]:
        """The colour of a card's bonus, and how many it gives."""
        return self.palette.number[self.card[card].bonus], 1

    def owning(self, player: Player, card: str) -> Player:
        return player._replace(
            cards=(*player.cards, card),
            points=player.points + self.card[card].points,
            bonuses=plus(player.bonuses, *self.bonus_of(player, card)),
        )

    def losing(self, player: Player, card: str) -> Player:
        """The reverse of `owning`."""
        colour, count = self.bonus_of(player, card)
        return player._replace(
            cards=without(player.cards, card),
            points=player.points - self.card[card].points,
            bonuses=plus(player.bonuses, colour, -count),
        )

    # Further steps

    def follow_ups(self, position: Position) -> list[Pending]:
        """The steps that a move may have brought on here, in the order in which they would come."""
        return []

    def may_lead(self, position: Position, steps: tuple[Pending, ...]) -> bool:
        if super().may_lead(position, steps):
            return True
        possible = iter(self.follow_ups(position))
        return ("action",) not in position.steps and all(step in possible for step in steps)

    def verbs(self) -> tuple[str, ...]:
        return (*super().verbs(), SKIP.verb)

    def new_words(self) -> dict[str, str]:
        """Each new word of the notation, with its other spellings."""
        return {"skip": "decline pular pula recusar"}

    @cached_property
    def synonyms(self) -> Mapping[str, str]:
        return {**super().synonyms, **meanings(**self.new_words())}

    def refusal(self, view: View[Position], words: tuple[str, ...]) -> str | None:
        if words == (SKIP,) and view.moves():
            return _("This step is not optional. {task}").format(task=self.prompt(view))
        return super().refusal(view, words)

    def label(self, view: View[Position], move: Move) -> str:
        return _("Not now") if move == SKIP else super().label(view, move)

    # Further decks

    def draw_market(self, position: Position) -> Block:
        """They lie to the right of the three levels; on a narrow screen, in pairs below."""
        levels = super().draw_market(position._replace(market=position.market[:LEVELS]))
        rows = [self.draw_row(position, row) for row in reversed(range(LEVELS, len(position.market)))]
        if not rows:
            return levels
        width = COLUMN * max(map(len, rows))
        half = (levels.width + 16) / 2
        zoom, drawn = min(1, (half - 8) / width), [levels.drawing]
        for index, row in enumerate(rows):
            cards = [svg.at(column * COLUMN, 0, drawing) for column, drawing in enumerate([*row[1:], row[0]])]
            below = Place(index % 2 * half, levels.height + index // 2 * ROW * zoom, zoom)
            drawn.append(svg.at(levels.width + 22, index * ROW, *cards, narrow=below))
        narrow = (levels.width, levels.height + (len(rows) + 1) // 2 * ROW * zoom)
        return Block("".join(drawn), levels.width + 12 + width, levels.height, narrow)
