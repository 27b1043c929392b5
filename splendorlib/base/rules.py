"""The rules of base Splendor. Dealing, reserving and hiding cards are in `common/market.py`.

A turn is the list of steps in `turn_steps`. Each step may ask a question, with a method that lists the
answers, and has a method that carries an answer out. `me` is always the player whose turn it is.
`in_play` holds the modules, which `hooks.py` describes. With no module and no power it is empty.
"""

from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache
from itertools import combinations

from gamelab import Move, Outcome, Source
from gamelab.core.steps import Pending, Step, first
from gamelab.i18n import N_
from splendorlib.base.guards import guard_steps
from splendorlib.base.market import ModularMarket
from splendorlib.base.position import Player, Position
from splendorlib.common.colours import Amounts, plus
from splendorlib.common.payment import beyond, ways_to_pay, ways_to_pay_double
from splendorlib.common.position import move, without

PILE_FOR_TWO = 4
WILD = -1
"""Gold is the last colour."""


class Rules(ModularMarket):
    def turn_steps(self) -> tuple[str, ...]:
        steps: tuple[str, ...] = ("action", "refill", "return", "noble", "end")
        for module in self.in_play:
            steps = module.turn_steps(steps)
        return steps

    def step_kinds(self) -> dict[str, Step]:
        kinds = super().step_kinds() | {
            "invite": Step(self.deal_noble, self.noble_deals, source=lambda position: Source("nobles", True)),
            "action": Step(self.act, self.actions, explicit=True),
            "pay": Step(self.pay, self.payments),
            "return": Step(self.give_back, self.returns),
            "noble": Step(self.receive_noble, self.noble_choices),
            "end": Step(self.end_turn),
        }
        for module in self.in_play:
            kinds |= module.steps()
        return kinds

    def decider(self, position: Position) -> int:
        return position.turn % self.players

    @cached_property
    def kinds(self) -> dict[str, Step]:
        kinds = self.step_kinds()
        return guard_steps(kinds, self.module_actions) if self.has_own_rules else kinds

    # Setting up

    def initial(self) -> Position:
        bank = self.full_bank()
        newcomer = Player(tokens=(0,) * len(bank), bonuses=(0,) * (len(bank) - 1))
        position = Position(
            bank=bank,
            decks=self.full_decks(),
            market=self.empty_market(),
            nobles=(),
            players=(newcomer,) * self.players,
            steps=(("refill",), *[("invite",)] * self.nobles_dealt(), *self.whole_turn),
        )
        for module in self.in_play:
            position = module.set_up(position)
        return position

    def noble_deals(self, position: Position) -> list[Move]:
        placed = (*position.nobles, *self.nobles_taken(position))
        return [move("deal", noble) for noble in self.noble if noble not in placed]

    def deal_noble(self, position: Position, deal: Move) -> Position:
        return position._replace(nobles=position.nobles + deal.args)

    # The main action

    @cached_property
    def module_actions(self) -> tuple[str, ...]:
        return tuple(verb for module in self.in_play for verb in module.actions)

    def actions(self, position: Position) -> list[Move]:
        found = [*self.takes(position), *self.reservations(position), *self.purchases(position)]
        for verb in self.module_actions:
            found += self.answers(position, (verb,))
        return found or [move("pass")]

    def act(self, position: Position, action: Move) -> Position:
        if action.verb == "pass":
            return position._replace(passes=position.passes + 1)
        if position.passes:
            position = position._replace(passes=0)
        for module in self.in_play:
            if steps := module.after_action(position, action):
                position = first(position, *steps)
        if action.verb == "take":
            return self.take(position, action.args)
        if action.verb == "reserve":
            return self.reserve(position, action.args)
        if action.verb == "buy":
            return self.buy(position, action.args[0])
        after: Position = self.kinds[action.verb].do(position, action)
        return after

    def takes(self, position: Position) -> tuple[Move, ...]:
        return _takes(self.palette.names, position.bank[:-1])

    def take(self, position: Position, colours: Sequence[str]) -> Position:
        return position.taking(self.palette.numbers(colours))

    def on_offer(self, position: Position) -> list[str]:
        """The market cards that the mover may buy or reserve."""
        cards = position.face_up()
        for module in self.in_play:
            cards = module.on_offer(position, cards)
        return cards

    def reservations(self, position: Position) -> list[Move]:
        if len(position.me.reserved) >= self.reserve_limit:
            return []
        return self.reserve_moves(position, self.on_offer(position))

    def reserve(self, position: Position, what: Sequence[str]) -> Position:
        if position.bank[WILD]:
            position = position.taking([WILD])
        return self.reserve_card(position, what)

    # Buying

    def purchases(self, position: Position) -> list[Move]:
        me = position.me
        cards = (*self.on_offer(position), *me.known_reserve)
        return [*map(self.move_for["buy"], self.affordable(me, cards))]

    def purse(self, player: Player) -> Player:
        """The player, with all that they could spend counted as tokens."""
        for module in self.in_play:
            player = module.purse(player)
        return player

    def wild_worth(self, player: Player) -> int:
        """How many gems of one colour each of the player's gold pays for."""
        worth = 1
        for module in self.in_play:
            worth = module.wild_worth(player, worth)
        return worth

    def affordable(self, me: Player, cards: Iterable[str]) -> list[str]:
        """The cards for which `payments` would find a way. Every turn asks this, so it builds none."""
        found = self.within_means(self.purse(me), cards, self.wild_worth(me))
        for module in self.in_play:
            found = module.may_gain(me, found)
        return found

    def due(self, me: Player, card: str) -> Amounts:
        """What a card costs after bonuses."""
        return beyond(self.cost[card], me.bonuses)

    def payments(self, position: Position, card: str) -> list[Move]:
        ways = self.ways(position.me, card, self.auto_pay)
        return [_payment(self.palette.names, way) for way in ways]

    def ways(self, me: Player, card: str, thrifty: bool) -> list[Amounts]:
        """Each way to pay for a card in tokens. `thrifty` keeps only the one with least gold."""
        find = ways_to_pay if self.wild_worth(me) == 1 else ways_to_pay_double
        return find(self.due(me, card), me.tokens, thrifty)

    def pay(self, position: Position, payment: Move, card: str) -> Position:
        return self.paid_for(position.giving_back(self.palette.numbers(payment.args)), card)

    @cached_property
    def after_purchase(self) -> tuple[Pending, ...]:
        return tuple(step for module in self.in_play for step in module.after_purchase())

    def paid_for(self, position: Position, card: str) -> Position:
        if self.after_purchase:
            position = first(position, *self.after_purchase)
        return self.gain(self.lift(position, card), card)

    def gain(self, position: Position, card: str) -> Position:
        """The mover owns a card from now on, and its power comes next."""
        position, power = position.with_me(self.with_card(position.me, card)), self.card[card].steps()
        return first(position, *power) if power else position

    def with_card(self, player: Player, card: str) -> Player:
        """The player with one more card, its points and its bonus."""
        owner = player._replace(
            cards=(*player.cards, card),
            points=player.points + self.card[card].points,
            bonuses=plus(player.bonuses, *self.bonus[card]),
        )
        for module in self.in_play:
            owner = module.cards_changed(player, owner)
        return owner

    def without_card(self, player: Player, card: str) -> Player:
        """The reverse of `with_card`, which the base game never needs."""
        colour, count = self.bonus[card]
        rest = player._replace(
            cards=without(player.cards, card),
            points=player.points - self.card[card].points,
            bonuses=plus(player.bonuses, colour, -count),
        )
        for module in self.in_play:
            rest = module.cards_changed(player, rest)
        return rest

    @cached_property
    def _cards_score_for_cards(self) -> bool:
        return any(card.power.points_per_card for card in self.powered.values())

    def points_gained(self, player: Player, card: str) -> int:
        """What one more card would add to a player's points."""
        if self._cards_score_for_cards:
            return self.with_card(player, card).points - player.points
        return self.card[card].points

    # The end of a turn

    def tokens_held(self, player: Player) -> int:
        return sum(player.tokens)

    def limit_for(self, player: Player) -> int:
        limit = self.token_limit
        for module in self.in_play:
            limit = module.token_limit(player, limit)
        return limit

    def excess(self, position: Position) -> int:
        """How many tokens the mover holds above the limit."""
        me = position.me
        return self.tokens_held(me) - (self.limit_for(me) if self.in_play else self.token_limit)

    def returns(self, position: Position) -> list[Move]:
        if self.excess(position) <= 0:
            return []
        held = zip(self.palette.names, position.me.tokens, strict=True)
        return [move("return", colour) for colour, count in held if count]

    def give_back(self, position: Position, token: Move) -> Position:
        return first(position.giving_back(self.palette.numbers(token.args)), ("return",))

    def counted(self, player: Player) -> Amounts:
        """How many cards of each colour a player has, for nobles and other tiles."""
        counts = player.bonuses
        for module in self.in_play:
            counts = module.counted(player, counts)
        return counts

    def nobles_open(self, position: Position, player: Player) -> tuple[str, ...]:
        """The nobles who may visit a player."""
        nobles = position.nobles
        for module in self.in_play:
            nobles = module.nobles_open(player, nobles)
        return nobles

    def tiles_met(self, player: Player, tiles: Iterable[str]) -> list[str]:
        """Those of these tiles whose cards a player owns."""
        owned, needs, found = self.counted(player), self.needs, []
        for tile in tiles:
            for colour, amount in needs[tile]:
                if owned[colour] < amount:
                    break
            else:
                found.append(tile)
        return found

    def noble_choices(self, position: Position) -> list[Move]:
        me = position.me
        met = self.tiles_met(me, self.nobles_open(position, me))
        return [move("noble", noble) for noble in met] if met else []

    def receive_noble(self, position: Position, choice: Move) -> Position:
        noble = choice.args[0]
        return position.with_me(
            self.with_noble(position.me, noble), nobles=without(position.nobles, noble), passes=0
        )

    def with_noble(self, player: Player, noble: str) -> Player:
        return player._replace(
            nobles=(*player.nobles, noble), points=player.points + self.noble[noble].points
        )

    def end_turn(self, position: Position) -> Position:
        turn = position.turn + 1
        position = position._replace(turn=turn, steps=self.turn_of(position.players[turn % self.players]))
        return position._replace(steps=()) if self.ending(position) else position

    # The end of the game

    def scores(self, position: Position) -> tuple[int, ...]:
        return tuple([player.points for player in position.players])

    def last_round(self, position: Position) -> bool:
        """Whether the game stops once this round is complete."""
        if self.goal:
            return any(self.goal.qualifies(position, seat) for seat in range(self.players))
        return max(self.scores(position)) >= self.target

    def ending(self, position: Position) -> str | None:
        """Why the game stops before the next turn, if it does."""
        if position.seat == 0 and self.last_round(position):
            return self.goal.goal_name if self.goal else N_("points")
        return N_("deadlock") if position.passes >= self.players else None

    def rank(self, position: Position, seat: int) -> tuple[int, ...]:
        """The highest wins: any goal comes first, then most points, fewest cards and most nobles."""
        player = position.players[seat]
        nobles = len(player.nobles) if self.noble_tiebreak else 0
        rank = self.scores(position)[seat], -player.card_count, nobles
        return (self.goal.qualifies(position, seat), *rank) if self.goal else rank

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


@lru_cache(maxsize=20_000)
def _payment(names: tuple[str, ...], tokens: Amounts) -> Move:
    return move("pay", *(name for name, count in zip(names, tokens, strict=True) for _token in range(count)))
