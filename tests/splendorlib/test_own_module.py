"""A module from outside the package plays wherever a shipped one does, and together with one."""

import pickle
from dataclasses import replace

import pytest

from gamelab import IllegalMove, InvalidOption, InvalidRecord, Match, Move, check_game, compare, simulate
from gamelab.classroom import collect, hand_in, keep
from gamelab.coach import hint
from gamelab.experiments import Results
from gamelab.portfolio import games
from splendorlib import Splendor
from splendorlib.modding import Module, ModuleRules
from tests.splendorlib.patrons import PATRONS, Gifts, PatronRules
from widgets import Board, LabPanel

GAME = Splendor(modules=[PATRONS, "orient"])
TABLE = """
market 1: A01 A02 A03 A04
player 1 tokens: 4 blue
player 1 gifts: 1
"""


def test_its_decision_is_made_on_a_board_by_a_click():
    board = Board(GAME.setup(TABLE), seed=1, viewer=0, bots={1: "greedy"}, pace=0)
    board.match.play("buy A02")
    assert "You may give a gem to the arts." in str(board.scene)
    offered = {move["label"]: move["parts"] for move in board.scene["moves"]}
    assert offered == {"Give a blue gem": ["held 0 blue"], "Not now": []}
    board.match.play("doar azul")
    assert "Gifts: 2" in board.scene["picture"]
    assert "Player 1 made a gift." in str(board.scene)


def test_its_action_scores_and_its_refusals_name_its_rules():
    state = GAME.setup(TABLE)
    match = Match(state, seed=1)
    for move, refusal in [("exhibit", "takes two gifts"), ("give red", "only after a purchase")]:
        with pytest.raises(IllegalMove, match=refusal):
            match.play(move)
    match = Match(GAME.setup(TABLE.replace("gifts: 1", "gifts: 3")), seed=1)
    assert "Or hold an exhibition." in GAME.words.prompt(match.state.view(0))
    match.play("exhibit")
    first = match.state.position.players[0]
    assert (first.points, first.state(Gifts), match.state.to_move) == (1, Gifts(1), 1)


def test_its_record_opens_with_the_module_and_says_so_without():
    match = simulate(GAME, "random", games=1, seed=1).match(0)
    verbs = {move.verb for move in match.history}
    assert {"give", "exhibit"} <= verbs and any(move.startswith("buy X") for move in match.history)
    for text in (match.to_json(), match.to_text()):
        assert Match.from_text(text, game=GAME).state == match.state
        with pytest.raises(InvalidRecord, match=r"patrons.*game="):
            Match.from_text(text)


def test_an_unfinished_game_is_resumed_on_a_board_of_the_same_rules():
    board = Board(GAME, seed=1, bots={1: "greedy"}, pace=0)
    board.match.play("take red blue green")
    board.close()
    assert Board(GAME, bots={1: "greedy"}, pace=0).scene["canResume"]
    assert games.read(board.match.to_json(), GAME).state == board.match.state


def test_a_teacher_gets_its_code(tmp_path, tmp_path_factory, monkeypatch):
    monkeypatch.setenv("GEMS_AND_RUNES_HOME", str(tmp_path_factory.mktemp("home")))
    keep(simulate(GAME, "greedy", games=1, seed=1).match(0), bots={1: "greedy"})
    (tmp_path / "ana.json").write_text(hand_in("Ana"), encoding="utf-8")
    work = collect(tmp_path)
    assert "class PatronRules" in work.code["source"].item() and work.games.height == 1
    assert not work.games["replayed"].item()
    assert collect(tmp_path, games=[GAME, Splendor(modules=[PATRONS])]).rules(work.games["game"][0]) == GAME


@pytest.mark.slow
def test_it_is_compared_with_the_game_without_it(tmp_path):
    both = compare(Splendor(modules=["orient"]), GAME, "random", games=12, seed=1)
    assert both.before.games["turns"].to_list() != both.after.games["turns"].to_list()
    both.after.save(tmp_path / "run.parquet")
    assert Results.load(tmp_path / "run.parquet", game=GAME).match(3).state == both.after.match(3).state


@pytest.mark.slow
def test_a_run_is_not_resumed_once_the_module_is_edited(tmp_path):
    class Edited(PatronRules):
        def exhibitions(self, position):
            return []

    simulate(GAME, "rusher", games=2, seed=1, out=tmp_path)
    simulate(GAME, "rusher", games=3, seed=1, out=tmp_path)
    edited = Splendor(modules=["orient", replace(PATRONS, rules=Edited)])
    with pytest.raises(InvalidOption, match="changed"):
        simulate(edited, "rusher", games=4, seed=1, out=tmp_path)


@pytest.mark.slow
def test_it_passes_every_check_and_the_coach_plays_it():
    assert check_game(GAME, games=3, max_turns=60)
    match = Match(GAME.setup(TABLE), seed=1)
    match.play("buy A02")
    assert {each.phrase for each in hint(match.state.view(0))} == {"Give a blue gem", "Not now"}


def test_it_is_a_value():
    assert pickle.loads(pickle.dumps(GAME)) == GAME == Splendor(modules=["orient", PATRONS, PATRONS])
    assert type(GAME) is Splendor
    assert repr(GAME) == "Splendor(players=2, modules=('orient', patrons))"


@pytest.mark.slow
def test_the_lab_panel_keeps_it():
    panel = LabPanel(GAME, games=2)
    panel.rules["modules"].value = (*panel.rules["modules"].value, "cities")
    panel.run(wait=True)
    assert panel.result.after.game == Splendor(modules=["cities", "orient", PATRONS])
    assert """modules=["cities", "orient", LabPanel.given["patrons"]]""" in panel.python


@pytest.mark.parametrize(
    ("make", "says"),
    [
        (lambda: Splendor(modules=[Module("orient", ModuleRules)]), "called"),
        (lambda: Splendor(modules=[PATRONS, Module("patrons", ModuleRules)]), "called"),
        (lambda: Module("two words", ModuleRules), "one word"),
        (lambda: Splendor(modules=[Module("plain", object)]), "ModuleRules"),
    ],
)
def test_a_module_that_cannot_work_is_refused(make, says):
    with pytest.raises(InvalidOption, match=says):
        make()


def test_a_step_with_no_decision_is_still_offered():
    game = Splendor(modules=[replace(PATRONS, decisions=())])
    board = Board(game.setup(TABLE), seed=1, viewer=0)
    board.match.play("buy A02")
    assert [move["label"] for move in board.scene["moves"]] == ["give blue", "Not now"]


def test_a_subclass_may_add_an_action_and_word_it():
    class Resting(Splendor):
        def actions(self, position):
            return [*super().actions(position), Move("rest")]

        def act(self, position, action):
            return position if action == "rest" else super().act(position, action)

        def label(self, view, move):
            return "Rest" if move == "rest" else self.words.label(view, move)

    board = Board(Resting(), seed=1, viewer=0)
    assert {"Rest", "Reserve"} <= {move["label"] for move in board.scene["moves"]}
    board.match.play("rest")
    assert board.match.state.to_move == 1
