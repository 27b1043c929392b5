"""A real table brought to the coach, in a real JupyterLab."""

import json

from playwright.sync_api import expect

from gamelab import CHANCE, Match, simulate
from gamelab.core.presentation import Words
from splendorlib import Duel, Splendor
from tools.lab import LiveBoard

IMPORTS = "from gamelab import *\nfrom splendorlib import *\nfrom widgets import *\n"


def named(root, name):
    return root.locator(f"[name={json.dumps(name)}]")


def pick(root, game, piece, button):
    """By its colour, and then its face."""
    root.locator(".picker").wait_for()
    if root.locator(".picker .tab").count():
        colour = game.card[piece].bonus
        tab = named(root, f"group {colour if colour in game.palette.names else ''}")
        tab.click()
        expect(tab).to_have_attribute("aria-pressed", "true")
    named(root, button).click()
    expect(named(root, button)).to_have_count(0)


def test_a_position_is_built_by_clicking_and_the_winning_move_is_found(open_notebook):
    game, notebook = Splendor(), open_notebook(IMPORTS + "PositionEditor(Splendor())")
    output = notebook.run(0)
    editor = output.locator(".form")
    named(editor, "open|0|market 3").click()
    for card in (f"{level}{number:02}" for level in "CBA" for number in (1, 2, 6, 9)):
        pick(editor, game, card, f"pick|{card}|")
    named(editor, "open|0|player 2 reserved").click()
    named(editor, "pick|(level 2)|").click()
    named(editor, "more|black|player 1 bonuses").dblclick()
    expect(named(editor, "count|black|player 1 bonuses")).to_have_value("2")
    for name, count in (("count||player 1 points", "11"), ("count|black|player 1 tokens", "5")):
        named(editor, name).fill(count)
        named(editor, name).press("Enter")
    expect(editor.locator(".verdict")).to_contain_text("Player 1, Tokens: The game does not have that many")
    expect(named(editor, "analyse")).to_be_disabled()
    named(editor, "less|black|player 1 tokens").click()
    named(editor, "more|gold|player 1 tokens").click()
    expect(named(editor, "text")).to_contain_text("player 1 tokens: 4 black, 1 gold")

    named(editor, "analyse").dblclick()
    board = LiveBoard(output.locator(".analysis"))
    expect(editor).to_be_hidden()
    best = board.root.locator("button.advised-move").first
    expect(best).to_have_attribute("name", f"play buy {game.look_up('[7 black]').id}", timeout=180_000)
    expect(board.root.locator(".chances")).to_contain_text("Player 1 100%")
    board.root.locator(".plies .chip").first.hover()
    expect(board.root.locator('.peek [data-part="player 0"]')).to_contain_text("15")
    output.get_by_role("button", name="← Back").click()
    expect(named(editor, "count||player 1 points")).to_have_value("11")
    assert notebook.errors == []


def test_ten_turns_of_a_real_game_of_duel_are_followed(open_notebook):
    game, mirror = Duel(), Match(Duel(), seed=3)
    while mirror.state.turn < 10:
        moves, turn = mirror.state.moves(), mirror.state.turn
        wanted = [
            m
            for verb in ("replenish" * (turn > 7), "buy", "gold" * (turn == 1))
            for m in moves
            if m.verb == verb
        ]
        mirror.play(
            (wanted or [m for m in moves if "deck" in m] or [max(moves, key=lambda m: len(m.args))])[0]
        )
    assert {"replenish", "buy", "gold"} <= {move.verb for move in mirror.history}

    cells = IMPORTS + "board = FollowBoard(Duel())\nboard", "print(board.state.to_text())"
    notebook = open_notebook(*cells, height=1100)
    board = LiveBoard(notebook.run(0).locator(".analysis"))
    is_asked = True
    for before, move, after in zip(mirror.states, mirror.history, mirror.states[1:], strict=False):
        if before.to_move != CHANCE:
            is_asked = len(after.moves()) > 1  # a bag of one colour needs no asking
            board.play(move, Words.of(game).clicks(before.view(before.to_move), move))
        elif move.verb == "draw" and not is_asked:
            continue
        elif move.verb == "draw":
            named(board.root, f"brush {move}").click()
            board.click(game.tabletop.chance_parts(before.position)[0])
            if after.to_move != CHANCE:
                expect(board.root.locator(".brushes button")).to_have_count(0)
        elif game.unknown_move(before.position):
            with board.redrawn():
                board.button("I have not seen it").click()
            secret = move.args[0]
        else:
            with board.redrawn():
                pick(board.root, game, move.args[0], f"play {move}")
    text = mirror.state.to_text().replace(f"({secret})", f"(level {game.card[secret].level})")
    expect(notebook.run(1)).to_contain_text(text)
    assert notebook.errors == []


def test_a_variation_and_a_comment_are_there_after_a_reload_and_a_restart(open_notebook):
    played = simulate(Splendor(target=4), "greedy", 1, seed=1, engine="reference").match(0)
    cell = f"{IMPORTS}AnalysisBoard(Match.from_text({played.to_text()!r}), coach=False)"
    notebook = open_notebook(cell, height=1100)
    page, board = notebook.page, LiveBoard(notebook.run(0).locator(".analysis"))
    with board.redrawn():
        board.button("To the start").click()
    board.play("reserve deck 3", ["deck 3"])
    board.root.locator("textarea").press_sequentially("A <gamble>.\nBold")
    with board.redrawn():
        board.button("One move back").click()

    def find_them(root):
        expect(root.locator(".variation").first).to_contain_text("reservedeck3A <gamble>.\nBold")

    find_them(board.root)
    notebook.command("docmanager:save")
    page.reload()
    notebook.wait_for_kernel()
    find_them(page.locator(".analysis"))
    page.evaluate("jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
    notebook.wait_for_kernel()
    board = LiveBoard(notebook.run(0).locator(".analysis"))
    board.root.locator(".variation .chip").first.click()
    expect(board.root.locator("textarea")).to_have_value("A <gamble>.\nBold")
    assert notebook.errors == []
