"""The tree explorer and the lab panel, used in a real JupyterLab."""

import re

from playwright.sync_api import expect

EXPLORER = """
from gamelab import Match
from splendorlib import Splendor
from widgets import TreeExplorer
explorer = TreeExplorer(Match(Splendor(), seed=7))
explorer
"""
WIDE = """
from gamelab import Game, Outcome
class Wide(Game):
    def initial(self): return 0
    def to_move(self, position): return 0
    def moves(self, position): return [f"<b>{n}" for n in range(1, 100)]
    def play(self, position, move): return int(move[3:])
    def outcome(self, position): return Outcome((0,)) if position else None
TreeExplorer(Wide())
"""
PANEL = "from widgets import LabPanel\npanel = LabPanel('Duel', games=20)\npanel"


def move(explorer, title):
    return explorer.get_by_text(title, exact=True).locator("visible=true").first


def test_the_explorer_unfolds_by_mouse_and_keys_and_talks_to_cells(open_notebook):
    notebook = open_notebook(EXPLORER, "print(explorer.line)", "explorer.line = ('take red red',)", WIDE)
    explorer, keys = notebook.run(0).locator(".explorer"), notebook.page.keyboard
    rows, status = explorer.locator("li:visible"), explorer.locator(".position .status strong")
    chosen = explorer.locator("[aria-selected=true] > .row .move")
    expect(rows).to_have_count(31)

    move(explorer, "reserve deck 3").click()
    expect(rows).to_have_count(31 + 16)
    expect(status).to_have_text("Chance to move")
    keys.press("ArrowDown")
    expect(status).to_have_text("Player 2 to move")
    expect(explorer.locator(".told")).to_contain_text("Player 1")
    expect(explorer.locator(".picture .marked").first).to_be_attached()
    keys.press("ArrowLeft")
    keys.press("ArrowLeft")
    expect(rows).to_have_count(31)
    expect(status).to_have_text("Chance to move")
    expect(notebook.run(1)).to_contain_text("('reserve deck 3',)")

    notebook.run(2)
    expect(chosen).to_have_text("take red red")
    expect(explorer.locator(".told")).to_contain_text("2 red")
    notebook.theme("Dark")
    expect(explorer).to_have_class(re.compile("dark"))

    wide = notebook.run(3).locator(".explorer")
    move(wide, "39 more moves").click()
    move(wide, "<b>99").click()
    expect(wide.locator(".position .status strong")).to_have_text("Player 1 wins")
    notebook.page.set_viewport_size({"width": 700, "height": 900})
    expect(explorer).to_have_class(re.compile("stacked"))
    assert explorer.evaluate("frame => frame.scrollWidth <= frame.clientWidth") and notebook.errors == []


def test_the_panel_runs_stops_and_copies_its_python(open_notebook):
    cells = "print(panel.result.after.game)", "import gamelab; gamelab.language('pt')"
    notebook = open_notebook(PANEL, *cells, height=1200)
    notebook.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    panel, keys = notebook.run(0).locator(".gems-and-runes-panel .form"), notebook.page.keyboard
    code, run, stop = (
        panel.locator("pre"),
        *(panel.get_by_role("button", name=name) for name in ("Run", "Stop")),
    )

    def slider(label):
        return panel.get_by_role("slider", name=label)

    panel.locator("select").first.select_option("Splendor")
    expect(code).to_contain_text("import Splendor")
    slider("Points to win").press("Home")
    expect(code).to_contain_text("after = Splendor(players=2, target=1)")
    panel.locator(".seats select").nth(1).select_option("random")
    expect(code).to_contain_text('["learned", "random"]')
    run.click()
    expect(panel).to_contain_text("Done: 20 games of each.")
    expect(panel.locator("img")).to_have_attribute("alt", re.compile(r"Turns .* -\d"))
    assert panel.locator("img").evaluate("async image => (await image.decode(), image.naturalWidth)") > 400
    expect(notebook.run(1)).to_contain_text("Splendor(players=2, target=1)")

    panel.get_by_text("Pay without asking").click()
    panel.locator(".seats select").nth(0).select_option("beginner")
    slider("Games of each").focus()
    keys.press("End")
    expect(panel).to_contain_text("earlier settings")
    expect(code).to_contain_text("games=20,")
    for _twice in range(2):
        run.click()
        expect(panel).to_contain_text("of 200,000 games played")
        expect(run).to_be_disabled()
        stop.click()
        expect(panel).to_contain_text("Stopped after")
        played = re.sub(r"\D", "", panel.locator(".status").inner_text())
        expect(code).to_contain_text(f"games={played},")

    panel.get_by_role("button", name="Copy").click()
    expect(panel.get_by_role("button", name="Copied")).to_be_visible()
    assert notebook.page.evaluate("navigator.clipboard.readText()") == code.text_content()

    adopt = panel.get_by_role("button", name="Start from these rules")
    adopt.hover()
    place = adopt.bounding_box()
    adopt.click()
    expect(panel).to_contain_text("Nothing is changed yet.")
    assert adopt.bounding_box() == place
    notebook.page.mouse.move(0, 0)
    notebook.run(2)
    panel.locator(".status").hover()
    expect(panel.locator(".seats select").nth(1)).to_contain_text("aleat")
    expect(panel.locator("label", has_text="Partidas")).to_contain_text("100.000")
    notebook.command("application:toggle-left-area")
    notebook.page.set_viewport_size({"width": 390, "height": 900})
    notebook.page.wait_for_function("panel => panel.clientWidth < 390", arg=panel.element_handle())
    assert panel.evaluate("frame => frame.scrollWidth <= frame.clientWidth")
    assert notebook.errors == []
