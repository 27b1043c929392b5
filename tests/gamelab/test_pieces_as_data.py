"""Nobles, locations, royals and gods are data, as cards are: given, banned, saved, played and printed."""

import io
import json
from dataclasses import replace

import openpyxl
import pytest

from bifrostlib import Bifrost
from bifrostlib import Card as Call
from gamelab import InvalidOption, InvalidRecord, Match, check_game, decks, simulate
from gamelab.decks.changing import every_piece
from gamelab.experiments import Results, ban, reprice
from gamelab.printing import print_and_play
from splendorlib import Duel, Location, Marvel, Noble, Pokemon, Royal, Splendor
from splendorlib.splendor.game import MODULES
from tests.gamelab.test_foreign_decks import HEAD, book, refusal, remarks
from tests.widgets.test_requests import ask
from widgets import Board
from widgets.panel.rules import house_rules

pytestmark = pytest.mark.filterwarnings("error::gamelab.decks.DeckWarning")
QUEEN = Noble(id="Queen", points=5, cost={"red": 1})
HALA = Location(id="Hala", name="Hala <b>", points=4, cost={"blue": 1})
JESTER = Royal(id="Jester", points=4, ability="steal")
MINTER = Royal(id="Minter", points=3, ability="win_nine_crowns")
HEL = Call("Hel", type="god", copies=7)
FIVE = ["Thor", "Odin", "Loki", "Idunn", "Sif"]
INVENTED = {
    "noble": (Splendor(nobles=[*Splendor().noble.values(), QUEEN]), QUEEN),
    "noble and modules": (Splendor(modules=MODULES[1:], edition="2017", nobles=[QUEEN]), QUEEN),
    "location": (Marvel(locations=[*Marvel().location.values(), HALA]), HALA),
    "fifth royal": (Duel(royals=[*Duel().royal.values(), JESTER]), JESTER),
    "lone royal": (Duel(royals=[JESTER]), JESTER),
    "thirteenth royal": (
        Duel(counterfeiters=True, royals=[*Duel(counterfeiters=True).royal.values(), MINTER]),
        MINTER,
    ),
    "god": (Bifrost(gods=[*FIVE, HEL]), HEL),
}
each_invention = pytest.mark.parametrize(("game", "piece"), INVENTED.values(), ids=INVENTED)
each_form = pytest.mark.parametrize("form", ["csv", "xlsx"])
NOBLE_HEAD = "id,points,white,blue,green,red,black"


def printed(game):
    return replace(game, gods=None) if isinstance(game, Bifrost) else replace(game, cards=None)


def ids(game):
    return {piece.id for piece in every_piece(game)}


# Playing


def test_an_invented_noble_is_dealt_and_visits():
    game = Splendor(nobles=[QUEEN])
    assert Match(game, seed=1).state.view(0).nobles == (QUEEN,)
    red = next(card.id for card in game.deck_list() if card.bonus == "red" and not card.points)
    me = Match(game.setup(f"player 1 cards: {red}"), seed=1).state.play("take red red").view(0).me
    assert (me.nobles, me.points) == ((QUEEN,), 5)


def test_the_printed_pieces_given_by_hand_are_the_printed_game():
    assert Splendor(nobles=reversed(Splendor().noble.values())) == Splendor()
    assert Duel(royals=Duel().royal.values()).options == Duel().options and "royals" not in Duel().options
    assert Bifrost(gods=[*FIVE, HEL]).with_deck(every_piece(Bifrost())) == Bifrost()


def test_a_location_with_no_tile_is_a_tile_of_its_own():
    twins = [replace(HALA, id=id) for id in ("H1", "H2", "H3")]
    backed = [replace(each, tile=1) for each in twins]
    dealt = [len(Match(Marvel(3, locations=each), seed=1).state.position.nobles) for each in (twins, backed)]
    assert dealt == [3, 1]


def test_four_royals_are_dealt_from_five_and_fewer_all_lie_out():
    game = INVENTED["fifth royal"][0]
    tables = {frozenset(Match(game, seed).state.position.royals) for seed in range(30)}
    assert tables == {frozenset(game.royal.keys() - {left_out}) for left_out in game.royal}
    assert "" not in Match(game.setup("turn: 0"), seed=1).state.position.royals
    assert Match(Duel(royals=[JESTER]), seed=1).state.position.royals == ("Jester", "", "", "")


