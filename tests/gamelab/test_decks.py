"""Decks go out to spreadsheets, and come back: as they were, or as someone edited them."""

import csv
import io
import json
import subprocess
import sys
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

import openpyxl
import pytest

import splendorlib
from bifrostlib import CARDS, Bifrost
from bifrostlib import Card as Call
from gamelab import Game, InvalidOption, InvalidRecord, Match, Outcome, decks, simulate
from gamelab.experiments import ban
from splendorlib import Card, Duel, Marvel, Pokemon, Splendor
from splendorlib.modules.cities.pieces import City
from splendorlib.modules.options import EDITIONS
from splendorlib.modules.orient.pieces import OrientCard
from splendorlib.splendor.game import MODULES
from tests.toys import Nim

SHIPPED = [
    Splendor(),
    *(Splendor(modules=[module], edition=edition) for module in MODULES for edition in EDITIONS),
    Splendor(modules=MODULES),
    Marvel(),
    Pokemon(),
    Duel(),
    Duel(counterfeiters=True),
    Bifrost(),
]
each_form = pytest.mark.parametrize("form", ["csv", "xlsx"])
DATA = Path(splendorlib.__file__).parent


def edited(game, **changes):
    """The game's CSV with some cells changed, as in `A01={"points": 2}`. `None` takes the row out."""
    rows = list(csv.DictReader(io.StringIO(decks.to_bytes(game).decode("utf-8-sig"))))
    written = io.StringIO()
    writer = csv.DictWriter(written, rows[0])
    writer.writeheader()
    for row in rows:
        if (change := changes.get(row.get("id") or row["name"], {})) is not None:
            writer.writerow(row | change)
    return written.getvalue().encode()


@pytest.mark.slow
@each_form
@pytest.mark.parametrize("game", SHIPPED, ids=repr)
def test_every_shipped_deck_comes_back_equal(game, form, tmp_path):
    path = tmp_path / f"deck.{form}"
    decks.save(game, path)
    # A file that was not really read would leave the gap.
    lacking = game.with_deck(game.deck_layout().cards[1:])
    assert lacking != game == decks.load(lacking, path) == replace(game, cards=path)


def test_the_base_deck_is_saved_as_the_table_that_ships():
    saved = decks.to_bytes(Splendor()).decode().replace("ability,ability_count,ability_colour,", "")
    assert saved.replace("none,1,own,", "").splitlines() == (DATA / "base/cards.csv").read_text().splitlines()


@pytest.mark.parametrize(("kind", "table"), [(Marvel, "marvel"), (Pokemon, "pokemon"), (Duel, "duel")])
def test_the_tables_that_ship_are_decks_too(kind, table):
    assert kind(cards=DATA / f"{table}/cards.csv") == kind()


@pytest.mark.parametrize(
    ("game", "changes", "seen"),
    [
        (
            Splendor(target=9),
            {"A01": {"points": 4}},
            lambda game: (game.card["A01"].points, game.target) == (4, 9),
        ),
        (Splendor(modules=MODULES), {"Y01": {"red": 1}}, lambda game: game.cost["Y01"] == (0, 0, 3, 1, 0)),
        (
            Splendor(modules=MODULES),
            {"T01": {"points": 5}},
            lambda game: game.deck_of(City)["T01"].points == 5,
        ),
        (Splendor(modules=MODULES), {"P01": None}, lambda game: "P01" not in game.tile),
        (Marvel(), {"A01": {"avengers": 2}}, lambda game: game.card["A01"].avengers == 2),
        (Pokemon(), {"R01": {"purple": 2}}, lambda game: game.card["R01"].purple == 2),
        (
            Duel(counterfeiters=True),
            {"F01": {"gold": 1}, "F02": None},
            lambda game: game.buyable["F01"].cost["gold"] == 1,
        ),
        (
            Bifrost(),
            {"Isa": {"effect": "observar e invocar 2"}},
            lambda game: game.deck["isa"].effect == "qax2",
        ),
    ],
    ids=["base", "orient", "city", "post", "marvel", "pokemon", "counterfeiter", "bifrost"],
)
def test_an_edit_reaches_the_game_and_its_record(game, changes, seen):
    changed = decks.load(game, edited(game, **changes))
    assert seen(changed) and changed != game
    match = simulate(changed, "random", games=1, max_turns=12, engine="reference").match(0)
    for text in (match.to_json(), match.to_text()):
        replayed = Match.from_text(text)
        assert seen(replayed.game) and replayed.state == match.state


def test_a_counterfeiter_is_bought_and_drawn_at_its_new_cost():
    game = Duel(counterfeiters=True)
    cheap = decks.load(game, edited(game, F09={"glass": 0, "gold": 0}))
    printed, changed = (
        Match(each.setup("counterfeiters: F09 F01 F02"), seed=1).state for each in (game, cheap)
    )
    assert "buy F09" in changed.moves() and "buy F09" not in printed.moves()
    assert changed.view(0).counterfeiters[0].cost.total() == 0
    assert cheap.buyable["F09"].face() in changed._repr_svg_()


