"""The rules of Splendor Duel.

As in the base game, a turn is a list of steps: one method lists a step's answers, and another carries
an answer out. A card's ability is the step of the same name. `me` is the player whose turn it is.
"""

from collections.abc import Collection, Iterable, Sequence
from functools import cached_property
from itertools import compress
from operator import add

from gamelab import Move, Outcome, Source
from gamelab.core.steps import Pending, Step, first
from splendorlib.base.position import move, put, without
from splendorlib.duel.cards import JOKER
from splendorlib.duel.components import DECKS, ROWS, Components
from splendorlib.duel.grid import CELLS, EMPTY, LINES, NUMBER, lines_within, next_to_fill
from splendorlib.duel.position import Player, Position
from splendorlib.pieces.colours import GEMS, Amounts, plus
from splendorlib.pieces.payment import beyond, ways_to_pay

ROYAL_CROWNS = (3, 6)
VICTORIES = ("points", "crowns", "colour")
BLOCKS_A_LINE = frozenset({EMPTY, "gold"})
BAG = Source("bag")
REPLENISH, PASS, DONE = move("replenish"), move("pass"), move("done")


class Rules(Components):
    def turn_steps(self) -> tuple[str, ...]:
        return "action", *["afterwards"] * self.free_order, "return", "end"

    def step_kinds(self) -> dict[str, Step]:
        return {
            "refill": Step(self.refill, self.refills, source=self.refill_source),
            "fill": Step(self.fill, self.fillings, source=lambda position: BAG),
            "action": Step(self.act, self.actions, explicit=True),
            "reserve": Step(self.reserve, self.reservations),
            "draw": Step(self.draw, self.draws, source=self.deck_source),
            "pay": Step(self.pay, self.payments),
            "copy": Step(self.copy, self.copies),
            "extra_turn": Step(lambda position: position._replace(again=True)),
            "privilege": Step(lambda position: position.favouring(position.seat)),
            "take_matching": Step(self.lift, self.matching_lifts),
            "steal": Step(self.steal, self.thefts),
            "royal": Step(self.welcome, self.royal_choices),
            "afterwards": Step(self.act_late, self.late_actions),
            "return": Step(self.give_back, self.returns),
            "end": Step(self.end_turn),
        }

    @cached_property
    def whole_turn(self) -> tuple[Pending, ...]:
        return tuple((name,) for name in self.turn_steps())

    def decider(self, position: Position) -> int:
        return position.seat

    def turn(self, position: Position) -> int:
        return position.turn

    # Setting up, and dealing

    def initial(self) -> Position:
        nothing = (0,) * len(self.palette)
        starter = Player(tokens=nothing, bonuses=nothing[:-1], colour_points=nothing[: len(GEMS)])
        return Position(
            grid=(EMPTY,) * len(CELLS),
            bag=self.all_tokens,
            decks=tuple(tuple(c for c in self.card if self.card[c].deck == deck) for deck in DECKS),
            market=tuple(("",) * size for size in ROWS.values()),
            royals=tuple(self.royal),
            players=(starter, starter._replace(privileges=1)),
            steps=(("refill",), ("fill",), *self.whole_turn),
        )

    def maybe_on_top(self, position: Position, row: int) -> tuple[str, ...]:
        """The cards that the next deal from a deck could bring."""
        return position.decks[row]

    def off_the_deck(self, position: Position, card: str) -> Position:
        row = self.row_of[card]
        return position._replace(decks=put(position.decks, row, without(position.decks[row], card)))

    def draws(self, position: Position, deck: str) -> list[Move]:
        return [move("deal", card) for card in self.maybe_on_top(position, DECKS.index(deck))]

    def deck_source(self, position: Position, deck: str) -> Source:
        return Source(f"deck {deck}", stacked=True)

    def decks_to_refill_from(self, position: Position) -> list[str]:
        gapped = [row for row, slots in enumerate(position.market) if "" in slots]
        return [DECKS[row] for row in gapped if self.maybe_on_top(position, row)]

    def refills(self, position: Position) -> list[Move]:
        decks = self.decks_to_refill_from(position)
        return self.draws(position, decks[0]) if decks else []

    def refill_source(self, position: Position) -> Source:
        return self.deck_source(position, self.decks_to_refill_from(position)[0])

    def refill(self, position: Position, deal: Move) -> Position:
        card = deal.args[0]
        return first(self.swap_in_pyramid(self.off_the_deck(position, card), "", card), ("refill",))

    def swap_in_pyramid(self, position: Position, old: str, new: str) -> Position:
        row = self.row_of[old or new]
        slots = position.market[row]
        return position._replace(market=put(position.market, row, put(slots, slots.index(old), new)))

    # The bag and the board

    def in_the_bag(self, position: Position) -> list[Move]:
        return self.colour_moves("draw", position.bag)

    def fillings(self, position: Position) -> list[Move]:
        return self.in_the_bag(position) if EMPTY in position.grid else []

    def chances(self, position: Position) -> Iterable[tuple[Move, float]]:
        if self.source(position) != BAG:
            return super().chances(position)
        total = sum(position.bag)
        return zip(self.in_the_bag(position), [count / total for count in position.bag if count], strict=True)

    def fill(self, position: Position, drawn: Move) -> Position:
        colour = drawn.args[0]
        return position._replace(
            grid=put(position.grid, next_to_fill(position.grid), colour),
            bag=plus(position.bag, self.palette.number[colour], -1),
            steps=(("fill",), *position.steps),
        )

    def pick_up(self, position: Position, cells: Iterable[int]) -> Position:
        """The mover takes the tokens on these cells."""
        grid, held = list(position.grid), list(position.me.tokens)
        for cell in cells:
            held[self.palette.number[grid[cell]]] += 1
            grid[cell] = EMPTY
        return position.with_me(position.me._replace(tokens=tuple(held)), grid=tuple(grid))

    def lift(self, position: Position, choice: Move) -> Position:
        return self.pick_up(position, [NUMBER[choice.args[0]]])

    def cell_moves(self, verb: str, position: Position, colours: Collection[str]) -> list[Move]:
        """A move for each cell that holds one of these colours."""
        return [move(verb, cell) for cell, held in zip(CELLS, position.grid, strict=True) if held in colours]

    def colour_moves(self, verb: str, amounts: Amounts) -> list[Move]:
        """A move for each colour of which there is any."""
        return [move(verb, name) for name in compress(self.palette.names, amounts)]

    # The actions

    def actions(self, position: Position) -> list[Move]:
        optional, main = self.optional_actions(position), self.main_actions(position)
        return optional + main if main or REPLENISH in optional else [*optional, PASS]

    def optional_actions(self, position: Position) -> list[Move]:
        if "replenish" in position.used:
            return []
        found = []
        if position.me.privileges:
            names = self.palette.names
            found = self.cell_moves("privilege", position, names if self.privilege_takes_gold else names[:-1])
        return [*found, REPLENISH] if any(position.bag) and EMPTY in position.grid else found

    def main_actions(self, position: Position) -> list[Move]:
        found = lines_within([held not in BLOCKS_A_LINE for held in position.grid])
        if "gold" in position.grid and self.reservations(position):
            found += self.cell_moves("gold", position, ("gold",))
        return found + self.purchases(position)

    def act(self, position: Position, action: Move) -> Position:
        match action.verb:
            case "take":
                return self.take(position, LINES[action])
            case "gold":
                return first(self.lift(position, action), *self.reserving_steps(position))
            case "buy":
                return self.buy(position, action.args[0])
            case "pass":
                return position
        return self.act_optionally(first(position, ("action",)), action)

    def act_optionally(self, position: Position, action: Move) -> Position:
        if action == REPLENISH:
            used = position.used if self.free_order else (*position.used, "replenish")
            return first(position.favouring(1 - position.seat)._replace(used=used), ("fill",))
        return self.lift(self.spend_privilege(position), action)

    def spend_privilege(self, position: Position) -> Position:
        return position.with_me(position.me._replace(privileges=position.me.privileges - 1))

    def late_actions(self, position: Position) -> list[Move]:
        return or_done(self.optional_actions(position))

    def act_late(self, position: Position, action: Move) -> Position:
        return position if action == DONE else self.act_optionally(first(position, ("afterwards",)), action)

    def take(self, position: Position, cells: Sequence[int]) -> Position:
        if earns_a_privilege([position.grid[cell] for cell in cells]):
            position = position.favouring(1 - position.seat)
        return self.pick_up(position, cells)

    # Reserving

    def reserving_steps(self, position: Position) -> tuple[Pending, ...]:
        return ("reserve",), ("refill",)

    def reserve_size(self, player: Player) -> int:
        return self.reserve_limit

    def reservations(self, position: Position) -> list[Move]:
        if len(position.me.reserved) >= self.reserve_size(position.me):
            return []
        tops = [move("reserve", "deck", d) for row, d in enumerate(DECKS) if self.maybe_on_top(position, row)]
        return [move("reserve", card) for card in position.face_up()] + tops

    def reserve(self, position: Position, choice: Move) -> Position:
        if choice.args[0] == "deck":
            return first(position, ("draw", choice.args[1]))
        return self.keep(self.swap_in_pyramid(position, choice.args[0], ""), choice.args[0], secretly=False)

    def draw(self, position: Position, deal: Move, deck: str) -> Position:
        return self.keep(self.off_the_deck(position, deal.args[0]), deal.args[0], secretly=True)

    def keep(self, position: Position, card: str, secretly: bool) -> Position:
        me = position.me
        return position.with_me(
            me._replace(reserved=(*me.reserved, card), secret=me.secret + (card,) * secretly)
        )

    # Buying

    def for_sale(self, position: Position) -> list[str]:
        """The cards that the mover could buy, given the tokens. A joker needs a bonus to pair with."""
        cards = [*position.face_up(), *position.me.reserved]
        return cards if any(position.me.bonuses) else [c for c in cards if self.card[c].bonus != JOKER]

    def purchases(self, position: Position) -> list[Move]:
        return [move("buy", card) for card in self.affordable(position.me, self.for_sale(position))]

    def affordable(self, me: Player, cards: Iterable[str]) -> list[str]:
        means, gold = [*map(add, me.tokens, me.bonuses)], me.tokens[-1]
        return [card for card in cards if self.shortfall(card, means) <= gold]

    def shortfall(self, card: str, means: Sequence[int]) -> int:
        """How many tokens a card costs beyond these tokens and bonuses."""
        short = 0
        for colour, amount in self.needs[card]:
            if amount > means[colour]:
                short += amount - means[colour]
        return short

    def buy(self, position: Position, card: str) -> Position:
        shown = position.me._replace(secret=without(position.me.secret, card))
        return first(position.with_me(shown), ("pay", card))

    def due(self, position: Position, card: str) -> Amounts:
        """What the mover must hand over for a card, before gold stands in for any of it."""
        return beyond(self.cost[card], position.me.bonuses)

    def payments(self, position: Position, card: str) -> list[Move]:
        return self.ways_to_hand_over(self.due(position, card), position.me.tokens)

    def ways_to_hand_over(self, due: Amounts, tokens: Amounts) -> list[Move]:
        return [move("pay", *self.palette.tokens(way)) for way in ways_to_pay(due, tokens, self.auto_pay)]

    def spend(self, position: Position, tokens: Move) -> Position:
        return position.spending(self.palette.amounts(tokens.args))

    def pay(self, position: Position, payment: Move, card: str) -> Position:
        return self.acquire(self.spend(position, payment), card)

    def acquire(self, position: Position, card: str) -> Position:
        me, printed = position.me, self.card[card]
        if card not in me.reserved:
            position = self.swap_in_pyramid(position, card, "")
        owner = self.owning(me._replace(reserved=without(me.reserved, card)), card)
        effects = [("copy",)] * (printed.bonus == JOKER) + self.ability_steps(printed.ability)
        return first(position.with_me(owner), ("refill",), *effects, *royal_steps(me, owner))

    def owning(self, player: Player, card: str) -> Player:
        """The player with one more card. A joker has no colour until it is paired."""
        printed = self.card[card]
        player = player._replace(
            cards=(*player.cards, card),
            points=player.points + printed.points,
            crowns=player.crowns + printed.crowns,
        )
        return self.colouring(player, card, printed.bonus) if printed.bonus in GEMS.number else player

    def colouring(self, player: Player, card: str, colour: str) -> Player:
        """Count a card's bonus and points towards a colour."""
        printed, number = self.card[card], GEMS.number[colour]
        return player._replace(
            bonuses=plus(player.bonuses, number, printed.bonus_count),
            colour_points=plus(player.colour_points, number, printed.points),
            pairs=(*player.pairs, (card, colour)) if printed.bonus == JOKER else player.pairs,
        )

    # Abilities and royals

    def ability_steps(self, ability: str) -> list[tuple[str]]:
        return [(ability,)] if ability in self.kinds else []

    def newest_colour(self, player: Player) -> str:
        """The bonus of the card that was bought last: for a paired joker, the colour that it became."""
        card = player.cards[-1]
        return dict(player.pairs).get(card, self.card[card].bonus)

    def copies(self, position: Position) -> list[Move]:
        return self.colour_moves("copy", position.me.bonuses)

    def copy(self, position: Position, choice: Move) -> Position:
        return position.with_me(self.colouring(position.me, position.me.cards[-1], choice.args[0]))

    def matching_lifts(self, position: Position) -> list[Move]:
        return self.cell_moves("lift", position, (self.newest_colour(position.me),))

    def thefts(self, position: Position) -> list[Move]:
        return self.colour_moves("steal", position.rival.tokens[:-1])

    def steal(self, position: Position, choice: Move) -> Position:
        me, rival, colour = position.me, position.rival, self.palette.number[choice.args[0]]
        return position.with_both(
            me._replace(tokens=plus(me.tokens, colour, 1)),
            rival._replace(tokens=plus(rival.tokens, colour, -1)),
        )

    def royal_choices(self, position: Position) -> list[Move]:
        return [move("royal", royal) for royal in position.royals if royal]

    def welcome(self, position: Position, choice: Move) -> Position:
        royal = choice.args[0]
        left = put(position.royals, position.royals.index(royal), "")
        position = position.with_me(self.hosting(position.me, royal), royals=left)
        return first(position, *self.ability_steps(self.royal[royal].ability))

    def hosting(self, player: Player, royal: str) -> Player:
        return player._replace(
            royals=(*player.royals, royal), points=player.points + self.royal[royal].points
        )

    # The end of a turn, and of the game

    def counted_tokens(self, player: Player) -> Amounts:
        """The tokens that count towards the limit."""
        return player.tokens

    def excess(self, player: Player) -> int:
        return sum(self.counted_tokens(player)) - self.token_limit

    def returns(self, position: Position) -> list[Move]:
        me = position.me
        return self.colour_moves("return", self.counted_tokens(me)) if self.excess(me) > 0 else []

    def give_back(self, position: Position, token: Move) -> Position:
        return first(self.spend(position, token), ("return",))

    def end_turn(self, position: Position) -> Position:
        won = self.victory(position.me) is not None
        return position._replace(
            seat=position.seat if won or position.again else 1 - position.seat,
            steps=() if won else self.whole_turn,
            turn=position.turn + 1,
            used=(),
            again=False,
        )

    def goals(self, player: Player) -> tuple[int, int, int]:
        """What this player must reach for each of the `VICTORIES`."""
        return self.target, self.crown_target, self.colour_target

    def victory(self, player: Player) -> str | None:
        """The first of the `VICTORIES` that this player has reached."""
        for name, reached, goal in zip(VICTORIES, progress(player), self.goals(player), strict=True):
            if reached >= goal:
                return name
        return None

    def scores(self, position: Position) -> tuple[int, int]:
        return position.players[0].points, position.players[1].points

    def outcome(self, position: Position) -> Outcome | None:
        reason = None if position.steps else self.victory(position.me)
        return Outcome((position.seat,), self.scores(position), reason) if reason else None


def progress(player: Player) -> tuple[int, int, int]:
    """How far a player has come towards each of the `VICTORIES`."""
    return player.points, player.crowns, max(player.colour_points)


def earns_a_privilege(taken: Sequence[str]) -> bool:
    """Whether the rival is compensated for a take: three alike, or both pearls."""
    return taken.count(taken[0]) == 3 or taken.count("pearl") == 2


def royal_steps(before: Player, after: Player) -> list[Pending]:
    return [("royal",) for crowns in ROYAL_CROWNS if before.crowns < crowns <= after.crowns]


def or_done(choices: list[Move]) -> list[Move]:
    """The answers to a step that may be declined."""
    return [*choices, DONE] if choices else []
