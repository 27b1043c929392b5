"""The editor, driven by the requests that its browser side sends."""

import io
import json
import re
from dataclasses import replace
from functools import partial
from xml.etree import ElementTree

import polars as pl
import pytest
from pypdf import PdfReader

import gamelab
from bifrostlib import Bifrost, Card
from gamelab import InvalidOption, bots, compare, decks, simulate
from gamelab.decks.changing import every_piece
from gamelab.experiments import ban, reprice
from gamelab.experiments.figures import amount, percent, span
from gems_and_runes.exercises import check, notebook_13
from splendorlib import Duel, Marvel, Pokemon, Splendor
from splendorlib.common.position import ids_in
from splendorlib.splendor.game import MODULES
from tests.gamelab.test_decks import Beast, Menagerie
from tests.toys import Nim
from tests.widgets.page import Page
from widgets import CardEditor
from widgets.editor.measuring import Measurement
from widgets.editor.report import report


@pytest.fixture(autouse=True)
def home(monkeypatch, tmp_path):
    monkeypatch.setenv("GEMS_AND_RUNES_HOME", str(tmp_path))


class Driver:
    def __init__(self, game, **settings):
        self.editor = CardEditor(game, **settings)
        self.page = Page(self.editor)
        self.shown = self.page.parts

    def __call__(self, kind, *file, **request):
        """Returns what Python answered, besides the new scene."""
        return self.page.ask(kind, *file, **request)

    def choose(self, name):
        draft = self.editor._draft
        assert not self("choose", place=[*map(draft.name_of, draft.now.cards)].index(name))

    def edit(self, **cells):
        for column, text in cells.items():
            assert not self("edit", column=column, text=str(text))

    def measure(self):
        """What it says of each card."""
        self.editor.measure(wait=True)
        return {
            piece["name"]: " ".join(
                part
                for each in piece["sections"]
                for key in ("text", "before", "warning")
                if (part := each.get(key))
            )
            for piece in self.shown["measurement"]["pieces"]
        }

    def table(self, name):
        """The rows of a measured piece's comparison, by their labels."""
        (piece,) = (each for each in self.shown["measurement"]["pieces"] if each["name"] == name)
        return {label: cells for label, *cells in piece["sections"][-1]["table"]}


def test_an_edit_shows_at_once_and_can_be_taken_back():
    ask = Driver(Splendor(target=9))
    ask.choose("A08")
    ask.edit(points=3, green=1)
    assert ask.editor.game == reprice(Splendor(target=9), "A08", points=3, cost={"green": 1})
    scene = ask.shown["scene"]
    assert (
        scene["told"] == "A level 1 white card worth 3 points. It costs 1 green."
        and scene["told"] in scene["picture"]
    )
    assert (
        scene["moved"] == ["points", "green"]
        and scene["summary"] == "90 different cards and 10 other pieces: 1 changed."
    )
    assert "A08 beats A03." in json.dumps(scene["findings"])
    ask("undo")
    assert ask.editor.game == reprice(Splendor(target=9), "A08", points=3)
    ask("restore")
    assert ask.editor.game == Splendor(target=9) and not ask.shown["scene"]["can"]["reset"]


def test_a_bad_value_is_explained_and_leaves_the_game_alone():
    ask = Driver(Splendor())
    ask.edit(level=7, id="a02")
    assert ask.shown["scene"]["faults"].keys() == {"level", "id"} and ask.editor.game == Splendor()
    ask.edit(level=3, id="Mine")
    assert ask.editor.game.card["Mine"].level == 3
    assert [tab["label"] for tab in ask.shown["scene"]["tabs"] if tab["open"]] == ["Level 3"]


