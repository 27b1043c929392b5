"""Tables with their own words, a column for each bonus, or nobles among the cards."""

import io
import zipfile

import pytest

from gamelab import InvalidOption
from gamelab.decks import DeckWarning
from splendorlib import Duel, Marvel, Splendor
from tests.gamelab.test_deck_files import repacked
from tests.gamelab.test_foreign_decks import COLOURS, COSTS, HEAD, THREE, book, faces, load, refusal, remarks
from tests.widgets.test_editor import Driver, home  # noqa: F401

pytestmark = pytest.mark.filterwarnings("error::gamelab.decks.DeckWarning")
NUMBERED = f"{HEAD}\n0,3,0,2,0,0,0,0\n0,3,1,0,4,0,0,0\n1,1,3,0,0,0,0,4"
MEANT = {"level": {0: 1, 1: 2}, "bonus": {"3": "red", "1": "sapphire"}}


def printed_with_ticks(heading, tick="1", blank=""):
    rows = [
        [card.level, card.points, *(tick if card.bonus == c else blank for c in COLOURS), *card.cost.values()]
        for card in Splendor().deck_list()
    ]
    return "\n".join([heading, *(",".join(map(str, row)) for row in rows)])


def test_numbers_for_colours_are_asked_about_with_every_number_in_doubt():
    message = refusal(NUMBERED)
    assert 'values={"level": {"0": "?", "1": "1"}, "bonus": {"1": "?", "3": "?"}}' in message
    assert message.count('Unknown bonus: "3"') == 1 and "(Also in row 3)" in message
    assert faces(load(NUMBERED, values=MEANT)) == THREE


def test_none_leaves_rows_out():
    text = f"{HEAD}\n1,red,0,2,0,0,0,0\n4,,3,0,0,0,0,0"
    assert faces(load(text, values={"level": {"4": None}})) == THREE[:1]


def test_a_word_may_stand_for_several_columns():
    text = f"{HEAD},pearl,bonuses,ability\n1,null,1,2,0,0,0,0,0,1,Wild again\n1,red,0,2,0,0,0,0,0,1,take"
    assert 'values={"ability": {"Wild again": "?", "take": "?"}}' in refusal(text, Duel())
    words = {"wild again": {"bonus": "joker", "ability": "extra_turn"}, "take": "steal"}
    cards = load(text, Duel(), values={"ability": words}).deck_list()
    assert [(card.bonus, card.ability) for card in cards] == [("joker", "extra_turn"), ("red", "steal")]


def test_a_number_that_the_card_overrules_is_named():
    _game, said = remarks(f"{HEAD},pearl,bonuses\n1,none,1,2,0,0,0,0,0,2", game=Duel())
    assert said == ["row 2, column J (bonuses): This is not used: such a card always has 0 here."]


@pytest.mark.parametrize(
    ("values", "says"),
    [
        (["red"], "values is written as in"),
        ({"bonus": "red"}, "values is written as in"),
        ({"bonsu": {}, "levle": {"0": 1}}, "Unknown column"),
        ({"bonus": {"3": {"colour": "red"}}}, "Unknown column"),
        (MEANT | {"bonus": {"3": "rde", "1": "blue"}}, 'Did you mean "red"'),
    ],
)
def test_an_answer_that_means_nothing_is_refused(values, says):
    with pytest.raises(InvalidOption, match=says):
        load(NUMBERED, values=values)


@pytest.mark.parametrize(
    ("heading", "tick", "blank"),
    [
        (f"level,pv,{','.join(f'{c} yield' for c in COLOURS)},{COSTS}", "1", ""),
        (f"level,pv,{','.join(f'bonus_{c}' for c in COLOURS)},{COSTS}", "TRUE", "FALSE"),
        (f",,Discount,,,,,Prices,,,,\nlevel,pv,{COSTS},{COSTS}", "x", "-"),
    ],
    ids=["suffix", "prefix", "two-rows"],
)
def test_a_column_for_each_bonus(heading, tick, blank):
    game, (said,) = remarks(printed_with_ticks(heading, tick, blank))
    assert game == Splendor()
    assert said.endswith('The ticks in this column and in D, E, F and G are read as "bonus".')


def test_ticks_under_unknown_headings_can_be_explained():
    text, letters = printed_with_ticks(f"level,pv,W,U,G,R,K,{COSTS}"), "WUGRK"
    assert 'missing: "bonus"' in refusal(text)
    columns = dict.fromkeys(letters, "bonus")
    assert 'Unknown bonus: "U"' in refusal(text, columns=columns)
    assert (
        load(text, columns=columns, values={"bonus": dict(zip(letters, COLOURS, strict=True))}) == Splendor()
    )


