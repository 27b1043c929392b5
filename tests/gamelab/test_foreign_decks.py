"""Decks as other people keep them: read as ours, asked about, or named as not used."""

import io
import pickle
import tracemalloc
from collections import namedtuple
from pathlib import Path
from random import Random

import openpyxl
import pytest
from openpyxl.comments import Comment

from bifrostlib import Bifrost
from bifrostlib import Card as Call
from gamelab import InvalidOption, Match, decks
from gamelab.decks import DeckWarning, InvalidDeck
from splendorlib import Duel, Pokemon, Splendor
from tests.gamelab.test_deck_files import repacked
from tests.gamelab.test_decks import Beast, Menagerie

pytestmark = pytest.mark.filterwarnings("error::gamelab.decks.DeckWarning")
SAVED = Path(__file__).parent / "saved"
"""LibreOffice Calc 7.4 saved these, from cards of our own."""
COLOURS = ["white", "blue", "green", "red", "black"]
COSTS = ",".join(COLOURS)
HEAD = f"level,bonus,points,{COSTS}"
THREE = [(1, "red", 0, 2, 0, 0, 0, 0), (1, "red", 1, 0, 4, 0, 0, 0), (2, "blue", 3, 0, 0, 0, 0, 4)]


def faces(game):
    return sorted((card.level, card.bonus, card.points, *card.cost.values()) for card in game.deck_list())


def load(text, game=None, **options):
    return decks.load(game or Splendor(), text.encode() if isinstance(text, str) else text, **options)


def remarks(data, **options):
    with pytest.warns(DeckWarning) as said:
        game = load(data, **options)
    (warning,) = said
    return game, str(warning.message).splitlines()[1:]


def refusal(data, game=None, **options):
    with pytest.raises(InvalidDeck) as caught:
        load(data, game, **options)
    return str(caught.value)


def book(sheets, change=lambda book: None):
    made = openpyxl.Workbook()
    made.remove(made.active)
    for title, text in sheets.items():
        sheet = made.create_sheet(title)
        for line in text.splitlines():
            sheet.append([int(cell) if cell.isdigit() else cell for cell in line.split(",")])
    change(made)
    made.save(written := io.BytesIO())
    return written.getvalue()


@pytest.mark.parametrize(
    ("headings", "cost", "levels", "bonus"),
    [
        ("Level,Color,PV", "{}", "1,2,3", "{}"),
        ("Tier,Gem colour,Prestige Points", "c-{}", "I,II,III", "{} gem"),
        ("Card Level,Bonus Color,Victory_points", "{} Gem Cost", "one,two,three", "{}"),
        ("lvl,gemColor,VPs", "GemColor.{}", "Row.CHEAP,Row.MEDIUM,Row.EXPENSIVE", "GemColor.{}"),
        ("tiers,Cor da gema,Pontos de vitória", "{} tokens", "Level 1,T2,3rd", "{}"),
        ("Nível,Colours,pts", "req_{}", "primeiro,2º,Nível 03", "{}"),
    ],
)
def test_the_printed_deck_is_itself_in_any_order_and_spelling(headings, cost, levels, bonus):
    rows = [
        [levels.split(",")[card.level - 1], bonus.format(card.bonus), card.points, *card.cost.values()]
        for card in Splendor().deck_list()
    ]
    Random(1).shuffle(rows)
    text = "\n".join(",".join(map(str, row)) for row in [[headings, *map(cost.format, COLOURS)], *rows])
    assert load(text) == Splendor()


def test_ids_are_made_up_and_can_be_played():
    printed = Splendor().card["A01"]
    same = ",".join(map(str, [1, printed.bonus, printed.points, *printed.cost.values()]))
    game = load(f"{HEAD}\n1,red,9,0,0,0,0,0\n{same}\n{same}")
    assert {id: card.points for id, card in game.card.items()} == {"A01": 0, "card001": 9, "card002": 0}
    again = load(f"{HEAD}\n1,red,8,0,0,0,0,0\n1,red,9,0,0,0,0,0", game)
    assert {id: card.points for id, card in again.card.items()} == {"card001": 9, "card003": 8}
    match = Match(game, seed=1)
    match.play("buy card001")
    assert Match.from_text(match.to_text()).state.view(0).me.points == 9


def test_ids_that_are_plain_numbers():
    text = f"Jewel Card ID#,{HEAD}\n7,1,red,1,0,0,0,0,0\n12.0,1,red,2,0,0,0,0,0\n"
    assert {id: card.points for id, card in load(text).card.items()} == {"card007": 1, "card012": 2}
    assert "taken already, by row 2" in refusal(text.replace("12.0", "007"))


def test_pokemon_levels_in_words():
    text = "name,level,bonus,points,red,blue,black,pink,yellow\nA,Rare,red,0,1,,,,\nB,legendary,red,0,1,,,,"
    assert [card.level for card in load(text, Pokemon()).deck_list()] == [4, 5]
    assert "from 1 to 3, not 4" in refusal(f"{HEAD}\nrare,red,0,0,0,0,0,0")


