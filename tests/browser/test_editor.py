"""The card editor, used in a real JupyterLab."""

import re

from playwright.sync_api import expect
from pypdf import PdfReader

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
    expect(editor.locator(".trouble")).to_contain_text('row 1: "Meu baralho" is not used.')
    button("Close").click()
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


def test_cards_outlast_shift_enter_and_a_restart_and_nothing_moves_on_a_phone(open_notebook):
    cell = "from bifrostlib import Bifrost\nfrom widgets import CardEditor\nCardEditor(Bifrost())"
    notebook = open_notebook(cell, "import gamelab; gamelab.language('pt')", height=2000)
    notebook.command("application:toggle-left-area")
    notebook.page.set_viewport_size({"width": 390, "height": 2000})
    editor = notebook.run(0).locator(".editor")
    name, strip = editor.locator(".field.text input"), editor.locator(".strip button")

    def button(name):
        return editor.get_by_role("button", name=name, exact=True)

    def places():
        controls = editor.locator("header button, .list, .desk :is(.about, .picks) button, .next button")
        return controls.evaluate_all(
            "all => all.map(each => [each.getBoundingClientRect().right, each.offsetTop])"
        )

    def slow_double_click(target, answered):
        """The second click comes once the first has changed the page."""
        target.hover()
        for count in (1, 2):
            notebook.page.mouse.down(click_count=count)
            notebook.page.mouse.up(click_count=count)
            expect(answered).to_be_visible()

    expect(name).to_have_value("Fehu")
    still = places()
    button("Duplicate").dblclick()
    name.fill("Huginn of the Long and Windy Name")
    for _icon in range(7):
        button("look").click()
    expect(strip).to_have_count(9)
    upload(editor, "nonsense")
    expect(editor.locator(".trouble")).to_be_visible()
    expect(editor.locator(".status")).to_contain_text("29 different cards")
    assert places() == still and editor.evaluate("frame => frame.scrollWidth <= frame.clientWidth")
    button("Close").click()

    editor.locator(".told").click()
    notebook.page.keyboard.press("Shift+Enter")
    expect(editor.locator(".kept")).to_contain_text("Your cards are kept: Huginn of the Long")
    notebook.page.evaluate("jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
    notebook.wait_for_kernel()
    notebook.run(0)
    expect(name).to_have_value("Fehu")
    button("Carry on").click()
    expect(name).to_have_value("Huginn of the Long and Windy Name")
    expect(strip).to_have_count(9)
    slow_double_click(strip.nth(2), editor.locator(".strip button:nth-child(8):last-child"))
    with notebook.page.expect_download() as download:
        button("Print").click()
    assert download.value.path().read_bytes().startswith(b"%PDF")
    expect(strip).to_have_count(8)

    editor.locator(".list").click()
    row = editor.locator(".drafts li", has_text="Huginn")
    slow_double_click(row.get_by_role("button", name="Delete"), button("Yes, delete"))
    notebook.page.mouse.move(0, 0)
    notebook.run(1)
    editor.locator(".status").hover()
    button("Sim, apagar").click()
    expect(row).to_have_count(0)
    expect(editor.locator(".phrase input")).to_have_value(re.compile("^invocar x2 observar"))
    assert notebook.errors == []


def test_invent_a_noble_measure_it_play_with_it_and_print_it(open_notebook):
    cell = EDITORS.replace("Marvel", "Splendor").replace("games=4", "games=12")
    notebook = open_notebook(cell, "print(editor.board.match.state.view(0).me.nobles)", height=1500)
    output = notebook.run(0)
    editor = output.locator(".editor")

    def button(name):
        return editor.get_by_role("button", name=name, exact=True)

    button("Nobles").click()
    button("Duplicate").click()
    expect(editor.get_by_label("Id", exact=True)).to_have_value("N01-2")
    editor.get_by_label("Id", exact=True).fill("N02")
    expect(editor.locator(".told")).to_have_text('Another card has "N02" already.')
    editor.get_by_label("Id", exact=True).fill("Queen")
    for name, amount in {"Points": "2", "white": "0", "blue": "0"}.items():
        editor.get_by_role("spinbutton", name=name).fill(amount)
    expect(editor.locator(".told")).to_have_text("A noble worth 2 points, who visits for these cards: none.")

    button("Measure").click()
    report = editor.get_by_role("article", name="Queen")
    expect(report).to_contain_text("was bought or earned in 100.0% (", timeout=180_000)
    expect(report).to_contain_text("whoever gets it is often ahead already")
    expect(report.get_by_role("row", name="Turns")).to_contain_text(re.compile(r"\(.+ to .+\)"))

    with notebook.page.expect_download() as download:
        button("Print").click()
    assert "Nobles: Queen." in PdfReader(download.value.path()).pages[0].extract_text()

    editor.locator("[data-name=N01]").click()  # with three nobles left, she is sure to be dealt
    for left in range(10, 2, -1):
        button("Remove").click()
        expect(editor.locator(".shelf > *")).to_have_count(left)
        editor.locator(".shelf > :not([data-name=Queen])").first.click()
    button("Play with this deck").click()
    board = LiveBoard(output.locator(".gems-and-runes-board .board"))
    board.play("take red red", ["bank red", "bank red"])
    expect(notebook.run(1)).to_contain_text("Noble(id='Queen', points=2")
    assert notebook.errors == []


def test_say_what_the_columns_of_an_upload_hold(open_notebook):
    notebook = open_notebook(EDITORS, "print(editor.card.points, editor.card.name)", height=900)
    editor = notebook.run(0).locator(".editor")
    trouble = editor.locator(".trouble")
    upload(editor, "Tier,Hero,Gem,Worth,yellow,blue,orange,purple,red,<b>Notes\nI,Saci,blue,4,1,,,,,cheap")
    expect(trouble).to_contain_text('These columns are missing: "name" and "points"')
    expect(trouble.get_by_label("Gem", exact=True)).to_have_value("bonus")
    trouble.get_by_label("Hero", exact=True).select_option(label="Name")
    trouble.get_by_label("Worth", exact=True).select_option(label="Points")
    trouble.get_by_role("button", name="Read it this way").click()
    expect(trouble).to_contain_text("column J (<b>Notes): This column is not used.")
    expect(editor.locator(".told")).to_contain_text("Saci, a level 1 blue card worth 4 points")
    trouble.get_by_label("<b>Notes", exact=True).select_option(label="Leave it out")
    trouble.get_by_role("button", name="Read it this way").click()
    expect(trouble).to_be_hidden()
    expect(notebook.run(1)).to_have_text("4 Saci")


def test_say_what_the_words_of_an_upload_mean(open_notebook):
    editor = open_notebook(EDITORS, height=900).run(0).locator(".editor")
    trouble = editor.locator(".trouble")
    upload(
        editor,
        "name,level,bonus,points,yellow,blue,orange,purple,red\nSaci,0,<i>,4,1,,,,\nCuca,9,red,1,1,,,,",
    )
    trouble.get_by_label("Level: 0").select_option(label="2")
    trouble.get_by_label("Level: 9").select_option(label="Leave these rows out")
    trouble.get_by_label("Bonus: <i>").select_option(label="blue")
    trouble.get_by_role("button", name="Read it this way").click()
    expect(editor.locator(".told")).to_contain_text("Saci, a level 2 blue card worth 4 points")
    expect(trouble).to_be_hidden()
