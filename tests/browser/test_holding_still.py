"""The picture stays where it is, whatever is hovered over, tapped or played."""

import pytest
from playwright.sync_api import expect

from gamelab import Match
from gamelab.bots.simple import greedy
from gamelab.core.chance import SplitMix
from gamelab.core.presentation import Words
from splendorlib import Duel

IMPORTS = "from splendorlib import Duel\nfrom widgets import Board, LessonBoard\n"
WATCH = """board => {
    const top = board.getRootNode().host, places = (window.places = new Set());
    const look = () => {
        const whole = top.getBoundingClientRect();
        const box = board.querySelector(".picture").getBoundingClientRect();
        places.add([box.x - whole.x, box.y - whole.y, box.width, box.height].map(Math.round).join());
    };
    new MutationObserver(look).observe(board, {subtree: true, childList: true, attributes: true});
    look();
}"""
HOVER = """board => board.querySelectorAll("[data-part]").forEach(part => {
    part.dispatchEvent(new PointerEvent("pointerover", {bubbles: true}));
    places.add(`hover ${board.querySelector(".stage").offsetTop} ${board.querySelector("footer").offsetTop}`);
})"""


def places_after_hovering(board):
    board.root.evaluate(HOVER)
    return board.root.evaluate("() => [...places]")


@pytest.mark.parametrize("width", [1366, 390])
def test_in_a_game_and_in_a_lesson(open_notebook, width):
    cells = IMPORTS + "Board(Duel(), seed=1)", "lesson = LessonBoard(Duel())\nlesson.attempt.goto(3)\nlesson"
    notebook = open_notebook(*cells, width=width, touch=width < 400)
    board, mirror = notebook.board(), Match(Duel(), seed=1)
    board.root.scroll_into_view_if_needed()
    if width < 400:
        expect(board.root).to_have_class("board widget narrow")
        box = board.root.bounding_box()
        assert box["width"] > 360 and box["x"] >= 0 and box["x"] + box["width"] <= width
    board.root.evaluate(WATCH)
    assert len(places_after_hovering(board)) == 2
    board.click("bag")  # which is refused
    board.button("Hint").click()
    expect(board.root.locator(".hints li")).to_have_count(3)
    for _move in range(8):
        view = mirror.state.view(mirror.state.to_move)
        move = greedy(view, SplitMix(1))
        if board.root.locator(".hand-over").is_visible():
            board.root.locator(".hand-over button").click()
        board.play(str(move), [*Words.of(mirror.game).clicks(view, move)])
        mirror.play(move)
    expect(board.open("Story")).to_be_in_viewport(ratio=0.99)
    assert len(board.root.evaluate("() => [...places]")) == 2

    lesson = notebook.board(1)
    lesson.root.scroll_into_view_if_needed()
    if width < 400:
        expect(lesson.root).to_have_class("board widget narrow")
    lesson.root.evaluate(WATCH)
    lesson.part("bag").hover()
    lesson.root.evaluate(HOVER)
    with lesson.redrawn():
        lesson.button("Show me").click()
    assert len(places_after_hovering(lesson)) == 2
    assert notebook.errors == []