def test_a_column_shows_what_it_is_by_what_it_holds():
    game, said = remarks(f"Shelf,Yield,points,{COSTS}\nlow,ruby,0,2,0,0,0,0")
    assert faces(game) == THREE[:1]
    assert said == [
        'row 1, column A (Shelf): This column is read as "level".',
        'row 1, column B (Yield): This column is read as "bonus".',
    ]


@pytest.mark.parametrize(
    ("text", "says", "columns"),
    [
        (
            f"level,bonus,worth,{COSTS}\n1,red,0,2,0,0,0,0",
            'missing: "points". These are not understood: "worth"',
            {"Worth": "points"},
        ),
        (f"shelf,bonus,points,{COSTS}\n1,red,0,2,0,0,0,0", 'missing: "level"', {"shelf": "level"}),
        (
            f"level,front,back,points,{COSTS}\n1,red,blue,0,2,0,0,0,0",
            'column B (front): Is this the column "bonus"?',
            {"front": "bonus", "back": None},
        ),
        (f"{HEAD},white\n1,red,0,2,0,0,0,0,5", 'This and column I both mean "white"', {"column I": None}),
        (
            "level,bonus,points,White bonus,blue,green,red,black\n1,red,0,2,0,0,0,0",
            'Is this the column "white"?',
            {"white bonus": "white"},
        ),
        (
            "Stufe;Farbe;Punkte;Weiß;Blau;Grün;Rot;Schwarz\n1;red;0;2;0;0;0;0",
            "No row near the top has the headings",
            dict(
                zip(
                    ["Stufe", "Farbe", "Punkte", "Weiß", "Blau", "Grün", "Rot", "Schwarz"],
                    HEAD.split(","),
                    strict=True,
                )
            ),
        ),
    ],
    ids=["number", "levels-in-digits", "two-fit", "twice", "other-sense", "other-language"],
)
def test_a_guess_is_asked_and_can_be_answered(text, says, columns):
    message = refusal(text)
    assert says in message and "decks.load(game, file, columns={" in message
    assert faces(load(text, columns=columns)) == THREE[:1]


def test_the_answer_that_is_offered_settles_two_columns_of_one_meaning():
    text = f"{HEAD},Gem\n1,red,0,2,0,0,0,0,blue"
    assert 'columns={"bonus": "bonus"}' in refusal(text)
    game, said = remarks(text, columns={"bonus": "bonus"})
    assert (faces(game), said) == (THREE[:1], ["row 1, column I (Gem): This column is not used."])


def test_an_answer_that_fits_nothing_is_refused():
    text = f"{HEAD}\n1,red,0,2,0,0,0,0"
    assert 'No column has the heading "notse"' in refusal(text, columns={"notse": None})
    for columns, says in (({"level": "levle"}, 'Did you mean "level"'), (["level"], "is written as in")):
        with pytest.raises(InvalidOption, match=says):
            load(text, columns=columns)


@pytest.mark.parametrize("heading", ["Abilities", "Habilidades", "Special ability", "function", ""])
def test_abilities_are_never_dropped(heading):
    text = f"{HEAD},pearl,{heading}\n1,red,0,2,0,0,0,0,0,extra turn\n1,wild,0,2,0,0,0,0,0,null"
    columns = {"column J": "ability"} if heading in ("function", "") else None
    if columns:
        assert 'Is this the column "ability"?' in refusal(text, Duel())
    assert [card.ability for card in load(text, Duel(), columns=columns).deck_list()] == [
        "extra_turn",
        "none",
    ]


BARE = f"id,bonus,points,{COSTS}"
LOW, MIDDLE = "1,red,0,2,0,0,0,0\n2,red,1,0,4,0,0,0", "1,blue,3,0,0,0,0,4"


@pytest.mark.parametrize(
    "sheets",
    [
        {"Level 1": f"{BARE}\n{LOW}", "Level 2": f"{BARE}\n{MIDDLE}"},
        {"Cheap": f"{HEAD}\n1,red,0,2,0,0,0,0\n1,red,1,0,4,0,0,0", "Tier II cards": f"{BARE}\n{MIDDLE}"},
        {"Red": f"level,pv,{COSTS}\n1,0,2\n1,1,0,4", "Blue": f"level,pv,{COSTS}\n2,3,0,0,0,0,4"},
    ],
    ids=["levels", "mixed", "colours"],
)
def test_a_sheet_for_each_level_or_colour(sheets):
    assert faces(load(book(sheets))) == THREE


