"""Print and play. Lengths are measured in the PDF itself, by a reader that did not write it."""

import ctypes
import subprocess
import sys
from collections import Counter
from dataclasses import replace
from xml.etree import ElementTree

import numpy as np
import pypdf
import pypdfium2 as pdfium
import pytest
from pypdfium2 import raw

import bifrostlib
import gamelab
from bifrostlib import Bifrost
from gamelab import InvalidOption, svg
from gamelab.printing import Kit, Piece, Pile, print_and_play
from gamelab.printing.leaflet import wrap
from splendorlib import Card, Duel, Marvel, Pokemon, Splendor
from splendorlib.splendor.game import MODULES
from tests.toys import Nim

MM = 25.4 / 72
PAPERS = {"A4": (210, 297), "Letter": (215.9, 279.4)}
NASTY = "<b>&\"'</text>"


def boxed(*piles, **more):
    return Kit("Boxed", piles, **more)


def sampler(kind, piles=1, **options):
    """The first few pieces of a game's first piles, so that tests stay quick."""
    kit = kind(**options).kit()
    few = [replace(pile, pieces=pile.pieces[:4]) for pile in kit.piles[:piles]]
    return boxed(*few, rules=kit.rules, rights=kit.rights)


@pytest.fixture
def printed(tmp_path):
    def pages(game, **settings):
        return list(
            pdfium.PdfDocument(print_and_play(game, tmp_path / "kit.pdf", **settings).path.read_bytes())
        )

    return pages


def words(*pages):
    return " ".join(" ".join(page.get_textpage().get_text_range() for page in pages).split())


def cut_marks(page):
    """Where the first block's upright and level marks lie, in millimetres from the top left corner."""
    for shape in page.get_objects([raw.FPDF_PAGEOBJ_PATH], max_depth=1):
        segments = [raw.FPDFPath_GetPathSegment(shape, n) for n in range(raw.FPDFPath_CountSegments(shape))]
        if [*map(raw.FPDFPathSegment_GetType, segments)].count(raw.FPDF_SEGMENT_MOVETO) >= 8:
            points, x, y = [], ctypes.c_float(), ctypes.c_float()
            for segment in segments:
                raw.FPDFPathSegment_GetPoint(segment, x, y)
                across, up = shape.get_matrix().on_point(x.value, y.value)
                points.append((round(across * MM, 2), round((page.get_height() - up) * MM, 2)))
            strokes = list(zip(points[::2], points[1::2], strict=True))
            return [sorted({a[axis] for a, b in strokes if a[axis] == b[axis]}) for axis in (0, 1)]
    raise AssertionError("the page has no cut marks")


def pixels(page, per_mm=4):
    return page.render(scale=per_mm * MM, rev_byteorder=True).to_numpy()[..., :3].copy()


def box(picture, colour, per_mm=4):
    """Left, right, top and bottom of what has this colour."""
    down, across = np.nonzero((picture == list(bytes.fromhex(colour[1:]))).all(axis=2))
    return np.array([across.min(), across.max() + 1, down.min(), down.max() + 1]) / per_mm


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize(
    ("kind", "size"),
    [(Splendor, (63, 88)), (Duel, (63, 88)), (Bifrost, (56, 88))],
    ids=["base", "duel", "bifrost"],
)
def test_cards_are_true_to_size_and_their_backs_line_up(printed, kind, size, paper):
    front, back = printed(sampler(kind), paper=paper)[2:4]
    assert [length * MM for length in front.get_size()] == pytest.approx(PAPERS[paper], abs=0.01)
    (columns, rows), (back_columns, back_rows) = cut_marks(front), cut_marks(back)
    assert np.diff(columns) == pytest.approx([size[0]] * 3, abs=0.02)
    assert np.diff(rows) == pytest.approx([size[1]] * (len(rows) - 1), abs=0.02)
    assert sorted(PAPERS[paper][0] - x for x in back_columns) == pytest.approx(columns, abs=0.02)
    assert back_rows == rows


def spots(count, size, first=0):
    """Pieces that are told apart by colour: red ones in front, and blue ones behind."""

    def spot(colour):
        return svg.rect(5, 5, size[0] - 10, size[1] - 10, fill=colour)

    shades = [f"{40 + 10 * number:02x}" for number in range(first, first + count)]
    return Pile("Spots", [Piece(s, spot(f"#{s}0000"), reverse=spot(f"#0000{s}")) for s in shades], size)


@pytest.mark.slow
@pytest.mark.parametrize(("paper", "shift"), [("A4", (0, 0)), ("Letter", (0, 0)), ("A4", (1.5, -2))])
def test_each_piece_has_its_own_back_behind_it_in_a_short_row_too(printed, paper, shift):
    piles = spots(4, (63, 88)), spots(7, (35, 30), first=4)
    front, back = map(pixels, printed(boxed(*piles), paper=paper, shift_backs=shift)[2:4])
    for pile in piles:
        for piece in pile.pieces:
            left, right, top, bottom = box(front, f"#{piece.name}0000")
            assert (right - left + 10, bottom - top + 10) == pytest.approx(pile.size, abs=0.55)
            mirrored = np.array([PAPERS[paper][0] - right, PAPERS[paper][0] - left, top, bottom])
            assert box(back, f"#0000{piece.name}") == pytest.approx(mirrored + np.repeat(shift, 2), abs=0.55)