def test_a_royals_lasting_power_goes_by_its_ability_and_not_by_its_id():
    game = reprice(INVENTED["thirteenth royal"][0], "R11", ability="none")

    def crowns_needed(royal):
        return game.goals(game.setup(f"player 1 royals: {royal}").position.players[0])[1]

    assert (crowns_needed("Minter"), crowns_needed("R11")) == (9, 10)


def test_a_named_god_follows_the_number_of_warriors_and_a_card_keeps_its_copies():
    deck = replace(INVENTED["god"][0], players=3).deck
    assert (len(deck.gods), deck["thor"].copies, deck["hel"].copies) == (6, 3, 7)
    assert "gods" not in [rule.name for rule in house_rules(INVENTED["god"][0])]


@pytest.mark.slow
@pytest.mark.parametrize("game", [*(game for game, _piece in INVENTED.values()), Duel(royals=[])], ids=repr)
def test_the_rules_hold(game):
    report = check_game(game, games=2)
    assert report.passed, report


@pytest.mark.slow
@pytest.mark.parametrize(
    "game",
    [*(game for game, piece in INVENTED.values() if piece != HEL), Splendor(nobles=[]), Marvel(locations=[])],
    ids=repr,
)
def test_the_compiled_core_plays_the_same_games(game):
    slow, fast = (
        simulate(game, ["greedy", "learned"], 3, engine=engine, tables=["events", "turns"])
        for engine in ("reference", "compiled")
    )
    assert slow.events.equals(fast.events) and slow.turns["hidden"].equals(fast.turns["hidden"])


# Banning and repricing


@pytest.mark.parametrize(
    ("game", "id", "changes"),
    [
        (Splendor(), "N01", {"points": 9}),
        (Splendor(extra_nobles=True), "N12", {"cost": {"red": 1}}),
        (Splendor(modules=["orient"]), "Y01", {"cost": {"red": 1}}),
        (Splendor(modules=["cities"]), "T01", {"points": 9}),
        (Splendor(modules=["trading_posts"]), "P01", {"cost": {"red": 1}}),
        (Marvel(), "N03", {"name": "Hala"}),
        (Duel(), "R02", {"ability": "steal"}),
        (Duel(counterfeiters=True), "F01", {"cost": {"red": 1}}),
        (Bifrost(players=6, remove="isa"), "odin", {"copies": 2}),
    ],
    ids=str,
)
def test_any_piece_can_be_banned_or_repriced_and_no_other_changes(game, id, changes):
    before = {piece.id: piece for piece in every_piece(game)}
    repriced = reprice(game, id.upper(), **changes)
    assert {p.id: p for p in every_piece(repriced)} == before | {id: replace(before[id], **changes)}
    assert ids(ban(repriced, id)) == before.keys() - {id} and ban(repriced, id) == ban(game, id)
    assert game.options.get("remove") == repriced.options.get("remove")
    assert ban(game, id).kit().piles  # a tile with one side left is printed too


def test_a_game_with_no_nobles_stays_so_in_a_record_and_under_other_changes():
    game = ban(Splendor(), Splendor().noble)
    assert game == Splendor(nobles=[]) != Splendor()
    later = Match.from_text(Match(replace(ban(game, "A01"), players=3), seed=1).to_text())
    assert (later.game.noble, later.state.position.nobles, len(later.game.card)) == ({}, (), 89)
    assert game.with_deck([QUEEN]).noble == {"Queen": QUEEN}


