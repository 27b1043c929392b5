"""What the bots choose, and the figures of the rules that need many battles."""

from collections import Counter
from fractions import Fraction
from random import Random

import pytest
from scipy.stats import binomtest

from benchmarks.bifrost import odds_of_a_win_on_the_deal
from bifrostlib import Bifrost, Card
from gamelab import CHANCE, Game, InvalidOption, Match, bots, simulate
from tests.bifrostlib.battles import battle, choices, play

FOUR = "thor odin loki idunn"


@pytest.mark.parametrize(
    ("hands", "lines", "line", "expected"),
    [
        ((f"{FOUR} thor fehu",), "", "pass", "send thor"),
        ((f"{FOUR} isa fehu",), "", "pass", "send isa"),
        ((f"{FOUR} thor uruz",), "", "", "play uruz"),
        ((f"{FOUR} isa",), "", "", "pass"),
        ((f"{FOUR} isa sowilo",), "", "", "play sowilo"),
        (("thor thor odin thurisaz",), "received: odin from 2", "", "pass"),
        (("mjolnir", "svalinn sif"), "", "play mjolnir; target 1", "defend svalinn"),
        (("mjolnir thor",), "known: sif in 2 seen by 0", "play mjolnir", "target 2"),
        (("gebo thor isa",), "", "play gebo; target 1", "offer isa"),
        (("gebo thor isa",), "", "play gebo; target 1; offer isa", "ask god"),
        (("gebo isa", "sif sif odin"), "", "play gebo; target 1; offer isa; ask god", "give sif"),
        (("tiwaz thor thor isa",), "", "play tiwaz; target 1", "offer thor"),
        (("othala thor thor",), "", "play othala; target 1", "show thor"),
        ((f"othala {FOUR} thor",), "", "play othala; target 1; show thor", "want sif"),
        (("othala thor", "sif sif"), "", "play othala; target 1; show thor; want sif; propose", "accept"),
        (("othala thor", "sif sif"), "", "play othala; target 1; offer thor; want sif; propose", "decline"),
        (
            ("othala fehu", "sif odin"),
            "",
            "play othala; target 1; show fehu; want any god; propose",
            "decline",
        ),
    ],
)
def test_greedy(hands, lines, line, expected):
    state = battle(*hands, lines=lines)
    assert choices(play(state, line) if line else state) == {expected}


def test_the_styles_differ():
    sending = battle(f"{FOUR} thor fehu").play("pass")
    assert (choices(sending), choices(sending, "hoarder")) == ({"send thor"}, {"send fehu"})
    acting = battle("thor thor sowilo viking")
    assert (choices(acting), choices(acting, "pillager")) == ({"play sowilo"}, {"play viking"})


def test_a_style_takes_numbers_as_settings():
    assert choices(battle(f"{FOUR} thor fehu").play("pass"), spare_god=5) == {"send fehu"}
    with pytest.raises(InvalidOption, match="finite number"):
        bots.get("hoarder", Bifrost(), raiding="high")


def test_bots_judge_an_invented_card_by_its_effect():
    assert choices(battle("thor thor fehu new", add=Card("New", "invoke 5"))) == {"play new"}


def test_mcts_sees_a_sure_win():
    state = battle(f"{FOUR} ansuz mjolnir isa", lines="top: sif")
    assert choices(state, "mcts", iterations=30) == {"play ansuz"}


def test_a_rating_depends_on_no_secret():
    game, rng = Bifrost(players=3), Random(0)
    for seed in range(4):
        match = Match(game, seed)
        while not match.state.outcome and match.state.turn < 25:
            state = match.state
            twin = state.view(state.to_move).sample(rng)
            assert game.rate_moves(state.position, state.moves()) == game.rate_moves(
                twin.position, state.moves()
            )
            match.play(rng.choice(state.moves()))


def test_the_dealers_shortcut_agrees_with_the_odds():
    match = Match(Bifrost(), seed=5)
    game, points = match.game, [(step + 0.37) / 200 for step in range(200)]
    for state in match.states[:-1:4]:
        assert state.to_move == CHANCE
        assert [game.chance_at(state.position, point) for point in points] == [
            Game.chance_at(game, state.position, point) for point in points
        ]


def exact_odds(game):
    """The chance that the first hand wins, summed over every way that the rules can deal it."""
    paths = {(): (Fraction(1), game.setup("\n".join(f"hand {seat}:" for seat in range(1, game.players))))}
    for _card in range(5):
        longer = {}
        for gods, (odds, state) in paths.items():
            for move, chance in state.chances():
                if move.args[0] in game.deck.gods - set(gods):
                    key = tuple(sorted((*gods, *move.args)))
                    so_far = longer[key][0] if key in longer else 0
                    longer[key] = so_far + odds * Fraction(chance).limit_denominator(100), state.play(move)
        paths = longer
    assert all(state.moves() == ("lay 0",) for _odds, state in paths.values())
    return sum(odds for odds, _state in paths.values())


@pytest.mark.parametrize(
    ("players", "odds"), [(2, (32, 1_221_759)), (5, (3_125, 5_461_512)), (10, (787_500, 32_801_517))]
)
def test_the_exact_odds_of_a_winning_hand(players, odds):
    assert exact_odds(Bifrost(players=players)) == Fraction(*odds)


@pytest.mark.slow
def test_the_share_of_battles_won_on_the_deal():
    exact = odds_of_a_win_on_the_deal(Bifrost(players=10))
    assert round(100 * exact) == 22
    reasons = Counter(simulate(Bifrost(players=10), "greedy", games=1500, max_turns=1).games["reason"])
    interval = binomtest(reasons["deal"], 1500).proportion_ci(0.99)
    assert interval.low < exact < interval.high


@pytest.mark.slow
@pytest.mark.parametrize("name", ["greedy", "hoarder", "pillager", "expert"])
@pytest.mark.parametrize("players", range(2, 11))
def test_battles_end(name, players):
    games = 60 if name == "greedy" else 15
    assert simulate(Bifrost(players=players), name, games=games).caps == 0


def test_the_expert_searches_only_on_request_and_tops_a_ladder_without_searches():
    game = Bifrost()
    assert list(bots.strengths(game)) == ["beginner", "greedy", "expert"]
    assert bots.get("expert", game, seconds=1) == bots.get("expert", game) != bots.get("greedy", game)
    assert bots.get("expert", game, iterations=8).iterations == 8
    with pytest.raises(InvalidOption, match="width"):
        bots.get("expert", game, width=3)
