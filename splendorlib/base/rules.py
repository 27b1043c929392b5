"""The rules of base Splendor.

A turn is the list of steps in `turn_steps`. Each step may ask a question, with a method that lists the
answers, and has a method that carries an answer out. `me` is always the player whose turn it is.
"""

from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache
from itertools import combinations, compress
from operator import add

from gamelab import Move, Outcome, Source
from gamelab.core.steps import Pending, Step, first
from gamelab.words import N_
from splendorlib.base.components import Components
from splendorlib.base.position import Player, Position, move, put, without
from splendorlib.pieces.colours import Amounts, plus
from splendorlib.pieces.payment import beyond, ways_to_pay

PILE_FOR_TWO = 4
WILD = -1
"""Gold is the last colour."""


class Rules(Components):
    def turn_steps(self) -> tuple[str, ...]:
        return ("action", "refill", "return", "noble", "end")

    def step_kinds(self) -> dict[str, Step]:
        return {
            "invite": Step(self.invite, self.invitations, source=lambda position: Source("nobles", True)),
            "action": Step(self.act, self.actions, explicit=True),
            "pay": Step(self.pay, self.payments),
            "draw": Step(self.draw, self.draws, source=self.deck_source),
            "refill": Step(self.refill, self.refills, source=self.refill_source),
            "return": Step(self.give_back, self.returns),
            "noble": Step(self.welcome, self.visitors),
            "end": Step(self.end_turn),
        }

    @cached_property
    def whole_turn(self) -> tuple[Pending, ...]:
        return tuple((name,) for name in self.turn_steps())

    def decider(self, position: Position) -> int:
        return position.turn % self.players

    def turn(self, position: Position) -> int:
        return position.turn

    # Setting up, and dealing

    def initial(self) -> Position:
        bank, sizes = self.full_bank(), self.row_sizes()
        newcomer = Player(tokens=(0,) * len(bank), bonuses=(0,) * (len(bank) - 1))
        return Position(
            bank=bank,
            decks=tuple(tuple(sorted(c.id for c in self.card.values() if c.deck == deck)) for deck in sizes),
            market=tuple(("",) * size for size in sizes.values()),
            nobles=(),
            players=(newcomer,) * self.players,
            steps=(("refill",), *[("invite",)] * self.nobles_dealt(), *self.whole_turn),
        )

    def invitations(self, position: Position) -> list[Move]:
        placed = position.nobles + sum((player.nobles for player in position.players), ())
        return [move("deal", noble) for noble in self.noble if noble not in placed]

    def invite(self, position: Position, deal: Move) -> Position:
        return position._replace(nobles=position.nobles + deal.args)

    @cached_property
    def _deals(self) -> dict[str, Move]:
        return {card: move("deal", card) for card in self.card}

    def draws(self, position: Position, deck: str) -> tuple[Move, ...]:
        return tuple(map(self._deals.__getitem__, position.decks[self.deck_names.index(deck)]))

    def deck_source(self, position: Position, deck: str) -> Source:
        return Source(f"deck {deck}", stacked=True)

    def off_the_deck(self, position: Position, card: str) -> tuple[tuple[str, ...], ...]:
        row = self.row_of[card]
        return put(position.decks, row, without(position.decks[row], card))

    def deck_to_refill_from(self, position: Position) -> str:
        """The first deck that has both a gap in its row and a card to fill it, if there is one."""
        for row, slots in enumerate(position.market):
            if "" in slots and position.decks[row]:
                return self.deck_names[row]
        return ""

    def refills(self, position: Position) -> tuple[Move, ...]:
        deck = self.deck_to_refill_from(position)
        return self.draws(position, deck) if deck else ()

    def refill_source(self, position: Position) -> Source:
        return self.deck_source(position, self.deck_to_refill_from(position))

    def refill(self, position: Position, deal: Move) -> Position:
        card = deal.args[0]
        row = self.row_of[card]
        slots = position.market[row]
        market = put(position.market, row, put(slots, slots.index(""), card))
        position = position._replace(market=market, decks=self.off_the_deck(position, card))
        return first(position, ("refill",)) if self.deck_to_refill_from(position) else position

    # The main action

    def actions(self, position: Position) -> list[Move]:
        found = [*self.takes(position), *self.reservations(position), *self.purchases(position)]
        return found or [move("pass")]

    def act(self, position: Position, action: Move) -> Position:
        if action.verb == "pass":
            return position._replace(passes=position.passes + 1)
        if position.passes:
            position = position._replace(passes=0)
        if action.verb == "take":
            return self.take(position, action.args)
        if action.verb == "reserve":
            return self.reserve(position, action.args)
        return self.buy(position, action.args[0])

    def takes(self, position: Position) -> tuple[Move, ...]:
        return _takes(self.palette.names, position.bank[:-1])

    def take(self, position: Position, colours: Sequence[str]) -> Position:
        return position.taking(self.palette.numbers(colours))

    def on_offer(self, position: Position) -> list[str]:
        """The market cards that the mover may lay hands on."""
        return position.face_up()

    def reservations(self, position: Position) -> list[Move]:
        if len(position.me.reserved) >= self.reserve_limit:
            return []
        decks = compress(self.deck_names, position.decks)
        face_up = [move("reserve", card) for card in self.on_offer(position)]
        return face_up + [move("reserve", "deck", name) for name in decks]

    def reserve(self, position: Position, what: Sequence[str]) -> Position:
        if position.bank[WILD]:
            position = position.taking([WILD])
        if what[0] == "deck":
            return first(position, ("draw", what[1]))
        position = self.lift(position, what[0])
        return position.with_me(position.me._replace(reserved=(*position.me.reserved, what[0])))

    def draw(self, position: Position, deal: Move, deck: str) -> Position:
        me = position.me
        me = me._replace(reserved=me.reserved + deal.args, secret=me.secret + deal.args)
        return position.with_me(me, decks=self.off_the_deck(position, deal.args[0]))

    def lift(self, position: Position, card: str) -> Position:
        """Remove a card from the market or from the mover's reserve."""
        me, row = position.me, self.row_of[card]
        if card in me.reserved:
            return position.with_me(
                me._replace(reserved=without(me.reserved, card), secret=without(me.secret, card))
            )
        slots = position.market[row]
        return position._replace(market=put(position.market, row, put(slots, slots.index(card), "")))

    # Buying

    def purchases(self, position: Position) -> list[Move]:
        for_sale = (*self.on_offer(position), *position.me.reserved)
        return [move("buy", card) for card in self.affordable(position.me, for_sale)]

    def affordable(self, me: Player, cards: Iterable[str]) -> list[str]:
        """The cards for which `payments` would find a way. Every turn asks this, so it builds none."""
        means = [*map(add, me.tokens, me.bonuses)]
        found, needs = [], self.needs
        for card in cards:
            gold = me.tokens[WILD]
            for colour, amount in needs[card]:
                if amount > means[colour]:
                    gold -= amount - means[colour]
                    if gold < 0:
                        break
            else:
                found.append(card)
        return found

    def buy(self, position: Position, card: str) -> Position:
        me = position.me
        if card in me.secret:  # buying shows it, even before it is paid for
            position = position.with_me(me._replace(secret=without(me.secret, card)))
        return first(position, ("pay", card))

    def due(self, me: Player, card: str) -> Amounts:
        """What a card costs after bonuses."""
        return beyond(self.cost[card], me.bonuses)

    def payments(self, position: Position, card: str) -> list[Move]:
        ways = self.ways(position.me, card, thrifty=self.auto_pay)
        return [move("pay", *self.palette.tokens(way)) for way in ways]

    def ways(self, me: Player, card: str, thrifty: bool) -> list[Amounts]:
        return ways_to_pay(self.due(me, card), me.tokens, thrifty)

    def pay(self, position: Position, payment: Move, card: str) -> Position:
        return self.paid_for(position.giving_back(self.palette.numbers(payment.args)), card)

    def paid_for(self, position: Position, card: str) -> Position:
        return self.gain(self.lift(position, card), card)

    def gain(self, position: Position, card: str) -> Position:
        return position.with_me(self.owning(position.me, card))

    def owning(self, player: Player, card: str) -> Player:
        """The player with one more card, its points and its bonus."""
        printed = self.card[card]
        return player._replace(
            cards=(*player.cards, card),
            points=player.points + printed.points,
            bonuses=plus(player.bonuses, self.palette.number[printed.bonus], 1),
        )

    # The end of a turn

    def tokens_held(self, player: Player) -> int:
        return sum(player.tokens)

    def excess(self, position: Position) -> int:
        """How many tokens the mover holds above the limit."""
        return self.tokens_held(position.me) - self.token_limit

    def returns(self, position: Position) -> list[Move]:
        if self.excess(position) <= 0:
            return []
        held = zip(self.palette.names, position.me.tokens, strict=True)
        return [move("return", colour) for colour, count in held if count]

    def give_back(self, position: Position, token: Move) -> Position:
        return first(position.giving_back(self.palette.numbers(token.args)), ("return",))

    def counted(self, player: Player) -> Amounts:
        """What a noble's requirement counts."""
        return player.bonuses

    def visitors(self, position: Position) -> list[Move]:
        owned, found = self.counted(position.me), []
        for noble in position.nobles:
            for colour, amount in self.needs[noble]:
                if owned[colour] < amount:
                    break
            else:
                found.append(move("noble", noble))
        return found

    def welcome(self, position: Position, choice: Move) -> Position:
        noble = choice.args[0]
        return position.with_me(
            self.hosting(position.me, noble), nobles=without(position.nobles, noble), passes=0
        )

    def hosting(self, player: Player, noble: str) -> Player:
        return player._replace(
            nobles=(*player.nobles, noble), points=player.points + self.noble[noble].points
        )

    def end_turn(self, position: Position) -> Position:
        position = position._replace(turn=position.turn + 1, steps=self.whole_turn)
        return position._replace(steps=()) if self.ending(position) else position

    # The end of the game

    def scores(self, position: Position) -> tuple[int, ...]:
        return tuple([player.points for player in position.players])

    def last_round(self, position: Position) -> bool:
        """Whether the game stops once this round is complete."""
        return max(self.scores(position)) >= self.target

    def ending(self, position: Position) -> str | None:
        """Why the game stops before the next turn, if it does."""
        if position.seat == 0 and self.last_round(position):
            return N_("points")
        return N_("deadlock") if position.passes >= self.players else None

    def rank(self, position: Position, seat: int) -> tuple[int, ...]:
        """The highest wins: most points, then fewest cards, then most nobles."""
        player = position.players[seat]
        return self.scores(position)[seat], -len(player.cards), len(player.nobles) * self.noble_tiebreak

    def outcome(self, position: Position) -> Outcome | None:
        if position.steps:
            return None
        ranks = [self.rank(position, seat) for seat in range(self.players)]
        winners = tuple(seat for seat, rank in enumerate(ranks) if rank == max(ranks))
        return Outcome(winners, self.scores(position), self.ending(position) or "points")


@lru_cache(maxsize=20_000)
def _takes(names: tuple[str, ...], piles: Amounts) -> tuple[Move, ...]:
    """Three different gems (or one of each colour left), or two from a tall pile."""
    stocked = [name for name, pile in zip(names, piles, strict=False) if pile]
    different = [move("take", *gems) for gems in combinations(stocked, min(3, len(stocked))) if gems]
    alike = [
        move("take", name, name) for name, pile in zip(names, piles, strict=False) if pile >= PILE_FOR_TWO
    ]
    return (*different, *alike)