def test_a_backs_colour_runs_past_the_cut(printed):
    back = printed(sampler(Bifrost))[3]
    columns, rows = cut_marks(back)
    expected = columns[0] - 1.5, columns[-1] + 1.5, rows[0] - 1.5, rows[-1] + 1.5
    assert box(pixels(back), "#1d2747") == pytest.approx(expected, abs=0.3)


BOXES = [
    (Splendor(4), [40, 30, 20, 10, 40]),
    (Splendor(2, extra_nobles=True, gems=3, gold=1), [40, 30, 20, 12, 16]),
    (Splendor(3, modules=MODULES), [40, 30, 20, 10, 10, 10, 5, 15, 9, 7, 30]),
    (Splendor(modules=MODULES[:3], edition="2017"), [40, 30, 20, 10, 10, 10, 5, 10, 7, 25]),
    (Marvel(4), [40, 30, 20, 4 + 2, 40 + 4]),
    (Pokemon(3), [35, 30, 15, 5, 5, 3, 30]),
    (Duel(), [30, 24, 13, 4, 25 + 3, 1]),
    (Duel(counterfeiters=True), [30, 24, 13, 12, 17, 29 + 3, 1]),
    (Bifrost(2), [45]),
    (Bifrost(10), [85]),
]


@pytest.mark.parametrize(("game", "counts"), BOXES, ids=repr)
def test_a_kit_holds_what_the_box_does_in_both_languages(game, counts):
    english = game.kit()
    assert [pile.count() for pile in english.piles] == counts
    gamelab.language("pt")
    told = [
        {kit.rights, *(text for part in kit.rules.values() for text in part)} for kit in (english, game.kit())
    ]
    assert not told[0] & told[1]
    assert not [text for text in told[0] | told[1] if "{" in text]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("kind", "options", "expected"),
    [
        (
            Splendor,
            {"modules": MODULES, "late_conquest": True},
            ["Conquest comes last", "Amboise", "Marc André"],
        ),
        (Marvel, {"target": 12}, ["Gauntlet with 12 points", "Triskelion", "Hell's Kitchen"]),
        (Pokemon, {"token_limit": 8}, ["no more than 8", "Bellsprout", "Misty"]),
        (Duel, {"counterfeiters": True, "crown_target": 9}, ["9 crowns", "1 glass for 2 white", "Cathala"]),
        (
            Bifrost,
            {"players": 6, "target": 4},
            ["4 different gods", "We added: Freya", "printing for personal use"],
        ),
    ],
)
def test_the_pdf_is_vectors_and_text_and_tells_the_rules_in_play(printed, kind, options, expected):
    pages = printed(sampler(kind, None, **options))
    assert [phrase for phrase in expected if phrase not in words(*pages)] == []
    assert not [image for page in pages for image in page.get_objects([raw.FPDF_PAGEOBJ_IMAGE])]
    fronts = [number for number, page in enumerate(pages) if "Sheet" in words(page)]
    assert fronts == list(range(2, len(pages), 2))


@pytest.mark.slow
def test_a_whole_deck_fills_its_sheets_and_no_card_is_lost(tmp_path):
    printout = print_and_play(Splendor(), tmp_path / "all.pdf", paper="letter", backs=False)
    assert repr(printout) == "<Printout all.pdf: 125 pieces, 14 pages of Letter>"
    found = Counter(
        word for page in pypdf.PdfReader(printout.path).pages for word in page.extract_text().split()
    )
    assert {found[card] for card in Splendor().card} == {1}
    assert pypdf.PdfReader(printout.path).viewer_preferences == {
        "/PrintScaling": "/None",
        "/Duplex": "/Simplex",
    }


def test_without_backs_both_faces_of_a_tile_are_still_printed(printed):
    pages = printed(Splendor(modules=["cities"]), changed_from=Splendor(), backs=False)
    assert words(*pages[1:]).count("Krakow") == 2


def test_only_the_changes(tmp_path):
    first, _banned, *rest = Splendor().deck_list()
    added = Card(id="X1", level=3, bonus="red", points=9)
    game = Splendor(cards=[*rest, added, replace(first, points=1)], target=12)
    printout = print_and_play(game, tmp_path / "changes.pdf", changed_from=Splendor())
    assert printout.pieces == ("A01", "X1")
    told = words(pdfium.PdfDocument(printout.path.read_bytes())[0])
    assert {"A01", "A02"} == set(told.partition("Take these out")[2].partition("Put these in")[0].split()) & {
        *Splendor().card
    }
    assert "12 points" in told
    assert "Take three" not in told


