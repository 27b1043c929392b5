"""The rules of The Counterfeiters. Without the expansion nobody owns its cards, so none of this applies.

A power that is bought after the main action, and a new royal's ability, is the step of the same name.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from operator import add
from typing import Any, NamedTuple

from gamelab import Move, Source
from gamelab.core.options import flag
from gamelab.core.steps import Pending, Step, first
from splendorlib.base.position import UNSEEN, move, put, without
from splendorlib.duel.cards import Royal
from splendorlib.duel.components import DECKS
from splendorlib.duel.counterfeiters import glass
from splendorlib.duel.counterfeiters.cards import COUNTERFEITER, NEW_ROYALS, WITH_POWER, Counterfeiter
from splendorlib.duel.counterfeiters.glass import AT_GLASS, DISCOUNTS, TOKENS
from splendorlib.duel.grid import NUMBER
from splendorlib.duel.position import Player, Position
from splendorlib.duel.rules import BAG, DONE, Rules, or_done, royal_steps
from splendorlib.pieces.cards import Piece
from splendorlib.pieces.colours import Amounts, Palette, plus
from splendorlib.pieces.decks import Decks
from splendorlib.pieces.payment import beyond
from splendorlib.pieces.reach import Means

ROW_SIZE = 3
LOOK = 3
"""How many cards `buy_deck_pick` shows."""
ANY = "any"
COSTS_A_PRIVILEGE = ("buy_extra_turn", "buy_steal")
NINE_CROWNS, NINE_IN_A_COLOUR = (
    next(royal.id for royal in NEW_ROYALS if royal.ability == ability)
    for ability in ("win_nine_crowns", "win_nine_colour")
)


class Workshop(NamedTuple):
    """What the expansion lays on the table. Its two decks are whatever is not in sight."""

    row: tuple[str, ...] = ("",) * ROW_SIZE
    looking: tuple[str, ...] = ()
    """The jewel cards that the owner of `buy_deck_pick` is choosing among."""
    under: tuple[str, ...] = ()
    """The cards which that player has put under their decks, the first one uppermost."""


def workshop(position: Position) -> Workshop:
    table: Workshop = position.expansion
    return table


def with_workshop(position: Position, **changes: Any) -> Position:
    return position._replace(expansion=workshop(position)._replace(**changes))


def has(player: Player, power: str) -> bool:
    return WITH_POWER[power] in player.extras


@lru_cache(maxsize=1024)
def discount_uses(cards: tuple[str, ...]) -> tuple[str, ...]:
    """The discounts among these cards' powers, each as often as one purchase allows it."""
    powers = [COUNTERFEITER[card].ability for card in sorted(cards)]
    return tuple(power for power in powers if power in DISCOUNTS for _ in range(DISCOUNTS[power].times))


def discounts_taken(position: Position) -> list[tuple[str, str]]:
    """(power, colour) for each discount on the purchase under way. They are kept as `F07=red`."""
    pairs = (use.split("=") for use in position.used if "=" in use)
    return [(COUNTERFEITER[card].ability, colour) for card, colour in pairs]