def test_an_effect_is_composed_from_icons():
    ask = Driver(Bifrost())
    ask.choose("Isa")
    ask("compose", column="effect", drop=0)
    for icon in ("reveal", "x2", "if"):
        ask("compose", column="effect", add=icon)
    assert (
        "Expected a type" in ask.shown["scene"]["faults"]["effect"]
        and ask.editor.game.deck["isa"].effect == "bx2"
    )
    for icon in ("god", "then", "keep"):
        ask("compose", column="effect", add=icon)
    assert ask.editor.game.deck["isa"].effect == "bx2GtBw"
    assert ask.shown["scene"]["told"] == "Reveal Valhalla's top 2 calls; for each that is a god, keep it."
    ask.edit(effect="reveal twize")
    assert "twice" in ask("compose", column="effect", add="keep")["note"]
    assert ask.shown["scene"]["cells"]["effect"] == "reveal twize"


def test_adding_removing_and_going_back():
    ask = Driver(Splendor())
    ask("add")
    ask.choose("C20")
    ask("remove")
    game = ask.editor.game
    assert game.card["A01-2"].cost == game.card["A01"].cost and "C20" not in game.card
    assert ask.shown["scene"]["summary"] == "90 different cards and 10 other pieces: 1 new and 1 removed."
    ask("reset")
    assert ask.editor.game == Splendor()
    ask("undo")
    assert ask.editor.game == game
    assert "has to stay" in Driver(Splendor(cards=game.deck_list()[:1]))("remove")["note"]


@pytest.mark.parametrize("form", ["csv", "xlsx"])
def test_a_download_can_be_uploaded_and_a_bad_upload_changes_nothing(form):
    mine, theirs = Driver(ban(Duel(), "A01")), Driver(Duel())
    reply = mine("download", form=form)
    assert reply["file"] == f"duel-cards.{form}"
    theirs("upload", reply["content"])
    assert theirs.editor.game == mine.editor.game
    assert "row 2, column B" in theirs("upload", decks.to_bytes(Duel()).replace(b"A01,1", b"A01,8"))["note"]
    assert theirs.editor.game == mine.editor.game


@pytest.mark.slow
@pytest.mark.parametrize(
    "game", [Splendor(modules=MODULES), Marvel(), Pokemon(), Duel(counterfeiters=True), Menagerie()]
)
def test_every_shelf_of_every_game_opens_with_its_pictures(game):
    ask, seen = Driver(game), set()
    for tab in ask.shown["scene"]["tabs"]:
        assert not ask("choose", place=tab["first"])
        scene = ask.shown["scene"]
        assert {str(card["place"]) for card in scene["shelf"]} <= {*ask.shown["faces"], str(scene["chosen"])}
        assert [column["name"] for column in ask.shown["form"]] == [*scene["cells"]]
        seen |= {card["name"] for card in scene["shelf"]}
    assert len(seen) == len(decks.to_bytes(game, everything=True).splitlines()) - 1
    assert ElementTree.fromstring(ask.editor._repr_mimebundle_()["image/svg+xml"]).tag.endswith("svg")
    assert repr(ask.editor) == f"<CardEditor of {game!r}>"


def test_a_students_own_game():
    ask = Driver(Menagerie())
    ask.edit(name="<script>", strength=9)
    assert (
        ask.editor.game.cards[0] == Beast("<script>", 9, True)
        and "<script" not in ask.shown["scene"]["picture"]
    )
    with pytest.raises(InvalidOption, match="needs an option cards"):
        CardEditor(Nim())
    with pytest.raises(InvalidOption, match="Unknown bot"):
        CardEditor(Splendor(), bot="gredy")


@pytest.mark.slow
def test_measuring_is_a_comparison_with_the_original():
    ask = Driver(Marvel(target=4), games=4, seed=3)
    ask.edit(points=9, red=0)
    ask.editor.measure(wait=True)
    expected = compare(Marvel(target=4), ask.editor.game, "learned", games=4, seed=3)
    assert ask.editor.result.table.equals(expected.table)
    assert (
        ask.shown["measurement"]["status"] == "Done: 4 games of each." and ask.shown["measurement"]["chart"]
    )
    ask.choose("A02")
    assert not ask.shown["measurement"]["stale"]
    ask.edit(points=1)
    assert ask.shown["measurement"]["stale"]


