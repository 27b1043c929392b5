"""Files of cards as people really save them, and as they arrive damaged."""

import datetime
import io
import struct
import tracemalloc
import unicodedata
import zipfile

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import gamelab
from bifrostlib import Bifrost
from bifrostlib import Card as Call
from gamelab import decks, simulate
from gamelab.decks import InvalidDeck
from gamelab.decks.columns import Choice, Number
from splendorlib import Card, Duel, Marvel, Pokemon, Splendor
from splendorlib.splendor.game import MODULES

pytestmark = pytest.mark.filterwarnings("ignore::gamelab.decks.DeckWarning")
GAME = Splendor(
    cards=[
        Card(id="X1", level=1, bonus="red", cost={"white": 2}),
        Card(id="Água", level=2, bonus="blue", points=3, cost={"black": 4}),
    ]
)
HEAD = "id,level,bonus,points,white,blue,green,red,black"
FIRST, SECOND = "X1,1,red,0,2,0,0,0,0", "Água,2,blue,3,0,0,0,0,4"
CLEAN = f"{HEAD}\n{FIRST}\n{SECOND}\n"
SEMICOLONS = CLEAN.replace(",", ";")
FORMS = {
    "commas": CLEAN,
    "semicolons": SEMICOLONS,
    "tabs": CLEAN.replace(",", "\t"),
    "separator-line": f"sep=;\n{SEMICOLONS}",
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "no-last-line-end": CLEAN.rstrip(),
    "title": f"My deck; level, points and more\n\nby the red team\n{CLEAN}",
    "empty-rows": f"\n{HEAD}\n\n{FIRST}\n,,,,,,,,\n \n{SECOND}\n\n",
    "empty-first-column": "".join(f",{line}\n" for line in CLEAN.splitlines()),
    "trailing-separators": CLEAN.replace("\n", ",,\n"),
    "column-order": "".join(",".join(line.split(",")[::-1]) + "\n" for line in CLEAN.splitlines()),
    "case": CLEAN.replace(HEAD, HEAD.upper()).replace("red", "Red"),
    "spacing": CLEAN.replace(",", " \u00a0, \u200b"),
    "padded-quotes": "".join(
        " , ".join(f'"{cell}"' for cell in line.split(",")) + " \n" for line in CLEAN.split()
    ),
    "notes": f'{HEAD},notes,total cost\n{FIRST},"cheap, but\n""good""",2\n{SECOND}\n,,,,,,,,,ask Ana,\n',
    "portuguese": "Código;Nível;Bônus;Pontos;Branco;Azul;Verde;Vermelho;Preto\n"
    "X1;1;vermelha;0;2;0;0;0;0\nÁgua;2;Azul;3;0;0;0;0;4\n",
    "gems": "id,level,bonus,points,diamond,sapphire,emerald,ruby,onyx\nX1,1,Ruby,0,2,0,0,0,0\n"
    "Água,2,safira,3,0,0,0,0,4\n",
    "wordy-headings": f"Card id,Level (1-3),bonus,points,cost_white,Blue cost,Cost (green),red,black"
    f"\n{FIRST}\n{SECOND}",
    "decimal-point": CLEAN.replace(",3,", ",3.0,"),
    "decimal-comma": SEMICOLONS.replace(";3;", ";3,0;"),
    "quoted-decimal-comma": CLEAN.replace(",3,", ',"3,00",'),
    "exponent": CLEAN.replace(",3,", ",3E+00,"),
    "empty-costs": f"{HEAD}\nX1,1,red,,2,,,,\nÁgua,2,blue,3,-,,,,4\n",
    "empty-costs-cut-short": f"{HEAD}\nX1,1,red,,2\nÁgua,2,blue,3,,,,,4\n",
    "accents-apart": unicodedata.normalize("NFD", CLEAN),
    "repeated-headings": f"{HEAD}\n{FIRST}\n{HEAD}\n{SECOND}\n",
    "remarks-and-totals": f"```csv\n{HEAD}\n# cheap ones\n{FIRST}\n{SECOND}\nTotal,,,3,2,0,0,0,4\n```\n",
    "this-format": f"deck format 1\n{CLEAN}",
}


def faults(data, game=GAME):
    with pytest.raises(InvalidDeck) as caught:
        decks.load(game, data.encode() if isinstance(data, str) else data)
    return caught.value


def places(error):
    return [f"{fault.letter}{fault.row}" for fault in error.faults]


