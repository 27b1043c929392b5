"""Strongholds in a position's text, and in a view."""

from typing import Any

from gamelab import InvalidPosition
from gamelab.core.fields import Fields
from gamelab.core.steps import Pending
from gamelab.core.tabletop import Control, Slots
from gamelab.i18n import _
from splendorlib.base.position import Player, Position
from splendorlib.base.text import ModuleText
from splendorlib.common.ids import Ids
from splendorlib.common.notation import listed
from splendorlib.common.text import Lines
from splendorlib.modules.strongholds.rules import STRONGHOLDS, StrongholdRules, Strongholds, placed


class StrongholdText(ModuleText[StrongholdRules]):
    def player_lines(self, player: Player) -> Lines:
        return {"strongholds": " ".join(placed(player))}

    def read_player(self, fields: Fields, ids: Ids, who: str, player: Player) -> Player:
        with fields.line(f"{who} strongholds") as text:  # a card may be named more than once
            cards = sorted(ids.again().one(word, self.game.card, _("a card")) for word in listed(text))
            if len(cards) > STRONGHOLDS:
                raise InvalidPosition(_("A player has only {count} strongholds.").format(count=STRONGHOLDS))
        return player.with_state(Strongholds(tuple(cards)))

    def player_controls(self, who: str, player: Player) -> list[Control]:
        return [Slots(f"{who} strongholds", _("Strongholds on"), [*self.game.card], repeats=True)]

    def follow_ups(self, position: Position, steps: list[Pending]) -> list[Pending]:
        return [*steps, ("refill",)]

    def check(self, position: Position, fields: Fields) -> None:
        for seat, player in enumerate(position.players):
            with fields.line(f"player {seat + 1} strongholds"):
                if stray := {*placed(player)} - {*self.game.on_offer(position._replace(turn=seat))}:
                    message = _(
                        "Strongholds stand only on market cards without a rival's, and {id} is not one."
                    )
                    raise InvalidPosition(message.format(id=min(stray)))

    def player_extras(self, position: Position, seat: int) -> dict[str, Any]:
        return {"strongholds": tuple(self.game.card[card] for card in placed(position.players[seat]))}
