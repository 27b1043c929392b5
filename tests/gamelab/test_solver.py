from fractions import Fraction
from functools import cache, reduce
from random import Random

import pytest

from gamelab import CHANCE, Game, InvalidOption, Outcome, draw_tree
from gamelab.trees import TreeTooLarge, solve, winning_moves
from splendorlib import Splendor
from tests.toys import HighCard, LoadedDice, Nim

ENDGAME = Splendor(auto_pay=True).setup("""
turn: 58
market 3: C04 C11 C02 C14
market 2: B16 B12 B03 B20
market 1: A30 A20 A03 A21
nobles: N02 N01
player 1 tokens: 2 black
player 1 cards: A33 A19 A09 A39 A02 A31 A29 A22 A15 B07 A01 B13 A27 A12 A04 A40 B22 A37 B08 B17 B26 A10
player 1 nobles: N08
player 2 tokens: 1 blue, 2 green, 1 red, 1 black
player 2 cards: A25 B04 A05 A16 A07 A32 B02 A28 A18 B14 B11 A17 A23 A08 B06 B15
""")


class Maze(Game):
    """A random game. Its lines often meet again, so whatever a search remembers gets used."""

    def __init__(self, seed, players):
        self.seed, self.players = seed, players

    def lots(self, position, *more):
        return Random(repr((self.seed, position, more)))

    def initial(self):
        return (0, 0)

    def turn(self, position):
        return position[0]

    def to_move(self, position):
        return self.lots(position, "who").choice([CHANCE, *range(self.players)]) if position[0] else 0

    def moves(self, position):
        return ["a", "b", "c"]

    def chances(self, position):
        return zip(
            "abc", self.lots(position).choice([(1 / 3,) * 3, (0.5, 0.2, 0.3), (0.9, 0, 0.1)]), strict=True
        )

    def play(self, position, move):
        return (position[0] + 1, self.lots(position, move).randrange(5))

    def outcome(self, position):
        lots = self.lots(position, "end")
        if position[0] == 6 or (position[0] > 1 and lots.random() < 0.2):
            return Outcome(lots.sample(range(self.players), lots.choice([0, 1, 1, 1, 1, 2])))
        return None


@cache
def plain_minimax(state, seat, horizon, unfinished):
    """The definition, with no pruning."""
    if state.outcome:
        return Fraction(state.outcome.shares(state.game.players)[seat]).limit_denominator(100)
    if state.turn >= horizon:
        return unfinished
    values = {move: plain_minimax(state.play(move), seat, horizon, unfinished) for move in state.moves()}
    if state.to_move == CHANCE:
        return sum(Fraction(odds).limit_denominator(100) * values[move] for move, odds in state.chances())
    return (max if state.to_move == seat else min)(values.values())


@pytest.mark.slow
@pytest.mark.parametrize("stones", [*range(1, 18), 2000, 2001])
def test_nim_is_lost_on_multiples_of_four_and_won_by_leaving_one(stones):
    state = Nim().setup(f"({stones}, 0)")
    solution, right = solve(state), (f"take {stones % 4}",) if stones % 4 else ()
    assert solution.value == bool(right)
    assert winning_moves(state) == right == tuple(move for move, value in solution.moves.items() if value.low)
    assert reduce(lambda here, move: here.play(move), solution.line, state).outcome.winners == (not right,)
    assert solve(state, seat=1).value == (not right)