def workbook(change=lambda sheet: None, text=CLEAN):
    book = openpyxl.Workbook()
    for line in text.splitlines():
        book.active.append([int(cell) if cell.isdigit() else cell for cell in line.split(",")])
    change(book.active)
    book.save(written := io.BytesIO())
    return written.getvalue()


def repacked(data, change):
    with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(written := io.BytesIO(), "w", 8) as new:
        for name in old.namelist():
            new.writestr(name, change(old.read(name)) if "worksheets/" in name else old.read(name))
    return written.getvalue()


def put(**cells):
    def change(sheet):
        for place, value in cells.items():
            sheet[place] = value

    return change


@pytest.mark.parametrize("form", FORMS)
def test_a_messy_file_is_the_clean_one(form):
    assert decks.load(Splendor(), FORMS[form].encode()) == GAME


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
def test_any_encoding(encoding):
    assert decks.load(Splendor(), FORMS["portuguese"].encode(encoding)) == GAME


def test_portuguese_for_duel_and_bifrost():
    text = "id;nível;cor;pontos;coroas;habilidade;branco;azul;verde;vermelho;preto;pérola\n"
    text += "J;2;Curinga;;2;Turno extra;;;;;;1"
    (card,) = decks.load(Duel(), text.encode()).deck_list()
    assert (card.bonus, card.crowns, card.ability, card.cost["pearl"]) == ("joker", 2, "extra_turn", 1)
    text = "Nome;Tipo;Cópias;Efeito;Silenciar o resto\nVölva;Runa;20,0;revele 2, se deus então mantenha;Sim"
    assert decks.load(Bifrost(), text.encode("cp1252")).cards == (Call("Völva", "bx2GtBw", "rune", 20, True),)


def with_other_sheets(sheet):
    sheet.parent.create_sheet("notes", 0).append(["id", "points"])
    sheet.parent.copy_worksheet(sheet).sheet_state = "hidden"


def with_a_title(sheet):
    sheet.move_range("A1:I3", rows=3, cols=2)
    sheet["A1"] = "My deck"
    sheet.merge_cells("A1:K2")


def with_far_formatting(sheet):
    sheet["XFD1048576"].number_format = "0.0"


@pytest.mark.parametrize(
    "data",
    [
        workbook(),
        workbook(put(D3="3,0", E2=2.0000000000000004, F2=None)),
        workbook(with_other_sheets),
        workbook(with_a_title),
        workbook(with_far_formatting),
        repacked(
            workbook(put(D3="=1+2")),
            lambda xml: xml.replace(b"</f><v />", b"</f><v>3</v>").replace(b"<v></v>", b"<v>3</v>"),
        ),
        repacked(workbook(), lambda xml: xml.replace(b'ref="A1:I3"', b'ref="A1"')),
    ],
    ids=["plain", "numbers", "sheets", "title", "formatting", "formula", "wrong-dimension"],
)
def test_a_messy_workbook_is_the_clean_one(data):
    assert decks.load(Splendor(), data) == GAME


def test_a_merged_cell_holds_for_every_row_that_it_covers():
    game = decks.load(Splendor(), workbook(lambda sheet: sheet.merge_cells("E2:E3")))
    assert [card.cost["white"] for card in game.deck_list()] == [2, 2]


def test_all_faults_come_together_with_row_and_column():
    error = faults(
        f"Title\n{HEAD}\n\n9x,7,rde,0,2,0,0,0,0\nX1,1,red,1.5,0,0,0,0,four\nx1,,red,0,0,-1,0,0,0\nred,1,red,,,,,,"
    )
    assert places(error) == ["A4", "B4", "C4", "D5", "I5", "A6", "B6", "F6", "A7"]
    assert 'row 4, column C (bonus): Unknown bonus: "rde". Did you mean "red"?' in str(error)
    assert 'row 6, column A (id): "x1" is taken already, by row 5.' in str(error)
    gamelab.language("pt")
    assert "linha 4, coluna C (bonus)" in str(error)


def test_a_missing_column_does_not_hide_the_faults_in_the_others():
    error = faults("id,level,bonus,points,white,blue,green\nX1,9,red,0,0,0,0\n")
    assert places(error) == ["1", "B2"] and 'missing: "red" and "black"' in str(error)


ALL_MODULES = Splendor(modules=MODULES)
DUEL = "id,level,bonus,points,white,blue,green,red,black,pearl"


