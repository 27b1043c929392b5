"""A stored run is right, or it is refused with the reason."""

import json
import pickle
import shutil
import sys
from pathlib import Path

import polars as pl
import pytest

from gamelab import GameError, InvalidOption, InvalidRecord, classroom, compare, simulate
from gamelab.experiments import Results, replay
from gamelab.experiments.storage import copies, folder, identity, parquet
from splendorlib import Splendor
from tests.gamelab.test_long_runs import same, small_chunks  # noqa: F401
from tests.toys import HighCard, Nim

STORED = Path(__file__).parents[1] / "promises" / "stored"


def cell(text, names=None):
    names = {"__name__": "__main__", "Nim": Nim, "simulate": simulate} if names is None else names
    exec(text, names)
    return names


def as_format_1(path):
    for file in path.glob("from-*") if path.is_dir() else [path]:
        header = json.loads(pl.read_parquet_metadata(file)[parquet.KEY]) | {"format": 1}
        del header[parquet.CHECKSUM], header["columns"]["moves"], header["experiment"]["uses"]
        rows = pl.read_parquet(file).filter(pl.col("table") != "moves").drop("value")
        rows.write_parquet(file, metadata={parquet.KEY: json.dumps(header)})


# Moves


@pytest.mark.parametrize("engine", ["reference", pytest.param("compiled", marks=pytest.mark.slow)])
def test_a_saved_game_needs_no_bot(engine, tmp_path, monkeypatch):
    game, players = Splendor(3, target=3), ["greedy", "random", "beginner"]
    games = [replay(game, players, number, rotate=True).history for number in range(6)]
    simulate(game, players, 6, rotate=True, engine=engine, out=tmp_path / "run").save(tmp_path / "file")
    monkeypatch.setattr("gamelab.experiments.experiment.Experiment.play", None)
    for results in map(Results.load, (tmp_path / "run", tmp_path / "file")):
        assert [results.match(number).history for number in range(6)] == games


class Lottery(Nim):
    def moves(self, position):
        return [f"take {number}" for number in range(1, 800)]

    def play(self, position, move):
        return super().play(position, "take 1")


def test_a_choice_among_hundreds_of_moves_is_kept_beside_a_measure_called_moves(tmp_path):
    wanted = [f"take {number}" for number in (254, 255, 256, 509, 799, 1, 510)]
    simulate(
        Lottery(), lambda view, rng: wanted[view.turn], 1, max_turns=7, measure={"moves": lambda m: 7}
    ).save(tmp_path / "x")
    loaded = Results.load(tmp_path / "x", game=Lottery)
    assert [*loaded.match(0).history] == wanted and loaded.games["moves"].item() == 7


def test_other_moves_in_the_same_places_are_refused_though_they_end_alike(monkeypatch):
    results = simulate(Lottery(), "random", 1)
    monkeypatch.setattr(Lottery, "moves", lambda self, position: [f"take {n}" for n in range(800, 1, -1)])
    with pytest.raises(GameError, match="rules of Lottery have changed"):
        results.match(0)


@pytest.mark.slow
def test_a_leagues_games_can_be_watched_and_saved_with_their_forfeits(tmp_path):
    source = "def first(view, rng):\n    return view.moves()[0] if view.turn < 4 else 1 / 0\n"
    league = classroom.league({"Desk 1": source}, Splendor(), 2, against="greedy", run_students_code=True)
    (run,) = league.tournament.runs["Desk 1", "greedy"]
    run.save(tmp_path / "x")
    for results in (run, Results.load(tmp_path / "x")):
        assert [results.match(number).state.turn for number in (0, 1)] == [4, 5]


# What a resumed folder notices. No edit here shows in a game that is played again.

EDITS = {
    "constant": ("LIMIT = 100\ndef far(m): return m.state.turn > LIMIT", "LIMIT = 200", '"LIMIT" has'),
    "helper": (
        "def n(): return 100\ndef far(m): return m.state.turn > n()",
        "def n(): return 200",
        '"n" has',
    ),
    "helper's constant": (
        "N = 100\ndef n(k): return n(k - 1) if k else N\nfar = lambda m: [m.state.turn > n(1) for _ in 'ab']",
        "N = 200",
        '"N" has',
    ),
    "list": ("N = [{'a': {100}}]\ndef far(m): return len(N) > 5", "N[0]['a'].add(1)", '"N" has'),
    "array": ("import numpy\nW = numpy.zeros(5000)\ndef far(m): return W[0]", "W[2500] = 1", '"W" has'),
    "cached helper": (
        "import functools\nN = 1\n@functools.cache\ndef n(): return N\ndef far(m): return n() > 5",
        "N = 2",
        '"N" has',
    ),
    "keyword": ("def far(m, *, n=1): return n > 5", "def far(m, *, n=2): return n > 5", '"far" have'),
    "object": (
        "class Far:\n  def __call__(self, m): return self.n > 5\nfar = Far()\nfar.n = 1",
        "far.n = 2",
        '"far" have',
    ),
    "private method": (
        "class Far:\n  def _n(self): return 1\n  def of(self, m): return self._n() > 5\nfar = Far().of",
        "Far._n = lambda self: 2",
        '"far" have',
    ),
    "bot's constant": ("N = 100\ndef bot(v, rng): return v.moves()[v.turn > N]", "N = 200", '"bot" uses'),
    "rule's constant, in a base class": (
        "N = 100\nclass A(Nim):\n  def moves(self, p): return super().moves(p)[:N]\n"
        "class B(A): pass\ngame = B()",
        "N = 200",
        '"B" uses',
    ),
    "game's private setting": (
        "class A(Nim): pass\ngame = A()\nvars(game)['_n'] = 1",
        "vars(game)['_n'] = 2",
        '"A" have',
    ),
}
RUN = """
game, bot, far = Nim(), "random", lambda m: 0
def run(games, out=None): return simulate(game, bot, games, measure={"far": far}, out=out)
"""


