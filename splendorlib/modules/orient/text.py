"""Copies, discards and claimed nobles in a position's text, and in a view."""

from typing import Any

from gamelab import InvalidPosition, Move
from gamelab.core.fields import Fields
from gamelab.core.steps import Pending
from gamelab.words import _
from splendorlib.base.position import Player, Position
from splendorlib.modules.orient.rules import OrientRules
from splendorlib.pieces.notation import Ids, listed


class OrientText(OrientRules):
    def player_lines(self, player: Player) -> dict[str, object]:
        names = self.palette.names
        copies = (
            f"{card}{' 2' * (count == 2)} {names[colour]}" for card, colour, count in player.pile("copies")
        )
        piles = {name: " ".join(player.pile(name)) for name in ("discarded", "claimed")}
        return {**super().player_lines(player), "copies": ", ".join(copies), **piles}

    def placed(self, position: Position) -> set[str]:
        return super().placed(position).union(*(player.pile("discarded") for player in position.players))

    def read_player(self, fields: Fields, ids: Ids, who: str, player: Player) -> Player:
        player, paired = super().read_player(fields, ids, who, player), Ids()
        with fields.line(f"{who} copies") as text:
            for card, *words in filter(None, map(listed, text.split(","))):
                card = paired.one(card, self.unpaired(player), _("a copy card of this player"))
                *gems, gold = self.palette.read(" ".join(words))
                if gold or not 1 <= sum(gems) == max(gems) <= 1 + self.copy_doubles:
                    raise InvalidPosition(_('Give each copy one colour, as in "X06 red, X07 blue".'))
                player = self.pairing(player, card, gems.index(max(gems)), max(gems))
        with fields.line(f"{who} discarded") as text:
            player = player.with_pile("discarded", ids.many(text, self.card, _("a card")))
        with fields.line(f"{who} claimed") as text:
            return player.with_pile("claimed", ids.many(text, self.noble, _("a noble")))

    def unpaired(self, player: Player) -> list[str]:
        return [
            card
            for card in player.cards
            if card in self.with_ability["copy"] and not self.bonus_of(player, card)[1]
        ]

    def claimed(self, position: Position) -> tuple[str, ...]:
        return sum((player.pile("claimed") for player in position.players), ())

    def still_to_invite(self, position: Position, fields: Fields) -> int:
        return super().still_to_invite(position, fields) - len(self.claimed(position))

    def invitations(self, position: Position) -> list[Move]:
        return [deal for deal in super().invitations(position) if deal.args[0] not in self.claimed(position)]

    def follow_ups(self, position: Position) -> list[Pending]:
        copies = [("copy", card) for card in self.unpaired(position.me)]
        return [*copies, ("free", "1"), ("free", "2"), ("claim",), *super().follow_ups(position)]

    def may_lead(self, position: Position, steps: tuple[Pending, ...]) -> bool:
        match steps:
            case [("pay" | "discard" as step, card)]:
                fits = (step == "discard") == (card in self.with_ability["discard_cost"])
                return fits and super().may_lead(position, (("pay", card),))
        return super().may_lead(position, steps)

    def check_position(self, position: Position, fields: Fields) -> None:
        super().check_position(position, fields)
        for seat, player in enumerate(position.players):
            with fields.line(f"player {seat + 1} cards"):
                for card in self.unpaired(player):
                    if ("copy", card) not in position.steps or not any(player.bonuses):
                        message = _(
                            '{id} needs a colour. Add a line such as "player {number} copies: {id} red".'
                        )
                        raise InvalidPosition(message.format(id=card, number=seat + 1))

    def player_extras(self, position: Position, seat: int) -> dict[str, Any]:
        player = position.players[seat]
        return super().player_extras(position, seat) | {
            "gold_cards": len(self.gold_cards(player)),
            "copies": tuple(
                (self.card[card], self.palette.names[colour])
                for card, colour, _count in player.pile("copies")
            ),
            "discarded": tuple(self.card[card] for card in player.pile("discarded")),
            "claimed": tuple(self.noble[noble] for noble in player.pile("claimed")),
        }