@pytest.mark.parametrize(
    ("attempt", "says"),
    [
        (lambda: Splendor(nobles=QUEEN), "nobles takes a list of Noble"),
        (lambda: Splendor(nobles="nobles.csv"), "A spreadsheet goes in cards"),
        (lambda: Splendor(nobles=Splendor().deck_list()), "nobles takes a list of Noble"),
        (lambda: Marvel(locations=[QUEEN]), "locations takes a list of Location"),
        (lambda: Splendor(nobles=[QUEEN, QUEEN]), 'the id "Queen"'),
        (lambda: Splendor(nobles=[replace(QUEEN, id="a01")]), 'the id "a01"'),
        (lambda: Splendor(nobles=[replace(QUEEN, id="red")]), "already means something else"),
        (lambda: Splendor(nobles=[replace(QUEEN, id=f"Q{n}") for n in range(201)]), "the limit is 200"),
        (lambda: Splendor(modules=["cities"], nobles=[QUEEN]), "These rules have no nobles"),
        (lambda: Pokemon(nobles=[QUEEN]), "Unknown option"),
        (lambda: Duel(royals=[MINTER]), "win_nine_crowns of Minter needs counterfeiters=True"),
        (lambda: Royal(id="X", ability="stael"), 'Did you mean "steal"'),
        (lambda: Bifrost(gods=[*FIVE, Call("Hel", "look")]), '"Hel" is no god'),
        (lambda: Bifrost(gods=[*FIVE, "Isa"]), 'Two cards are called "isa"'),
        (lambda: Bifrost(gods=[]), "from 1 to 12 different gods"),
        (lambda: ban(Bifrost(), "thor"), "Winning takes 5 different gods, and there are 4"),
        (lambda: ban(Splendor(), Splendor().card), "The deck has no cards"),
        (lambda: ban(game := Splendor(modules=["orient"]), ids(game) - ids(Splendor())), "has to stay"),
    ],
)
def test_a_refusal_names_its_cause(attempt, says):
    with pytest.raises(InvalidOption, match=says):
        attempt()


# Keeping them


@each_invention
def test_records_and_results_hold_the_piece(game, piece, tmp_path):
    results = simulate(game, "random", games=1, max_turns=6, engine="reference")
    results.save(tmp_path / "run.parquet")
    match = results.match(0)
    for again in (
        *map(Match.from_text, [match.to_json(), match.to_text()]),
        Results.load(tmp_path / "run.parquet").match(0),
    ):
        assert piece in every_piece(again.game) and again.state == match.state
    with pytest.raises(InvalidRecord, match="was played with"):
        Match.from_text(Match(printed(game), seed=1).to_json(), game=game)


def test_a_record_cannot_name_a_file_of_nobles():
    record = json.loads(Match(Splendor(), seed=1).to_json())
    record["options"]["nobles"] = "nobles.csv"
    with pytest.raises(InvalidRecord, match="takes a list"):
        Match.from_text(json.dumps(record))


@each_form
@each_invention
def test_a_sheet_holds_the_piece(game, piece, form, tmp_path):
    decks.save(game, path := tmp_path / f"deck.{form}")
    assert decks.load(printed(game), path) == replace(printed(game), cards=path) == game


@pytest.mark.parametrize(
    ("saved", "other", "row"),
    [
        (Splendor(), Splendor(extra_nobles=True), b"noble,N01,,,3,,,,4,4,0,0,0"),
        (Duel(), Duel(counterfeiters=True), b"royal,R04,,,2,,,steal"),
        (Bifrost(), Bifrost(players=7), b"god,Thor,,4"),
    ],
    ids=["nobles", "royals", "gods"],
)
def test_printed_pieces_follow_the_house_rules_unless_the_sheet_was_asked_to_list_them(saved, other, row):
    whole = decks.to_bytes(saved, everything=True)
    assert decks.load(other, decks.to_bytes(saved)) == other != decks.load(other, whole)
    assert row in whole and decks.load(saved, whole) == saved


@pytest.mark.parametrize(
    "file",
    [
        f"piece,{NOBLE_HEAD}\nnoble,Queen,5,0,0,0,1,0".encode(),
        "Peça;Id;Pontos;Branco;Azul;Verde;Rubi;Preto\nNobre;Queen;5,0;;;;1;".encode("cp1252"),
        f"id,{HEAD}\nQueen,Noble,N/A,5,0,0,0,1,0".encode(),
        book({"Nobles": f"{NOBLE_HEAD}\nQueen,5,0,0,0,1,0"}),
    ],
    ids=["piece", "portuguese", "in place of a level", "sheet"],
)
def test_the_ways_to_say_that_a_row_is_a_noble(file):
    assert decks.load(Splendor(), file) == Splendor(nobles=[QUEEN])


