"""Splendor Marvel: locations, the Time token, the Avengers tile, and an ending that can be called off.

Locations are nobles by another name. The Avengers tile is in its holder's pile "tiles".
"""

from dataclasses import KW_ONLY, dataclass
from functools import cached_property
from typing import ClassVar, cast

from gamelab import Move
from gamelab.core.steps import Step
from gamelab.words import N_
from splendorlib.base.position import Player, Position
from splendorlib.marvel.colours import GREY, STONES
from splendorlib.marvel.pieces import Character, Location
from splendorlib.pieces.cards import Card
from splendorlib.pieces.colours import Palette
from splendorlib.pieces.tables import printed
from splendorlib.variants import Quest
from splendorlib.variants.tiles import sides_to_deal

AVENGERS = "avengers"
AVENGERS_POINTS = 3
SYMBOLS_NEEDED = 3


@dataclass(frozen=True, eq=False, repr=False)
class MarvelRules(Quest):
    _: KW_ONLY
    target: int = 16
    tokens_are_stones: bool = False
    avengers_at_end: bool = False
    sure_ending: bool = False

    palette: ClassVar[Palette] = Palette([*STONES, GREY])
    card_type: ClassVar[type[Card]] = Character
    goal: ClassVar[str] = N_("gauntlet")
    readings: ClassVar[tuple[str, ...]] = ("tokens_are_stones", "avengers_at_end", "sure_ending")

    def printed_cards(self) -> tuple[Character, ...]:
        return (*printed(Character, "marvel_cards").values(),)

    @cached_property
    def character(self) -> dict[str, Character]:
        return cast("dict[str, Character]", self.card)

    def turn_steps(self) -> tuple[str, ...]:
        return ("action", "refill", "avengers", "noble", "return", "end")

    def step_kinds(self) -> dict[str, Step]:
        return super().step_kinds() | {"avengers": Step(self.assemble)}

    # Locations: one tile for each player, with either side up

    @cached_property
    def location(self) -> dict[str, Location]:
        return printed(Location, "marvel_locations")

    def printed_nobles(self) -> tuple[Location, ...]:
        return (*self.location.values(),)

    def nobles_dealt(self) -> int:
        return self.players

    def locations_in_play(self, position: Position) -> tuple[str, ...]:
        return sum((player.nobles for player in position.players), position.nobles)

    def invitations(self, position: Position) -> list[Move]:
        return sides_to_deal(self.printed_nobles(), self.locations_in_play(position))

    # The Time token comes with a first level 3 card. It never leaves, so the cards tell who has one.

    @cached_property
    def _level_three(self) -> frozenset[str]:
        return frozenset(card.id for card in self.card.values() if card.level == 3)

    def has_time(self, player: Player) -> bool:
        return not self._level_three.isdisjoint(player.cards)

    def tokens_held(self, player: Player) -> int:
        return super().tokens_held(player) + self.has_time(player)

    # The Avengers tile

    def symbols(self, player: Player) -> int:
        return sum([self.character[card].avengers for card in player.cards])

    def has_avengers(self, player: Player) -> bool:
        return AVENGERS in player.pile("tiles")

    def avengers_holder(self, position: Position) -> int | None:
        return next((seat for seat, player in enumerate(position.players) if self.has_avengers(player)), None)

    def symbols_to_win(self, position: Position) -> int:
        """How many symbols take the tile: three at first, and then more than its holder has."""
        holder = self.avengers_holder(position)
        return SYMBOLS_NEEDED if holder is None else self.symbols(position.players[holder]) + 1

    def assemble(self, position: Position) -> Position:
        if self.symbols(position.me) < self.symbols_to_win(position):
            return position
        return self.handing_avengers(position, position.seat)

    def handing_avengers(self, position: Position, holder: int) -> Position:
        players = enumerate(position.players)
        return position._replace(
            players=tuple(
                player.with_pile("tiles", [AVENGERS] * (seat == holder)) for seat, player in players
            )
        )

    def points(self, player: Player, final: bool = False) -> int:
        counts = self.has_avengers(player) and (final or not self.avengers_at_end)
        return player.points + AVENGERS_POINTS * counts

    def scores(self, position: Position) -> tuple[int, ...]:
        return tuple([self.points(player, final=not position.steps) for player in position.players])

    # The Gauntlet. It is checked as each round closes, so losing the Avengers tile can call the end off.

    def stones(self, player: Player) -> list[bool]:
        """Which of the six a player has: the five colours, then Time."""
        colours = zip(player.bonuses, player.tokens, strict=False)
        return [
            *(bool(bonus or (held and self.tokens_are_stones)) for bonus, held in colours),
            self.has_time(player),
        ]

    def meets_goal(self, position: Position, seat: int) -> bool:
        player = position.players[seat]
        return self.points(player) >= self.target and all(self.stones(player))

    def cards_short(self, position: Position, seat: int) -> int:
        return self.stones(position.players[seat]).count(False)

    def end_turn(self, position: Position) -> Position:
        if self.sure_ending and self.meets_goal(position, position.seat):
            position = position.with_pile("gauntlet", ["won"])
        return super().end_turn(position)

    def qualifies(self, position: Position, seat: int) -> bool:
        """Under `sure_ending`, one player's Gauntlet opens the last round to everyone."""
        return bool(position.pile("gauntlet")) if self.sure_ending else self.meets_goal(position, seat)

    def rank(self, position: Position, seat: int) -> tuple[int, ...]:
        """The Avengers tile breaks a tie before the usual tie-breaks do."""
        qualifies, points, *others = super().rank(position, seat)
        return qualifies, points, self.has_avengers(position.players[seat]), *others