@pytest.mark.parametrize(
    ("ticks", "says"), [("1,1", 'Unknown bonus: "red + blue"'), (",", "must be filled in"), ("2,", "missing")]
)
def test_anything_but_one_tick_is_refused(ticks, says):
    rows = [f"1,0,{each},2,0,0,0,0" for each in ("1,", ",1", ticks)]
    assert says in refusal("\n".join([f"level,pv,red yield,blue yield,{COSTS}", *rows]))


@pytest.mark.parametrize(
    "noble", ["Nobles,,3,4,4,0,0,0,", ",,3,4,4,0,0,0,Nobles", "N,FALSE,3,4,4,0,0,0,Nobles"]
)
def test_nobles_among_the_cards_are_read_or_else_named(noble):
    text = f"{HEAD},\n1,red,0,2,0,0,0,0,\n{noble}\n{noble}"
    game = load(text)
    assert (faces(game), [*game.noble]) == (THREE[:1], ["N01", "noble002"])
    with pytest.warns(DeckWarning, match=r'row 3: "Nobles" is not used. \(Also in row 4\)'):
        assert faces(load(text, Splendor(modules=["cities"]))) == THREE[:1]


def test_a_total_that_stands_in_the_place_of_a_level():
    game, said = remarks(f"level,type,points,{COSTS}\n1,red,0,2,0,0,0,0\nTotal,,0,2,0,0,0,0")
    assert faces(game) == THREE[:1] and 'row 3: "Total 0 2 0 0 0 0" is not used.' in said


def test_a_card_that_mentions_a_noble_is_still_a_card():
    assert faces(load(f"{HEAD},note\n1,red,0,2,0,0,0,0,noble", columns={"note": None})) == THREE[:1]
    named = "name,level,bonus,points,yellow,blue,orange,purple,red\nNoble,,red,0,1,0,0,0,0"
    assert "must be filled in" in refusal(named, Marvel())


def test_text_boxes_pictures_and_links_are_named():
    drawing = (
        b"<wsDr><sp><txBody><p><r><t>Try </t></r><r><t>less</t></r></p><p><t>red</t></p></txBody></sp>"
        b"<sp><txBody><p/></txBody></sp><pic/><pic/></wsDr>"
    )

    def link(made):
        made["Cards"]["B2"].hyperlink = "red.png"

    data = io.BytesIO(book({"Cards": f"{HEAD}\n1,red,0,2,0,0,0,0"}, link))
    with zipfile.ZipFile(data, "a") as archive:
        archive.writestr("xl/drawings/drawing1.xml", drawing)
    assert remarks(data.getvalue())[1] == [
        "The link on B2 is not used.",
        'The text box "Try less red" is not used.',
        "A picture or a chart is not used.",
    ]


def test_a_value_under_a_merged_cell_is_not_overwritten():
    merged = b'</sheetData><mergeCells><mergeCell ref="B2:B3"/></mergeCells>'
    data = book({"Cards": f"{HEAD}\n1,red,0,2,0,0,0,0\n1,blue,0,2,0,0,0,0"})
    message = refusal(repacked(data, lambda old: old.replace(b"</sheetData>", merged)))
    assert "row 3, column B (bonus): A merged cell hides another value" in message


def test_the_same_upload_twice_is_one_step():
    editor = Driver(Splendor())
    for _time in range(2):
        editor("upload", NUMBERED.encode(), values=MEANT)
    editor("undo")
    assert editor.editor.game == Splendor()


def test_the_editor_asks_which_of_two_columns_is_meant():
    question = Driver(Splendor())("upload", f"{HEAD},PV\n1,red,0,2,0,0,0,0,1".encode())["question"]
    assert [column["key"] for column in question["columns"] if not column["meaning"]] == ["points", "PV"]


def test_the_editor_asks_what_words_mean():
    editor = Driver(Splendor())
    words = editor("upload", NUMBERED.encode())["question"]["words"]
    assert [(word["label"], word["text"], word["meaning"]) for word in words] == [
        ("Level", "0", None),
        ("Level", "1", "1"),
        ("Bonus", "1", None),
        ("Bonus", "3", None),
    ]
    assert [name for name, _label in words[-1]["offers"]] == [*COLOURS, "copy", "none"]
    words = editor("upload", NUMBERED.encode(), values={"level": {"0": None}})["question"]["words"]
    assert [word["meaning"] for word in words if word["column"] == "level"] == ["-", "1"]
    assert editor("upload", NUMBERED.encode(), values=MEANT) == {}
    assert faces(editor.editor.game) == THREE