@pytest.mark.parametrize("edit", EDITS)
def test_a_folder_resumes_until_something_that_its_code_uses_is_edited(edit, tmp_path):
    code, change, cause = EDITS[edit]
    cell(RUN + code)["run"](2, tmp_path)
    names = cell(RUN + "\n# a comment\nstate = unused = 5\n" + code)
    assert same(names["run"](4, tmp_path), names["run"](4))
    with pytest.raises(InvalidOption, match=f"holds another experiment.*{cause}"):
        cell(change, names)["run"](6, tmp_path)


@pytest.mark.parametrize(
    "code",
    ["import aid\ndef far(m): return aid.n() > 5", "def far(m):\n  from aid import n\n  return n() > 5"],
)
def test_a_helper_in_a_file_of_ones_own_is_noticed(code, tmp_path, monkeypatch):
    (tmp_path / "aid.py").write_text("N = 1\ndef n(): return N\n")
    monkeypatch.syspath_prepend(tmp_path)
    run = cell(RUN + code)["run"]
    run(2, tmp_path / "run")
    sys.modules["aid"].N = 2
    with pytest.raises(InvalidOption, match='"N" has changed'):
        run(4, tmp_path / "run")
    del sys.modules["aid"]


def test_a_measures_data_file_is_noticed_by_measuring_again(tmp_path):
    (limit := tmp_path / "limit").write_text("1")
    request = {"measure": {"far": lambda match: int(limit.read_text())}, "out": tmp_path}
    simulate(Nim(), "random", 2, **request)
    limit.write_text("2")
    with pytest.raises(InvalidOption, match='measure "far" now gives another value'):
        simulate(Nim(), "random", 4, **request)


def test_a_memo_that_the_run_itself_fills_is_no_edit(tmp_path):
    code = RUN + "MEMO = {}\ndef bot(view, rng): return MEMO.setdefault(view.position, view.moves()[-1])"
    run = cell(code)["run"]
    assert [len(each(games, tmp_path)) for each, games in ((run, 2), (run, 4), (cell(code)["run"], 6))] == [
        2,
        4,
        6,
    ]


@pytest.mark.parametrize("cause", ["format 1", "Python 3.0"])
def test_own_code_that_cannot_be_compared_is_read_but_not_played_on(cause, tmp_path, monkeypatch):
    names = cell(RUN + "N = 5\ndef far(m): return m.state.turn > N")
    with monkeypatch.context() as patch:
        patch.setattr(identity, "PYTHON", identity.PYTHON if cause == "format 1" else "3.0")
        names["run"](4, tmp_path)
    if cause == "format 1":
        as_format_1(tmp_path)
    assert same(names["run"](4, tmp_path), names["run"](4))
    with pytest.raises(InvalidOption, match=f"No games can be added.*{cause}.*the 4 that it holds"):
        names["run"](6, tmp_path)
    with pytest.raises(InvalidOption, match='measure "far" now gives'):
        cell("N = -1", names)["run"](4, tmp_path)


# Format 1


@pytest.mark.parametrize("stored", ["format-1", "format-2"])
def test_a_released_folder_plays_on(stored, tmp_path):
    request = {
        "game": Splendor(target=3),
        "bots": ["greedy", "random"],
        "games": 8,
        "seed": 2,
        "rotate": True,
    }
    simulate(**request, out=shutil.copytree(STORED / stored / "run", tmp_path / "run")).save(tmp_path / "x")
    fresh = simulate(**request)
    for results in map(Results.load, (tmp_path / "run", tmp_path / "x")):
        assert same(results, fresh)
        assert [results.match(n).history for n in (1, 7)] == [fresh.match(n).history for n in (1, 7)]


