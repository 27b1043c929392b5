"""The game that docs/your-own-game.md grows, pasted into a cell and clicked."""

import doctest
from pathlib import Path

from playwright.sync_api import expect

PAGE = Path(__file__).parents[2] / "docs" / "your-own-game.md"


def test_the_picture_of_the_how_to_can_be_played(open_notebook):
    examples = doctest.DocTestParser().get_examples(PAGE.read_text(encoding="utf-8"))
    written = [example.source for example in examples if not example.want]
    notebook = open_notebook(
        "".join([*written, "board = Board(DrawnNim(), seed=1, viewer=0, bots={1: 'random'}, pace=0)\nboard"]),
        "print(*board.match.log(0), sep='; ')",
        "check_game(SecretNim())",
    )
    board = notebook.board()
    expect(board.part("card 1")).to_have_attribute("aria-label", "?")
    board.click("stone 1")
    expect(board.part("stone 12")).to_have_count(0)
    expect(board.status).to_contain_text("Your turn")
    card = board.part("card 0").get_attribute("aria-label").partition(":")[0]
    with board.redrawn():
        board.click("card 0")
    log = notebook.run(1)
    expect(log).to_contain_text(f"deal {card}; deal ?")
    expect(log).to_contain_text(f"play {card}")
    expect(notebook.run(2)).to_contain_text("How to mend it: Write seen_as")
    assert notebook.errors == []
