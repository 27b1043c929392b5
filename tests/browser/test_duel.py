"""Duel's board, clicked in a real JupyterLab."""

from random import Random

from playwright.sync_api import expect

from gamelab import Match, bots
from gamelab.core.presentation import Words
from splendorlib import Duel
from tests.splendorlib.duel_helpers import expanded

IMPORTS = "from splendorlib import Duel\nfrom widgets import Board\n"


def test_a_whole_game_by_mouse(open_notebook):
    cell = IMPORTS + "def first(view, rng): return view.moves()[0]\nBoard(Duel(), {1: first}, 7, pace=0)"
    notebook = open_notebook(cell)
    board, mirror, rng = notebook.board(), Match(Duel(), seed=7), Random(0)
    window = notebook.page.locator(".jp-WindowedPanel-outer")
    assert board.root.bounding_box()["height"] < window.bounding_box()["height"]
    greedy, clicked = bots.get("greedy", mirror.game), set()
    while not mirror.state.outcome:
        view = mirror.state.view(mirror.state.to_move)
        move = view.moves()[0] if view.seat else greedy(view, rng)
        if view.seat == 0:
            expect(board.root.locator(".history span")).to_have_text(f"Turn {view.turn + 1}")
            expect(board.status).to_contain_text("Your turn")
            board.play(move, Words.of(mirror.game).clicks(view, move))
            clicked.add(move.verb)
        mirror.play(move)
    assert {"take", "gold", "reserve", "buy", "privilege", "royal"} <= clicked
    expect(board.status).to_have_text("Player 1 wins! " + Words.of(mirror.game).verdict(mirror.state.view(0)))
    assert notebook.errors == []


def test_a_bent_line_and_then_two_counterfeiters(open_notebook):
    state = expanded(
        "..... .wug. ..r.. ..... ....$",
        counterfeiters="F01 F10 F17",
        p1_counterfeiters="F02 F09",
        p1_tokens="3 blue, 2 glass",
    )
    cell = IMPORTS + f"Board(Duel(counterfeiters=True).setup({state.to_text()!r}), seed=1)"
    board = open_notebook(cell).board()
    board.click("b2", "c2", "c3")
    expect(board.note).to_contain_text("That line bends.")
    board.button("Cancel").click()

    board.play("buy A04", ["A04"])
    expect(board.status).to_contain_text("The price is now 3 blue.")
    board.play("use F02 blue", ["F02"])
    expect(board.status).to_contain_text("The price is now 1 blue and 1 glass.")
    board.play("done", [])
    expect(board.last).to_contain_text("It cost 1 blue and 1 glass.")
    board.play("use F09", ["F09"])
    board.play("royal R01", ["R01"])
    expect(board.status).to_contain_text("Your turn, Player 2")
    expect(board.part("points 0")).to_have_attribute("aria-label", "Player 1: 3 of 20 points.")
