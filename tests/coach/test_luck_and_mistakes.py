"""A review blames the deal for what the deal did, and a decision only for what fresh games confirm."""

import pytest

from gamelab import Match, simulate
from gamelab.coach import review
from gamelab.coach.confirming import confirmed
from gamelab.coach.move_values import MoveValue
from splendorlib import Card, Duel, DuelCard, Marvel, Pokemon, Splendor
from tests.splendorlib.helpers import position

pytestmark = pytest.mark.slow
DEAR = {"white": 9, "blue": 9}


def with_a_jackpot(game):
    """Level 3 has one free card that wins, among many that nobody can buy."""
    kind = DuelCard if isinstance(game, Duel) else Card
    cards = [kind(id=f"X{n}", level=3, bonus="red", points=1, cost=DEAR) for n in range(1, 60)]
    cards.append(kind(id="X0", level=3, bonus="red", points=game.target))
    return game.with_deck([*(card for card in game.deck_list() if card.level < 3), *cards])


@pytest.mark.parametrize("game", [Splendor(), Splendor(modules=["strongholds"]), Duel()], ids=repr)
def test_a_deciding_deal_is_put_down_to_luck(game):
    game = with_a_jackpot(game)
    seed = next(seed for seed in range(1000) if "X0" in Match(game, seed).state.position.face_up())
    match = Match(game, seed)
    match.play("buy X0")
    while not match.state.outcome:
        match.play(match.state.moves()[0])
    looked = review(match, seat=0)
    assert looked.result == 1 and looked.luck > 0.35 and abs(looked.decisions) < 0.1


@pytest.mark.parametrize("game", [Splendor(), Splendor(modules=["strongholds"]), Duel()], ids=repr)
def test_a_blunder_is_put_down_to_decisions_and_listed(game):
    game = with_a_jackpot(game)
    seed = next(seed for seed in range(1000) if "X0" in Match(game, seed).state.position.face_up())
    match = Match(Match(game, seed).state, seed)
    match.play(blunder := match.state.moves()[0])
    match.play("buy X0")
    while not match.state.outcome:
        match.play(match.state.moves()[0])
    looked = review(match, seat=0)
    assert looked.result == 0 and looked.decisions < -0.9 and abs(looked.luck) < 0.05
    (mistake,) = looked.mistakes
    assert (mistake.move, mistake.better.move, mistake.chance, mistake.better.chance) == (
        blunder,
        "buy X0",
        0,
        1,
    )


@pytest.mark.parametrize("game", [Splendor(), Marvel(), Pokemon(), Duel()], ids=repr)
def test_a_search_that_flatters_a_move_is_not_believed(game):
    state = simulate(game, "learned", 1, max_turns=2).match(0).state
    view = state.view(state.to_move)
    played = simulate(state, "learned", 1, max_turns=3).match(0).history[0]
    other = next(move for move in reversed(view.moves()) if move != played and move.verb == "take")
    assert confirmed(view, MoveValue(other, 0.9, 100), MoveValue(played, 0.1, 100)) is None


def test_a_subclass_gets_its_mistakes_confirmed_too():
    class Free(Splendor):
        def due(self, me, card):
            return (0,) * 5

        def affordable(self, me, cards):
            return list(cards)

    view = position(Free(target=5)).view(0)
    better, played = confirmed(view, MoveValue("buy C04", 0.5, 9), MoveValue("take red red", 0.5, 9))
    assert better.chance > played.chance + 0.3