@pytest.mark.parametrize(
    ("game", "data", "where", "says"),
    [
        (GAME, f"{HEAD},ruby\n{FIRST},1", ["H1"], 'This and column J both mean "red"'),
        (GAME, CLEAN.replace(",3,", ",3,0,"), ["J3"], "3,0 is two cells"),
        (GAME, f"{HEAD}\nX1,1,red,1,0,2,,,,\nX2,1,red,,,,,,\nX3,1,red,,,,,,", ["J2"], "3,0 is two cells"),
        (GAME, CLEAN.replace(",3,0,", ",3,"), ["I3"], "unclear which is which"),
        (GAME, CLEAN.replace(",3,", ",3.000,"), ["D3"], "3 in some countries and 3000 in others"),
        (GAME, f"{FIRST}\n{HEAD}\n{SECOND}", ["1"], "above the headings"),
        (GAME, f'{HEAD},notes\n{FIRST},"oops\n{SECOND},\n', ["0"], "Row 2 has a quotation mark"),
        (GAME, CLEAN.encode().decode("cp1252", "replace"), ["A3"], "garbled"),
        (GAME, f"deck format 2\n{CLEAN}", ["0"], "newer than this program"),
        (GAME, workbook(put(D3="#DIV/0!", E2="=1+1")), ["E2", "D3"], "has no result yet"),
        (GAME, workbook(put(D3=datetime.date(2024, 1, 3))), ["D3"], "for a date"),
        (
            GAME,
            workbook(lambda sheet: sheet.parent.copy_worksheet(sheet)),
            ["0"],
            '"Sheet" and "Sheet Copy" all hold',
        ),
        (GAME, b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(500) + b"xls", ["0"], "neither CSV nor xlsx"),
        (GAME, workbook()[:900], ["0"], "damaged"),
        (GAME, f"piece,{HEAD}\nknight,{FIRST}", ["A2"], "Unknown piece"),
        (GAME, "", ["0"], "empty"),
        (GAME, HEAD, ["0"], "no cards"),
        (GAME, f"{FIRST}\n{SECOND}", ["0"], "No row near the top has the headings"),
        (Duel(), f"{DUEL},crwns\nJ,1,red,0,0,0,0,0,0,0,2", ["K1"], 'Is this the column "crowns"'),
        (Duel(), f"{DUEL},bonus count\nJ,1,joker,0,0,0,0,0,0,0,2", ["K2"], "from 1 to 1"),
        (ALL_MODULES, CLEAN.replace("X1", "X01"), ["A2"], "by another piece of this game"),
        (ALL_MODULES, f"piece,{HEAD},discard_count\ncard,{FIRST},2", ["K2"], "has no such value"),
        (ALL_MODULES, f"{HEAD},ability\n{FIRST},copy", ["C2"], "bonus must be copy"),
        (ALL_MODULES, f"piece,{HEAD},tile\ncity,T1,,,9,1,0,0,0,0,1", ["0"], "3 different tiles"),
        (
            Bifrost(),
            "name,effect,type\nThor,bGB,giant\nHel,a,\nhel!,a,\n",
            ["A2", "B2", "C2", "A4"],
            "by another piece of this game",
        ),
        (
            Bifrost(),
            "name,effect,silence rest\nHel,a,yes\nRan,b,perhaps",
            ["C2", "C3"],
            "needs an effect that reveals",
        ),
        (Bifrost(10, copies=2), "name,effect\nHel,a", ["0"], "The deal needs 50 cards"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 40 and "\n" not in value else "",
)
def test_what_is_unclear_is_explained_and_never_guessed(game, data, where, says):
    error = faults(data, game)
    assert places(error) == where and says in str(error)


def test_a_path_that_cannot_be_read(tmp_path):
    for path in (tmp_path / "nowhere.csv", tmp_path, "bad\0name", 7):
        with pytest.raises(InvalidDeck, match="Cannot read the cards"):
            decks.load(GAME, path)


def cards(count):
    return "\n".join([HEAD, *(f"X{n},1,red,0,1,0,0,0,0" for n in range(count))])


def test_the_limits():
    assert len(decks.load(GAME, cards(2000).encode()).card) == 2000
    assert "2001 cards, and the limit is 2000" in str(faults(cards(2001)))
    assert "the limit is 400" in str(faults("name,effect\n" + "a,a\n" * 401, Bifrost()))
    assert "more than 10000 rows" in str(faults(cards(10_001)))
    assert "larger than 2 MB" in str(faults(CLEAN + " " * 2_000_000))
    assert "more than 200 columns" in str(faults(CLEAN + "," * 200 + "x"))
    assert "at most 1000 characters" in str(faults(CLEAN.replace("X1", "X" * 1001)))
    assert "more than 100000 rows" in str(faults("\n" * 100_000 + CLEAN))
    assert "too many cells" in str(faults(repacked(workbook(), lambda xml: xml + b"<c/>" * 500_000)))
    many = faults(cards(300).replace("red,0", "red,x"))
    assert len(many.faults) == 300 and "(Also in 299 more rows: 3, 4, " in str(many)
    unlike = faults(
        "".join(row.replace("red,0", f"red,x{n}") for n, row in enumerate(cards(300).splitlines(True)))
    )
    assert str(unlike).endswith("There are 300 in all.")


@pytest.mark.parametrize("lying", [False, True])
def test_a_zip_bomb_is_refused_without_unpacking_it(lying):
    bomb = repacked(workbook(), lambda xml: xml + b" " * (30_000_000 - len(xml)))
    if lying:
        bomb = bomb.replace(struct.pack("<I", 30_000_000), struct.pack("<I", 3000))
    tracemalloc.start()
    try:
        error, peak = faults(bomb), tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert peak < 3_000_000 and ("damaged" if lying else "unpacks to more than 10 MB") in str(error)


def sample(game):
    """A few cards of each kind."""
    layout = game.deck_layout()
    by_kind = [[card for card in layout.cards if layout.kind_of(card) is kind] for kind in layout.kinds]
    return game.with_deck([card for kind in by_kind for card in kind[:: 1 + len(kind) // 8]])


SMALL = [sample(game) for game in (ALL_MODULES, Marvel(), Pokemon(), Duel(counterfeiters=True), Bifrost(2))]
TEXTS = [decks.to_bytes(game) for game in SMALL]
JUNK = st.sampled_from(
    [b",", b";", b'"', b"\n", b"\r", b"\0", b"9", b"-", b"\xff", b"none", b"1e99", b"("]
) | st.binary(max_size=4)
DAMAGE = st.lists(st.tuples(st.floats(0, 1), st.integers(0, 12), JUNK), min_size=1, max_size=3)


def seeded(examples):
    return settings(max_examples=examples, deadline=None, derandomize=True, database=None)


def damaged(data, damage):
    for share, length, junk in damage:
        at = int(share * len(data))
        data = data[:at] + junk + data[at + length :]
    return data


def read_or_refused(game, data):
    """Only our own error may come out, and whatever is read must go round again unchanged."""
    try:
        loaded = decks.load(game, data)
    except InvalidDeck as error:
        assert error.faults and all(fault.message in str(error) for fault in error.faults[:200])
    else:
        assert decks.load(game, decks.to_bytes(loaded)) == loaded


@pytest.mark.slow
@seeded(200)
@given(st.integers(0, len(SMALL) - 1), DAMAGE)
def test_a_damaged_text_file(which, damage):
    read_or_refused(SMALL[which], damaged(TEXTS[which], damage))


@seeded(60)
@given(st.booleans(), DAMAGE)
def test_a_damaged_workbook(inside, damage):
    data = workbook()
    read_or_refused(
        GAME, repacked(data, lambda xml: damaged(xml, damage)) if inside else damaged(data, damage)
    )


@pytest.mark.slow
@seeded(24)
@given(
    st.sampled_from([*SMALL, sample(Splendor(modules=MODULES, edition="2017"))]),
    st.randoms(use_true_random=True),
)
def test_any_deck_that_is_accepted_can_be_played_checked_and_drawn(game, rng):
    layout, cards = game.deck_layout(), []
    for card in layout.cards:
        kind = layout.kind_of(card)
        values = {column.name: kind.value(card, column.name) for column in kind.columns}
        for column in (column for column in kind.columns if not column.unique and rng.random() < 0.6):
            if isinstance(column, Number) and column.name != "tile":
                tried = rng.choice([column.low] * 6 + [min(2, column.high), column.high])
            elif isinstance(column, Choice):
                tried = rng.choice(column.options).name
            else:
                continue
            try:
                card, values = kind.build(values | {column.name: tried}), values | {column.name: tried}
            except gamelab.InvalidOption as error:
                assert error.column or kind.title.name == "counterfeiter"
        cards.append(card)
    changed = game.with_deck(cards)
    assert decks.load(game, decks.to_bytes(changed)) == changed
    match = simulate(changed, ["greedy", "random"], games=1, seed=rng.randrange(99), max_turns=30).match(0)
    assert (
        match.state._repr_svg_().startswith("<svg")
        and gamelab.Match.from_text(match.to_json()).state == match.state
    )
    bought = {move.args[0] for move in match.history if move.verb in ("buy", "conquer", "post")}
    assert not bought & decks.check(changed).out_of_reach.keys()
