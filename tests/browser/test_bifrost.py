"""Bifrost, clicked in a real JupyterLab by people who share a screen."""

import re

from playwright.sync_api import expect

from gamelab import Match
from tests.bifrostlib.battles import battle


def board_cell(lab, state, arguments):
    """The position goes in a file, since the text of a cell is on the page for all to read."""
    (lab.folder / "position.txt").write_text(state.to_text(), encoding="utf-8")
    return (
        "from pathlib import Path\nfrom bifrostlib import Bifrost\nfrom widgets import Board\n"
        f"start = {state.game!r}.setup(Path('position.txt').read_text())\n"
        f"board = Board(start, seed=1, pace=0, {arguments})\nboard"
    )


class Sharing:
    """Plays on a board and on a mirror, and checks that the screen's holder is never sent a secret."""

    def __init__(self, notebook, start, names):
        self.notebook, self.names, self.mirror = notebook, names, Match(start, seed=1)
        self.board, self.holder, self.checked = notebook.board(), None, 0
        self.check(None)
        assert not [frame for frame in notebook.received if re.search(r'"history": \[.+\]', frame)]

    def secrets(self, seat):
        deck = self.mirror.game.deck
        views = [state.view(seat) for state in self.mirror.states]
        seen = {card.id for view in views for cards in (*view.known, view.silenced) for card in cards}
        seen |= {view.position.playing for view in views} | {"viking"}  # which also names a type
        return {text for card in set(deck) - deck.gods - seen for text in (card, deck[card].name)}

    def check(self, viewer):
        page = self.board.root.evaluate("board => board.outerHTML")
        frames, self.checked = self.notebook.received[self.checked :], len(self.notebook.received)
        for text, seat in ((page, viewer), ("\n".join(frames), self.holder)):
            words = set(re.findall(r"\w+", text.replace("\\u00f6", "ö")))
            assert "Valhalla" in words
            assert not words & self.secrets(seat)

    def hand_over(self, seat):
        with self.board.redrawn():
            self.board.button(f"I am {self.names[seat]}").click()
        self.holder = seat
        self.check(seat)

    def play(self, move, *parts, button=None):
        with self.board.redrawn():
            self.board.click(*parts)
            if button:
                self.board.button(button).click()
        self.mirror.play(move)
        if not self.mirror.state.outcome:
            self.check(self.holder if self.mirror.state.to_move == self.holder else None)


def test_two_people_and_a_bot_through_a_pillage_a_trade_and_the_race(lab, open_notebook):
    start = battle(
        "mjolnir thor odin loki kenaz ehwaz",
        "svalinn hagalaz sif sif jera isa raido",
        "thor odin loki idunn berkana",
    )
    cell = board_cell(lab, start, "bots={2: 'greedy'}, names=['Ana', 'Bo', 'Bot']")
    notebook = open_notebook(cell, "print(board.match.history[-2:], board.match.state.outcome.loser)")
    table = Sharing(notebook, start, ["Ana", "Bo"])
    board = table.board

    table.hand_over(0)
    board.part("card mjolnir").hover()
    expect(board.note).to_have_text("Mjölnir (artefact). Pillage any warrior.")
    board.click("card thor")
    expect(board.note).to_contain_text("gods are never played")
    table.play("play mjolnir", "card mjolnir", "middle")
    table.play("target 1", "seat 1")
    table.hand_over(1)
    expect(board.button("Defend with Svalinn")).to_be_visible()
    table.play("pass", button="Do not defend")
    expect(board.last).to_contain_text("Ana took a call from Bo.")
    table.hand_over(0)
    table.play("send ehwaz", "card ehwaz", "seat 1")

    table.hand_over(1)
    table.play("play ehwaz", "card ehwaz", button="Play Ehwaz")
    table.play("target 0", "seat 0")
    table.play("offer svalinn", "card svalinn", "seat 0")
    table.hand_over(0)
    table.play("give kenaz", "card kenaz", "seat 1")
    table.hand_over(1)
    expect(board.last).to_contain_text("offered Svalinn to Ana. Ana gave Kenaz to Bo.")
    table.play("send sif", "card sif", "seat 2")

    expect(board.root.locator(".gate")).to_contain_text("Call everyone back")
    notebook.page.wait_for_timeout(3000)  # longer than any pause before a start
    assert board.root.get_attribute("data-racing") is None
    board.button("Everyone is ready").click()
    expect(board.root).to_have_attribute("data-racing", "")
    expect(board.part("seat 2")).to_have_attribute("aria-label", re.compile("Has laid down"))
    notebook.page.mouse.move(0, 0)
    notebook.page.keyboard.press("p")
    expect(board.status).to_contain_text("Bot wins! They hold 5 different gods. Ana was the last")
    expect(board.note).to_have_text(re.compile(r"Reaction times: Bo \d+\.\d\d s\."))
    expect(notebook.run(1)).to_contain_text("(Move('lay 2'), Move('lay 1')) 0")
    assert notebook.errors == []