def test_a_game_goes_on_until_the_deck_changes():
    ask = Driver(Splendor())
    ask("play")
    board = ask.editor.board
    ask("back")
    ask("play")
    assert ask.editor.below is board
    ask("back")
    ask.edit(points=2)
    ask("play")
    assert ask.editor.board is not board and ask.editor.board.match.game.card["A01"].points == 2


@pytest.mark.slow
def test_a_bifrost_card_is_measured_by_how_those_dealt_it_fare_as_in_the_course():
    ask = Driver(Bifrost(), games=40, seed=5)
    ask.choose("Isa")
    ask("add")
    ask.edit(name="Odin's Envoy", effect="named trade god 3", copies=6)
    ask.choose("Fehu")
    ask.edit(copies=3)
    said = ask.measure()

    def rate(game, card):
        results = simulate(game, "expert", 40, 5, measure={"dealt": notebook_13.dealt(game.deck[card])})
        estimate = results.mean(pl.when(pl.col("dealt")).then(pl.col("win") > 0), "seats")
        return percent(estimate.value), results.seats["dealt"].sum()

    for name, game, card in [
        ("Odin's Envoy", ask.editor.game, "odins-envoy"),
        ("Fehu", ask.editor.game, "fehu"),
        ("Fehu", Bifrost(), "fehu"),
    ]:
        won, hands = rate(game, card)
        assert f"dealt it won {won} (" in said[name] and f"Hands with it: {hands}." in said[name]
    matches = map(ask.editor.result.after.match, range(40))
    played = sum("play odins-envoy" in map(str, match.history) for match in matches)
    came_up, share = re.match(
        r"It came up in (\d+) of 40 games, and was played in ([\d.]+%)", said["Odin's Envoy"]
    ).groups()
    assert played and share == percent(played / int(came_up))
    assert "original" not in said["Odin's Envoy"] and "a fair share, 25.0%" in said["Fehu"]


@pytest.mark.slow
@pytest.mark.parametrize(
    "game", [Splendor(target=5), Marvel(target=4), Pokemon(target=5), Duel(target=5)], ids=lambda g: g.name
)
def test_a_card_that_is_chosen_is_measured_by_how_often_it_is_bought_and_by_its_absence(game):
    ask = Driver(game, games=8)
    name = ask.editor.card.id
    ask.edit(points=5, **dict.fromkeys(ask.editor.card.cost, 0))
    said, after = ask.measure()[name], ask.editor.result.after
    came_up = [match for match in map(after.match, range(8)) if f"deal {name}" in map(str, match.history)]
    wins = [
        match.state.outcome.winners.count(seat) / len(match.state.outcome.winners)
        for match in came_up
        for seat, player in enumerate(match.state.position.players)
        if name in (*player.cards, *ids_in(player.states))
    ]
    share = percent(len(wins) / len(came_up))
    assert said.startswith(f"It came up in {len(came_up)} of 8 games, and was bought or earned in {share} (")
    assert f"Its owners won {percent(sum(wins) / len(wins))} (" in said and "often ahead already" in said
    change = compare(ban(ask.editor.game, name), ask.editor.game, "learned", 8).change("turns")
    assert ask.table(name)["Turns"][2] == span(change, partial(amount, signed=True))


def test_a_stopped_measurement_keeps_what_it_has_and_says_what_it_lacks():
    measurement = Measurement(Splendor(target=1), Splendor(target=1), ["N01"], "greedy", 1000, 1)
    result = measurement.run(progress=lambda finished, asked: None, stop=lambda: True)
    use, *_owners, effect = report(measurement)["pieces"][0]["sections"]
    assert result.after.stopped and str(len(result.after)) in use["text"]
    assert effect["text"] == "The games were stopped before any were played without it."


def test_a_card_that_is_only_reserved_has_no_owner():
    def hoarder(view, rng):
        return "reserve X1" if "reserve X1" in view.moves() else bots.get("greedy", view.game)(view, rng)

    dear = replace(Splendor().card["C01"], id="X1", cost={"red": 50})
    ask = Driver(Splendor(target=1, cards=[*Splendor().deck_list()[:40], dear]), bot=hoarder, games=2)
    ask.choose("X1")
    said = ask.measure()["X1"]
    assert "2 of 2 games, and was bought or earned in 0.0%" in said and "owners" not in said
    assert "reserve X1" in ask.editor.result.after.match(0).history


