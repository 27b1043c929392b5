"""Every sentence of advice is checked against what playing the move really brings about."""

import re
from collections import Counter
from random import Random

import pytest

from gamelab import CHANCE, State
from splendorlib import Duel, Marvel, Pokemon, Splendor
from tests.played import decisions, played, secretive

MODULES = ("cities", "trading_posts", "orient", "strongholds")
GAMES = [
    Splendor(3),
    Splendor(modules=MODULES),
    Splendor(modules=MODULES[1:], edition="2017"),
    Marvel(),
    Pokemon(),
    Duel(),
    Duel(counterfeiters=True),
]


class Played:
    """A move and its payment, played on the true state, and seen through the views that bots read."""

    def __init__(self, state, move, rng):
        self.game, self.seat, self.move, self.state = state.game, state.to_move, move, state
        after = state.play(move)
        while after.to_move == self.seat and after.position.steps[0][0] in ("pay", "discard", "discount"):
            after = after.play(rng.choice(after.moves()))
        self.later, self.before, self.after = after, state.view(self.seat), after.view(self.seat)
        self.was, self.now = self.before.me, self.after.me
        self.sight = [*self.after.market, *self.now.reserved]

    def named(self, name, cards=None):
        return [card for card in (self.sight if cards is None else cards) if card.name_in_play() == name]

    def can_pay(self, state, seat, card):
        return bool(self.game.affordable(state.position.players[seat], [card.id]))

    def reserved(self):
        return next(card for card in self.now.reserved if card not in self.was.reserved)

    def lack(self, me, card):
        return sum(
            max(0, price - me.bonuses.get(colour, 0) - me.tokens.get(colour, 0))
            for colour, price in card.cost.items()
        )

    def price(self, me, card):
        return sum(max(0, price - me.bonuses.get(colour, 0)) for colour, price in card.cost.items())

    def end_of_turn(self):
        state = self.later
        while state.turn == self.state.turn:
            state = state.play(state.moves()[-1])
        return state

    def wild(self, me):
        return [*me.tokens.values()][-1]

    def offered_next(self, state):
        """The cards that the next player could buy or reserve, were it their turn, with an empty reserve."""
        position = state.position._replace(turn=self.state.turn + 1, steps=self.game.whole_turn)
        position = position.with_me(position.me._replace(reserved=(), secret=()))
        return {move.args[0] for move in State(self.game, position).moves() if move.args}


def keeps_from(p, name, number):
    rival = int(number) - 1
    return rival != p.seat and any(
        p.can_pay(p.state, rival, card)
        and (card not in p.after.market or not p.can_pay(p.later, rival, card))
        for card in p.named(name, p.before.market)
    )


def refills(p, count):
    state = p.later
    while state.to_move == CHANCE:
        state = state.play(state.moves()[0])
    return len(state.view(None).board) - len(p.before.board) == int(count)


CLAIMS = {
    r"It scores (\d+) points?\.": lambda p, n: p.now.points - p.was.points == int(n),
    r"It keeps (.+) from Player (\d), who has enough to pay for it\.": keeps_from,
    r"It gives you enough to pay for (.+)\.": lambda p, name: any(
        p.can_pay(p.later, p.seat, card) and not p.can_pay(p.state, p.seat, card) for card in p.named(name)
    ),
    r"It brings (\d+) of the (\d+) tokens that you lack for (.+)\.": lambda p, got, lacked, name: any(
        (p.lack(p.was, card), p.lack(p.now, card)) == (int(lacked), int(lacked) - int(got))
        for card in p.named(name)
    ),
    r"Its bonus makes (\d+) cards? in sight cheaper for you\.": lambda p, n: (
        int(n) == sum(p.price(p.now, card) < p.price(p.was, card) for card in p.sight)
    ),
    r"The card is then yours alone to buy, and you have enough to pay for it\.": lambda p: p.can_pay(
        p.later, p.seat, p.reserved()
    ),
    r"The card is then yours alone to buy, once you have gathered its price\.": lambda p: (
        not p.can_pay(p.later, p.seat, p.reserved())
    ),
    r"It brings 1 .+, which stands in for any colour\.": lambda p: p.wild(p.now) == p.wild(p.was) + 1,
    r"It spends (\d+) .+ fewer than another way to pay\.": lambda p, n: any(
        other.args.count(p.game.palette.names[-1]) - p.move.args.count(p.game.palette.names[-1]) == int(n)
        for other in p.state.moves()
    ),
    r"You still have enough to pay for (.+)\.": lambda p, name: any(
        p.can_pay(p.later, p.seat, card) and p.can_pay(p.state, p.seat, card) for card in p.named(name)
    ),
    r"No card in sight needs that token of you\.": lambda p: all(
        p.lack(p.now, card) == p.lack(p.was, card) for card in p.sight
    ),
    r"It reaches the goal, so this round can be the last\.": lambda p: p.game.last_round(p.later.position),
    r"With it you own all the cards that .+ asks for\.": lambda p: (
        len(p.end_of_turn().view(p.seat).me.nobles) > len(p.was.nobles)
    ),
    r"It stops Player (\d) from buying or reserving (.+)\.": lambda p, number, name: any(
        card.id in p.offered_next(p.state) - p.offered_next(p.later) for card in p.named(name)
    ),
    r"It earns you another turn\.": lambda p: p.end_of_turn().to_move in (p.seat, None),
    r"It takes you to (\d+) crowns?, and (\d+) win\.": lambda p, n, goal: (
        p.was.crowns < p.now.crowns == int(n) and int(goal) in (9, 10)
    ),
    r"It earns you a privilege\.": lambda p: p.now.privileges > p.was.privileges,
    r"It puts (\d+) tokens? from the bag on the board\.": refills,
}


def test_every_reason_is_true_and_every_kind_comes_up():
    rng, met = Random(0), Counter()
    for game in GAMES:
        for seed, bot in enumerate(["greedy", "beginner"]):
            match = played(game, seed, bot, until=90)
            chosen = dict(zip(match.states, match.history, strict=False))
            for state in decisions(match):
                view = state.view(state.to_move)
                for move in {
                    chosen.get(state, state.moves()[0]): 0,
                    **dict.fromkeys(rng.choices(state.moves(), k=3)),
                }:
                    assert game.phrase(view, move)
                    for reason in game.reasons(view, move):
                        (claim,) = (claim for claim in CLAIMS if re.fullmatch(claim, reason))
                        facts = re.fullmatch(claim, reason).groups()
                        assert CLAIMS[claim](Played(state, move, rng), *facts), (
                            move,
                            reason,
                            state.to_text(),
                        )
                        met[claim] += 1
    assert set(met) == set(CLAIMS)


@pytest.mark.parametrize("game", [Splendor(), Duel()], ids=repr)
def test_a_face_up_picture_shows_the_secret_card(game):
    state = next(s for s in decisions(played(game, 2, secretive, until=4)) if s.position.players[1].secret)
    part = f'data-part="{state.position.players[1].secret[0]}"'
    assert part not in game.picture(state.view(0))
    assert part in game.picture(state.face_up(0))
