"""Orient: three more decks, of cards with powers. `powers.py` says which steps each power brings."""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from itertools import combinations
from typing import NamedTuple

from gamelab import Move
from gamelab.core.steps import Step, quick_to_copy
from splendorlib.base.components import LEVELS
from splendorlib.base.hooks import ModuleRules
from splendorlib.base.position import Player, Position
from splendorlib.common.cards import Piece
from splendorlib.common.colours import Amounts, plus
from splendorlib.common.decks import Decks
from splendorlib.common.market import Row
from splendorlib.common.payment import halved
from splendorlib.common.position import move, without
from splendorlib.common.reach import Means
from splendorlib.common.tables import printed
from splendorlib.modules.options import Options
from splendorlib.modules.orient.pieces import GOLD_CARD, OrientCard, UnseenOrientCard
from splendorlib.modules.orient.powers import OrientPower

ROW_SIZE = 2


class Copy(NamedTuple):
    """A copy card that has taken a colour."""

    card: str
    colour: int
    bonuses: int


@quick_to_copy
class Holdings(NamedTuple):
    """What Orient adds to a player."""

    copies: tuple[Copy, ...] = ()
    discarded: tuple[str, ...] = ()
    claimed: tuple[str, ...] = ()
    """The nobles set aside, whom nobody else can have."""


