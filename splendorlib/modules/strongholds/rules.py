"""Strongholds: after each purchase you put one on a market card, and three on one card conquer it."""

from collections.abc import Sequence
from typing import NamedTuple

from gamelab import Move
from gamelab.core.steps import Pending, Step
from splendorlib.base.hooks import ModuleRules, before_the_end
from splendorlib.base.position import Player, Position
from splendorlib.common.cards import Piece
from splendorlib.common.position import SKIP, move, without
from splendorlib.common.reach import Means
from splendorlib.modules.options import Options

STRONGHOLDS = 3


class Strongholds(NamedTuple):
    """A player's strongholds that are out of their supply, each by the card on which it stands. Sorted."""

    cards: tuple[str, ...] = ()


def placed(player: Player) -> tuple[str, ...]:
    return player.state(Strongholds).cards


def rival_strongholds(position: Position) -> list[str]:
    seat, players = position.seat, position.players
    return [card for rival in players[:seat] + players[seat + 1 :] for card in placed(rival)]


def sent_home(player: Player, card: str) -> Player:
    """The player with their strongholds back from that card."""
    return player.with_state(Strongholds(tuple(held for held in placed(player) if held != card)))


def conquerable(player: Player) -> tuple[str, ...]:
    """The card that holds all of a player's strongholds, if one does."""
    cards = placed(player)
    return cards[:1] if len(cards) == STRONGHOLDS and cards[0] == cards[-1] else ()


class StrongholdRules(ModuleRules[Options]):
    def set_up(self, position: Position) -> Position:
        return position.with_each(Strongholds())

    def turn_steps(self, steps: tuple[str, ...]) -> tuple[str, ...]:
        if self.game.late_conquest:
            return before_the_end(steps, "conquest", "refill", "return")
        return (steps[0], "conquest", *steps[1:])

    def steps(self) -> dict[str, Step]:
        return {
            "stronghold": Step(self.move_stronghold, self.stronghold_moves),
            "conquest": Step(self.conquer, self.conquests),
        }

    # A card under a stronghold is its owner's alone

    def on_offer(self, position: Position, cards: list[str]) -> list[str]:
        barred = rival_strongholds(position)
        return [card for card in cards if card not in barred] if barred else cards

    def card_taken(self, card: str, position: Position) -> Position:
        return position.with_me(sent_home(position.me, card)) if card in placed(position.me) else position

    # After every purchase: place, move or remove one

    def after_purchase(self) -> tuple[Pending, ...]:
        return (("stronghold",),)

    def stronghold_moves(self, position: Position) -> list[Move]:
        mine, rivals, cards = placed(position.me), rival_strongholds(position), self.game.on_offer(position)
        found = [move("place", card) for card in cards] if len(mine) < STRONGHOLDS else []
        found += [move("move", old, new) for old in dict.fromkeys(mine) for new in cards if new != old]
        found += [move("remove", card) for card in rivals if rivals.count(card) == 1]
        return [*found, SKIP] if found and self.game.optional_stronghold else found

    def move_stronghold(self, position: Position, choice: Move) -> Position:
        if choice == SKIP:
            return position
        card, mine = choice.args[-1], placed(position.me)
        if choice.verb == "remove":
            return position._replace(players=tuple(sent_home(player, card) for player in position.players))
        staying = without(mine, choice.args[0]) if choice.verb == "move" else mine
        return position.with_me(position.me.with_state(Strongholds(tuple(sorted((*staying, card))))))

    # Conquest: an extra purchase

    def conquests(self, position: Position) -> list[Move]:
        card = conquerable(position.me)
        return [move("conquer", *card), SKIP] if card and self.game.affordable(position.me, card) else []

    def conquer(self, position: Position, choice: Move) -> Position:
        return position if choice == SKIP else self.game.buy(position, choice.args[0])

    def after_action(self, position: Position, action: Move) -> tuple[Pending, ...]:
        """A reserved card is replaced at once. Bought ones leave their gaps until after any conquest."""
        return (("refill",),) if action.verb == "reserve" and action.args[0] != "deck" else ()

    def best_means(self, owned: Sequence[Piece], means: Means) -> Means:
        """A conquest may come after taking three tokens, and before giving any back."""
        return means._replace(limit=means.limit + 3)
