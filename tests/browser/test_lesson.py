"""A lesson, clicked from its first step to its last in a real JupyterLab."""

from playwright.sync_api import expect

from gamelab.core.presentation import Words
from gamelab.lessons import lessons_for
from splendorlib import Splendor

CELL = """
from splendorlib import Splendor
from widgets import LessonBoard
board = LessonBoard(Splendor())
board
"""


def test_the_first_lesson_with_a_wrong_try_and_a_refusal_on_the_way(open_notebook):
    notebook = open_notebook(CELL, "print(board.attempt.finished, board.attempt.wrong_tries)")
    board, (lesson,) = notebook.board(), lessons_for(Splendor())
    mirror, answer, pointers = lesson.start(), board.root.locator(".answer"), board.root.locator(".pointer")
    for number, step in enumerate(lesson.steps[1:], start=2):
        expect(board.button("Show me")).to_be_disabled()
        with board.redrawn():
            board.button("Next").click()
        mirror.next()
        expect(board.root.locator(".say")).to_have_text(step.say)
        if number == 3:
            expect(pointers).to_have_count(0)
            board.click("bank red", "bank red")
            expect(board.note).to_contain_text("the pile has 3")
            board.button("Cancel").click()
            board.play("take blue green red", ["bank blue", "bank green", "bank red"])
            expect(answer).to_contain_text("This time take two of one colour. Your move was taken back.")
            expect(board.part("bank black").locator(".pointer")).to_be_visible()
        while not mirror.solved:
            move = mirror.suggestion()
            board.play(str(move), [*Words.of(lesson.game).clicks(mirror.state.view(0), move)])
            mirror.play(move)
        expect(answer).to_contain_text(step.answer)
    expect(board.root.locator(".steps .solved")).to_have_count(len(lesson.steps))
    expect(notebook.run(1)).to_contain_text("True 1")
    assert notebook.errors == []
