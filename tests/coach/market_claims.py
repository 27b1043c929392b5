"""What the coach may say in Splendor and Duel. Only legal moves and the true state are asked."""

from functools import cached_property
from itertools import combinations_with_replacement

from gamelab import State
from splendorlib import Duel
from splendorlib.marvel.rules import Gauntlet
from splendorlib.modules.strongholds.rules import Strongholds
from tests.coach import claims
from tests.splendorlib import states


class Played(claims.Played):
    def __init__(self, state, move):
        super().__init__(state, move)
        self.duel, self.was = isinstance(self.game, Duel), state.position.players[self.seat]

    def goes_on(self, state):
        return super().goes_on(state) and state.position.steps[0] != ("action",)

    def choices(self, state):
        """Where there is a choice, none that rests on a lucky deal."""
        new = {*self.sight(state)} - {*self.sight(self.state)}
        return [move for move in state.moves() if new.isdisjoint(move.args)] or state.moves()

    def finish(self):
        """What may be declined is declined. A token that came as an extra is the first to go back."""
        state, extra = self.dealt(self.after), []
        while self.goes_on(state):
            moves, step = self.choices(state), state.position.steps[0][0]
            declining = [move for move in moves if move in ("skip", "done") and step != "discount"]
            undoing = [move for move in moves if step == "return" and move.args[0] in extra]
            move = self.rng.choice(declining or undoing or moves)
            if undoing:
                extra.remove(move.args[0])
            had, state = self.me(state).tokens, self.dealt(state.play(move))
            gained = zip(self.game.palette.names, had, self.me(state).tokens, strict=True)
            extra += [colour for colour, old, new in gained for _ in range(new - old)]
        return state

    def me(self, state):
        return state.position.players[self.seat]

    def always(self, holds):
        return all(map(holds, self.finishes))

    # Cards

    def piece(self, card):
        return self.game.card.get(card) or self.game.buyable[card]

    def sight(self, state):
        row = self.game.module_market(state.position) if self.duel else ()
        return [card for card in (*sum(state.position.market, ()), *self.me(state).reserved, *row) if card]

    def named(self, words):
        """The cards that a reader could take the words to mean."""
        name, _, price = (
            words.removesuffix(")").partition(" (price: ") if "(price" in words else (words, "", "")
        )
        return [
            card
            for card in self.sight(self.state)
            if name == (self.game.card[card].name_in_play() if card in self.game.card else "a counterfeiter")
            and price in ("", self.game.palette.tell(self.cost(card).values()))
        ]

    def cost(self, card):
        return {colour: self.piece(card).cost.get(colour, 0) for colour in self.game.palette.names} | (
            {"purple": self.piece(card).purple} if self.game.name == "Pokemon" else {}
        )

    def price(self, player, card):
        bonuses = dict(zip(self.game.palette.names, player.bonuses, strict=False))
        return {colour: max(0, count - bonuses.get(colour, 0)) for colour, count in self.cost(card).items()}

    def short(self, player, card):
        prices = zip(self.price(player, card).items(), player.tokens, strict=True)
        return {colour: price - held for (colour, price), held in prices if price > held}

    # The table as it is, with the turn handed to a seat

    def turn_of(self, state, seat, **changes):
        position = state.position
        players = [p._replace(**changes) if n == seat else p for n, p in enumerate(position.players)]
        handed = {"seat": seat, "used": (), "extra_turn": False} if self.duel else {"turn": seat}
        return position._replace(players=tuple(players), steps=self.game.whole_turn, **handed)

    def can_buy(self, state, card, seat=None, **changes):
        position = self.turn_of(state, self.seat if seat is None else seat, **changes)
        return f"buy {card}" in self.game.purchases(position)

    def lacks_at_most(self, state, card, count):
        """By trial: whether so many more tokens, of the kinds that the card names, make buying it legal."""
        me, short = self.me(state), self.short(self.me(state), card)
        for more in combinations_with_replacement(short, min(count, sum(short.values()))):
            tokens = tuple(n + more.count(c) for c, n in zip(self.game.palette.names, me.tokens, strict=True))
            useful = all(more.count(colour) <= most for colour, most in short.items())
            if useful and self.can_buy(state, card, tokens=tokens):
                return True
        return False

    def lacks(self, state, card, count):
        return self.lacks_at_most(state, card, count) and not self.lacks_at_most(state, card, count - 1)

    def has_another_turn(self, state, seat):
        """If nothing more is scored."""
        if self.duel or state.outcome:
            return not state.outcome
        return seat >= state.to_move or not self.game.last_round(state.position)

    def at_goal(self, state, seat):
        """Whether the rules would end the game for that seat's sake: the others are stripped of all."""
        position = state.position
        if self.duel:
            return bool(self.game.victory(position.players[seat]))
        nobody = self.game.initial().players[0]
        players = tuple(player if n == seat else nobody for n, player in enumerate(position.players))
        alone = position._replace(players=players, steps=self.game.whole_turn).with_state(Gauntlet())
        if getattr(self.game, "sure_ending", False):
            return self.game.meets_goal(alone, seat)
        return self.game.last_round(alone)

    def reaches_goal_with(self, state, card, seat):
        if not self.can_buy(state, card, seat):
            return False
        start = State(self.game, self.turn_of(state, seat))
        later = Played(start, start.legal(f"buy {card}"))
        return later.can(lambda end: later.at_goal(end, seat))

    def scored(self, state):
        return self.game.scores(state.position)[self.seat] - self.game.scores(self.state.position)[self.seat]

    @cached_property
    def reserved(self):
        (card,) = {*self.me(self.after).reserved} & {*self.state.position.face_up()}
        return card


