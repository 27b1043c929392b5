"""The editor, driven by the requests that its browser side sends."""

import json
from xml.etree import ElementTree

import pytest

from bifrostlib import Bifrost
from gamelab import InvalidOption, compare, decks
from gamelab.experiments import ban, reprice
from splendorlib import Duel, Marvel, Pokemon, Splendor
from splendorlib.modules.options import MODULES
from tests.gamelab.test_decks import Beast, Menagerie
from tests.toys import Nim
from widgets import CardEditor


class Driver:
    def __init__(self, game, **settings):
        self.editor, self.sent = CardEditor(game, **settings), []
        self.bench = self.editor._bench
        self.bench.send = lambda content, buffers=(): self.sent.append(content | {"buffers": buffers})

    def __call__(self, kind, *buffers, **request):
        """Returns what Python answered, besides the new scene."""
        self.sent.clear()
        self.editor._answer(None, {"type": kind, "id": "test", **request}, buffers)
        return self.sent[0] if self.sent else {}

    def choose(self, name):
        draft = self.editor._draft
        assert not self("choose", place=[*map(draft.name_of, draft.now.cards)].index(name))

    def edit(self, **cells):
        for column, text in cells.items():
            assert not self("edit", column=column, text=str(text))


def test_an_edit_shows_at_once_and_can_be_taken_back():
    ask = Driver(Splendor(target=9))
    ask.choose("A08")
    ask.edit(points=3, green=1)
    assert ask.editor.game == reprice(Splendor(target=9), "A08", points=3, cost={"green": 1})
    scene = ask.bench.scene
    assert (
        scene["told"] == "A level 1 white card worth 3 points. It costs 1 green."
        and scene["told"] in scene["picture"]
    )
    assert scene["moved"] == ["points", "green"] and scene["summary"] == "90 different cards: 1 changed."
    assert "A08 beats A03." in json.dumps(scene["findings"])
    ask("undo")
    assert ask.editor.game == reprice(Splendor(target=9), "A08", points=3)
    ask("restore")
    assert ask.editor.game == Splendor(target=9) and not ask.bench.scene["can"]["measure"]


def test_a_bad_value_is_explained_and_leaves_the_game_alone():
    ask = Driver(Splendor())
    ask.edit(level=7, id="a02")
    assert ask.bench.scene["faults"].keys() == {"level", "id"} and ask.editor.game == Splendor()
    ask.edit(level=3, id="Mine")
    assert ask.editor.game.card["Mine"].level == 3
    assert [tab["label"] for tab in ask.bench.scene["tabs"] if tab["open"]] == ["Level 3"]


def test_an_effect_is_composed_from_icons():
    ask = Driver(Bifrost())
    ask.choose("Isa")
    ask("compose", column="effect", drop=0)
    for icon in ("reveal", "x2", "if"):
        ask("compose", column="effect", add=icon)
    assert (
        "Expected a type" in ask.bench.scene["faults"]["effect"]
        and ask.editor.game.deck["isa"].effect == "bx2"
    )
    for icon in ("god", "then", "keep"):
        ask("compose", column="effect", add=icon)
    assert ask.editor.game.deck["isa"].effect == "bx2GtBw"
    assert ask.bench.scene["told"] == "Reveal Valhalla's top 2 calls; for each that is a god, keep it."
    ask.edit(effect="reveal twize")
    assert "twice" in ask("compose", column="effect", add="keep")["note"]
    assert ask.bench.scene["cells"]["effect"] == "reveal twize"


def test_adding_removing_and_going_back():
    ask = Driver(Splendor())
    ask("add")
    ask.choose("C20")
    ask("remove")
    game = ask.editor.game
    assert game.card["A01-2"].cost == game.card["A01"].cost and "C20" not in game.card
    assert ask.bench.scene["summary"] == "90 different cards: 1 new and 1 removed."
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
    theirs("upload", *reply["buffers"])
    assert theirs.editor.game == mine.editor.game
    assert "row 2, column B" in theirs("upload", decks.to_bytes(Duel()).replace(b"A01,1", b"A01,8"))["note"]
    assert theirs.editor.game == mine.editor.game


@pytest.mark.parametrize(
    "game", [Splendor(modules=MODULES), Marvel(), Pokemon(), Duel(counterfeiters=True), Menagerie()]
)
def test_every_shelf_of_every_game_opens_with_its_pictures(game):
    ask, seen = Driver(game), set()
    for tab in ask.bench.scene["tabs"]:
        assert not ask("choose", place=tab["first"])
        scene = ask.bench.scene
        assert {str(card["place"]) for card in scene["shelf"]} <= {*ask.bench.faces, str(scene["chosen"])}
        assert [column["name"] for column in ask.bench.form] == [*scene["cells"]]
        seen |= {card["name"] for card in scene["shelf"]}
    assert len(seen) == len(decks.to_bytes(game).splitlines()) - 1
    assert ElementTree.fromstring(ask.editor._repr_mimebundle_()["image/svg+xml"]).tag.endswith("svg")
    assert repr(ask.editor) == f"<CardEditor of {game!r}>"


def test_a_students_own_game():
    ask = Driver(Menagerie())
    ask.edit(name="<script>", strength=9)
    assert (
        ask.editor.game.cards[0] == Beast("<script>", 9, True) and "<script" not in ask.bench.scene["picture"]
    )
    with pytest.raises(InvalidOption, match="needs an option cards"):
        CardEditor(Nim())
    with pytest.raises(InvalidOption, match="Unknown bot"):
        CardEditor(Splendor(), bot="gredy")


def test_measuring_is_a_comparison_with_the_original():
    ask = Driver(Marvel(target=4), games=4, seed=3)
    ask.edit(points=9, red=0)
    ask.editor.measure(wait=True)
    expected = compare(Marvel(target=4), ask.editor.game, "greedy", games=4, seed=3)
    assert ask.editor.result.table.equals(expected.table)
    assert ask.bench.measurement["status"] == "Done: 4 games of each." and ask.bench.measurement["chart"]
    ask.choose("A02")
    assert not ask.bench.scene["stale"]
    ask.edit(points=1)
    assert ask.bench.scene["stale"]


def test_a_game_goes_on_until_the_deck_changes():
    ask = Driver(Splendor())
    ask("play")
    board = ask.editor.board
    ask("back")
    ask("play")
    assert ask.editor.children[-1] is board
    ask("back")
    ask.edit(points=2)
    ask("play")
    assert ask.editor.board is not board and ask.editor.board.match.game.card["A01"].points == 2
