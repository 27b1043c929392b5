"""The second promise: what a release stored opens, whole, in every later one.

Never change a file in `stored/`. A new format gets a folder of its own beside the old ones.
"""

import json
import shutil
from pathlib import Path

import pytest

from gamelab import Match, classroom, decks
from gamelab.experiments import Results
from gamelab.puzzles import load_puzzles
from splendorlib import Splendor

STORED = Path(__file__).parent / "stored"


def each(pattern):
    paths = sorted(STORED.glob(f"*/{pattern}"))
    assert paths
    return pytest.mark.parametrize("path", paths, ids=lambda path: path.relative_to(STORED).as_posix())


@each("games/*.json")
@pytest.mark.parametrize("form", [".json", ".transcript"])
def test_a_game_opens_with_its_variation_comment_and_position(path, form):
    match, written = Match.load(path.with_suffix(form)), json.loads(path.read_bytes())
    assert match.state.outcome
    assert [str(move) for move in match.history] == written["moves"]
    assert (match.names[:2], match.seed, match.aids) == (("North", "Zoë"), written["seed"], {"undo"})
    ((place, comment),) = match.comments.items()
    match.goto(place)
    assert (comment, len(match.variations)) == ("The turning point: <é>", 2)
    assert match.game.setup(path.with_suffix(".position").read_text(encoding="utf-8")) == match.state


@each("decks/*")
def test_a_deck_gives_the_cards_of_its_record(path):
    game = Match.load(path.parent.parent / "games" / f"{path.stem}.json").game
    printed = game.from_options({name: game.options[name] for name in game.options.keys() - {"cards", "add"}})
    assert decks.load(printed, path).deck_layout().cards == game.deck_layout().cards


@each("results.parquet")
def test_results_open_from_a_file_and_from_a_folder(path):
    whole, run = Results.load(path), Results.load(path.with_name("run"))
    assert whole.seats.equals(run.seats)
    assert whole.game == Splendor(target=3)
    assert whole.seats["bot"].to_list() == ["greedy", "random", "random", "greedy"] * 3
    assert set(whole.turns["game"]) == set(whole.events["game"]) == set(range(6))


@each("hand-in.json")
def test_a_hand_in_opens_and_so_does_the_work_kept_for_it(path, tmp_path, monkeypatch):
    shutil.copytree(path.with_name("portfolio"), tmp_path / "portfolio")
    monkeypatch.setenv("GEMS_AND_RUNES_HOME", str(tmp_path))
    (tmp_path / "again.json").write_text(classroom.hand_in("Desk 7", "ruby"), encoding="utf-8")
    for work in map(classroom.collect, (path, tmp_path / "again.json")):
        assert work.problems.is_empty()
        assert work.answers["student", "exercise", "answer", "passed"].rows() == [
            ("Desk 7", "6.1", "14", True)
        ]
        assert work.match(0).history == Match.load(path.parent / "games" / "duel.json").history
        assert "def hoarder" in work.bots["Desk 7"]


@each("puzzles.json")
def test_puzzles_open(path):
    (puzzle,) = load_puzzles(path)
    assert puzzle.state.game == Splendor() and not puzzle.state.outcome
