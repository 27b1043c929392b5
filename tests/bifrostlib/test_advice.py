"""Every sentence of advice is checked against the true state, which the advice never saw."""

import re
from collections import Counter

from bifrostlib import Bifrost, Card
from tests.played import decisions, played


def titles(state, seat):
    return [state.game.deck[card].title for card in state.position.hands[seat]]


def gods(state, cards):
    return [state.game.deck[card].title for card in cards if state.game.deck[card].type == "god"]


def own_gods(state):
    return gods(state, state.position.hands[state.to_move])


def loses_no_god(state, move, name):
    kept = list(state.position.hands[state.to_move])
    kept.remove(move.args[0])
    return state.game.deck[move.args[0]].title == name and {*gods(state, kept)} == {*own_gods(state)}


def counts_the_unseen(state, move, unseen, useful):
    position, view = state.position, state.view(state.to_move)
    parcels = [
        parcel.card for parcel in position.waiting + position.offered if view.seat not in parcel.witnesses
    ]
    hidden = Counter([*position.valhalla, *parcels, *(card for hand in position.hands for card in hand)])
    hidden -= Counter(card.id for hand in view.known for card in hand)
    lacked = [god for god in gods(state, hidden.elements()) if god not in own_gods(state)]
    return (hidden.total(), len(lacked)) == (int(unseen), int(useful))


CLAIMS = {
    r"(.+) is not a god, so you lose none\.": lambda state, move, name: (
        loses_no_god(state, move, name) and name not in own_gods(state)
    ),
    r"You hold another (.+), so you lose no god\.": loses_no_god,
    r"Beware: it is your only (.+)\.": lambda state, move, name: not loses_no_god(state, move, name),
    r"A pillage could take a god of which you have no other: (\d+) of your (\d+) calls\.": (
        lambda state, move, only, held: (
            (int(only), int(held))
            == ([*Counter(own_gods(state)).values()].count(1), len(titles(state, state.to_move)))
        )
    ),
    r"(\w+) is a god that you lack\.": lambda state, move, name: (
        name in gods(state, state.game.deck) and name not in own_gods(state)
    ),
    r"It spends none of your calls\.": lambda state, move: (
        state.play(move).position.hands[state.to_move] == state.position.hands[state.to_move]
    ),
    r"Of the (\d+) calls that you cannot see, (\d+) (?:is a god|are gods) that you lack\.": counts_the_unseen,
    r"You know that Player (\d) holds (.+), which you lack\.": lambda state, move, number, names: all(
        name in titles(state, int(number) - 1) and name not in own_gods(state)
        for name in re.split(", | and ", names)
    ),
    r"Player (\d) holds (\d+) calls? that you have not seen\.": lambda state, move, number, count: (
        state.view(state.to_move).position.hands[int(number) - 1].count("?") == int(count)
    ),
}


def test_every_reason_is_true_and_every_kind_comes_up():
    met = Counter()
    for game in (Bifrost(2), Bifrost(4), Bifrost(3, add=Card("Huginn", "look and invoke", copies=3))):
        for seed in range(8):
            for state in decisions(played(game, seed, "beginner", until=30)):
                view = state.view(state.to_move)
                for move in state.moves():
                    for reason in game.reasons(view, move):
                        if move.verb == "play" and reason == game.deck[move.args[0]].explain():
                            continue
                        (claim,) = (claim for claim in CLAIMS if re.fullmatch(claim, reason))
                        facts = re.fullmatch(claim, reason).groups()
                        assert CLAIMS[claim](state, move, *facts), (move, reason, state.to_text())
                        met[claim] += 1
    assert set(met) == set(CLAIMS)
