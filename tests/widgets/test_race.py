"""Races, hand-overs and series, given the requests that the board's script would send."""

import json

import pytest

from bifrostlib import Bifrost
from gamelab import CHANCE, InvalidOption, Match
from tests.bifrostlib.battles import battle
from tests.widgets.test_requests import ask, home  # noqa: F401
from widgets import Board

FULL = "thor thor odin odin loki loki"


def about_to_be_won():
    return battle(f"{FULL} sif", "thor odin loki idunn", players=4).play("pass")


def racing(**settings):
    board = Board(about_to_be_won(), {1: "greedy", 3: "greedy"}, seed=1, **settings)
    ask(board, "handOver")
    ask(board, "move", move="send sif")
    return board


def test_reactions_decide_the_race_in_the_order_they_arrive():
    board = racing()
    race = board.scene["race"]
    assert (race["seats"], [bot["seat"] for bot in race["bots"]], race["sudden"]) == ([0, 2, 3], [3], False)
    assert [(key["seat"], key["key"]) for key in board.scene["keys"]] == [(0, "q"), (2, "p")]
    ask(board, "react", race=race["name"], seat=0, seconds=0.1)  # not everyone has been called back
    ask(board, "ready", race=race["name"])
    for name, seat in ((race["name"], 2), (race["name"], 2), ("another race", 0), (race["name"], 1)):
        ask(board, "react", race=name, seat=seat, seconds=0.412)
    assert board.match.history[-2:] == ("lay 1", "lay 2")
    ask(board, "react", race=race["name"], seat=3, seconds=1.5)
    assert (board.match.state.outcome.loser, board.scene["race"]) == (0, None)
    assert board.scene["comment"] == "Reaction times: Player 3 0.41 s, Player 4 (greedy) 1.50 s."
    assert Match.from_text(board.match.to_json()).state == board.match.state


def test_one_person_who_was_watching_gets_no_warning():
    board = Board(about_to_be_won(), dict.fromkeys((1, 2, 3), "greedy"), seed=1)
    ask(board, "move", move="send sif")
    assert board.scene["race"]["sudden"]


def test_an_untimed_race_is_left_to_chance():
    board = racing(timed=False)
    assert board.match.state.outcome.winners == (1,)
    with pytest.raises(InvalidOption, match="True or False"):
        Board(Bifrost(), timed="no")


def test_a_move_made_in_a_cell_does_not_wait_for_a_race():
    board = Board(about_to_be_won(), seed=1)
    board.match.play("send sif")
    assert board.match.state.outcome


def test_a_race_that_starts_with_the_deal_waits_until_people_are_ready():
    won = battle("thor odin loki idunn sif")
    board = Board(won, seed=1)
    assert (board.match.state.to_move, board.scene["race"]["sudden"]) == (CHANCE, False)
    assert Board(won, ["random"] * 3, seed=1).match.state.outcome


@pytest.mark.parametrize("game", [Bifrost(players=2), Bifrost(players=3)])
def test_keys_are_shown_all_game_long_wherever_there_can_be_a_race(game):
    assert len(Board(game, seed=1).scene["keys"]) == (3 if game.players == 3 else 0)


def test_the_winner_starts_the_next_game_of_a_series():
    """With only gods in the deck, and one enough to win, every battle is over on the deal."""
    board = Board(Bifrost(players=3, cards=[], target=1), names=["Ana", "Bo", "Cy"], seed=4, timed=False)
    for games in (1, 2, 3):
        (winner,) = board.match.state.outcome.winners
        assert (len(board.series), "Wins so far" in board.scene["status"][1]) == (games, games > 1)
        ask(board, "new")
        assert (board.match.game.first, board.match.names) == (winner, ("Ana", "Bo", "Cy"))


def test_the_hand_over_is_the_same_with_and_without_a_defence():
    scenes = []
    for theirs in ("svalinn sif", "fehu sif"):
        board = Board(battle("mjolnir thor", theirs, "odin"), seed=1)
        ask(board, "handOver")
        ask(board, "move", move="play mjolnir")
        scenes.append(board.scene)
    assert scenes[0] == scenes[1]
    assert scenes[0]["handOver"]["button"] == "I am Player 2"


def test_after_a_bots_turn_a_hand_is_not_shown_without_a_hand_over():
    def raider(view, rng):
        return next(move for move in view.moves() if move in ("play mjolnir", "target 0"))

    board = Board(battle(f"{FULL} fehu", "mjolnir", "sif isa"), {1: raider}, seed=1)
    ask(board, "handOver")
    for move in ("pass", "send thor"):
        ask(board, "move", move=move)
    ask(board, "bot")
    ask(board, "bot")
    assert board.scene["handOver"]["button"] == "I am Player 1"
    assert "fehu" not in json.dumps(board.scene).lower()