def test_changes_count_copies_and_what_only_the_words_say(tmp_path):
    def changes(game, original):
        return print_and_play(game, tmp_path / "changes.pdf", changed_from=original)

    assert changes(Bifrost(5), Bifrost(4)).pieces == ("Thor", "Odin", "Loki", "Idunn", "Sif")
    kinder = [replace(card, silence_rest=False) for card in Bifrost().deck_list()]
    assert changes(Bifrost(cards=kinder), Bifrost()).pieces == ("Pertho", "Ingwaz")
    assert repr(changes(Duel(), Duel())) == "<Printout changes.pdf: 0 pieces, 1 page of A4>"


@pytest.mark.slow
@pytest.mark.parametrize("kind", [Splendor, Marvel, Pokemon, Duel, Bifrost])
def test_saving_ink_saves_most_of_it_and_no_words(printed, kind):
    full, thrifty = (printed(sampler(kind), save_ink=flag)[2:4] for flag in (False, True))
    ink = [sum((255 - pixels(page, 1)).sum() for page in pages) for pages in (full, thrifty)]
    assert ink[1] < ink[0] / 3
    assert words(*thrifty) == words(*full)


def test_names_stay_text(tmp_path):
    hero = replace(Marvel().deck_list()[0], name=NASTY)
    for game, original in [
        (Bifrost(add=bifrostlib.Card(NASTY, "look")), Bifrost()),
        (Marvel(cards=[hero]), Marvel(cards=[replace(hero, name="=1+1")])),
        (boxed(Pile(NASTY, [Piece(NASTY, "", note=NASTY)]), rules={NASTY: NASTY}, rights=NASTY), None),
    ]:
        printout = print_and_play(game, tmp_path / "names.pdf", changed_from=original)
        assert NASTY in words(*pdfium.PdfDocument(printout.path.read_bytes()))
        preview = ElementTree.fromstring(printout._repr_svg_())
        assert NASTY in "".join(preview.itertext())
        assert not [element for element in preview.iter() if element.tag.endswith("}b")]


def test_the_preview_is_the_same_wherever_the_file_is(tmp_path):
    (tmp_path / "other").mkdir()
    one, other = (
        print_and_play(Bifrost(3), folder / "a.pdf", changed_from=Bifrost(2))
        for folder in (tmp_path, tmp_path / "other")
    )
    assert (repr(one), one._repr_svg_()) == (repr(other), other._repr_svg_())
    assert "personal use" in one._repr_svg_()


def test_long_rules_flow_onto_more_pages_and_stay_inside_them(printed):
    rules = {f"Rule {n}": ["WWWW mmmm " * 30, "x" * 200] for n in range(8)}
    pages = printed(boxed(spots(1, (63, 88)), rules=rules), backs=False)[:-1]
    assert len(pages) > 1
    assert words(*pages).count("WWWW") == 8 * 30
    for picture in (pixels(page, 1) for page in pages):
        assert picture[:, -12:].min() == picture[-9:].min() == picture[40:-20, 103:108].min() == 255
    assert "".join(wrap("x" * 200, 80, 3)) == "x" * 200


@pytest.mark.parametrize(
    ("game", "settings", "message"),
    [
        (Nim(), {}, "Nim has nothing to print"),
        (Splendor, {}, "Call it to make a game"),
        (Bifrost(), {"changed_from": True}, "Expected a game"),
        (Bifrost(), {"paper": "A3"}, "Choose from A4 or Letter"),
        (Bifrost(), {"save_ink": "no"}, "True or False"),
        (Bifrost(), {"shift_backs": 1}, "two lengths"),
        (Bifrost(), {"shift_backs": (float("nan"), 0)}, "two lengths"),
        (Bifrost(), {"path": "cards.csv"}, "must end in .pdf"),
        (Bifrost(), {"path": None}, "must end in .pdf"),
        (boxed(Pile("Maps", [Piece("map", "")], (200, 100))), {}, '"Maps" are too large.*190 by 282'),
        (boxed(Pile("Cards", [Piece("ace", "<rect")])), {}, '"ace" is not SVG'),
        (boxed(Pile("Cards", [Piece("ace", 7)])), {}, '"ace" is not SVG'),
        (boxed(Pile("Cards", [Piece("ace", "Ace of spades")])), {}, '"ace" is not SVG'),
    ],
)
def test_bad_input_is_named_and_the_old_file_is_kept(tmp_path, game, settings, message):
    (old := tmp_path / "old.pdf").write_text("old")
    with pytest.raises(InvalidOption, match=message):
        print_and_play(game, **{"path": old} | settings)
    assert old.read_text() == "old"


def test_a_kit_refuses_what_cannot_be_printed():
    with pytest.raises(InvalidOption, match="a width and a height"):
        Pile("Cards", [], size=63)
    with pytest.raises(InvalidOption, match="Expected a Piece"):
        Pile("Cards", ["ace"])
    with pytest.raises(InvalidOption, match=r"At most 5000 pieces.*6000"):
        Kit("Big", [Pile("Cards", [Piece("ace", "", 3000)] * 2)])


def test_a_rules_library_loads_no_pdf_library():
    script = "import sys, splendorlib, bifrostlib; print({'pypdf', 'vl_convert'} & {*sys.modules})"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "set()"
