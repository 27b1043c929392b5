"""The position editor's controls."""

from collections.abc import Sequence
from typing import Any

from gamelab.core.tabletop import Choice, Section, Slots
from gamelab.i18n import N_, _, name_of
from splendorlib.base.position import Position
from splendorlib.base.rules import Rules
from splendorlib.base.text import ModuleText
from splendorlib.common.tabletop import MarketTabletop


class Tabletop(MarketTabletop[Rules]):
    def __init__(self, game: Rules, parts: Sequence[ModuleText[Any]], nobles: str = N_("Nobles")) -> None:
        super().__init__(game, parts)
        self._nobles = nobles

    def bare_table(self) -> str:
        return "turn: 0\nnobles:"

    def editor_sections(self, position: Position) -> list[Section]:
        game, first = self.game, position.turn - position.seat
        movers = {str(first + seat): name_of(seat) for seat in range(game.players)}
        nobles = [Slots("nobles", _(self._nobles), [*game.noble])] if game.noble else []
        table = [
            Choice("turn", _("To move"), movers, "0", outdates=self.turn_lines),
            *self.market_controls(),
            *nobles,
        ]
        seats = (self.player_section(position, seat) for seat in range(game.players))
        return [Section(_("The table"), [*table, *self.module_controls(position)]), *seats]

    def player_section(self, position: Position, seat: int) -> Section:
        game, who = self.game, f"player {seat + 1}"
        controls = [
            *self.holdings(position, seat, game.palette.names[:-1]),
            *self.module_controls(position, seat),
            self.reserve(seat),
            Slots(f"{who} cards", _("Cards bought"), [*game.card]),
            *([Slots(f"{who} nobles", _(self._nobles), [*game.noble])] if game.noble else []),
        ]
        remarks = (part.if_unnamed() for part in self.parts if position.players[seat].unnamed)
        return Section(name_of(seat), controls, " ".join(filter(None, remarks)))
