"""Strongholds in a position's text, and in a view."""

from typing import Any

from gamelab import InvalidPosition
from gamelab.core.fields import Fields
from gamelab.core.steps import Pending
from gamelab.words import _
from splendorlib.base.position import Player, Position
from splendorlib.modules.strongholds.rules import STRONGHOLDS, StrongholdRules
from splendorlib.pieces.notation import Ids, listed


class StrongholdText(StrongholdRules):
    def player_lines(self, player: Player) -> dict[str, object]:
        return super().player_lines(player) | {"strongholds": " ".join(player.pile("strongholds"))}

    def read_player(self, fields: Fields, ids: Ids, who: str, player: Player) -> Player:
        with fields.line(f"{who} strongholds") as text:
            cards = sorted(
                Ids().one(word, self.card, _("a card")) for word in listed(text)
            )  # they may repeat
            if len(cards) > STRONGHOLDS:
                raise InvalidPosition(_("A player has only {count} strongholds.").format(count=STRONGHOLDS))
        return super().read_player(fields, ids, who, player).with_pile("strongholds", cards)

    def follow_ups(self, position: Position) -> list[Pending]:
        return [*super().follow_ups(position), ("refill",)]

    def check_position(self, position: Position, fields: Fields) -> None:
        super().check_position(position, fields)
        for seat, player in enumerate(position.players):
            with fields.line(f"player {seat + 1} strongholds"):
                if stray := {*player.pile("strongholds")} - {*self.on_offer(position._replace(turn=seat))}:
                    message = _(
                        "Strongholds stand only on market cards without a rival's, and {id} is not one."
                    )
                    raise InvalidPosition(message.format(id=min(stray)))

    def player_extras(self, position: Position, seat: int) -> dict[str, Any]:
        cards = tuple(self.card[card] for card in position.players[seat].pile("strongholds"))
        return super().player_extras(position, seat) | {"strongholds": cards}