@pytest.mark.slow
@pytest.mark.parametrize("players", [2, 3])
@pytest.mark.parametrize("turns", [None, 4])
def test_pruning_changes_no_value(players, turns):
    seen = set()
    for seed in range(25):
        start, seat = Maze(seed, players).start(), seed % players
        solution = solve(start, turns, seat=seat)

        def truth(state, seat=seat):
            return tuple(float(plain_minimax(state, seat, turns or 99, unfinished)) for unfinished in (0, 1))

        assert (solution.low, solution.high) == truth(start)
        assert solution.moves == {move: truth(start.play(move)) for move in start.moves()}
        sure = [move for move in start.moves() if plain_minimax(start.play(move), 0, turns or 99, 0) == 1]
        assert list(winning_moves(start, turns)) == sure
        state = start
        for move in solution.line:
            before, state = state, state.play(move)
            assert before.to_move == CHANCE or truth(state)[0] == truth(before)[0]
            assert before.to_move == CHANCE or len(set(truth(before))) > 1 or truth(state) == truth(before)
        assert state.outcome or state.turn == turns
        seen.add(solution.low)
    assert len(seen) > 5


def test_a_horizon_leaves_the_value_open_until_it_is_far_enough():
    assert [solve(Nim(), turns).value for turns in range(5)] == [None, None, None, 1, 1]
    assert repr(solve(Nim(), 0)) == "<Solution for seat 0: 0% to 100%>"
    assert (winning_moves(Nim(), 2), winning_moves(Nim(), 3)) == ((), ("take 3",))


def test_a_turn_includes_its_throw():
    solution = solve(LoadedDice(goal=3), turns=1)
    assert solution.low == 0.3 and solution.line[0] == "roll"


def test_the_solver_sees_every_secret():
    assert solve(HighCard()).value == 0.5
    assert winning_moves(HighCard().start().play("deal card-b").play("deal card-a")) == ("stay",)


@pytest.mark.slow
def test_one_card_in_sixteen_spoils_a_splendor_endgame():
    solution = solve(ENDGAME, turns=2)
    assert (solution.value, solution.line[0]) == (1, "buy C04")
    assert solution.value_of(ENDGAME.play("buy C02")) == (15 / 16, 15 / 16)
    assert winning_moves(ENDGAME, turns=2) == ("buy C04",)


def test_a_goal_replaces_the_win():
    def reached(state):
        return state.game.scores(state.position)[0] >= 15

    # A03 has no points, but brings a noble.
    assert winning_moves(ENDGAME, 1, goal=reached) == ("buy A03", "buy B12", "buy C04", "buy C11", "buy C02")
    assert solve(LoadedDice(), 3, goal=lambda state: state.position.places[0] >= 5).value == 0.3 + 0.2 * 0.3


def test_a_solution_is_a_tree_of_values_with_its_best_line():
    solution = solve(Nim())
    tree = solution.tree(depth=2)
    assert all(
        node["low"] == node["high"] == solve(node["state"], seat=0).value for node in tree.nodes.values()
    )
    assert all(tree.nodes[line]["state"].outcome for line in tree if not tree[line])
    assert str(draw_tree(tree)) == str(draw_tree(tree, highlight=solution.line))
    assert "Values are what Player 1 gets" in str(draw_tree(tree)) and "value 100%" in str(draw_tree(tree))
    assert max(map(len, solve(Nim(), turns=1).tree(depth=3))) == 1


@pytest.mark.parametrize(
    ("attempt", "error", "cause"),
    [
        (lambda: solve(LoadedDice()), TreeTooLarge, "may never end. Set a limit with turns="),
        (lambda: solve(Splendor(), max_nodes=500), TreeTooLarge, "max_nodes=500 positions"),
        (lambda: solve(Nim().setup("(40, 0)")).tree(40), TreeTooLarge, "smaller depth"),
        (lambda: solve(Nim(), seat=2), InvalidOption, "seat must be"),
        (lambda: solve(Nim(), -1), InvalidOption, "turns must be"),
        (lambda: solve(Nim(), goal=15), InvalidOption, "A goal is a function"),
        (lambda: solve(Nim().start().view(0)), InvalidOption, "Expected a game or a state"),
        (lambda: winning_moves(HighCard()), InvalidOption, "Chance is to move"),
    ],
)
def test_what_cannot_be_solved_is_refused_with_its_cause(attempt, error, cause):
    with pytest.raises(error, match=cause):
        attempt()