def test_a_game_of_format_1_is_refused_once_a_built_in_bot_has_changed(monkeypatch):
    old, new = (Results.load(STORED / each / "results.parquet") for each in ("format-1", "format-2"))
    moves = old.match(0).history
    monkeypatch.setattr("gamelab.bots.simple.best", lambda moves, ratings, rng: moves[0])
    with pytest.raises(GameError, match=r'"greedy".* has changed since.*format 1'):
        old.match(0)
    assert new.match(0).history == moves


def test_a_game_of_format_1_needs_the_very_bot_that_played(tmp_path):
    def taking(moves):
        return {"mine": lambda view, rng: moves[view.turn], "it": lambda view, rng: "take 1"}

    played, other = (taking((f"take {a}", "", f"take {b}", *["take 1"] * 20)) for a, b in ((1, 2), (2, 1)))
    results = simulate(Nim(), played, 1)
    assert same(results, simulate(Nim(), other, 1))
    results.save(path := tmp_path / "x")
    as_format_1(path)
    assert Results.load(path, Nim, played).match(0).history == results.match(0).history
    with pytest.raises(InvalidOption, match='"mine" has changed since'):
        Results.load(path, Nim, other).match(0)
    with pytest.raises(InvalidOption, match="pass bots="):
        Results.load(path, Nim).match(0)


# Other writers, and damage


@pytest.mark.parametrize("runs", [1, 2])
def test_a_second_writer_is_locked_out_but_not_a_reader(runs, tmp_path):
    def run(games, **more):
        if runs == 1:
            return simulate(Nim(), "random", games, out=tmp_path, **more)
        return compare(Nim(), HighCard(), "random", games, out=tmp_path, **more).after

    def intrude(finished, asked):
        with pytest.raises(InvalidOption, match="Another run is writing"):
            run(30)
        read.append(len(run(2)))

    read = [len(run(2))]
    assert len(run(5, progress=intrude)) == 5 and len(read) > 1 and set(read) == {2}
    assert len(run(30)) == 30


def test_a_writer_that_finishes_just_before_the_lock_is_taken_loses_nothing(tmp_path, monkeypatch):
    locked = folder._locked

    def late(out):
        monkeypatch.setattr(folder, "_locked", locked)
        simulate(Nim(), "random", 30, out=out)
        return locked(out)

    monkeypatch.setattr(folder, "_locked", late)
    assert len(simulate(Nim(), "random", 5, out=tmp_path)) == 5
    assert len(Results.load(tmp_path, Nim)) == 30


def test_a_finished_folder_is_read_without_writing_to_it(tmp_path):
    run = shutil.copytree(STORED / "format-1" / "run", tmp_path / "run")
    simulate(Splendor(target=3), ["greedy", "random"], 6, seed=2, rotate=True, out=run)
    assert [path.name for path in run.iterdir()] == ["from-000000000000.parquet"]


@pytest.mark.usefixtures("small_chunks")
@pytest.mark.parametrize("room", [1, 10**6], ids=["on disk", "in memory"])
def test_results_in_hand_keep_their_games_when_the_folder_is_reused(room, tmp_path, monkeypatch):
    monkeypatch.setattr(copies, "IN_MEMORY", room)
    out, truth = tmp_path / "run", simulate(Nim(), "random", 30)
    held = [simulate(Nim(), "random", 30, out=out), Results.load(out, Nim)]
    query = Results.load(out, Nim).scan("seats")
    shutil.rmtree(out)
    assert not same(simulate(Nim(), "random", 30, seed=2, out=out), truth)
    for results in (*held, pickle.loads(pickle.dumps(held[0]))):
        assert same(results, truth) and results.match(29).history == truth.match(29).history
    assert query.collect().equals(truth.seats)


def test_damage_anywhere_in_a_file_is_noticed(tmp_path):
    simulate(Nim(), "random", 5, out=tmp_path)
    whole = (path := next(tmp_path.glob("from-*"))).read_bytes()
    label = whole.rindex(parquet.CHECKSUM.encode())
    for at in (*range(0, len(whole), 13), *range(label - 2, label + 84), len(whole) - 1):
        path.write_bytes(whole[:at] + bytes([whole[at] ^ 1]) + whole[at + 1 :])
        with pytest.raises(InvalidRecord, match=r"from-0+\.parquet is damaged"):
            Results.load(tmp_path, Nim)
    with pytest.raises(InvalidRecord, match="is damaged"):
        simulate(Nim(), "random", 9, out=tmp_path)


@pytest.mark.parametrize("column", ["game", "seat", "win"])
def test_rows_of_format_1_that_no_run_could_have_are_noticed(column, tmp_path):
    stored = STORED / "format-1" / "run" / "from-000000000000.parquet"
    rows = pl.read_parquet(stored).with_columns(pl.col(column) * 0 + 1)
    rows.write_parquet(
        tmp_path / stored.name, metadata={parquet.KEY: pl.read_parquet_metadata(stored)[parquet.KEY]}
    )
    with pytest.raises(InvalidRecord, match="is damaged"):
        Results.load(tmp_path)