def test_a_kind_that_a_file_leaves_out_stays_as_it_is():
    game = Splendor(modules=["orient"])
    own = decks.load(game, edited(game, X01={"white": 1}))
    both = ban(decks.load(own, edited(Splendor(), A01={"points": 5})), "A02")
    assert (both.card["X01"].cost["white"], both.card["A01"].points, len(both.card)) == (1, 5, 119)
    only_orient = b"id,level,bonus,points,ability,white,blue,green,red,black\nX1,1,copy,0,copy,1,0,0,0,0\n"
    assert [*decks.load(game, only_orient).deck_of(OrientCard)] == ["X1"]


def test_a_piece_of_a_module_that_is_not_in_play_is_refused():
    game = Splendor(modules=["orient"])
    with pytest.raises(decks.InvalidDeck, match=r'row 92, column A \(piece\): Unknown piece: "orient"'):
        decks.load(Splendor(), decks.to_bytes(game))
    with pytest.raises(InvalidOption, match="Is a module missing"):
        Splendor(cards=game.card.values())


@pytest.mark.parametrize("kind", [Splendor, Duel, Bifrost])
def test_a_record_never_reads_a_file(kind, tmp_path):
    decks.save(kind(), tmp_path / "deck.csv")
    record = json.loads(Match(kind(), seed=1).to_json())
    record["options"]["cards"] = str(tmp_path / "deck.csv")
    with pytest.raises(InvalidRecord, match="cannot name a file"):
        Match.from_text(json.dumps(record))


NAMES = [
    "=1+1",
    "+2",
    "-3",
    "@SUM(A4)",
    "'=5",
    "'Tis",
    "<script>",
    'a,"b";c',
    "007",
    "#1",
    "<r>x</r>",
    "1/2\n3",
]


@each_form
def test_names_stay_text(form):
    calls = Bifrost(cards=[*CARDS, *(Call(name, "look") for name in NAMES)])
    heroes = Marvel(
        cards=[replace(card, name=name) for card, name in zip(Marvel().deck_list(), NAMES, strict=False)]
    )
    for game in (calls, heroes):
        data = decks.to_bytes(game, form)
        assert decks.load(type(game)(), data) == game
        if form == "xlsx":
            cells = [cell for row in openpyxl.load_workbook(io.BytesIO(data)).active for cell in row]
            assert {cell.data_type for cell in cells if cell.value in NAMES} == {"s"}
        else:
            cells = [cell for row in csv.reader(io.StringIO(data.decode())) for cell in row]
            assert "'=1+1" in cells and not any(cell.startswith(tuple("=+-@")) for cell in cells)
    for picture in (calls.deck["script"]._repr_svg_(), heroes.card["A07"]._repr_svg_()):
        assert "&lt;script&gt;" in picture and "<script" not in picture


@pytest.mark.parametrize("effect", ["m E F D m", "a c t", "bx9", "((a)x2)x2", "moFrC"])
def test_an_effect_comes_back_even_if_its_words_would_read_otherwise(effect):
    game = Bifrost(cards=[*CARDS, Call("Odd", effect)])
    assert decks.load(Bifrost(), decks.to_bytes(game)) == game


@pytest.mark.parametrize(
    ("game", "name", "says"),
    [
        (Splendor(), "deck.ods", "Choose from csv or xlsx"),
        (Splendor, "deck.csv", "Expected a game"),
        (Nim(), "deck.csv", "needs an option cards"),
        (Bifrost(add=Call("Bell\a", "look")), "deck.xlsx", "control characters"),
    ],
)
def test_a_save_that_fails_leaves_the_old_file(game, name, says, tmp_path):
    (tmp_path / name).write_text("old")
    with pytest.raises(InvalidOption, match=says):
        decks.save(game, tmp_path / name)
    assert (tmp_path / name).read_text() == "old"


class Beast(NamedTuple):
    name: str
    strength: int
    flies: bool


@dataclass(frozen=True, eq=False, repr=False)
class Menagerie(Game):
    cards: tuple = (Beast("Owl", 2, True), Beast("Mole", -1, False))

    def initial(self):
        return ""

    def to_move(self, position):
        return 0

    def moves(self, position):
        return [card.name for card in self.cards]

    def play(self, position, move):
        return move

    def outcome(self, position):
        return Outcome((0,)) if position else None


@each_form
def test_a_students_own_cards_need_no_description(form):
    game = decks.load(Menagerie(), b"Strength;Name;Flies\n7,0;Bat;sim\n-2;Toad;\n")
    assert game.cards == (Beast("Bat", 7, True), Beast("Toad", -2, False))
    assert decks.load(Menagerie(), decks.to_bytes(game, form)) == game
    assert "does not say what its cards are worth" in repr(decks.check(game))


def test_a_subclass_of_card_is_a_card():
    class Signed(Card):
        pass

    game = Splendor(cards=[Signed(id="X1", level=1, bonus="red")])
    assert decks.to_bytes(game).endswith(b"\nX1,1,red,0,none,1,own,0,0,0,0,0\n")


def test_text_decks_need_no_heavy_library(tmp_path):
    code = (
        "import sys; from gamelab import decks; from splendorlib import Duel;"
        "decks.save(Duel(), 'deck.csv'); decks.check(Duel(cards='deck.csv'));"
        "print({'polars', 'openpyxl', 'numpy'} & {*sys.modules})"
    )
    assert subprocess.check_output([sys.executable, "-c", code], cwd=tmp_path, text=True).strip() == "set()"
