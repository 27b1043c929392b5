"""What the coach may say in Bifrost, checked against the true state."""

import re
from collections import Counter

from tests.coach import claims


class Played(claims.Played):
    def hand(self, state=None, seat=None):
        cards = (state or self.state).position.hands[self.seat if seat is None else seat]
        return [self.game.deck[card] for card in cards]

    def gods(self, state=None):
        return [card.title for card in self.hand(state) if card.type == "god"]

    def lacks(self, card):
        offered = [parcel.card for parcel in self.state.position.offered if parcel.sender == self.seat]
        return card.type == "god" and card.title not in self.gods() and card.id not in offered

    def gods_left(self):
        """The different ones, without the card that the move parts with."""
        gods = self.gods()
        if self.move.verb in ("send", "give", "offer", "show", "silence"):
            gods = Counter(gods) - Counter([self.game.deck[self.move.args[0]].title])
        return {*gods}


def parts_with(p, name, is_god, loses_a_god):
    card = p.game.deck[p.move.args[0]]
    return (card.title, card.type == "god", p.gods_left() != {*p.gods()}) == (name, is_god, loses_a_god)


def counts_the_unseen(p, unseen, useful):
    position = p.state.position
    parcels = [each.card for each in position.waiting + position.offered if p.seat not in each.witnesses]
    hidden = Counter([*position.valhalla, *parcels, *(card for hand in position.hands for card in hand)])
    hidden -= Counter(card.id for hand in p.view.known for card in hand)
    lacked = sum(p.lacks(p.game.deck[card]) for card in hidden.elements())
    return (hidden.total(), lacked) == (int(unseen), int(useful))


def is_pillaged(p, held):
    loot = dict(p.after.chances())
    fair = {f"steal {card.id}": p.hand().count(card) / int(held) for card in p.hand()}
    return loot.keys() == fair.keys() and all(abs(loot[move] - fair[move]) < 1e-9 for move in fair)


def lays_down(p, count):
    claiming = p.after.to_move is not None and f"lay {p.seat}" in p.after.moves()
    return (
        claiming
        and p.after.position.steps[0][0] == "claim"
        and len({*p.gods(p.after)}) >= int(count) == p.game.target
    )


def holds(p, number, names):
    useful = [card.title for card in p.hand(seat=int(number) - 1) if p.lacks(card)]
    return p.seat == p.state.position.active and all(name in useful for name in re.split(", | and ", names))


CLAIMS = claims.CLAIMS | {
    r"With it you hold the (\d+) different gods that win\.": lays_down,
    r"You need only one more god to win\.": lambda p: len(p.gods_left()) + 1 == p.game.target,
    r"(.+) is not a god, so you lose none\.": lambda p, name: parts_with(p, name, False, False),
    r"You hold another (.+), so you lose no god\.": lambda p, name: parts_with(p, name, True, False),
    r"Beware: it is your only (.+)\.": lambda p, name: parts_with(p, name, True, True),
    r"A pillage could take a god of which you have no other: (\d+) of your (\d+) calls\.": (
        lambda p, only, held: (
            (int(only), int(held)) == ([*Counter(p.gods()).values()].count(1), len(p.hand()))
        )
    ),
    r"The pillage then takes one of your (\d+) calls, at random\.": is_pillaged,
    r"(?!Of the )(.+) is a god that you lack\.": lambda p, name: any(
        card.title == name and p.lacks(card) for card in p.game.deck.values()
    ),
    r"It spends none of your calls\.": lambda p: (
        not Counter(p.state.position.hands[p.seat]) - Counter(p.dealt(p.after).position.hands[p.seat])
    ),
    r"Of the (\d+) calls that you cannot see, (\d+) (?:is a god|are gods) that you lack\.": counts_the_unseen,
    r"You know that Player (\d+) holds (.+), which you lack\.": holds,
    r"Player (\d+) holds (\d+) calls? that you cannot name\.": lambda p, number, count: (
        p.view.position.hands[int(number) - 1].count("?") == int(count)
    ),
}


def wins_or_reaches_the_goal(p):
    """Or is one god from it. A win by a call that was face down could not be foreseen."""
    position = p.state.position
    blind = any(p.seat not in parcel.witnesses for parcel in position.offered + position.waiting)
    return len(p.gods_left()) + 1 == p.game.target or (not blind and lays_down(p, p.game.target))
