"""The rules of Splendor Duel. Dealing, reserving and hiding cards are in `common/market.py`.

A turn is the list of steps in `turn_steps`. Each step may ask a question, with a method that lists the
answers, and has a method that carries an answer out. `me` is always the player whose turn it is.
`in_play` holds the modules, which `hooks.py` describes. Without an expansion it is empty.
"""

from collections.abc import Iterable, Mapping, Sequence
from itertools import compress

from gamelab import Move, Outcome, Source
from gamelab.core.steps import Pending, Step, first
from splendorlib.common.colours import GEMS, Amounts, plus
from splendorlib.common.payment import beyond, ways_to_pay
from splendorlib.common.position import move, put
from splendorlib.duel.cards import JOKER, DuelCard
from splendorlib.duel.components import ROYAL_PLACES, Components
from splendorlib.duel.grid import CELLS, EMPTY, LINES, NUMBER, cell_moves, lines_on, next_to_fill
from splendorlib.duel.position import Player, Position

ROYAL_CROWNS = (3, 6)
VICTORIES = ("points", "crowns", "colour")
BAG, ROYAL_DECK = Source("bag"), Source("royals", stacked=True)
REPLENISH, PASS, DONE = move("replenish"), move("pass"), move("done")


class Rules(Components):
    card: Mapping[str, DuelCard]

    def turn_steps(self) -> tuple[str, ...]:
        steps: tuple[str, ...] = ("action", *(["afterwards"] if self.free_order else []), "return", "end")
        for module in self.in_play:
            steps = module.turn_steps(steps)
        return steps

    def step_kinds(self) -> dict[str, Step]:
        kinds = super().step_kinds() | {
            "fill": Step(self.fill, self.fillings, source=lambda position: BAG),
            "action": Step(self.act, self.actions, explicit=True),
            "reserve": Step(self.reserve, self.reservations),
            "pay": Step(self.pay, self.payments),
            "copy": Step(self.pair_joker, lambda position: self.colour_moves("copy", position.me.bonuses)),
            "extra_turn": Step(self.earn_extra_turn),
            "privilege": Step(lambda position: position.gaining_privilege(position.seat)),
            "take_matching": Step(self.take_token, self.matching_tokens),
            "steal": Step(self.steal, self.thefts),
            "royal": Step(self.take_royal, self.royal_choices),
            "invite": Step(self.deal_royal, self.royal_deals, source=lambda position: ROYAL_DECK),
            "afterwards": Step(self.act_late, lambda position: or_done(self.optional_actions(position))),
            "return": Step(self.give_back, self.returns),
            "end": Step(self.end_turn),
        }
        for module in self.in_play:
            kinds |= module.steps()
        return kinds

    def initial(self) -> Position:
        nothing = (0,) * len(self.palette)
        starter = Player(tokens=nothing, bonuses=nothing[:-1], colour_points=nothing[: len(GEMS)])
        laid_out = () if self.royals_dealt else tuple(self.royal)
        position = Position(
            grid=(EMPTY,) * len(CELLS),
            bag=self.all_tokens,
            decks=self.full_decks(),
            market=self.empty_market(),
            royals=laid_out + ("",) * (ROYAL_PLACES - len(laid_out)),
            players=(starter, starter._replace(privileges=1)),
            steps=(("refill",), *[("invite",)] * self.royals_dealt, ("fill",), *self.whole_turn),
        )
        for module in self.in_play:
            position = module.set_up(position)
        return position

    # The bag and the board

    def colour_moves(self, verb: str, amounts: Amounts) -> list[Move]:
        """A move for each colour of which there is any."""
        return [move(verb, name) for name in compress(self.palette.names, amounts)]

    def in_the_bag(self, position: Position) -> list[Move]:
        return self.colour_moves("draw", position.bag)

    def fillings(self, position: Position) -> list[Move]:
        return self.in_the_bag(position) if EMPTY in position.grid else []

    def chances(self, position: Position) -> Iterable[tuple[Move, float]]:
        if self.source(position) != BAG:
            return super().chances(position)
        total, draws = sum(position.bag), self.in_the_bag(position)
        return zip(draws, [count / total for count in position.bag if count], strict=True)

    def fill(self, position: Position, drawn: Move) -> Position:
        return position._replace(
            grid=put(position.grid, next_to_fill(position.grid), drawn.args[0]),
            bag=plus(position.bag, self.palette.number[drawn.args[0]], -1),
            steps=(("fill",), *position.steps),
        )

    def pick_up(self, position: Position, cells: Iterable[int]) -> Position:
        """The mover takes the tokens on these cells."""
        grid, held = list(position.grid), list(position.me.tokens)
        for cell in cells:
            held[self.palette.number[grid[cell]]] += 1
            grid[cell] = EMPTY
        return position.with_me(position.me._replace(tokens=tuple(held)), grid=tuple(grid))

    def take_token(self, position: Position, choice: Move) -> Position:
        return self.pick_up(position, [NUMBER[choice.args[0]]])

    # The actions

    def actions(self, position: Position) -> list[Move]:
        optional, main = self.optional_actions(position), self.main_actions(position)
        return optional + main if main or REPLENISH in optional else [*optional, PASS]

    def optional_actions(self, position: Position) -> list[Move]:
        if "replenish" in position.used:
            return []
        colours = self.palette.names if self.privilege_takes_gold else self.palette.names[:-1]
        found = cell_moves("privilege", position.grid, colours) if position.me.privileges else []
        return [*found, REPLENISH] if any(position.bag) and EMPTY in position.grid else found

    def main_actions(self, position: Position) -> list[Move]:
        found = lines_on(position.grid)
        if "gold" in position.grid and self.reservations(position):
            found += cell_moves("gold", position.grid, ("gold",))
        return found + self.purchases(position)

    def act(self, position: Position, action: Move, step: str = "action") -> Position:
        """After an optional action, `step` asks again."""
        match action.verb:
            case "take":
                position = self.take(position, LINES[action])
            case "gold":
                position = first(self.take_token(position, action), ("reserve",), ("refill",))
            case "buy":
                position = self.buy(position, action.args[0])
            case "privilege":
                position = first(self.take_token(position.spending_privilege(), action), (step,))
            case "replenish":
                used = position.used if self.free_order else (*position.used, "replenish")
                position = position.gaining_privilege(1 - position.seat)._replace(used=used)
                position = first(position, ("fill",), (step,))
        for module in self.in_play:
            position = module.after_action(action, position)
        return position

    def act_late(self, position: Position, action: Move) -> Position:
        return position if action == DONE else self.act(position, action, "afterwards")

    def take(self, position: Position, cells: Sequence[int]) -> Position:
        if earns_a_privilege([position.grid[cell] for cell in cells]):
            position = position.gaining_privilege(1 - position.seat)
        return self.pick_up(position, cells)

    def reservations(self, position: Position) -> list[Move]:
        full = len(position.me.reserved) >= self.reserve_size(position.me)
        return [] if full else self.reserve_moves(position, position.face_up())

    def reserve(self, position: Position, choice: Move) -> Position:
        return self.reserve_card(position, choice.args)

    # Buying

    def for_sale(self, position: Position) -> list[str]:
        """The cards that the mover could buy, given the tokens. A joker needs a bonus to pair with."""
        cards = [*position.face_up(), *position.me.known_reserve]
        if not any(position.me.bonuses):
            cards = [card for card in cards if self.card[card].bonus != JOKER]
        for module in self.in_play:
            cards += module.for_sale(position)
        return cards

    def purchases(self, position: Position) -> list[Move]:
        return [move("buy", card) for card in self.affordable(position.me, self.for_sale(position))]

    def affordable(self, me: Player, cards: Sequence[str]) -> list[str]:
        """Those of these cards that a player can pay for."""
        found = self.within_means(me, cards)
        for module in self.in_play:
            found = module.affordable(me, cards, found)
        return found

    def due(self, position: Position, card: str) -> Amounts:
        """What the mover must hand over for a card, before gold stands in for any of it."""
        due = beyond(self.cost[card], position.me.bonuses)
        for module in self.in_play:
            due = module.due(position, due)
        return due

    def payments(self, position: Position, card: str) -> list[Move]:
        return self.ways_to_hand_over(self.due(position, card), position.me.tokens)

    def ways_to_hand_over(self, due: Amounts, tokens: Amounts) -> list[Move]:
        return [move("pay", *self.palette.tokens(way)) for way in ways_to_pay(due, tokens, self.auto_pay)]

    def spend(self, position: Position, tokens: Move) -> Position:
        return position.spending(self.palette.amounts(tokens.args))

    def pay(self, position: Position, payment: Move, card: str) -> Position:
        position = self.lift(self.spend(position, payment), card)
        owner = self.with_card(position.me, card)
        steps = ("refill",), *self.card[card].steps(), *royal_steps(position.me, owner)
        return position.with_me(owner, steps=steps + position.steps)

    def with_card(self, player: Player, card: str) -> Player:
        """The player with one more card. A joker has no colour until it is paired."""
        printed = self.card[card]
        player = player._replace(
            cards=(*player.cards, card),
            points=player.points + printed.points,
            crowns=player.crowns + printed.crowns,
        )
        return self.with_bonus(player, card, printed.bonus) if printed.bonus in GEMS.number else player

    def with_bonus(self, player: Player, card: str, colour: str) -> Player:
        """The player with a card's bonus and points counted towards a colour."""
        printed, number = self.card[card], GEMS.number[colour]
        return player._replace(
            bonuses=plus(player.bonuses, number, printed.bonus_count),
            colour_points=plus(player.colour_points, number, printed.points),
            pairs=(*player.pairs, (card, colour)) if printed.bonus == JOKER else player.pairs,
        )

    # The steps of powers, and royals

    def newest_colour(self, player: Player) -> str:
        """The bonus of the card that was bought last: for a paired joker, the colour that it became."""
        return dict(player.pairs).get(player.cards[-1], self.card[player.cards[-1]].bonus)

    def pair_joker(self, position: Position, choice: Move) -> Position:
        return position.with_me(self.with_bonus(position.me, position.me.cards[-1], choice.args[0]))

    def matching_tokens(self, position: Position) -> list[Move]:
        return cell_moves("lift", position.grid, (self.newest_colour(position.me),))

    def earn_extra_turn(self, position: Position) -> Position:
        return position._replace(extra_turn=True)

    def thefts(self, position: Position) -> list[Move]:
        return self.colour_moves("steal", position.rival.tokens[:-1])

    def steal(self, position: Position, choice: Move) -> Position:
        return position.stealing(self.palette.number[choice.args[0]])

    def royal_deals(self, position: Position) -> list[Move]:
        return [move("deal", royal) for royal in self.royal_deck(position)] if "" in position.royals else []

    def deal_royal(self, position: Position, deal: Move) -> Position:
        return position._replace(royals=put(position.royals, position.royals.index(""), deal.args[0]))

    def royal_choices(self, position: Position) -> list[Move]:
        return [move("royal", royal) for royal in position.royals if royal]

    def take_royal(self, position: Position, choice: Move) -> Position:
        royal = choice.args[0]
        left = put(position.royals, position.royals.index(royal), "")
        position = position.with_me(self.with_royal(position.me, royal), royals=left)
        return first(position, *self.royal[royal].power.steps_for(royal))

    def with_royal(self, player: Player, royal: str) -> Player:
        points = player.points + self.royal[royal].points
        return player._replace(royals=(*player.royals, royal), points=points)

    # The end of a turn, and of the game

    def excess(self, position: Position) -> int:
        """How many tokens the mover holds above the limit."""
        return sum(self.counted_tokens(position.me)) - self.token_limit

    def returns(self, position: Position) -> list[Move]:
        tokens = self.counted_tokens(position.me)
        return self.colour_moves("return", tokens) if sum(tokens) > self.token_limit else []

    def give_back(self, position: Position, token: Move) -> Position:
        return first(self.spend(position, token), ("return",))

    def end_turn(self, position: Position) -> Position:
        won = self.victory(position.me) is not None
        seat = position.seat if won or position.extra_turn else 1 - position.seat
        steps = () if won else self.turn_of(position.players[seat])
        return position._replace(seat=seat, steps=steps, turn=position.turn + 1, used=(), extra_turn=False)

    def victory(self, player: Player) -> str | None:
        """The first of the `VICTORIES` that this player has reached."""
        for name, reached, goal in zip(VICTORIES, player.progress(), self.goals(player), strict=True):
            if reached >= goal:
                return name
        return None

    def scores(self, position: Position) -> tuple[int, int]:
        return position.players[0].points, position.players[1].points

    def outcome(self, position: Position) -> Outcome | None:
        reason = None if position.steps else self.victory(position.me)
        return Outcome((position.seat,), self.scores(position), reason) if reason else None


def earns_a_privilege(taken: Sequence[str]) -> bool:
    """Whether the rival is compensated for a take: three alike, or both pearls."""
    return taken.count(taken[0]) == 3 or taken.count("pearl") == 2


def royal_steps(before: Player, after: Player) -> list[Pending]:
    """A step for each royal that a player's new crowns bring."""
    return [("royal",) for crowns in ROYAL_CROWNS if before.crowns < crowns <= after.crowns]


def or_done(choices: list[Move]) -> list[Move]:
    """The answers to a step that may be declined."""
    return [*choices, DONE] if choices else []
