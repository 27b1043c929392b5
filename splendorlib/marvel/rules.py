"""Splendor Marvel: locations, the Time token, the Avengers tile, and an ending that can be called off.

Locations are nobles by another name.
"""

from collections.abc import Iterable
from dataclasses import KW_ONLY, dataclass
from functools import cached_property
from typing import Any, NamedTuple, cast

from gamelab import Move
from gamelab.core.options import option
from gamelab.core.steps import Step
from gamelab.i18n import N_
from splendorlib.base.game import BaseGame
from splendorlib.base.hooks import Goal
from splendorlib.base.position import Player, Position
from splendorlib.common.colours import Palette
from splendorlib.common.tables import printed
from splendorlib.common.tiles import sides_to_deal
from splendorlib.marvel.colours import GREY, STONES
from splendorlib.marvel.pieces import Character, Location, UnseenCharacter

AVENGERS_POINTS = 3
SYMBOLS_NEEDED = 3


class AvengersTile(NamedTuple):
    """Whether a player holds it."""

    held: bool = False


class Unnamed(NamedTuple):
    """What a player has from cards that a position's text did not name."""

    symbols: int = 0
    time: bool = False


class Gauntlet(NamedTuple):
    """Under the house rule `sure_ending`, whether someone has had it."""

    won: bool = False


@dataclass(frozen=True, eq=False, repr=False)
class MarvelRules(BaseGame, Goal):
    _: KW_ONLY
    target: int = 16
    tokens_are_stones: bool = option(False, label=N_("Tokens count as stones"))
    avengers_at_end: bool = option(False, label=N_("The Avengers tile scores only at the end"))
    sure_ending: bool = option(False, label=N_("The last round cannot be called off"))
    locations: Iterable[Location] | None = None
    """In place of the printed ones. They are then part of `cards`, and `location` has them by id."""

    palette = Palette([*STONES, GREY])
    card_type = Character
    card_table = "marvel/cards.csv"
    card_back = UnseenCharacter
    noble_type = Location
    apart = {Location: "locations"}
    goal_name = N_("gauntlet")
    goal_verdict = N_("Nobody else has the Gauntlet.")

    def article_readings(self) -> dict[str, Any]:
        readings = ("tokens_are_stones", "avengers_at_end", "sure_ending")
        return super().article_readings() | dict.fromkeys(readings, True)

    def initial(self) -> Position:
        return super().initial().with_state(Gauntlet()).with_each(AvengersTile()).with_each(Unnamed())

    @cached_property
    def character(self) -> dict[str, Character]:
        return cast("dict[str, Character]", self.card)

    def turn_steps(self) -> tuple[str, ...]:
        return ("action", "refill", "avengers", "noble", "return", "end")

    def step_kinds(self) -> dict[str, Step]:
        return super().step_kinds() | {"avengers": Step(self.claim_avengers)}

    # Locations: one tile for each player, with either side up

    @cached_property
    def location(self) -> dict[str, Location]:
        return self.deck_of(Location)

    def printed_nobles(self) -> tuple[Location, ...]:
        return (*printed(Location, "marvel/locations.csv").values(),)

    def nobles_dealt(self) -> int:
        return min(self.players, len({side.cardboard for side in self.location.values()}))

    def locations_in_play(self, position: Position) -> tuple[str, ...]:
        return sum((player.nobles for player in position.players), position.nobles)

    def noble_deals(self, position: Position) -> list[Move]:
        return sides_to_deal(self.location.values(), self.locations_in_play(position))

    # The Time token comes with a first level 3 card. It never leaves, so the cards tell who has one.

    @cached_property
    def _level_three(self) -> frozenset[str]:
        return frozenset(card.id for card in self.card.values() if card.level == 3)

    def has_time(self, player: Player) -> bool:
        is_given = player.unnamed is not None and player.state(Unnamed).time
        return is_given or not self._level_three.isdisjoint(player.cards)

    def tokens_held(self, player: Player) -> int:
        return super().tokens_held(player) + self.has_time(player)

    # The Avengers tile

    @cached_property
    def _symbols(self) -> dict[str, int]:
        return {card.id: card.avengers for card in self.character.values()}

    def symbols(self, player: Player) -> int:
        given = 0 if player.unnamed is None else player.state(Unnamed).symbols
        return given + sum(map(self._symbols.__getitem__, player.cards))

    def has_avengers(self, player: Player) -> bool:
        return player.state(AvengersTile).held

    def avengers_holder(self, position: Position) -> int | None:
        return next((seat for seat, player in enumerate(position.players) if self.has_avengers(player)), None)

    def symbols_to_win(self, position: Position) -> int:
        """How many symbols take the tile: three at first, and then more than its holder has."""
        holder = self.avengers_holder(position)
        return SYMBOLS_NEEDED if holder is None else self.symbols(position.players[holder]) + 1

    def claim_avengers(self, position: Position) -> Position:
        symbols = self.symbols(position.me)
        if symbols < SYMBOLS_NEEDED or symbols < self.symbols_to_win(position):
            return position
        return self.with_avengers(position, position.seat)

    def with_avengers(self, position: Position, holder: int) -> Position:
        seats = enumerate(position.players)
        return position._replace(
            players=tuple(p.with_state(AvengersTile(seat == holder)) for seat, p in seats)
        )

    def points(self, player: Player, final: bool = False) -> int:
        counts = self.has_avengers(player) and (final or not self.avengers_at_end)
        return player.points + AVENGERS_POINTS if counts else player.points

    def scores(self, position: Position) -> tuple[int, ...]:
        return tuple([self.points(player, final=not position.steps) for player in position.players])

    # The Gauntlet. It is checked as each round closes, so losing the Avengers tile can call the end off.

    def stones(self, player: Player) -> list[bool]:
        """Which of the six a player has: the five colours, then Time."""
        colours = zip(self.counted(player), player.tokens, strict=False)
        return [
            *(bool(bonus or (held and self.tokens_are_stones)) for bonus, held in colours),
            self.has_time(player),
        ]

    def meets_goal(self, position: Position, seat: int) -> bool:
        player = position.players[seat]
        return self.points(player) >= self.target and all(self.stones(player))

    def meets_goal_with(self, position: Position, card: str) -> bool:
        if position.me.points + self.points_gained(position.me, card) + AVENGERS_POINTS < self.target:
            return False
        return self.meets_goal(self.claim_avengers(self.gain(position, card)), position.seat)

    def cards_short(self, position: Position, seat: int) -> int:
        return self.stones(position.players[seat]).count(False)

    def end_turn(self, position: Position) -> Position:
        if self.sure_ending and self.meets_goal(position, position.seat):
            position = position.with_state(Gauntlet(won=True))
        return super().end_turn(position)

    def qualifies(self, position: Position, seat: int) -> bool:
        """Under `sure_ending`, one player's Gauntlet opens the last round to everyone."""
        return position.state(Gauntlet).won if self.sure_ending else self.meets_goal(position, seat)

    def rank(self, position: Position, seat: int) -> tuple[int, ...]:
        """The Avengers tile breaks a tie before the usual tie-breaks do."""
        qualifies, points, *others = super().rank(position, seat)
        return qualifies, points, self.has_avengers(position.players[seat]), *others