def test_no_slider_undo_or_held_key_goes_round_the_hand_over(lab, open_notebook):
    start = battle("kenaz thor fehu", "svalinn hagalaz jera", players=2)
    notebook = open_notebook(board_cell(lab, start, "names=['Ana', 'Bo']"))
    table, keyboard = Sharing(notebook, start, ["Ana", "Bo"]), notebook.page.keyboard
    board = table.board
    table.hand_over(0)
    with board.redrawn():
        board.button("Play nothing").dblclick(delay=150)
    table.mirror.play("pass")
    notebook.page.wait_for_timeout(500)
    expect(board.status).to_contain_text("Your turn, Ana")  # the second click sent no card

    with board.redrawn():
        board.button("Send Fehu").focus()
        keyboard.down("Enter")
    table.mirror.play("send fehu")
    for _repeat in range(12):
        keyboard.down("Enter")
        notebook.page.wait_for_timeout(80)
    keyboard.up("Enter")
    keyboard.press("Enter")
    keyboard.press("Space")
    notebook.page.wait_for_timeout(300)
    table.holder = None
    table.checked = next(n for n, frame in enumerate(notebook.received) if "I am Bo" in frame)
    table.check(None)

    for go_back in (board.button("Undo my turn").click, lambda: board.root.get_by_role("slider").fill("1")):
        with board.redrawn():
            go_back()
        expect(board.button("I am Ana")).to_be_visible()
        board.open("Story")
        table.check(None)
    with board.redrawn():
        board.button("Redo").click()
    expect(board.button("I am Bo")).to_be_enabled()
    board.root.locator(".hand-over").focus()
    with board.redrawn():
        keyboard.press("Tab")
        keyboard.press("Enter")
    expect(board.part("card svalinn")).to_be_visible()
    assert notebook.errors == []


def test_a_bargain_by_clicks(lab, open_notebook):
    start = battle("othala thor thor fehu", "sif sif isa", "odin")
    notebook = open_notebook(board_cell(lab, start, "bots={1: 'greedy', 2: 'greedy'}"))
    board = notebook.board()
    for parts in (
        ["card othala", "middle"],
        ["seat 1"],
        ["card thor", "face up"],
        ["card fehu", "face down"],
        ["wish sif"],
    ):
        with board.redrawn():
            board.click(*parts)
    expect(board.status).to_contain_text("Player 1 offers Thor and Fehu for Sif.")
    board.button("Put the offer").click()
    expect(board.last).to_contain_text("Player 2 (greedy) accepted, gave Sif to Player 1.")
    expect(board.part("card sif")).to_be_visible()


def test_a_race_from_the_deal_waits_and_a_false_start_is_no_help(lab, open_notebook):
    start = battle("sif", "thor odin loki idunn sif", players=4)
    notebook = open_notebook(board_cell(lab, start, "names=['Ana', 'Bo', 'Cy', 'Di']"))
    board, keyboard = notebook.board(), notebook.page.keyboard
    board.button("Everyone is ready").focus()
    board.root.evaluate("board => { const now = performance.now(); performance.now = () => now }")
    keyboard.press("q")
    expect(board.note).to_contain_text("Too soon")
    keyboard.press("Enter")
    expect(board.root).to_have_attribute("data-racing", "")
    keyboard.press("q")  # the clock stands still, so Ana's key stays dead
    keyboard.press("g")
    board.root.locator(".keys button", has_text="Di").click()
    expect(board.status).to_contain_text("Ana was the last to lay down")
    assert notebook.errors == []
