"""The card editor, used in a real JupyterLab."""

import re

from playwright.sync_api import expect

from gamelab import decks
from splendorlib import Marvel
from tools.lab import LiveBoard

EDITORS = """
from bifrostlib import Bifrost
from splendorlib import Marvel
from widgets import CardEditor
editor = CardEditor(Marvel(target=3), games=4)
editor
"""
DECK = (
    "Meu baralho\r\n\r\nid;Nome;Nível;Cor;Pontos;amarelo;azul;laranja;roxo;vermelho\r\n"
    "H1;<img src=x onerror=oops()>;1;azul;1,0;;;;;1\r\nH2;Saci;1;roxo;;9;;;;\r\n"
)


def upload(editor, text):
    file = {"name": "baralho.csv", "mimeType": "text/csv", "buffer": text.encode("cp1252")}
    editor.locator("[type=file]").set_input_files(file)


def test_upload_a_deck_edit_a_card_and_play_with_it(open_notebook):
    notebook = open_notebook(
        EDITORS, "print(editor.board.match.state.view(0).me.points)", "CardEditor(Bifrost())", height=1100
    )
    output, keys = notebook.run(0), notebook.page.keyboard
    editor = output.locator(".editor")
    told = editor.locator(".told")

    def button(name):
        return editor.get_by_role("button", name=name, exact=True)

    upload(editor, DECK.replace("roxo;;9", "rocho;;9"))
    expect(editor.locator(".trouble")).to_contain_text("row 5, column D (Cor)")
    expect(editor.locator(".status")).to_contain_text("90 different cards")
    upload(editor, DECK)
    expect(told).to_contain_text("<img src=x onerror=oops()>, a level 1 blue card")
    expect(editor.locator(".trouble")).to_be_hidden()

    editor.locator("[data-name=H1]").focus()
    keys.press("ArrowRight")
    expect(told).to_contain_text("Saci")
    editor.get_by_role("spinbutton", name="yellow").fill("12")
    expect(editor.locator(".findings")).to_contain_text(
        "H2: Every bonus and token that can be had leaves it 3 short."
    )
    editor.get_by_role("spinbutton", name="yellow").fill("0")
    for _click in range(2):
        button("One more: Points").click()
    expect(told).to_have_text("Saci, a level 1 purple card worth 2 points. It costs nothing.")

    with notebook.page.expect_download() as download:
        button("xlsx").click()
    assert decks.load(Marvel(), download.value.path()).card["H2"].points == 2
    button("Measure").click()
    expect(editor.locator(".measured img")).to_have_attribute("alt", re.compile("Turns"))

    button("Play with this deck").click()
    board = LiveBoard(output.locator(".gems-and-runes-board .board"))
    board.play("buy H2", ["H2"])
    expect(notebook.run(1)).to_have_text("2")
    button("Back to the cards").click()
    expect(board.root).to_have_count(0)

    editor = notebook.run(2).locator(".editor")
    editor.locator("[data-name=Isa]").click()
    for name in ("Take out: freeze", "look", "then", "invoke", "x2"):
        button(name).click()
    expect(editor.locator(".told")).to_have_text(
        "Look at the hand of any warrior; if you do, invoke 2 calls."
    )
    notebook.page.set_viewport_size({"width": 760, "height": 900})
    notebook.theme("Dark")
    expect(editor).to_have_class(re.compile("dark"))
    assert editor.evaluate("frame => frame.scrollWidth <= frame.clientWidth") and notebook.errors == []
