"""What the powers of cards do. `common/card_powers.py` says which steps each one brings."""

from collections.abc import Callable, Collection, Iterable, Sequence
from functools import cached_property
from itertools import combinations
from operator import mul
from typing import NamedTuple

from gamelab import Move
from gamelab.core.steps import Step, quick_to_copy
from splendorlib.base.hooks import ModuleRules
from splendorlib.base.position import Player, Position
from splendorlib.base.rules import Rules
from splendorlib.common.card_powers import ANY, CardPower
from splendorlib.common.cards import Card, Piece
from splendorlib.common.colours import Amounts, plus
from splendorlib.common.payment import halved
from splendorlib.common.position import move, without
from splendorlib.common.reach import Means

GOLD_CARD = "goldcard"
"""In a payment, one card that stands for two gold. Once owned, they are all alike."""


class Copy(NamedTuple):
    """A copy card that has taken a colour."""

    card: str
    colour: int
    bonuses: int


@quick_to_copy
class Holdings(NamedTuple):
    """What powers add to a player."""

    copies: tuple[Copy, ...] = ()
    discarded: tuple[str, ...] = ()
    claimed: tuple[str, ...] = ()
    """The nobles set aside, whom nobody else can have."""


class ExtraTurns(NamedTuple):
    """Those that the mover has earned, and not yet begun."""

    left: int = 0


