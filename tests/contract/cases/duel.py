from collections import Counter

from splendorlib import Duel, DuelCard
from splendorlib.duel.counterfeiters.state import Picking, has
from tests.contract.case import Case


def components(state):
    position, game = state.position, state.game
    table = position.state(Picking) if game.counterfeiters else Picking()
    found = Counter([*position.face_up(), *table.looking, *table.under, *filter(None, position.grid)])
    found.update(card for deck in position.decks for card in deck)
    found.update(game.palette.tokens(position.bag))
    dealt = [*filter(None, position.royals), *game.module_market(position)]
    for player in position.players:
        found.update([*player.cards, *player.reserved, *game.palette.tokens(player.tokens)])
        dealt += [*player.royals, *game.module_cards(player)]
        assert player.privileges >= 0 and min(player.tokens) >= 0
    assert len(set(dealt)) == len(dealt)
    assert position.spare_privileges >= 0 and min(position.bag) >= 0
    if not game.counterfeiters:  # with the expansion, whatever is not in sight is in its deck
        found.update(dealt)
    found["pieces"] = sum(map(len, game.pieces(position).values()))
    return found


def secrets(state, seat):
    position = state.position
    hidden = {
        card for owner, player in enumerate(position.players) if owner != seat for card in player.secret
    }
    if state.game.counterfeiters and (seat is None or not has(position.players[seat], "buy_deck_pick")):
        hidden |= {*position.state(Picking).looking, *position.state(Picking).under}
    return hidden


SMALL_DECK = [
    DuelCard(
        id=f"X{n}",
        level=1 + n % 2,
        bonus=bonus,
        points=n % 3,
        crowns=4 * (n % 5 == 0),
        ability=["take_matching", "steal", "extra_turn", "privilege"][n % 4],
        cost={"red": n % 2, "blue": n % 3, "pearl": int(n % 7 == 0)},
    )
    for n, bonus in enumerate(["white", "blue", "joker", "red", "black", "green"] * 4, start=10)
]

CASES = [
    Case("duel", Duel(), components, secrets),
    Case("duel-counterfeiters", Duel(counterfeiters=True), components, secrets),
    Case("duel-article", Duel.as_in_article(counterfeiters=True), components, secrets, thorough=False),
    Case(
        "duel-house-rules",
        Duel(cards=SMALL_DECK, target=12, token_limit=6, reserve_limit=5, auto_pay=True),
        components,
        secrets,
        thorough=False,
    ),
]
