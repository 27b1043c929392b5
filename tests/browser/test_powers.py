"""A power is invented in the card editor, and then played with the mouse."""

from playwright.sync_api import expect

from tools.lab import LiveBoard

EDITOR = """
from splendorlib import Card, Splendor
from widgets import Board, CardEditor
editor = CardEditor(Splendor(cards=[Card(id=name, level=1, bonus="red") for name in ("Q1", "Q2")]))
editor
"""
THEFT = """
from gamelab.experiments import reprice
game = reprice(reprice(Splendor(3), "A01", ability="steal", cost={}), "A02", ability="extra_turn", cost={})
start = game.setup("market 1: A01 A02\\nplayer 2 tokens: 1 red\\nplayer 3 tokens: 2 red")
board = Board(start, seed=1, pace=0)
board
"""
TOKENS = 'print([player.tokens["red"] for player in {}.match.state.view(0).players])'


def test_invent_a_power_and_play_it(open_notebook):
    notebook = open_notebook(
        EDITOR, TOKENS.format("editor.board"), THEFT, TOKENS.format("board"), height=1100
    )
    output = notebook.run(0)
    editor = output.locator(".editor")
    told = editor.locator(".told")

    editor.get_by_role("button", name="One more: Its number").click()
    expect(editor).to_contain_text("With the ability none, ability_count must be 1.")
    editor.get_by_role("combobox", name="Ability").select_option("take_tokens")
    expect(told).to_contain_text("Take 2 red from the bank.")
    editor.get_by_role("button", name="any", exact=True).click()
    expect(told).to_contain_text("Take 2 tokens of your choice")

    editor.get_by_role("button", name="Play with this deck").click()
    board = LiveBoard(output.locator(".gems-and-runes-board .board"))
    board.play("buy Q1", ["Q1"])
    expect(board.root).to_contain_text("Your card gives you 2 tokens.")
    for _token in range(2):
        board.play("take red", ["bank red"])
    expect(notebook.run(1)).to_contain_text("[2, ")

    board = notebook.board(2)
    board.play("buy A02", ["A02"])
    expect(board.root).to_contain_text("takes another turn")
    board.play("buy A01", ["A01"])
    board.click("held 1 blue")
    expect(board.root).to_contain_text("holds no blue token")
    board.play("steal red 3", ["held 2 red"])
    expect(notebook.run(3)).to_have_text("[1, 1, 1]")