def test_sheets_that_would_be_a_guess_are_named():
    message = refusal(book({"Sheet1": f"{BARE}\n{LOW}", "Sheet2": f"{BARE}\n{MIDDLE}"}))
    assert all(f'sheet "Sheet{n}", row 1: These columns are missing: "level"' in message for n in (1, 2))
    version = f"{HEAD}\n1,red,0,2,0,0,0,0"
    assert '"Deck 1" and "Deck 2" all hold cards' in refusal(book({"Deck 1": version, "Deck 2": version}))
    slip = book({"Level 1": f"{BARE}\n{LOW}", "More": f"{HEAD.replace('black', 'blak')}\n2,red,0,0,0,0,0,1"})
    assert 'sheet "More", row 1, column H (blak): Is this the column "black"?' in refusal(slip)


def test_all_that_is_not_used_is_named():
    def change(made):
        made["Old"].sheet_state = "hidden"
        made["Cards"]["B3"].comment = Comment("Too cheap?", "")
        made["Cards"].cell(3, 201, "far")

    cards = f"Summer deck\n{HEAD},notes,empty\n1,red,0,2,0,0,0,0,fine,,7\n# more soon\nTotal,,0,2"
    data = book({"Cards": cards, "Ideas": "more gold", "Old": cards, "Blank": ""}, change)
    game, said = remarks(data)
    assert faces(game) == THREE[:1]
    assert said == [
        "The comment on B3 is not used.",
        "The cells after column 200 are not used.",
        'sheet "Old": This sheet is hidden, and is not used.',
        'sheet "Cards", row 2, column I (notes): This column is not used.',
        'sheet "Cards", row 2, column K: This column is not used.',
        'sheet "Cards", row 1: "Summer deck" is not used.',
        'sheet "Cards", row 4: "# more soon" is not used.',
        'sheet "Cards", row 5: "Total 0 2" is not used.',
        'sheet "Ideas": This sheet lacks the headings of cards, and is not used.',
    ]


def test_the_option_cards_warns_too(tmp_path):
    (tmp_path / "deck.csv").write_text(f"{HEAD},notes\n1,red,0,2,0,0,0,0,fine")
    with pytest.warns(DeckWarning, match="column I .notes."):
        assert faces(Splendor(cards=tmp_path / "deck.csv")) == THREE[:1]


def test_what_libreoffice_saved():
    game, said = remarks((SAVED / "libreoffice.xlsx").read_bytes())
    assert faces(game) == THREE and len(game.noble) == 1
    assert said == [
        "The comment on B2 is not used.",
        'sheet "Tier 2", row 1, column H (Total): This column is not used.',
    ]
    game, said = remarks((SAVED / "libreoffice.csv").read_bytes())
    assert (faces(game), said) == (THREE, ['row 1: "Baralho de verão" is not used.'])


@pytest.mark.parametrize("text", ['[\n {"id": "X1", "level": 1}\n]', '{"cards": []}', "<html><table>"])
def test_another_format_is_called_that(text):
    assert "It is JSON, XML or a web page" in refusal(text)


@pytest.mark.parametrize(
    "xml",
    [
        b'<mergeCells><mergeCell ref="A3:XFD1048576"/></mergeCells>',
        b'<mergeCells><mergeCell ref="A3:A4"/></mergeCells><hyperlinks><hyperlink ref="A:ZZ"/></hyperlinks>',
    ],
    ids=["merged", "link"],
)
def test_a_huge_range_is_refused_without_filling_the_memory(xml):
    data = repacked(book({"a": HEAD}), lambda old: old.replace(b"</sheetData>", b"</sheetData>" + xml))
    tracemalloc.start()
    try:
        message, peak = refusal(data), tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert "cover more than 50000 cells" in message and peak < 10_000_000


def test_a_refusal_survives_pickling():
    with pytest.raises(InvalidDeck) as caught:
        load(f"level,bonus,worth,{COSTS}\n1,red,0,2,0,0,0,0")
    assert str(pickle.loads(pickle.dumps(caught.value))) == str(caught.value)


@pytest.mark.parametrize("form", ["csv", "xlsx"])
def test_what_is_saved_can_be_loaded(form):
    large = Bifrost(add=[Call(f"c{n}", "invoke") for n in range(180)])
    assert decks.load(Bifrost(), decks.to_bytes(large, form)).deck == large.deck
    for game in (Bifrost(players=2, cards=[]), Menagerie(cards=(Beast("O" * 1001, 1, True),))):
        with pytest.raises(InvalidOption, match="could not be loaded whole again"):
            decks.to_bytes(game, form)


def test_a_students_card_may_have_a_field_called_piece():
    game = Menagerie(cards=(namedtuple("Move", "name piece")("Fork", "knight"),))
    assert decks.load(game, b"name,piece\nPin,bishop").cards == (("Pin", "bishop"),)


def test_bifrost_holds_no_more_kinds_than_a_file():
    with pytest.raises(InvalidOption, match="at most 400 kinds"):
        Bifrost(add=[Call(f"c{n}", "invoke") for n in range(390)])