def test_a_god_is_known_by_its_type():
    game = decks.load(Bifrost(2, target=1), b"name,type,copies,effect\nHel,God,7,\nHuginn,,3,look")
    assert [*game.deck.values()] == [HEL, Call("Huginn", "look", copies=3)]


def test_cards_that_lack_a_column_never_pass_for_nobles():
    assert 'add a column "piece"' in refusal(f"{NOBLE_HEAD}\nX1,0,1,0,0,0,0")
    assert '"effect"' in refusal("name,copies\nHuginn,2", Bifrost())


def test_a_fault_names_its_sheet_row_and_cause():
    cards = f"{HEAD}\n1,red,0,2,0,0,0,0"
    with pytest.raises(decks.InvalidDeck) as error:
        decks.load(
            Splendor(), book({"Cards": cards, "Nobles": f"{NOBLE_HEAD}\nQ1,,4,4,0,0,0\nQ1,3,4,x,0,0,0"})
        )
    assert [*map(str, error.value.faults)] == [
        'sheet "Nobles", row 2, column B (points): This cell must be filled in.',
        'sheet "Nobles", row 3, column A (id): "Q1" is taken already, by sheet "Nobles", row 2.',
        "sheet \"Nobles\", row 3, column D (blue): blue must be a whole number from 0 to 99, not 'x'.",
    ]
    misspelt = book({"Cards": cards, "Nobles": NOBLE_HEAD.replace("points", "pionts") + "\nQ1,3,4,4,0,0,0"})
    with pytest.raises(decks.InvalidDeck, match=r'sheet "Nobles", row 1, column B \(pionts\): Is this'):
        decks.load(Splendor(), misspelt)


def test_what_is_no_noble_is_named_and_not_used():
    game, said = remarks(book({"Nobles": f"{NOBLE_HEAD}\nQueen,5,0,0,0,1,0\nTotal,5,0,0,0,1,0"}))
    assert [*game.noble] == ["Queen"] and said == ['row 3: "Total 5 0 0 0 1 0" is not used.']
    with pytest.warns(decks.DeckWarning, match='"noble" is not used'):
        assert not decks.load(Splendor(modules=["cities"]), decks.to_bytes(Splendor(), everything=True)).noble


def test_a_locations_name_stays_text_in_a_workbook():
    game = Marvel(locations=[replace(HALA, name="=1+1")])
    sheet = openpyxl.load_workbook(io.BytesIO(decks.to_bytes(game, "xlsx"))).active
    assert [cell.data_type for row in sheet for cell in row if cell.value == "=1+1"] == ["s"]


# Showing them


def test_the_check_names_a_noble_whom_nobody_can_earn():
    assert [*decks.check(reprice(Splendor(), "N01", cost={"red": 19})).out_of_reach] == ["N01"]


@pytest.mark.parametrize(
    ("name", "printed_as"),
    [("noble", "Queen"), ("location", "Hala <b>"), ("fifth royal", "Jester"), ("god", "Hel")],
)
def test_printing_the_changes_gives_just_the_piece(name, printed_as, tmp_path):
    game, piece = INVENTED[name]
    printout = print_and_play(game, tmp_path / "new.pdf", changed_from=printed(game))
    assert printout.pieces == (printed_as,) * getattr(piece, "copies", 1)


def test_three_sides_of_one_tile_are_printed_with_a_note():
    game = Marvel(locations=[replace(HALA, id=name, name=name, tile=1) for name in "ABC"])
    pieces = game.kit().piles[3].pieces[:2]
    assert [piece.name for piece in pieces] == ["A / B", "C"]
    assert {piece.note for piece in pieces} == {"Only one of these may be laid out: A, B and C."}


@each_invention
def test_a_saved_game_is_resumed_with_the_piece(game, piece, tmp_path, monkeypatch):
    monkeypatch.setenv("GEMS_AND_RUNES_HOME", str(tmp_path))
    rivals = dict.fromkeys(range(1, game.players), "random")
    first = Board(game, rivals, seed=2)
    assert not ask(first, "move", move=str(first.match.state.moves()[0]))
    again = Board(game, rivals)
    ask(again, "resume")
    assert again.match.history == first.match.history and piece in every_piece(again.match.game)
