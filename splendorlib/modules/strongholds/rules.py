"""Strongholds: each purchase lets you lay claim to a market card, and three on one card conquer it.

A player's pile "strongholds" names the card under each one that is out of their supply.
"""

from collections.abc import Sequence

from gamelab import Move
from gamelab.core.steps import Pending, Step, first
from splendorlib.base.position import Player, Position, move, without
from splendorlib.modules.options import Module, before_the_end
from splendorlib.pieces.cards import Piece
from splendorlib.pieces.reach import Means
from splendorlib.variants import SKIP

STRONGHOLDS = 3


class StrongholdRules(Module):
    def turn_steps(self) -> tuple[str, ...]:
        turn = super().turn_steps()
        if self.late_conquest:
            return before_the_end(turn, "conquest", "refill", "return")
        return (turn[0], "conquest", *turn[1:])

    def step_kinds(self) -> dict[str, Step]:
        return super().step_kinds() | {
            "stronghold": Step(self.campaign, self.campaigns),
            "conquest": Step(self.conquer, self.conquests),
        }

    # A card under a stronghold is its owner's alone

    def rival_strongholds(self, position: Position) -> list[str]:
        seat, players = position.seat, position.players
        return [card for rival in players[:seat] + players[seat + 1 :] for card in rival.pile("strongholds")]

    def on_offer(self, position: Position) -> list[str]:
        cards, barred = super().on_offer(position), self.rival_strongholds(position)
        return [card for card in cards if card not in barred] if barred else cards

    def lift(self, position: Position, card: str) -> Position:
        if card in position.me.pile("strongholds"):
            position = position.with_me(recalling(position.me, card))
        return super().lift(position, card)

    # After every purchase: place, move or remove one

    def after_purchase(self) -> tuple[Pending, ...]:
        return (*super().after_purchase(), ("stronghold",))

    def campaigns(self, position: Position) -> list[Move]:
        mine, rivals, cards = (
            position.me.pile("strongholds"),
            self.rival_strongholds(position),
            self.on_offer(position),
        )
        found = [move("place", card) for card in cards] if len(mine) < STRONGHOLDS else []
        found += [move("move", old, new) for old in dict.fromkeys(mine) for new in cards if new != old]
        found += [move("remove", card) for card in rivals if rivals.count(card) == 1]
        return [*found, SKIP] if found and self.optional_stronghold else found

    def campaign(self, position: Position, order: Move) -> Position:
        if order == SKIP:
            return position
        card, mine = order.args[-1], position.me.pile("strongholds")
        if order.verb == "remove":
            return position._replace(players=tuple(recalling(player, card) for player in position.players))
        staying = without(mine, order.args[0]) if order.verb == "move" else mine
        return position.with_me(position.me.with_pile("strongholds", sorted((*staying, card))))

    # Conquest: an extra purchase

    def best_means(self, owned: Sequence[Piece]) -> Means:
        """A conquest may come after taking three tokens, and before giving any back."""
        means = super().best_means(owned)
        return means._replace(limit=means.limit + 3)

    def besieged(self, player: Player) -> tuple[str, ...]:
        """The card that holds all of a player's strongholds, if one does."""
        cards = player.pile("strongholds")
        return cards[:1] if len(cards) == STRONGHOLDS and cards[0] == cards[-1] else ()

    def conquests(self, position: Position) -> list[Move]:
        card = self.besieged(position.me)
        return [move("conquer", *card), SKIP] if card and self.affordable(position.me, card) else []

    def conquer(self, position: Position, choice: Move) -> Position:
        return position if choice == SKIP else self.buy(position, choice.args[0])

    def reserve(self, position: Position, what: Sequence[str]) -> Position:
        """A reserved card is replaced at once. Bought ones leave their gaps until after any conquest."""
        return super().reserve(position if what[0] == "deck" else first(position, ("refill",)), what)


def recalling(player: Player, card: str) -> Player:
    """The player with their strongholds back from that card."""
    return player.with_pile("strongholds", [held for held in player.pile("strongholds") if held != card])
