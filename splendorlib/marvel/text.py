"""The Avengers tile and the Gauntlet in a position's text, and in a view."""

from typing import Any

from gamelab import InvalidPosition
from gamelab.core.fields import Fields, read_number
from gamelab.core.options import choice
from gamelab.core.spelling import fold
from gamelab.i18n import _
from splendorlib.base.position import Position
from splendorlib.base.text import ModuleText
from splendorlib.common.notation import Ids, listed
from splendorlib.common.text import Lines
from splendorlib.common.tiles import check_sides
from splendorlib.marvel.colours import STONES, TIME
from splendorlib.marvel.rules import SYMBOLS_NEEDED, Gauntlet, MarvelRules


class MarvelText(ModuleText[MarvelRules]):
    def table_lines(self, position: Position) -> Lines:
        holder = self.rules.avengers_holder(position)
        gauntlet = (
            {"gauntlet": "won" if position.state(Gauntlet).won else ""} if self.rules.sure_ending else {}
        )
        return {"avengers": "none" if holder is None else holder + 1, **gauntlet}

    def read_table(self, fields: Fields, ids: Ids, position: Position) -> Position:
        with fields.line("nobles"):
            check_sides(
                side
                for side in self.rules.printed_nobles()
                if side.id in self.rules.locations_in_play(position)
            )
        with fields.line("gauntlet") as text:
            if text:
                choice("gauntlet", fold(text), ["won"])
                position = position.with_state(Gauntlet(won=True))
        symbols = [self.rules.symbols(player) for player in position.players]
        with fields.line("avengers") as text:
            if listed(text):
                return self.rules.with_avengers(position, read_number(text, 1, self.game.players) - 1)
            if "avengers" in fields or max(symbols) < SYMBOLS_NEEDED:
                return position
            if symbols.count(max(symbols)) > 1:
                raise InvalidPosition(
                    _('Players tie on Avengers symbols. Say who has the tile, as in "avengers: 1".')
                )
        return self.rules.with_avengers(position, symbols.index(max(symbols)))

    def check(self, position: Position, fields: Fields) -> None:
        still_to_claim = ("avengers",) in position.steps and ("action",) not in position.steps
        with fields.line("avengers"):
            for seat, player in enumerate(position.players):
                too_few = self.rules.has_avengers(player) and self.rules.symbols(player) < SYMBOLS_NEEDED
                passed_over = self.rules.symbols(player) >= self.rules.symbols_to_win(position)
                if too_few or (passed_over and not (still_to_claim and seat == position.seat)):
                    raise InvalidPosition(
                        _("The Avengers tile belongs to a player with the most symbols, and at least 3.")
                    )

    def table_extras(self, position: Position) -> dict[str, Any]:
        locations = tuple(self.game.noble[location] for location in position.nobles)
        return {"locations": locations, "avengers": self.rules.avengers_holder(position)}

    def player_extras(self, position: Position, seat: int) -> dict[str, Any]:
        player = position.players[seat]
        stones = zip((*STONES.names, TIME.name), self.rules.stones(player), strict=True)
        return {
            "time_token": self.rules.has_time(player),
            "symbols": self.rules.symbols(player),
            "stones": tuple(name for name, held in stones if held),
            "gauntlet": self.rules.meets_goal(position, seat),
        }