@pytest.mark.slow
def test_a_noble_is_compared_on_the_deals_that_lay_it_out():
    ask = Driver(Splendor(target=8), bot="greedy", games=40)
    ask.choose("N01")
    ask("add")
    ask.edit(id="Queen", points=8, white=1, blue=0)
    said, result = ask.measure()["Queen"], ask.editor.result
    deals = [n for n in range(40) if "deal Queen" in map(str, result.after.match(n).history)]
    means = [amount(run.games["turns"].gather(deals).mean()) for run in (result.before, result.after)]
    assert ask.table("Queen")["Turns"][:2] == means and "It clearly changes: Turns" in said
    assert f"It came up in {len(deals)} of 40 games, and was bought or earned in 100.0%" in said
    assert f"Such deals: {len(deals)} of 40." in said and "Owners of the others in Nobles won" in said


@pytest.mark.slow
def test_a_trading_post_counts_in_every_game_and_a_god_that_is_needed_says_so():
    ask = Driver(Splendor(modules=["trading_posts"]), bot="greedy", games=6)
    ask.choose("P04")
    ask.edit(green=9)
    assert ask.measure()["P04"].startswith("It came up in 6 of 6 games, and was bought or earned in 0.0%")
    ask = Driver(Bifrost(), games=6)
    ask.choose("Thor")
    said = ask.measure()["Thor"]
    assert said.startswith("Those who were dealt it won") and "Winning takes 5 different gods" in said


@pytest.mark.parametrize(
    ("game", "name", "cells"),
    [
        (Splendor(), "N01", {"id": "Queen", "red": 2}),
        (Marvel(), "N01", {"id": "Hala", "name": "Hala", "tile": 0}),
        (Duel(), "R01", {"id": "Jester", "ability": "steal"}),
        (Bifrost(), "Thor", {"name": "Hel", "copies": 2}),
    ],
    ids=["noble", "location", "royal", "god"],
)
def test_a_piece_is_invented_kept_as_a_draft_and_downloaded(game, name, cells):
    ask = Driver(game)
    ask.choose(name)
    assert name.encode() in ask("download", form="csv")["content"]
    ask("add")
    ask.edit(**cells)
    assert set(every_piece(ask.editor.game)) == {*every_piece(game), ask.editor.card}
    assert cells.items() <= ask.editor._draft.kind.cells(ask.editor.card).items()
    assert decks.load(game, ask("download", form="xlsx")["content"]) == ask.editor.game
    again = Driver(game)
    assert not again("open", key=again.shown["drafts"]["offer"]["key"])
    assert (again.editor.game, again.editor.card) == (ask.editor.game, ask.editor.card)


def test_a_half_typed_noble_is_kept_and_a_draft_of_cards_leaves_the_gods_to_the_rules():
    ask = Driver(Splendor())
    ask.choose("N03")
    ask.edit(points="")
    again = Driver(Splendor())
    again("open", key=again.shown["drafts"]["offer"]["key"])
    assert (again.editor.card.id, [*again.shown["scene"]["faults"]]) == ("N03", ["points"])
    Driver(Bifrost()).edit(copies=3)
    crowd = Driver(Bifrost(players=8))
    crowd("open", key=crowd.shown["drafts"]["offer"]["key"])
    assert crowd.editor.game == reprice(Bifrost(players=8), "fehu", copies=3)


def test_a_royal_is_offered_only_the_abilities_that_the_rules_have():
    def offered(game):
        ask = Driver(game)
        ask.choose("R01")
        return {option["name"] for option in ask.shown["form"][-1]["options"]}

    assert (
        offered(Duel()) == {"none", "extra_turn", "privilege", "steal"} < offered(Duel(counterfeiters=True))
    )