class PowerRules(ModuleRules[Rules]):
    """It has only the steps that its game's cards can bring, so that a module may use the others' names."""

    def powers(self) -> list[CardPower]:
        return [card.power for card in self.game.powered.values()]

    @cached_property
    def steps_brought(self) -> frozenset[str]:
        """The names of the steps that the powers in play lead to."""
        powers = self.powers()
        paying = {"pay": any(p.gold for p in powers), "discard": any(p.paid_in_cards for p in powers)}
        return frozenset([*(step[0] for p in powers for step in p.steps), *filter(paying.get, paying)])

    @property
    def copy_doubles(self) -> bool:
        return False

    @cached_property
    def never_free(self) -> Collection[str]:
        return ()

    def set_up(self, position: Position) -> Position:
        position = position.with_each(Holdings())
        return position.with_state(ExtraTurns()) if "extra_turn" in self.steps_brought else position

    def steps(self) -> dict[str, Step]:
        steps = {
            "pay": Step(self.pay, self.payments),
            "discard": Step(self.discard, self.discards),
            "copy": Step(self.copy, self.copy_choices),
            "free": Step(self.take_free, self.free_cards),
            "claim": Step(self.claim, self.claims),
            "noble": Step(self.receive_noble, self.game.noble_choices),
            "take_token": Step(self.take_token, self.tokens_to_take),
            "steal_token": Step(self.steal, self.thefts),
            "extra_turn": Step(self.earn_extra_turn),
            "end": Step(self.end_turn),
        }
        serves = {"noble": "claim", "end": "extra_turn"}
        return {name: step for name, step in steps.items() if serves.get(name, name) in self.steps_brought}

    # The cards, by what they can do

    @cached_property
    def card(self) -> dict[str, Card]:
        return self.game.powered

    def _cards_whose(self, power_fits: Callable[[CardPower], bool]) -> frozenset[str]:
        return frozenset(card.id for card in self.card.values() if power_fits(card.power))

    def colour_of(self, card: str) -> int:
        """That of a card's power, as a number."""
        colour = self.card[card].power.colour
        return self.game.palette.number[colour.name] if colour else 0

    @cached_property
    def lasting_ids(self) -> frozenset[str]:
        return self._cards_whose(lambda power: power.lasts)

    @cached_property
    def gold_card_ids(self) -> frozenset[str]:
        return self._cards_whose(lambda power: power.gold)

    @cached_property
    def copy_card_ids(self) -> frozenset[str]:
        return self._cards_whose(lambda power: power.bonus == "copy")

    @cached_property
    def double_bonus_ids(self) -> frozenset[str]:
        return frozenset(card.id for card in self.game.card.values() if card.bonus_count > 1)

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
        """A discount counts for nothing. Where cards are counted, a double bonus is only one."""
        for card in self.lasting(player):
            counts = plus(counts, self.colour_of(card), -self.card[card].power.discount)
        if self.game.counts_cards:
            for card in (
                player.cards if self.copy_doubles else self.double_bonus_ids.intersection(player.cards)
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
            price = self.card[card].power.count
            if player.unnamed:  # only a card that is known can be discarded
                return sum(self.discardable(player, card).values()) >= price
            return self.game.counted(player)[self.colour_of(card)] >= price
        return card not in self.copy_card_ids or any(player.bonuses)

    # Powers that last. A discount is kept among the bonuses, so that whatever reads a price has it.

    def lasting(self, player: Player) -> Collection[str]:
        return self.lasting_ids and self.lasting_ids.intersection(player.cards)

    def by_colour(self, player: Player, figure: Callable[[CardPower], int]) -> Amounts:
        """The sum of a figure over a player's lasting powers, for each colour."""
        sums = [0] * len(player.bonuses)
        for card in self.lasting(player):
            sums[self.colour_of(card)] += figure(self.card[card].power)
        return tuple(sums)

    def discounts(self, player: Player) -> Amounts:
        return self.by_colour(player, lambda power: power.discount)

    def points_per_card(self, player: Player) -> Amounts:
        return self.by_colour(player, lambda power: power.points_per_card)

    def cards_by_colour(self, player: Player) -> Amounts:
        colours = [
            colour for colour, count in (self.bonus_of(player, card) for card in player.cards) if count
        ]
        return tuple(map(colours.count, range(len(player.bonuses))))

    def points_for_cards(self, player: Player) -> int:
        each = self.points_per_card(player)
        return sum(map(mul, each, self.cards_by_colour(player))) if any(each) else 0

    def cards_changed(self, before: Player, after: Player) -> Player:
        """A copy that leaves takes its bonus along, and the lasting powers are counted again."""
        if len(after.cards) < len(before.cards):
            for copy in (held := after.state(Holdings)).copies:
                if copy.card not in after.cards:
                    after = after.with_state(held._replace(copies=without(held.copies, copy)))
                    after = after._replace(bonuses=plus(after.bonuses, copy.colour, -copy.bonuses))
        if not (self.lasting(before) or self.lasting(after)):
            return after
        bonuses = zip(after.bonuses, self.discounts(after), self.discounts(before), strict=True)
        return after._replace(
            bonuses=tuple(bonus + new - old for bonus, new, old in bonuses),
            points=after.points + self.points_for_cards(after) - self.points_for_cards(before),
        )

    def token_limit(self, player: Player, limit: int) -> int:
        for card in self.lasting(player):
            limit += self.card[card].power.room
        return limit

    # Tokens from the bank, or from a rival

    def tokens_to_take(self, position: Position, colour: str) -> list[Move]:
        names = self.game.palette.names
        wanted = names[:-1] if colour == ANY else (colour,)
        return [
            move("take", name)
            for name, pile in zip(names, position.bank, strict=True)
            if pile and name in wanted
        ]

    def take_token(self, position: Position, choice: Move, colour: str) -> Position:
        return position.taking(self.game.palette.numbers(choice.args))

    def thefts(self, position: Position) -> list[Move]:
        """Among several rivals, the move ends with the number of the player."""
        return [
            move("steal", name, *[seat + 1] * (self.game.players > 2))
            for seat, rival in enumerate(position.players)
            for name, count in zip(self.game.palette.names, rival.tokens[:-1], strict=False)
            if count and seat != position.seat
        ]

    def victim(self, position: Position, theft: Move) -> int:
        return int(theft.args[1]) - 1 if self.game.players > 2 else 1 - position.seat

    def steal(self, position: Position, theft: Move) -> Position:
        return position.taking_from(self.victim(position, theft), self.game.palette.numbers(theft.args[:1]))

    # An extra turn has the number of the turn that earned it, so every round keeps its length.

    def extra_turns(self, position: Position) -> int:
        return position.state(ExtraTurns).left if "extra_turn" in self.steps_brought else 0

    def earn_extra_turn(self, position: Position) -> Position:
        return position.with_state(ExtraTurns(self.extra_turns(position) + 1))

    def end_turn(self, position: Position) -> Position:
        if left := self.extra_turns(position):
            return position.with_state(ExtraTurns(left - 1))._replace(steps=self.game.whole_turn)
        return self.game.end_turn(position)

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
        asked = self.colour_of(card)
        bonuses = {owned: self.bonus_of(me, owned) for owned in me.cards}
        return {
            owned: 1 if self.game.counts_cards else count
            for owned, (colour, count) in sorted(bonuses.items())
            if colour == asked and count
        }

    def discards(self, position: Position, card: str) -> list[Move]:
        """Copies go before any other card. More than the price is paid only if that leaves no exact way."""
        worth, price = self.discardable(position.me, card), self.card[card].power.count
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
        me = position.me
        for card in cards:
            me = self.game.without_card(me, card)
        held = me.state(Holdings)
        return position.with_me(me.with_state(held._replace(discarded=(*held.discarded, *cards))))

    # Copies

    def copy_choices(self, position: Position, card: str) -> list[Move]:
        owned = zip(self.game.palette.names, self.game.counted(position.me), strict=False)
        return [move("copy", colour) for colour, count in owned if count]

    def copy(self, position: Position, choice: Move, card: str) -> Position:
        me, colour = position.me, self.game.palette.number[choice.args[0]]
        double = self.copy_doubles and any(self.bonus_of(me, owned) == (colour, 2) for owned in me.cards)
        return position.with_me(self.with_copy(me, Copy(card, colour, 2 if double else 1)))

    def with_copy(self, player: Player, copy: Copy) -> Player:
        held = player.state(Holdings)
        owner = player.with_state(held._replace(copies=(*held.copies, copy)))
        return self.cards_changed(
            player, owner._replace(bonuses=plus(owner.bonuses, copy.colour, copy.bonuses))
        )

    # Free cards

    def free_cards(self, position: Position, level: str) -> list[Move]:
        game, barred = self.game, self.never_free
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
        """Tokens that a power brings may be spent on a second purchase, before any is given back."""
        powers = [self.card[piece.id].power for piece in owned if piece.id in self.card]
        brought = [
            step for power in powers for step in power.steps if step[0] in ("take_token", "steal_token")
        ]
        has_wild = any(step[1:] == self.game.palette.names[-1:] for step in brought)
        return means._replace(
            relief=2 * sum(power.gold for power in powers),
            limit=means.limit + sum(power.room for power in powers) + len(brought),
            wild=self.game.gold if has_wild else means.wild,
        )

    def gained_free(self, owned: Sequence[Piece]) -> Iterable[Piece]:
        steps = {step for piece in owned if isinstance(piece, Card) for step in piece.steps()}
        return [card for card in self.game.card.values() if ("free", str(card.level)) in steps]
