from collections import Counter
from functools import cache

from bifrostlib import Bifrost, Card
from tests.contract.case import Case


def components(state):
    position = state.position
    parcels = [parcel.card for parcel in position.waiting + position.offered]
    piles = [position.valhalla, position.top, position.silenced, position.playing.split()]
    return Counter(card for place in (*position.hands, *piles, parcels) for card in place)


def met(state, move, seat):
    """The cards that the rules put before a seat's eyes at one moment, worked out without its view."""
    position, seats = state.position, range(state.game.players)
    step = position.steps[0][0] if position.steps else "claim"
    if step == "haggle" and state.to_move == seat:
        return set(state.game.deck)  # any card can be asked for by name
    own = [] if seat is None else [seat]
    shown = [*own, *(seats if step in ("claim", "race") else ())]
    cards = {
        *position.top,
        *position.silenced,
        position.playing,
        *(c for s in shown for c in position.hands[s]),
    }
    if move and (step == "flip" or move.verb in ("show", "want")):
        cards.update(move.args)
    if move and move.verb in ("deal", "steal") and step != "flip":
        cards.update(move.args if seat in (position.steps[0][1], position.active) else ())
    if move and seat == position.active and "huginn" in (position.playing, *move.args):
        cards.update(card for hand in position.hands for card in hand)
    if move and move.verb in ("send", "give"):
        cards.update(move.args if seat is not None and may_get(state, seat) else ())
    return cards


def may_get(state, seat):
    name, giver = state.position.steps[0][:2]
    if name == "pick":
        return seat == (giver + state.position.direction) % state.game.players
    return seat == (state.view(giver).recipient if name == "send" else state.position.active)


@cache
def never_met(game, seat):
    """For each state of the suite's matches, the cards that this seat has had no way to see so far."""
    secrets = {}
    for match in next(case for case in CASES if case.game == game).lines:
        unmet = set(game.deck) - game.deck.gods  # every god is named on the board, as a goal
        for state, move in zip(match.states, (*match.history, None), strict=True):
            unmet = unmet - met(state, None, seat)
            secrets[state] = unmet & secrets.get(state, unmet)
            unmet = unmet - met(state, move, seat)
    return secrets


def secrets(state, seat):
    cards = never_met(state.game, seat)[state] - {"viking"}  # which is also the name of a type
    return {text for card in cards for text in (card, state.game.deck[card].name)}


INVENTED = [
    Card("Huginn", "look and invoke", copies=2),
    Card("Mirror", "deflect, or defend if Viking then invoke", "artefact", copies=3),
    Card("Gungnir", "pillage left, cannot be defended", "artefact", copies=2),
    Card("Völva's <Dream>", "bx3GtB(wFc)", "rune", copies=2),
    Card("Ragnarök", "(fp)x2BsDFlx"),
]

CASES = [
    *(Case(f"bifrost-{n}", Bifrost(n), components, secrets, n in (2, 4), max_turns=30) for n in range(2, 11)),
    Case(
        "bifrost-invented",
        Bifrost(3, add=INVENTED, remove=["fehu", "isa"]),
        components,
        secrets,
        max_turns=30,
    ),
    Case("bifrost-invented-9", Bifrost(9, add=INVENTED), components, secrets, False, max_turns=30),
    Case(
        "bifrost-house-rules",
        Bifrost(3, first=2, isa="action", reshuffle=True, reflexes=(1, 2, 3), gods=7, hand_size=6, target=6),
        components,
        secrets,
        False,
        max_turns=40,
    ),
]
