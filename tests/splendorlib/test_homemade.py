"""What a module or a subclass gets without writing it: text, story, printed pieces and spreadsheets."""

from pathlib import Path
from random import Random
from typing import NamedTuple

import pytest

from gamelab import InvalidPosition, Match, check_game
from splendorlib import Marvel, Splendor
from splendorlib.modding import Module, ModuleRules, ModuleText, Step
from tests.splendorlib import homemade
from tests.splendorlib.homemade import SHRINES, THIEF, Mining, Shrine, ShrineRules, Shrines
from widgets import Board

GAME = Splendor(modules=["orient", SHRINES, THIEF])
TABLE = """
state: Shrines(tiles=('S1', 'S2', 'S3'))
player 1 cards: A01 A02 A09
player 1 state: Shrines(tiles=('S3',))
player 1 extra points: 1
player 2 tokens: 2 red
"""


class Debt(NamedTuple):
    owed: object = None


def test_a_gem_is_stolen_by_a_click_and_told():
    board = Board(GAME.setup(TABLE), seed=1, viewer=0)
    assert {move["label"]: move["parts"] for move in board.scene["moves"]}["steal red 2"] == ["held 1 red"]
    assert "Choose a move." not in str(board.scene)
    bank = board.match.state.position.bank
    board.match.play("roubar vermelho 2")
    view = board.match.state.view(0)
    assert [player.tokens["red"] for player in view.players] == [1, 1] and view.position.bank == bank
    assert "Player 1: steal red 2." in str(board.scene)


def test_a_subclass_may_add_an_action_as_plain_text_and_its_bot_plays_it():
    board = Board(Mining(modules=["cities"]), seed=1, viewer=0)
    assert "Or mine." in str(board.scene)
    board.match.play("mine")
    assert board.match.state.view(0).me.tokens["gold"] == 1 and "Player 1: mine." in str(board.scene)


def test_state_without_lines_is_kept_in_the_text_of_every_position():
    match, rng = Match(GAME.setup(TABLE), seed=2), Random(2)
    for _move in range(25):
        assert GAME.setup(match.state.to_text()) == match.state
        match.play(rng.choice(match.state.moves()))
    assert match.state.position.players[0].state(Shrines).tiles[0] == "S3"
    assert Match.from_text(match.to_json(), game=GAME).state == match.state


def test_a_step_of_its_own_is_kept_in_the_text_however_it_is_spelt():
    class Giving(ModuleRules):
        def steps(self):
            return {
                "Doação": Step(lambda position, move, gem: position, lambda position, gem: ["dar", "skip"])
            }

        def after_action(self, position, action):
            return [("Doação", action.args[0])]

    match = Match(Splendor(modules=[Module("giving", Giving)]), seed=1)
    match.play("take red red")
    assert match.game.setup(match.state.to_text()).position.steps[0] == ("Doação", "red")


def test_state_that_a_module_text_leaves_out_is_kept_too():
    class OnlyTheTable(ModuleText):
        def table_lines(self, position):
            return {"shrines": " ".join(position.state(Shrines).tiles)}

        def read_table(self, fields, ids, position):
            with fields.line("shrines") as text:
                return position.with_state(Shrines(ids.many(text, self.game.tile, "a shrine")))

    game = Splendor(modules=[Module("shrines", ShrineRules, text=OnlyTheTable)])
    lines = game.setup(TABLE).to_text().splitlines()
    assert "shrines: S1 S2 S3" in lines and "player 1 state: Shrines(tiles=('S3',))" in lines
    assert not any(line.startswith("state") for line in lines)


def test_its_tiles_are_dealt_unless_the_text_lays_them():
    assert len(Match(GAME.setup("turn: 0"), seed=1).state.position.state(Shrines).tiles) == 3
    assert Match(GAME.setup(TABLE), seed=1).state.position.state(Shrines).tiles == ("S1", "S2", "S3")
    bare = Match(GAME, seed=1).state.position.with_state(Shrines())
    assert GAME.read_position(GAME.write_position(bare)) == bare


def test_a_subclass_keeps_its_state_points_and_bonuses():
    class Indebted(Splendor):
        def initial(self):
            return super().initial().with_each(Debt())

    game = Indebted()
    position = Match(game, seed=1).state.position
    me = position.me._replace(points=-2, bonuses=(0, 1, 0, 0, 0)).with_state(Debt((1, "red")))
    assert game.read_position(game.write_position(position.with_me(me))) == position.with_me(me)


@pytest.mark.parametrize("owed", [Shrines(("S1",)), "one # two", object()])
def test_state_that_no_line_can_hold_is_refused_rather_than_lost(owed):
    class Debts(ModuleRules):
        def set_up(self, position):
            return position.with_state(Debt())

    game = Splendor(modules=[Module("debts", Debts)])
    with pytest.raises(InvalidPosition, match="cannot be written as text"):
        game.write_position(game.initial().with_state(Debt(owed)))


@pytest.mark.parametrize(
    "text",
    ["Shrine()", "Shrines(tile=())", "Shrines(tiles=[])", "Shrines(tiles=3)", "Shrines(tiles=exit())", "(("],
)
def test_a_bad_state_line_is_refused(text):
    with pytest.raises(InvalidPosition, match=r"Line 1: .* starts with Shrines\(tiles=\(\)\)"):
        GAME.setup(f"state: {text}")


def test_the_shipped_games_have_no_such_lines():
    with pytest.raises(InvalidPosition, match="no line called"):
        Splendor(modules=["cities"]).setup("player 1 extra points: 3")


def test_a_game_goes_on_after_the_cell_that_defines_its_module_is_run_again():
    cell, notebook = Path(homemade.__file__).read_text(encoding="utf-8"), {"__name__": "__main__"}
    exec(cell, notebook)
    match = Match(Splendor(modules=[notebook["SHRINES"]]).setup(TABLE), seed=1)
    exec(cell, notebook)
    match.play("take blue white green")
    (shrines,) = match.state.position.players[0].states
    assert shrines.tiles == ("S3", "S1")


def test_its_tiles_its_deck_and_its_rule_are_printed():
    kit = GAME.kit()
    piles = {pile.title: len(pile.pieces) for pile in kit.piles}
    assert (piles["Shrine"], piles["Deck relic"]) == (5, 20)
    assert kit.rules["Thief"] == ("As your action, you may take one gem from a rival.",)
    assert "meets the goal" in kit.rules["Winning"][0]


def test_no_score_to_reach_is_shown_under_a_goal_that_names_none():
    assert "/ 15" not in GAME.setup(TABLE).view(0).picture()
    assert "/ 15" in Splendor(modules=[THIEF]).start().view(0).picture()
    assert "/ 16" in type("Mine", (Marvel,), {"__module__": __name__})().start().view(0).picture()


def test_its_tiles_can_be_edited_as_a_kind_of_their_own():
    edited = GAME.with_deck([Shrine(id=f"S{n}", points=4, cost={"red": n}) for n in (1, 2, 3)])
    assert [tile.points for tile in edited.deck_of(Shrine).values()] == [4, 4, 4]
    assert edited.card == GAME.card
    assert {"Shrine", "Relic"} <= {kind.title.label for kind in GAME.deck_layout().kinds}


@pytest.mark.slow
def test_they_pass_every_check_together():
    assert check_game(Mining(modules=["orient", SHRINES, THIEF]), games=2, max_turns=30)
