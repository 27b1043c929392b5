"""Orient: three more decks, of cards with abilities.

A player's piles are "copies", with (card, colour, bonuses) for each paired copy card; "discarded"; and
"claimed", the nobles that nobody else can have.
"""

from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import combinations

from gamelab import Move
from gamelab.core.steps import Pending, Step, first
from splendorlib.base.position import Player, Position, move, without
from splendorlib.modules.options import Module
from splendorlib.modules.orient.pieces import OrientCard
from splendorlib.pieces.cards import Card, Piece
from splendorlib.pieces.colours import Amounts, plus
from splendorlib.pieces.decks import Decks
from splendorlib.pieces.payment import halved
from splendorlib.pieces.reach import Means
from splendorlib.pieces.tables import printed

GOLD_CARD = "goldcard"
"""In a payment, one card that stands for two gold. Once owned, they are all alike."""


class OrientRules(Module):
    def printed_decks(self) -> Decks:
        return super().printed_decks() | {
            OrientCard: printed(OrientCard, "orient_cards", self.edition).values()
        }

    def reserved_words(self) -> set[str]:
        return {*super().reserved_words(), GOLD_CARD}

    def best_means(self, owned: Sequence[Piece]) -> Means:
        gold_cards = self.with_ability["double_gold"].intersection(piece.id for piece in owned)
        return super().best_means(owned)._replace(relief=2 * len(gold_cards))

    def gained_free(self, owned: Sequence[Piece]) -> Iterable[Piece]:
        steps = {step for piece in owned for step in self.ability_steps(piece.id)}
        return [card for card in self.card.values() if ("free", str(card.level)) in steps]

    @cached_property
    def orient(self) -> dict[str, OrientCard]:
        return self.deck_of(OrientCard)

    @cached_property
    def card(self) -> dict[str, Card]:
        return super().card | self.orient

    @cached_property
    def with_ability(self) -> dict[str, frozenset[str]]:
        """The ids of the cards, by how their ability's name begins: "copy" covers both kinds of copy."""
        return {
            start: frozenset(card.id for card in self.orient.values() if card.ability.startswith(start))
            for start in ("double_gold", "copy", "double_bonus", "discard_cost")
        }

    def row_sizes(self) -> dict[str, int]:
        return super().row_sizes() | {"orient1": 2, "orient2": 2, "orient3": 2}

    def step_kinds(self) -> dict[str, Step]:
        return super().step_kinds() | {
            "discard": Step(self.discard, self.discards),
            "copy": Step(self.copy, self.partners),
            "free": Step(self.take_free, self.free_cards),
            "claim": Step(self.claim, self.claims),
        }

    # What a card gives

    def bonus_of(self, player: Player, card: str) -> tuple[int, int]:
        if card not in self.orient:
            return super().bonus_of(player, card)
        for copy, colour, count in player.pile("copies"):
            if copy == card:
                return colour, count
        special = self.orient[card]
        return (self.palette.number[special.bonus], special.bonus_count) if special.has_colour else (0, 0)

    def counted(self, player: Player) -> Amounts:
        """The revised edition counts cards, so there a double bonus is only one."""
        counts = player.bonuses
        if self.edition == "revised":
            doubles = self.with_ability["double_bonus"]
            for card in player.cards if self.copy_doubles else doubles.intersection(player.cards):
                colour, count = self.bonus_of(player, card)
                counts = plus(counts, colour, -(count == 2))
        return counts

    def gain(self, position: Position, card: str) -> Position:
        return super().gain(first(position, *self.ability_steps(card)), card)

    def ability_steps(self, card: str) -> list[Pending]:
        match self.orient[card].ability if card in self.orient else None:
            case "copy":
                return [("copy", card)]
            case "copy_free_level1":
                return [("copy", card), ("free", "1")]
            case "free_level2":
                return [("free", "2")]
            case "reserve_noble":
                return [("claim",)]
        return []

    def may_gain(self, me: Player, card: str) -> bool:
        """A copy needs a partner, and a card that is paid for in cards needs those."""
        if card in self.with_ability["discard_cost"]:
            special = self.orient[card]
            return self.counted(me)[self.palette.number[special.discard_colour]] >= special.discard_count
        return card not in self.with_ability["copy"] or any(me.bonuses)

    def affordable(self, me: Player, cards: Iterable[str]) -> list[str]:
        found = super().affordable(self.cashing(me), cards)
        return [card for card in found if card not in self.orient or self.may_gain(me, card)]

    # Gold cards

    def gold_cards(self, player: Player) -> list[str]:
        return sorted(self.with_ability["double_gold"].intersection(player.cards))

    def cashing(self, player: Player) -> Player:
        """The player as if each of their gold cards were two gold tokens."""
        cards = len(self.gold_cards(player))
        return (
            player._replace(tokens=(*player.tokens[:-1], player.tokens[-1] + 2 * cards)) if cards else player
        )

    def payments(self, position: Position, card: str) -> list[Move]:
        """Half a gold card may be lost, but only in a payment that has no token for it to save."""
        me, found = position.me, []
        if not (held := len(self.gold_cards(me))):
            return super().payments(position, card)
        ways = self.ways(self.cashing(me), card, thrifty=False)
        for cards in range(held + 1):
            for *gems, wild in ways:
                gold = wild - 2 * cards
                if 0 <= gold <= me.tokens[-1] or (cards == halved(wild) and not any(gems)):
                    found.append(
                        move("pay", *self.palette.tokens([*gems, max(0, gold)]), *[GOLD_CARD] * cards)
                    )
        return found[:1] if self.auto_pay else found

    def pay(self, position: Position, payment: Move, card: str) -> Position:
        if cards := payment.args.count(GOLD_CARD):
            position = self.discarding(position, self.gold_cards(position.me)[:cards])
            payment = move("pay", *payment.args[:-cards])
        return super().pay(position, payment, card)

    # Paying with cards

    def buy(self, position: Position, card: str) -> Position:
        bought = super().buy(position, card)
        if card in self.with_ability["discard_cost"]:
            return bought._replace(steps=(("discard", card), *position.steps))
        return bought

    def discardable(self, me: Player, card: str) -> dict[str, int]:
        """The mover's cards in the colour that `card` asks for, with what each counts for."""
        asked, bonuses = (
            self.palette.number[self.orient[card].discard_colour],
            {c: self.bonus_of(me, c) for c in me.cards},
        )
        return {
            owned: count if self.edition == "2017" else 1
            for owned, (colour, count) in sorted(bonuses.items())
            if colour == asked and count
        }

    def discards(self, position: Position, card: str) -> list[Move]:
        """Copies go before any other card. More than the price is paid only if that leaves no exact way."""
        worth, price = self.discardable(position.me, card), self.orient[card].discard_count
        copies = self.with_ability["copy"].intersection(worth)
        offers = {
            cards: paid
            for size in range(1, price + 1)
            for cards in combinations(worth, size)
            if (copies.issubset(cards) or copies.issuperset(cards))
            and (paid := sum(worth[c] for c in cards)) >= price
        }
        return [move("discard", *cards) for cards, paid in offers.items() if paid == min(offers.values())]

    def discard(self, position: Position, payment: Move, card: str) -> Position:
        return self.paid_for(self.discarding(position, payment.args), card)

    def discarding(self, position: Position, cards: Iterable[str]) -> Position:
        me = position.me
        for card in cards:
            me = self.losing(me, card).adding("discarded", card)
            me = me.with_pile("copies", [copy for copy in me.pile("copies") if copy[0] != card])
        return position.with_me(me)

    # Copies

    def partners(self, position: Position, card: str) -> list[Move]:
        owned = zip(self.palette.names, position.me.bonuses, strict=False)
        return [move("copy", colour) for colour, count in owned if count]

    def copy(self, position: Position, choice: Move, card: str) -> Position:
        me, colour = position.me, self.palette.number[choice.args[0]]
        double = self.copy_doubles and any(self.bonus_of(me, owned) == (colour, 2) for owned in me.cards)
        return position.with_me(self.pairing(me, card, colour, 1 + double))

    def pairing(self, player: Player, card: str, colour: int, count: int) -> Player:
        return player.adding("copies", (card, colour, count))._replace(
            bonuses=plus(player.bonuses, colour, count)
        )

    # Free cards

    def free_cards(self, position: Position, level: str) -> list[Move]:
        cards = [card for card in self.on_offer(position) if self.card[card].level == int(level)]
        barred = self.orient if self.free_base_only else ()
        return [
            move("free", card) for card in cards if card not in barred and self.may_gain(position.me, card)
        ]

    def take_free(self, position: Position, choice: Move, level: str) -> Position:
        return self.gain(self.lift(position, choice.args[0]), choice.args[0])

    # Claiming a noble

    def claims(self, position: Position) -> list[Move]:
        return [move("claim", noble) for noble in position.nobles]

    def claim(self, position: Position, choice: Move) -> Position:
        noble = choice.args[0]
        return position.with_me(position.me.adding("claimed", noble), nobles=without(position.nobles, noble))

    def open_to_me(self, position: Position) -> Position:
        """The position as if the mover's claimed nobles were back on the table."""
        claimed = position.me.pile("claimed")
        return position._replace(nobles=position.nobles + claimed) if claimed else position

    def visitors(self, position: Position) -> list[Move]:
        return super().visitors(self.open_to_me(position))

    def hosting(self, player: Player, noble: str) -> Player:
        return super().hosting(player.with_pile("claimed", without(player.pile("claimed"), noble)), noble)
