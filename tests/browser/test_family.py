"""Each kind of decision that the modules, Marvel and Pokémon add, made with the mouse."""

from playwright.sync_api import expect

from gamelab import Match
from gamelab.core.presentation import Words
from splendorlib import Splendor
from splendorlib.splendor.game import MODULES
from tests.splendorlib import states
from tests.splendorlib.family import with_modules
from tests.splendorlib.test_marvel import marvel
from tests.splendorlib.test_pokemon import BELLSPROUT, pokemon

TAKE = "take white blue green"
POWERS = ("trading_posts", "orient", "strongholds")
CHAIN = with_modules(
    *POWERS,
    p1_cards="A09 A10 A11 A17 A18 A19 X02",
    p1_tokens="3 blue, 1 red",
    p1_posts="P01",
    p1_strongholds="Z06 Z06 B01",
    p2_strongholds="C01",
)
SCRIPTS = [
    (
        CHAIN,
        "buy Z01, pay blue blue blue red, free Y06, copy white, free A01, take red, move B01 Z06, "
        "conquer Z06, discard A17 A19, take black, remove C01",
    ),
    (
        with_modules(*POWERS, p1_cards="X02 A05 A06 A25 A26 A27", p1_tokens="3 blue"),
        "buy A02, pay blue goldcard, place B02, post P02",
    ),
    (
        with_modules("trading_posts", p1_posts="P04", p2_posts="P02", deck_1="A10 A11"),
        "reserve deck 1, keep A11, take red red, take blue",
    ),
    (
        with_modules(
            "orient", edition="2017", market_orient2="Y01 Y08", p1_tokens="2 blue, 2 green, 2 red, 2 black"
        ),
        "buy Y08, claim N02",
    ),
    (
        with_modules("cities", edition="2017", cities="T02 T06", p1_cards="C10 A17 A18 C18 C20 A33 A34 C06"),
        f"{TAKE}, city T06",
    ),
    (
        marvel(p1_cards="A17 A18 A19 A20 A25 A26 A27 A28 A09 A10 A11 A12 A33 A34 A35 A36"),
        "take yellow blue orange, noble N03",
    ),
    (
        pokemon(
            p1_cards=BELLSPROUT,
            p1_tokens="2 blue, 3 black, 1 purple",
            p2_cards="A04 A29 A30 A31",
            market_1="A02",
        ),
        "buy R01, evolve B02, take red blue black, skip",
    ),
]


def cell(state):
    imports = "from splendorlib import Marvel, Pokemon, Splendor\nfrom widgets import Board\n"
    return imports + f"board = Board({state.game!r}.setup({state.to_text()!r}), seed=1, pace=0)\nboard"


def test_every_new_decision_by_mouse(open_notebook):
    report = "print(board.match.state.to_text())"
    notebook = open_notebook(*(text for state, _script in SCRIPTS for text in (cell(state), report)))
    for number, (state, script) in enumerate(SCRIPTS):
        board, mirror = notebook.board(2 * number), Match(state, seed=1)
        for text in script.split(", "):
            hand_over = board.root.locator(".hand-over button")
            if hand_over.is_visible():
                with board.redrawn():
                    hand_over.click()
            move, view = mirror.state.legal(text), mirror.state.view(mirror.state.to_move)
            board.play(
                state.game.seen_as(view.position, move, None), [*Words.of(state.game).clicks(view, move)]
            )
            mirror.play(move)
        expect(notebook.run(2 * number + 1)).to_have_text(mirror.state.to_text())
    assert notebook.errors == []


def test_a_wrong_click_teaches_and_the_fullest_table_has_no_overlaps(open_notebook):
    fullest = Match(Splendor(4, modules=MODULES), seed=1).state
    notebook = open_notebook(cell(CHAIN), cell(fullest))
    board = notebook.board(0)
    board.click("C01")
    expect(board.note).to_contain_text("rival's stronghold")
    board.click("P03")
    expect(board.note).to_contain_text("1 more black")

    board = notebook.board(1)
    pieces = [
        *fullest.position.face_up(),
        *states.cities(fullest.position),
        *(post.id for post in fullest.view(0).posts),
    ]
    for width in (1366, 420):
        notebook.page.set_viewport_size({"width": width, "height": 768})
        if width < 500:
            notebook.command("application:toggle-left-area")
            expect(board.root).to_contain_class("narrow")
        boxes = board.root.evaluate(
            """(board, names) => names.map(name =>
                board.querySelector(`[data-part="${name}"] > .halo`).getBoundingClientRect().toJSON())""",
            [*pieces, *(f"player {seat}" for seat in range(4))],
        )
        assert min(box["width"] for box in boxes) > 36
        assert not [(a, b) for n, a in enumerate(boxes) for b in boxes[:n] if overlap(a, b)]


def overlap(a, b):
    return min(a["right"], b["right"]) > max(a["left"], b["left"]) and min(a["bottom"], b["bottom"]) > max(
        a["top"], b["top"]
    )