def about_a_card(holds):
    """The words must not fit two cards that cost differently."""

    def checked(p, *facts):
        *numbers, words = facts
        cards = p.named(words)
        return len({str(p.cost(card)) for card in cards}) == 1 and any(holds(p, c, *numbers) for c in cards)

    return checked


def usable(p, end, card):
    return p.has_another_turn(end, p.seat) and p.can_buy(end, card)


def scores(p, at_least, count):
    """A counterfeiter drawn blind may bring crowns, and so a royal, on top."""
    lucky = p.duel and any(
        len(p.game.module_cards(p.me(end))) > len(p.game.module_cards(p.was)) for end in p.finishes
    )
    if at_least or lucky:
        return p.always(lambda end: p.scored(end) >= int(count)) and p.can(
            lambda e: p.scored(e) == int(count)
        )
    return p.always(lambda end: p.scored(end) == int(count))


def keeps(p, words, number, decisive):
    rival = int(number) - 1

    def holds(p, card):
        return (
            p.can_buy(p.state, card, rival)
            and p.always(lambda end: p.has_another_turn(end, rival) and not p.can_buy(end, card, rival))
            and ("goal" not in decisive or p.reaches_goal_with(p.state, card, rival))
        )

    return rival != p.seat and about_a_card(holds)(p, words)


def brings(p, card, gained, lacked):
    left, hand = int(lacked) - int(gained), tuple(p.price(p.was, card).values())
    return (
        p.lacks(p.state, card, int(lacked))
        and p.lacks(p.after, card, left)
        and not p.game.returns(p.turn_of(p.state, p.seat, tokens=hand))
        and p.can(lambda end: p.has_another_turn(end, p.seat) and p.lacks_at_most(end, card, left))
    )


def leaves_short(p, card, count):
    def holds(end):
        lucky = p.duel and any(
            p.game.royal[r].ability == "draw_two" for r in {*p.me(end).royals} - {*p.was.royals}
        )
        return p.has_another_turn(end, p.seat) and (p.lacks_at_most if lucky else p.lacks)(
            end, card, int(count)
        )

    return p.always(holds)


def cheaper(p, end, only_open=False):
    cards = {*p.sight(p.state)} & {*p.sight(end)}
    rich = {"tokens": (99,) * len(p.was.tokens)}
    barred = () if p.duel else [c for c in cards if c not in p.me(end).reserved and only_open]
    barred = [c for c in barred if f"reserve {c}" not in p.game.moves(p.turn_of(end, p.seat, reserved=()))]
    barred = [c for c in barred if not p.can_buy(end, c, **rich)]
    return sum(
        sum(p.price(p.me(end), c).values()) < sum(p.price(p.was, c).values()) for c in cards - {*barred}
    )


