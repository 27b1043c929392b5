"""The Avengers tile and the Gauntlet in a position's text, and in a view."""

from typing import Any

from gamelab import InvalidPosition
from gamelab.core.fields import Fields, read_number
from gamelab.core.options import choice
from gamelab.core.spelling import fold
from gamelab.core.tabletop import Amounts, Choice, Control
from gamelab.i18n import _, name_of
from splendorlib.base.position import Player, Position
from splendorlib.base.text import ModuleText
from splendorlib.common.ids import Ids
from splendorlib.common.notation import listed
from splendorlib.common.text import Lines
from splendorlib.common.tiles import check_sides
from splendorlib.common.totals import more_than
from splendorlib.marvel.colours import STONES, TIME
from splendorlib.marvel.rules import SYMBOLS_NEEDED, Gauntlet, MarvelRules, Unnamed


class MarvelText(ModuleText[MarvelRules]):
    def table_lines(self, position: Position) -> Lines:
        holder = self.rules.avengers_holder(position)
        gauntlet = (
            {"gauntlet": "won" if position.state(Gauntlet).won else ""} if self.rules.sure_ending else {}
        )
        return {"avengers": "none" if holder is None else holder + 1, **gauntlet}

    def player_lines(self, player: Player) -> Lines:
        given = player.state(Unnamed)
        return {
            "symbols": self.rules.symbols(player) if given.symbols else "",
            TIME.name: "yes" if given.time else "",
        }

    def read_player(self, fields: Fields, ids: Ids, who: str, player: Player) -> Player:
        with fields.line(f"{who} {TIME.name}") as text:
            has_time = choice(_("answer"), fold(text) or "no", ("yes", "no", "sim", "nao")) in ("yes", "sim")
            if text and self.rules.has_time(player) and not has_time:
                raise InvalidPosition(_("A first level 3 card brings the Time token."))
        symbols = more_than(fields, f"{who} symbols", self.rules.symbols(player))
        given = Unnamed(symbols, has_time and not self.rules.has_time(player))
        return player.with_state(given)._replace(unnamed=0) if any(given) else player

    def table_controls(self, position: Position) -> list[Control]:
        holders = {
            "": _("Whoever has earned it"),
            "none": _("Nobody"),
            **{str(n + 1): name_of(n) for n in range(self.game.players)},
        }
        return [Choice("avengers", _("The Avengers tile"), holders)]

    def player_controls(self, who: str, player: Player) -> list[Control]:
        has_time = "yes" if self.rules.has_time(player) else "no"
        return [
            Amounts(f"{who} symbols", _("Avengers"), implied=str(self.rules.symbols(player))),
            Choice(f"{who} {TIME.name}", _("Time token"), {"no": _("No"), "yes": _("Yes")}, has_time),
        ]

    def read_table(self, fields: Fields, ids: Ids, position: Position) -> Position:
        with fields.line("nobles"):
            check_sides(
                side
                for side in self.rules.location.values()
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
