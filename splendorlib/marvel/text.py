"""The Avengers tile and the Gauntlet in a position's text, and in a view."""

from typing import Any

from gamelab import InvalidPosition
from gamelab.core.fields import Fields, read_number
from gamelab.core.options import choice
from gamelab.core.spelling import fold
from gamelab.words import _
from splendorlib.base.position import Position
from splendorlib.marvel.colours import STONES, TIME
from splendorlib.marvel.rules import SYMBOLS_NEEDED, MarvelRules
from splendorlib.pieces.notation import Ids, listed
from splendorlib.variants.tiles import check_sides


class MarvelText(MarvelRules):
    def lines(self, position: Position) -> dict[str, object]:
        holder = self.avengers_holder(position)
        latch = {"gauntlet": " ".join(position.pile("gauntlet"))} if self.sure_ending else {}
        return {**super().lines(position), "avengers": "none" if holder is None else holder + 1, **latch}

    def read_table(self, fields: Fields, ids: Ids) -> Position:
        position = super().read_table(fields, ids)
        with fields.line("nobles"):
            check_sides(side for side in self.printed_nobles() if side.id in self.locations_in_play(position))
        with fields.line("gauntlet") as text:
            if text:
                position = position.with_pile("gauntlet", [choice("gauntlet", fold(text), ["won"])])
        symbols = [self.symbols(player) for player in position.players]
        with fields.line("avengers") as text:
            if listed(text):
                return self.handing_avengers(position, read_number(text, 1, self.players) - 1)
            if "avengers" in fields or max(symbols) < SYMBOLS_NEEDED:
                return position
            if symbols.count(max(symbols)) > 1:
                raise InvalidPosition(
                    _('Players tie on Avengers symbols. Say who has the tile, as in "avengers: 1".')
                )
        return self.handing_avengers(position, symbols.index(max(symbols)))

    def check_position(self, position: Position, fields: Fields) -> None:
        super().check_position(position, fields)
        still_to_claim = ("avengers",) in position.steps and ("action",) not in position.steps
        with fields.line("avengers"):
            for seat, player in enumerate(position.players):
                too_few = self.has_avengers(player) and self.symbols(player) < SYMBOLS_NEEDED
                passed_over = self.symbols(player) >= self.symbols_to_win(position)
                if too_few or (passed_over and not (still_to_claim and seat == position.seat)):
                    raise InvalidPosition(
                        _("The Avengers tile belongs to a player with the most symbols, and at least 3.")
                    )

    def table_extras(self, position: Position) -> dict[str, Any]:
        locations = tuple(self.noble[location] for location in position.nobles)
        return {"locations": locations, "avengers": self.avengers_holder(position)}

    def player_extras(self, position: Position, seat: int) -> dict[str, Any]:
        player = position.players[seat]
        stones = zip((*STONES.names, TIME.name), self.stones(player), strict=True)
        return {
            "time_token": self.has_time(player),
            "symbols": self.symbols(player),
            "stones": tuple(name for name, held in stones if held),
            "gauntlet": self.meets_goal(position, seat),
        }