def stops(p, number, words):
    rival = int(number) - 1

    def offered(state, card):
        return any(
            card in move.args for move in p.game.moves(p.turn_of(state, rival, reserved=(), secret=()))
        )

    def holds(p, card):
        return offered(p.state, card) and p.always(
            lambda end: card in p.sight(end) and not offered(end, card)
        )

    return rival != p.seat and about_a_card(holds)(p, words)


def besieges(p, card, count, needed):
    def conquers(strongholds):
        rich = {"tokens": (99,) * len(p.was.tokens), "bonuses": (99,) * len(p.was.bonuses)}
        position = p.turn_of(p.after, p.seat, **rich)
        me = position.me.with_state(Strongholds((card,) * strongholds))
        return bool(p.game.answers(position.with_me(me), ("conquest",)))

    held = states.strongholds(p.me(p.after)).count(card)
    return held == int(count) and conquers(int(needed)) and not conquers(int(needed) - 1)


def saves(p, count, wild):
    """Against a payment that leaves the mover the same cards."""

    def paid(move):
        tokens = [word for word in move.args if word in p.game.palette.names]
        return tokens.count(p.game.palette.names[-1]), len(move.args) - len(tokens)

    spent, cards = paid(p.move)
    return wild == p.game.palette[-1].word(int(count)) and (spent + int(count), cards) in map(
        paid, p.state.moves()
    )


def unneeded(p):
    before, after = p.was, p.me(p.after)
    return all(
        p.short(before, card) == p.short(after, card) and p.can_buy(p.state, card) <= p.can_buy(p.after, card)
        for card in p.sight(p.state)
    )


def owns_what_it_asks(p, name):
    def visited(state, noble):
        """Were it the only one on the table."""
        position = p.turn_of(state, p.seat)._replace(nobles=(noble,))
        return f"noble {noble}" in p.game.noble_choices(position)

    return any(
        not visited(p.state, noble) and p.always(lambda end, noble=noble: visited(end, noble))
        for noble in (*p.state.position.nobles, *states.claimed(p.was))
        if name == getattr(p.game.noble[noble], "name", "a noble")
    )


def wins_at(p, end, field, goal, colour=None):
    """That many win, and one fewer does not."""

    def wins(count):
        bare = p.me(end)._replace(points=0, crowns=0, colour_points=(0,) * 5)
        value = count if colour is None else tuple(count * (n == colour) for n in range(5))
        return bool(p.game.victory(bare._replace(**{field: value})))

    return wins(int(goal)) and not wins(int(goal) - 1)


def crowns(p, count, goal):
    """A counterfeiter drawn blind may bring more."""
    return p.was.crowns < int(count) and p.always(
        lambda end: (
            len(p.game.module_cards(p.me(end)))
            > len(p.game.module_cards(p.was)) + (p.move.verb in ("buy", "pay", "use", "done"))
            or (p.me(end).crowns == int(count) and wins_at(p, end, "crowns", goal))
        )
    )


def colour_points(p, count, colour, goal):
    number = p.game.palette.number[colour]
    return p.was.colour_points[number] < int(count) and p.always(
        lambda end: (
            p.me(end).colour_points[number] == int(count) and wins_at(p, end, "colour_points", goal, number)
        )
    )


def refills(p, count):
    return p.always(lambda end: len(end.view(None).board) - len(p.view.board) == int(count))


