from collections import Counter

from splendorlib import Card, Splendor
from tests.contract.case import Case


def components(state):
    position, game = state.position, state.game
    found = Counter(position.face_up())
    found.update(card for deck in position.decks for card in deck)
    found.update(game.palette.tokens(position.bank))
    for player in position.players:
        found.update([*player.cards, *player.reserved, *game.palette.tokens(player.tokens)])
    nobles = [*position.nobles, *(noble for player in position.players for noble in player.nobles)]
    assert len(set(nobles)) == len(nobles)
    found["nobles"] = len(nobles) + position.steps.count(("invite",))
    return found


def secrets(state, seat):
    return {
        card for owner, player in enumerate(state.position.players) if owner != seat for card in player.secret
    }


SMALL_DECK = [
    Card(id=f"X{n}", level=1 + n % 2, bonus=colour, points=n % 3, cost={"red": n % 2, "blue": n % 3})
    for n, colour in enumerate(["white", "blue", "green", "red", "black"] * 4, start=10)
]

CASES = [
    *(Case(f"splendor-{players}", Splendor(players), components, secrets) for players in (2, 3, 4)),
    Case(
        "splendor-house-rules",
        Splendor(3, target=8, token_limit=6, reserve_limit=5, gems=3, gold=2, auto_pay=True),
        components,
        secrets,
    ),
    Case("splendor-small-deck", Splendor(cards=SMALL_DECK), components, secrets),
]