@dataclass(frozen=True, eq=False, repr=False)
class CounterfeiterRules(Rules):
    counterfeiters: bool = field(default=False, kw_only=True)

    def __post_init__(self) -> None:
        flag("counterfeiters", self.counterfeiters)
        super().__post_init__()

    def colours(self) -> Palette:
        return TOKENS if self.counterfeiters else super().colours()

    def printed_royals(self) -> tuple[Royal, ...]:
        return super().printed_royals() + NEW_ROYALS * self.counterfeiters

    def other_pieces(self) -> tuple[Piece, ...]:
        return super().other_pieces() + tuple(self.counterfeiter.values())

    def printed_decks(self) -> Decks:
        return super().printed_decks() | (
            {Counterfeiter: COUNTERFEITER.values()} if self.counterfeiters else {}
        )

    def best_means(self, owned: Sequence[Piece]) -> Means:
        """As if glass were free to hold and to spend, and a privilege were doubled."""
        means = super().best_means(owned)
        if not self.counterfeiters:
            return means
        relief = sum(discount.amount * discount.times for discount in DISCOUNTS.values())
        return means._replace(limit=means.limit + means.gems["glass"] + 1, relief=relief)

    @cached_property
    def counterfeiter(self) -> dict[str, Counterfeiter]:
        """This game's counterfeiter cards, by id."""
        return self.deck_of(Counterfeiter) if self.counterfeiters else {}

    @cached_property
    def named_gold(self) -> dict[str, int]:
        return {card.id: card.cost["gold"] for card in self.counterfeiter.values()}

    def counterfeiter_deck(self, position: Position) -> list[str]:
        seen = {*workshop(position).row, *position.me.extras, *position.rival.extras}
        return [card for card in self.counterfeiter if card not in seen]

    def purse(self, player: Player, card: str) -> Amounts:
        """A player's tokens, less the gold that a card's cost names: nothing else can pay for that."""
        return plus(player.tokens, len(player.tokens) - 1, -self.named_gold.get(card, 0))

    def pieces(self, position: Position) -> dict[int | None, list[str]]:
        held = super().pieces(position)
        if self.counterfeiters:
            row, looking, _under = workshop(position)
            face_down = len(self.counterfeiter_deck(position)) + len(self.royal_deck(position))
            looked_at = [card if card in self.card else UNSEEN for card in looking]
            held[None] += [*filter(None, row), *looked_at, *UNSEEN * face_down]
        return held

    def turn_steps(self) -> tuple[str, ...]:
        steps = super().turn_steps()
        return (*steps[:-2], "powers", *steps[-2:]) if self.counterfeiters else steps

    def step_kinds(self) -> dict[str, Step]:
        if not self.counterfeiters:
            return super().step_kinds()
        from_deck, from_royals = Source("counterfeiters", stacked=True), Source("royals", stacked=True)
        return super().step_kinds() | {
            "restock": Step(self.restock, self.restockings, source=lambda position: from_deck),
            "invite": Step(self.invite, self.invitations, source=lambda position: from_royals),
            "discount": Step(self.discount, self.discounts),
            "take_matching": Step(self.lift_matching, self.matching_lifts),
            "more": Step(self.lift_more, self.further_lifts),
            "second": Step(self.reserve_second, lambda position: or_done(self.reservations(position))),
            "powers": Step(self.use_power, self.power_choices),
            "spend": Step(lambda position, payment, card: self.spend(position, payment), self.power_payments),
            "buy_royal": Step(self.buy_royal, self.royal_choices),
            "buy_extra_turn": Step(lambda position: first(position, ("extra_turn",))),
            "buy_steal": Step(self.steal, self.thefts),
            "buy_deck_pick": Step(self.look, self.looks),
            "peek": Step(self.peek, self.draws, source=self.deck_source),
            "pick": Step(self.pick, lambda position: among_those_seen("reserve", position)),
            "bury": Step(self.bury, lambda position: among_those_seen("bury", position)),
            "free_reserve": Step(lambda position: first(position, ("reserve",), ("refill",))),
            "take_gold": Step(self.lift, lambda position: self.lifts(position, "gold")),
            "take_one_kind": Step(self.lift_first_of_a_kind, self.lifts),
            "take_any_three": Step(self.lift_first_of_three, self.lifts),
            "draw_two": Step(lambda position: first(position, ("grab",), ("grab",))),
            "grab": Step(self.grab, self.in_the_bag, source=lambda position: BAG),
            "free_counterfeiter": Step(self.claim, self.claims),
            "gift": Step(self.receive, self.counterfeiter_deals, source=lambda position: from_deck),
        }

    # Setting up, and dealing

    def initial(self) -> Position:
        position = super().initial()
        if not self.counterfeiters:
            return position
        places = len(super().printed_royals())
        steps = (position.steps[0], ("restock",), *[("invite",)] * places, *position.steps[1:])
        return position._replace(royals=("",) * places, expansion=Workshop(), steps=steps)

    def counterfeiter_deals(self, position: Position) -> list[Move]:
        return [move("deal", card) for card in self.counterfeiter_deck(position)]

    def restockings(self, position: Position) -> list[Move]:
        return self.counterfeiter_deals(position) if "" in workshop(position).row else []

    def restock(self, position: Position, deal: Move) -> Position:
        row = workshop(position).row
        return first(with_workshop(position, row=put(row, row.index(""), deal.args[0])), ("restock",))

    def royal_deck(self, position: Position) -> list[str]:
        seen = {*position.royals, *position.me.royals, *position.rival.royals}
        return [royal for royal in self.royal if royal not in seen]

    def invitations(self, position: Position) -> list[Move]:
        return [move("deal", royal) for royal in self.royal_deck(position) if "" in position.royals]

    def invite(self, position: Position, deal: Move) -> Position:
        return position._replace(royals=put(position.royals, position.royals.index(""), deal.args[0]))

    # Cards that were put under a deck come last, in their order

    def underneath(self, position: Position, row: int) -> tuple[str, ...]:
        return (
            tuple(c for c in workshop(position).under if self.row_of[c] == row) if self.counterfeiters else ()
        )

    def maybe_on_top(self, position: Position, row: int) -> tuple[str, ...]:
        return position.decks[row] or self.underneath(position, row)[:1]

    def off_the_deck(self, position: Position, card: str) -> Position:
        if position.decks[self.row_of[card]]:
            return super().off_the_deck(position, card)
        return with_workshop(position, under=without(workshop(position).under, card))

    def deck_size(self, position: Position, row: int) -> int:
        size = super().deck_size(position, row) + len(self.underneath(position, row))
        if self.counterfeiters:
            size -= (workshop(position).looking + workshop(position).under).count(UNSEEN + DECKS[row])
        return size

    def known_to_rival(self, position: Position, card: str) -> bool:
        """A card is no secret from the player who put it under the deck."""
        return has(position.rival, "buy_deck_pick") and card in workshop(position).under

    def draw(self, position: Position, deal: Move, deck: str) -> Position:
        card = deal.args[0]
        return self.keep(self.off_the_deck(position, card), card, not self.known_to_rival(position, card))

    # Buying, with discounts

    def for_sale(self, position: Position) -> list[str]:
        cards = super().for_sale(position)
        return [*cards, *filter(None, workshop(position).row)] if self.counterfeiters else cards

    def affordable(self, me: Player, cards: Iterable[str]) -> list[str]:
        if not self.counterfeiters:
            return super().affordable(me, cards)
        means, gold, uses = [*map(add, me.tokens, me.bonuses)], me.tokens[-1], discount_uses(me.extras)
        best_saving = 2 * (me.tokens[AT_GLASS] + gold) if uses else 0  # no glass replaces more than 2 tokens
        found = []
        for card in cards:
            short, spare_gold = self.shortfall(card, means), gold - self.named_gold.get(card, 0)
            if 0 <= spare_gold < short <= spare_gold + best_saving:
                short = glass.least_gold(beyond(self.cost[card], me.bonuses), self.purse(me, card), uses)
            if short <= spare_gold:
                found.append(card)
        return found

    def buy(self, position: Position, card: str) -> Position:
        position = super().buy(position, card)
        return first(position, ("discount", card)) if position.me.extras else position

    def due(self, position: Position, card: str) -> Amounts:
        due = super().due(position, card)
        for power, colour in discounts_taken(position):
            due = DISCOUNTS[power].applied(due, colour)
        return due

    def discounts(self, position: Position, card: str) -> list[Move]:
        uses = discount_uses(position.me.extras)
        for power, _colour in discounts_taken(position):
            uses = without(uses, power)
        due, tokens = self.due(position, card), self.purse(position.me, card)
        found = [move("use", WITH_POWER[power], colour) for power, colour in glass.ways_on(due, tokens, uses)]
        return or_done(found) if glass.gold_needed(due, tokens) <= tokens[-1] else found

    def discount(self, position: Position, choice: Move, card: str) -> Position:
        if choice == DONE:
            return position
        return first(position._replace(used=(*position.used, "=".join(choice.args))), ("discount", card))

    def payments(self, position: Position, card: str) -> list[Move]:
        if card in self.card:
            return super().payments(position, card)
        ways = self.ways_to_hand_over(self.due(position, card), self.purse(position.me, card))
        return [move(way, *["gold"] * self.named_gold[card]) for way in ways]

    def acquire(self, position: Position, card: str) -> Position:
        if position.used:
            position = position._replace(used=tuple(use for use in position.used if "=" not in use))
        if card in self.card:
            return super().acquire(position, card)
        me, row = position.me, workshop(position).row
        owner = self.employing(me, card)
        position = with_workshop(position, row=tuple("" if slot == card else slot for slot in row))
        return first(position.with_me(owner), ("restock",), *royal_steps(me, owner))

    def employing(self, player: Player, card: str) -> Player:
        return player._replace(
            extras=(*player.extras, card), crowns=player.crowns + COUNTERFEITER[card].crowns
        )

    # Powers that are always at work

    def reserve_size(self, player: Player) -> int:
        return self.reserve_limit + 2 * has(player, "big_reserve")

    def reserving_steps(self, position: Position) -> tuple[Pending, ...]:
        reserve, refill = super().reserving_steps(position)
        return (reserve, ("second",), refill) if has(position.me, "big_reserve") else (reserve, refill)

    def reserve_second(self, position: Position, choice: Move) -> Position:
        return position if choice == DONE else self.reserve(position, choice)

    def counted_tokens(self, player: Player) -> Amounts:
        return put(player.tokens, AT_GLASS, 0) if has(player, "glass_off_limit") else player.tokens

    def act_optionally(self, position: Position, action: Move) -> Position:
        doubler = WITH_POWER["double_privilege"]
        if action.verb == "privilege" and doubler in position.me.extras and doubler not in position.used:
            position = first(position._replace(used=(*position.used, doubler)), ("more", ANY, "1"))
        return super().act_optionally(position, action)

    def matching_lifts(self, position: Position) -> list[Move]:
        return (
            self.lifts(position) if has(position.me, "better_matching") else super().matching_lifts(position)
        )

    def lift_matching(self, position: Position, choice: Move) -> Position:
        colour = position.grid[NUMBER[choice.args[0]]]
        if has(position.me, "better_matching") and colour == self.newest_colour(position.me):
            position = first(position, ("more", colour, "1"))
        return self.lift(position, choice)

    def lifts(self, position: Position, kind: str = ANY) -> list[Move]:
        return self.cell_moves("lift", position, self.palette.names[:-1] if kind == ANY else (kind,))

    def further_lifts(self, position: Position, kind: str, most: str) -> list[Move]:
        return or_done(self.lifts(position, kind)) if int(most) else []

    def lift_more(self, position: Position, choice: Move, kind: str, most: str) -> Position:
        if choice == DONE:
            return position
        return first(self.lift(position, choice), ("more", kind, str(int(most) - 1)))

    # Powers that are bought after the main action

    def glass_for(self, player: Player, card: str) -> Amounts:
        """What one use of a power costs in tokens."""
        price = {"buy_royal": 1 + len(player.royals), "buy_deck_pick": 2}.get(COUNTERFEITER[card].ability, 1)
        return (*[0] * AT_GLASS, price)

    def power_payments(self, position: Position, card: str) -> list[Move]:
        return self.ways_to_hand_over(self.glass_for(position.me, card), position.me.tokens)

    def would_work(self, position: Position, power: str) -> bool:
        """Whether a power has anything to do now."""
        match power:
            case "buy_extra_turn":
                return not position.again
            case "buy_deck_pick":
                return bool(self.looks(position))
        return bool(self.royal_choices(position) if power == "buy_royal" else self.thefts(position))

    def power_choices(self, position: Position) -> list[Move]:
        me = position.me
        if not any(me.tokens[AT_GLASS:]):
            return []
        return or_done(
            [
                move("use", card.id)
                for card in map(COUNTERFEITER.__getitem__, sorted(me.extras))
                if card.timing == "end_of_turn"
                and card.id not in position.used
                and (me.privileges or card.ability not in COSTS_A_PRIVILEGE)
                and self.power_payments(position, card.id)
                and self.would_work(position, card.ability)
            ]
        )

    def use_power(self, position: Position, choice: Move) -> Position:
        if choice == DONE:
            return position
        card = COUNTERFEITER[choice.args[0]]
        if card.ability in COSTS_A_PRIVILEGE:
            position = self.spend_privilege(position)
        position = position._replace(used=(*position.used, card.id))
        return first(position, ("spend", card.id), (card.ability,), ("powers",))

    def buy_royal(self, position: Position, choice: Move) -> Position:
        return first(self.welcome(position, choice), ("invite",))

    def looks(self, position: Position) -> list[Move]:
        return [move("look", *way.args) for way in self.reservations(position) if way.args[0] == "deck"]

    def look(self, position: Position, choice: Move) -> Position:
        return first(position, *[("peek", choice.args[1])] * LOOK, ("pick",), ("bury",))

    def peek(self, position: Position, deal: Move, deck: str) -> Position:
        looking = workshop(position).looking + deal.args
        return with_workshop(self.off_the_deck(position, deal.args[0]), looking=looking)

    def pick(self, position: Position, choice: Move) -> Position:
        card = choice.args[0]
        position = with_workshop(position, looking=without(workshop(position).looking, card))
        return self.keep(position, card, secretly=True)

    def bury(self, position: Position, choice: Move) -> Position:
        _row, looking, under = workshop(position)
        position = with_workshop(
            position, looking=without(looking, choice.args[0]), under=under + choice.args
        )
        return first(position, ("bury",))

    # The new royals

    def lift_first_of_a_kind(self, position: Position, choice: Move) -> Position:
        return self.lift_more(position, choice, position.grid[NUMBER[choice.args[0]]], "4")

    def lift_first_of_three(self, position: Position, choice: Move) -> Position:
        return self.lift_more(position, choice, ANY, "3")

    def grab(self, position: Position, drawn: Move) -> Position:
        return position.spending(-count for count in self.palette.amounts(drawn.args))

    def claims(self, position: Position) -> list[Move]:
        cards = [*filter(None, workshop(position).row), *["deck"] * bool(self.counterfeiter_deck(position))]
        return [move("claim", card) for card in cards]

    def claim(self, position: Position, choice: Move) -> Position:
        return first(position, ("gift",)) if choice.args[0] == "deck" else self.receive(position, choice)

    def receive(self, position: Position, choice: Move) -> Position:
        return self.acquire(position, choice.args[0])

    def goals(self, player: Player) -> tuple[int, int, int]:
        points, crowns, colour = super().goals(player)
        return points, crowns - (NINE_CROWNS in player.royals), colour - (NINE_IN_A_COLOUR in player.royals)


def among_those_seen(verb: str, position: Position) -> list[Move]:
    return [move(verb, card) for card in workshop(position).looking]