@pytest.mark.slow
def test_a_city_is_never_taken_so_it_is_measured_by_the_length_of_its_games():
    ask = Driver(Splendor(modules=["cities"]), games=8)
    ask.choose("T01")
    said, after = ask.measure()["T01"], ask.editor.result.after
    with_it = [number for number in range(8) if "deal T01" in map(str, after.match(number).history)]
    turns = after.mean(pl.when(pl.col("game").is_in(with_it)).then("turns"))
    assert f"a game took {span(turns, amount)} turns. Games with it: {len(with_it)} of 8." in said
    assert not ask.shown["measurement"]["chart"]  # there is no other deck to compare


def test_a_game_that_lists_no_pieces_is_measured_by_its_moves():
    ask = Driver(Menagerie(), bot=lambda view, rng: "Owl", games=4)
    ask.choose("Mole")
    ask.edit(strength=5)
    ask.choose("Owl")
    said = ask.measure()
    assert "named it in 100.0%" in said["Owl"] and "named it in 0.0%" in said["Mole"]
    assert "cannot be played without it" in said["Owl"]  # this bot needs it


def test_print_gives_a_pdf_of_the_changes():
    ask = Driver(Bifrost())
    ask("add")
    ask.edit(name="Huginn")
    reply = ask("print", everything=False, paper="Letter")
    pages = PdfReader(io.BytesIO(reply["content"])).pages
    assert reply["file"] == "bifrost-cards.pdf" and round(pages[0].mediabox.width) == 612
    assert "Huginn" in pages[0].extract_text() and "Gebo" not in "".join(p.extract_text() for p in pages)
    assert "nothing to print" in Driver(Menagerie())("print", everything=True, paper="A4")["note"]


def test_the_editor_is_an_answer_to_the_exercise_beside_it(monkeypatch):
    monkeypatch.setattr(notebook_13, "GAMES", 10)
    ask = Driver(Bifrost(add=Card("Huginn", "look", copies=4)))
    assert check("13.1", ask.editor).grade == "missing"
    for name in ("Huginn", "Isa"):
        ask.choose(name)
        ask.edit(effect="named trade god 3")
    verdict = check("13.1", ask.editor)  # the one that is picked, which takes a printed card's place
    assert verdict.words.startswith("Isa: With 6 copies")
    ask.choose("Fehu")
    assert "several cards: Isa and Huginn" in check("13.1", ask.editor).words
    ask.choose("Isa")
    ask("restore")
    assert check("13.1", ask.editor).words == check("13.1", Card("Huginn", "named trade god 3")).words


def test_a_deck_that_nobody_wins_with_is_flagged_above_the_cards():
    ask = Driver(Splendor(target=1, cards=[replace(Splendor().card["A08"], cost={})]))
    assert not ask.shown["scene"]["unwinnable"]
    ask.edit(points=0)
    assert ask.shown["scene"]["unwinnable"] and ask.shown["scene"]["findings"][0][0] == "Nobody wins"


@pytest.mark.slow
def test_an_open_editor_follows_the_language_down_to_its_effect_box():
    ask = Driver(Bifrost(), games=8)
    ask.choose("Isa")
    ask.edit(effect="reveal x3 if god then keep")
    ask.measure()
    game = ask.editor.game
    gamelab.language("pt")
    ask("refresh")
    assert (
        ask.shown["scene"]["cells"]["effect"] == "revelar x3 se deus então manter" and ask.editor.game == game
    )
    assert ask.shown["settings"]["labels"]["print"] == "Imprimir" and ask.shown["form"][0]["label"] == "Nome"
    assert ask.shown["measurement"]["pieces"][0]["sections"][1]["text"].startswith("Quem a recebeu")
    assert ask.shown["scene"]["moved"] == ["effect"]
    ask("compose", column="effect", add="invoke")
    assert ask.shown["scene"]["cells"]["effect"].endswith("manter invocar")
    ask.choose("Fehu")
    assert ask.shown["scene"]["cells"]["effect"] == "invocar x2"