class OrientRules(ModuleRules[Options]):
    def decks(self) -> Decks:
        return {OrientCard: printed(OrientCard, "modules/orient/cards.csv", self.game.edition).values()}

    def rows(self) -> Sequence[Row]:
        return [Row(UnseenOrientCard(f"orient{level}", level), ROW_SIZE) for level in LEVELS]

    def set_up(self, position: Position) -> Position:
        return position.with_each(Holdings())

    def steps(self) -> dict[str, Step]:
        return {
            "pay": Step(self.pay, self.payments),
            "noble": Step(self.receive_noble, self.game.noble_choices),
            "discard": Step(self.discard, self.discards),
            "copy": Step(self.copy, self.copy_choices),
            "free": Step(self.take_free, self.free_cards),
            "claim": Step(self.claim, self.claims),
        }

    # The cards, by what they can do

    @cached_property
    def card(self) -> dict[str, OrientCard]:
        return self.game.deck_of(OrientCard)

    def _cards_whose(self, power_fits: Callable[[OrientPower], bool]) -> frozenset[str]:
        return frozenset(card.id for card in self.card.values() if power_fits(card.power))

    @cached_property
    def gold_card_ids(self) -> frozenset[str]:
        return self._cards_whose(lambda power: power.gold)

    @cached_property
    def copy_card_ids(self) -> frozenset[str]:
        return self._cards_whose(lambda power: power.bonus == "copy")

    @cached_property
    def double_bonus_ids(self) -> frozenset[str]:
        return self._cards_whose(lambda power: power.bonuses > 1)

    @cached_property
    def paid_in_cards(self) -> frozenset[str]:
        return self._cards_whose(lambda power: power.paid_in_cards)

    def bonus_of(self, player: Player, card: str) -> tuple[int, int]:
        """The colour of a card's bonus, and how many it gives its owner."""
        if card in self.copy_card_ids:
            for copy in player.state(Holdings).copies:
                if copy.card == card:
                    return copy.colour, copy.bonuses
        return self.game.bonus[card]

    def counted(self, player: Player, counts: Amounts) -> Amounts:
        """The revised edition counts cards, so there a double bonus is only one."""
        if self.game.edition == "revised":
            for card in (
                player.cards if self.game.copy_doubles else self.double_bonus_ids.intersection(player.cards)
            ):
                colour, count = self.bonus_of(player, card)
                if count > 1:
                    counts = plus(counts, colour, 1 - count)
        return counts

    def may_gain(self, player: Player, cards: list[str]) -> list[str]:
        return [card for card in cards if card not in self.card or self.has_the_cards_for(player, card)]

    def has_the_cards_for(self, player: Player, card: str) -> bool:
        """A copy needs something to copy, and a card that is paid for in cards needs those."""
        if card in self.paid_in_cards:
            price = self.card[card]
            return (
                self.game.counted(player)[self.game.palette.number[price.discard_colour]]
                >= price.discard_count
            )
        return card not in self.copy_card_ids or any(player.bonuses)

    # Gold cards

    def gold_cards(self, player: Player) -> list[str]:
        return sorted(self.gold_card_ids.intersection(player.cards))

    def purse(self, player: Player) -> Player:
        """Each gold card counts as two gold tokens."""
        if self.gold_card_ids.isdisjoint(player.cards):
            return player
        return player._replace(
            tokens=(*player.tokens[:-1], player.tokens[-1] + 2 * len(self.gold_cards(player)))
        )

    def payments(self, position: Position, card: str) -> list[Move]:
        """A gold card pays 2 gold. One of them may go unused only in a payment with no tokens in it."""
        game, me, found = self.game, position.me, []
        if not (held := len(self.gold_cards(me))):
            return game.payments(position, card)
        ways = game.ways(game.purse(me), card, thrifty=False)
        for cards in range(held + 1):
            for *gems, wild in ways:
                gold = wild - 2 * cards
                if 0 <= gold <= me.tokens[-1] or (cards == halved(wild) and not any(gems)):
                    found.append(
                        move("pay", *game.palette.tokens([*gems, max(0, gold)]), *[GOLD_CARD] * cards)
                    )
        return found[:1] if game.auto_pay else found

    def pay(self, position: Position, payment: Move, card: str) -> Position:
        if cards := payment.args.count(GOLD_CARD):
            position = self.without_cards(position, self.gold_cards(position.me)[:cards])
            payment = move("pay", *payment.args[:-cards])
        return self.game.pay(position, payment, card)

    # Paying with cards

    def discardable(self, me: Player, card: str) -> dict[str, int]:
        """The mover's cards in the colour that `card` asks for, with what each counts for."""
        asked = self.game.palette.number[self.card[card].discard_colour]
        bonuses = {owned: self.bonus_of(me, owned) for owned in me.cards}
        return {
            owned: count if self.game.edition == "2017" else 1
            for owned, (colour, count) in sorted(bonuses.items())
            if colour == asked and count
        }

    def discards(self, position: Position, card: str) -> list[Move]:
        """Copies go before any other card. More than the price is paid only if that leaves no exact way."""
        worth, price = self.discardable(position.me, card), self.card[card].discard_count
        copies = self.copy_card_ids.intersection(worth)
        offers = {
            cards: paid
            for size in range(1, price + 1)
            for cards in combinations(worth, size)
            if (copies.issubset(cards) or copies.issuperset(cards))
            and (paid := sum(worth[c] for c in cards)) >= price
        }
        return [move("discard", *cards) for cards, paid in offers.items() if paid == min(offers.values())]

    def discard(self, position: Position, payment: Move, card: str) -> Position:
        return self.game.paid_for(self.without_cards(position, payment.args), card)

    def without_cards(self, position: Position, cards: Sequence[str]) -> Position:
        """The mover discards these, with their points and bonuses."""
        me, held = position.me, position.me.state(Holdings)
        for card in cards:
            me = self.game.without_card(me, card)
        for copy in held.copies:
            if copy.card in cards:
                me = me._replace(bonuses=plus(me.bonuses, copy.colour, -copy.bonuses))
        copies = tuple(copy for copy in held.copies if copy.card not in cards)
        return position.with_me(
            me.with_state(held._replace(copies=copies, discarded=(*held.discarded, *cards)))
        )

    # Copies

    def copy_choices(self, position: Position, card: str) -> list[Move]:
        owned = zip(self.game.palette.names, position.me.bonuses, strict=False)
        return [move("copy", colour) for colour, count in owned if count]

    def copy(self, position: Position, choice: Move, card: str) -> Position:
        me, colour = position.me, self.game.palette.number[choice.args[0]]
        double = self.game.copy_doubles and any(self.bonus_of(me, owned) == (colour, 2) for owned in me.cards)
        return position.with_me(with_copy(me, Copy(card, colour, 2 if double else 1)))

    # Free cards

    def free_cards(self, position: Position, level: str) -> list[Move]:
        game = self.game
        barred = self.card if game.free_base_only else ()
        cards = [c for c in game.on_offer(position) if game.card[c].level == int(level) and c not in barred]
        return [move("free", card) for card in self.may_gain(position.me, cards)]

    def take_free(self, position: Position, choice: Move, level: str) -> Position:
        return self.game.gain(self.game.lift(position, choice.args[0]), choice.args[0])

    # Setting a noble aside

    def claims(self, position: Position) -> list[Move]:
        return [move("claim", noble) for noble in position.nobles]

    def claim(self, position: Position, choice: Move) -> Position:
        held = position.me.state(Holdings)
        me = position.me.with_state(held._replace(claimed=held.claimed + choice.args))
        return position.with_me(me, nobles=without(position.nobles, choice.args[0]))

    def nobles_open(self, player: Player, nobles: tuple[str, ...]) -> tuple[str, ...]:
        return nobles + player.state(Holdings).claimed

    def receive_noble(self, position: Position, choice: Move) -> Position:
        held = position.me.state(Holdings)
        me = position.me.with_state(held._replace(claimed=without(held.claimed, choice.args[0])))
        return self.game.receive_noble(position.with_me(me), choice)

    # The check of a custom deck

    def best_means(self, owned: Sequence[Piece], means: Means) -> Means:
        return means._replace(relief=2 * len(self.gold_card_ids.intersection(piece.id for piece in owned)))

    def gained_free(self, owned: Sequence[Piece]) -> Iterable[Piece]:
        steps = {step for piece in owned if isinstance(piece, OrientCard) for step in piece.steps()}
        return [card for card in self.game.card.values() if ("free", str(card.level)) in steps]


def with_copy(player: Player, copy: Copy) -> Player:
    held = player.state(Holdings)
    player = player.with_state(held._replace(copies=(*held.copies, copy)))
    return player._replace(bonuses=plus(player.bonuses, copy.colour, copy.bonuses))