CARD = r"((?:(?!, with which).)+)"
CLAIMS = claims.CLAIMS | {
    r"It reaches the goal, so this round can be the last\.": lambda p: (
        not p.at_goal(p.state, p.seat) and p.always(lambda end: p.at_goal(end, p.seat) and not end.outcome)
    ),
    r"It lets you reach the goal this turn\.": lambda p: p.can(lambda end: p.at_goal(end, p.seat)),
    r"It lets you reach the goal, but the game then ends and you do not win alone\.": lambda p: (
        p.can(lambda end: p.at_goal(end, p.seat) and end.outcome) and not p.can(p.won)
    ),
    r"It scores (at least )?(\d+) points?\.": scores,
    r"It keeps (.+) from Player (\d), who (has enough to pay for it|could reach the goal with it)\.": keeps,
    r"It stops Player (\d) from buying or reserving (.+)\.": stops,
    r"You then have (\d) of the (\d) strongholds that conquer (.+)\.": about_a_card(besieges),
    r"It leaves no stronghold on (.+)\.": about_a_card(
        lambda p, card: p.always(
            lambda end: all(card not in states.strongholds(each) for each in end.position.players)
        )
    ),
    r"It gives you enough to pay for (.+)\.": about_a_card(
        lambda p, card: not p.can_buy(p.state, card) and p.always(lambda end: usable(p, end, card))
    ),
    r"It opens the way to (.+), for which you have enough\.": about_a_card(
        lambda p, card: not p.can_buy(p.state, card) and p.always(lambda end: usable(p, end, card))
    ),
    r"You still have enough to pay for (.+)\.": about_a_card(
        lambda p, card: p.can_buy(p.state, card) and p.always(lambda end: usable(p, end, card))
    ),
    rf"It can leave you enough to pay for {CARD}\.": about_a_card(
        lambda p, card: p.can(lambda end: usable(p, end, card))
    ),
    r"You can then pay for (.+), with which you could reach the goal\.": about_a_card(
        lambda p, card: p.always(lambda end: usable(p, end, card) and p.reaches_goal_with(end, card, p.seat))
    ),
    r"It can leave you enough to pay for (.+), with which you could reach the goal\.": about_a_card(
        lambda p, card: p.can(lambda end: usable(p, end, card) and p.reaches_goal_with(end, card, p.seat))
    ),
    r"It brings (\d+) of the (\d+) tokens that you lack for (.+)\.": about_a_card(brings),
    r"It leaves you (\d+) tokens? short of (.+)\.": about_a_card(leaves_short),
    r"Its bonus makes (\d+) cards? in sight cheaper for you\.": lambda p, count: p.always(
        lambda end: cheaper(p, end) == int(count)
    ),
    r"It makes at least (\d+) cards? in sight cheaper for you\.": lambda p, count: p.always(
        lambda end: cheaper(p, end, only_open=True) >= int(count)
    ),
    r"The card is then yours alone to buy, and you have enough to pay for it\.": lambda p: p.always(
        lambda end: usable(p, end, p.reserved)
    ),
    r"The card is then yours alone to buy\.": lambda p: p.always(
        lambda end: p.reserved in p.me(end).reserved
    ),
    r"It brings 1 (.+), which stands in for any colour\.": lambda p, wild: (
        wild == p.game.palette[-1].word(1) and p.me(p.after).tokens[-1] == p.was.tokens[-1] + 1
    ),
    r"It spends (\d+) (.+) fewer than another way to pay\.": saves,
    r"It keeps a gold card that another way to pay would use up\.": lambda p: any(
        other.args.count("goldcard") > p.move.args.count("goldcard") for other in p.state.moves()
    ),
    r"No card in sight needs that token of you\.": unneeded,
    r"With it you own all the cards that (.+) asks for\.": owns_what_it_asks,
    r"It earns you another turn\.": lambda p: p.always(
        lambda end: end.to_move == p.seat and end.turn > p.state.turn
    ),
    r"It takes you to (\d+) crowns?, and (\d+) win\.": crowns,
    r"It takes you to (\d+) points? on (\w+) cards, and (\d+) win\.": colour_points,
    r"It earns you a privilege\.": lambda p: p.always(lambda end: p.me(end).privileges > p.was.privileges),
    r"It puts (\d+) tokens? from the bag on the board\.": refills,
}


def wins_or_reaches_the_goal(p):
    return any(
        p.won(end) or (p.at_goal(end, p.seat) and not p.at_goal(p.state, p.seat)) for end in p.finishes[:1]
    )
