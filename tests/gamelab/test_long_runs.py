"""Stopping, saving, resuming and many workers: the tables are the same, and nothing finished is lost."""

import errno
import json
import os
import signal
import subprocess
import sys
import threading
from pathlib import Path

import joblib
import polars as pl
import pytest

from gamelab import InvalidOption, InvalidRecord, bots, compare, simulate
from gamelab.experiments import BotError, Results
from gamelab.experiments.runs import schedule
from gamelab.experiments.storage import folder, parquet
from splendorlib import Splendor
from tests.toys import HighCard, LoadedDice, Nim

TABLES = ("games", "seats", "turns", "events")
CELL = """
from gamelab import simulate
from tests.toys import LoadedDice

class Sprint(LoadedDice):
    def evaluate(self, race):
        return [(place + 1) / (sum(race.places) + 2) for place in race.places]

def fickle(view, rng):
    return rng.choice(view.moves())

def run(**settings):
    measure = {"far": lambda m: m.state.position.places, "long": lambda m: m.state.turn > 6 or None}
    settings |= {"rotate": True, "tables": ["turns", "events"], "measure": measure}
    return simulate(Sprint(6), [fickle, "greedy"], 201, **settings)
"""


def same(one, other, tables=TABLES[:2]):
    return all(getattr(one, table).equals(getattr(other, table)) for table in tables)


def elsewhere(script):
    """Run a script as a notebook would: its functions belong to a `__main__` that has no file."""
    settings = os.environ | {"PYTHONPATH": str(Path(__file__).parents[2])}
    return subprocess.run(
        [sys.executable, "-c", CELL + script], env=settings, capture_output=True, text=True, timeout=200
    )


@pytest.fixture(scope="module")
def cell():
    names = {"__name__": "__main__"}
    exec(CELL, names)
    return names


@pytest.fixture(scope="module")
def plain(cell):
    return cell["run"]()


@pytest.fixture
def small_chunks(monkeypatch):
    monkeypatch.setattr(folder, "CHUNK_ROWS", 20)
    monkeypatch.setattr(schedule, "LARGEST_BATCH", 10)


@pytest.mark.slow
def test_two_workers_give_the_same_tables(cell, plain):
    assert same(cell["run"](workers=2), plain, TABLES)


@pytest.mark.slow
def test_a_long_run_in_memory_is_tabulated_and_summed_up_in_parts(cell, plain, small_chunks):
    results = cell["run"]()
    assert len(list(results.parts())) > 1
    assert same(results, plain, TABLES)
    assert repr(results) == repr(plain)


@pytest.mark.slow
def test_dask_gives_the_same_tables(cell, plain):
    from distributed import Client, LocalCluster

    local = {
        "host": "127.0.0.1",
        "dashboard_address": None,
        "scheduler_kwargs": {"dashboard_address": "127.0.0.1:0"},
    }
    with LocalCluster(n_workers=2, threads_per_worker=1, **local) as cluster, Client(cluster) as client:
        with joblib.parallel_config("dask"):
            assert same(cell["run"](workers=-1), plain, TABLES)
            processes = simulate(Nim(), "random", 20, workers=-1, measure={"pid": lambda match: os.getpid()})
        assert set(processes.games["pid"]) <= set(client.run(os.getpid).values())


@pytest.mark.slow
def test_spawned_workers_play_a_game_and_a_bot_from_a_cell(cell, plain, tmp_path):
    spawn = "import multiprocessing as m, joblib.externals.loky.backend.context as c\n"
    spawn += "m.set_start_method('spawn'); c.set_start_method('spawn')\n"
    assert elsewhere(spawn + f"run(workers=2).save({str(tmp_path / 'x.parquet')!r})").stderr == ""
    assert same(Results.load(tmp_path / "x.parquet", game=cell["Sprint"]), plain, TABLES)


@pytest.mark.slow
def test_a_killed_run_resumes_to_the_same_tables(cell, plain, tmp_path):
    killed = elsewhere(f"""
import os, signal
from gamelab.experiments.runs import schedule
from gamelab.experiments.storage import folder
folder.CHUNK_ROWS, schedule.LARGEST_BATCH, sync, written = 500, 10, os.fsync, []

def die_while_writing(file):
    written.append(sync(file))
    if len(written) == 4:
        os.kill(os.getpid(), getattr(signal, "SIGKILL", signal.SIGTERM))

os.fsync = die_while_writing
run(out={str(tmp_path)!r})
""")
    assert killed.returncode and not killed.stderr and len(list(tmp_path.glob(".*.tmp"))) == 1
    seen = []
    resumed = cell["run"](out=tmp_path, progress=lambda finished, asked: seen.append(finished))
    assert 0 < seen[0] < 201 and same(resumed, plain, TABLES) and not list(tmp_path.glob(".*.tmp"))
    assert repr(resumed) == repr(plain) and resumed.mean("long") == pytest.approx(plain.mean("long"))


@pytest.mark.slow
def test_a_folder_can_be_lengthened_and_shortened(tmp_path, small_chunks):
    def run(games, **settings):
        return simulate(LoadedDice(), ["greedy", "random"], games, rotate=True, **settings)

    runs = {games: run(games, out=tmp_path) for games in (33, 34, 75, 12)}
    for games, stored in runs.items():
        assert same(stored, run(games))
        assert stored.win_rates()["low"].to_list() == pytest.approx(run(games).win_rates()["low"].to_list())
    assert len(list(tmp_path.iterdir())) > 3 and len(Results.load(tmp_path, game=LoadedDice)) == 76
    assert runs[75].match(60).history == run(75).match(60).history


def test_summaries_of_a_folder_load_no_whole_table(tmp_path, small_chunks):
    stored = simulate(HighCard(), "random", 90, out=tmp_path)
    assert repr(stored) == repr(simulate(HighCard(), "random", 90))
    assert not {"games", "seats"} & set(vars(stored))


def timid(view, rng):
    return "walk"


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"game": LoadedDice(9)}, 'goal was "10" there, and is "9" here'),
        ({"game": Nim(), "bots": "random"}, "game was"),
        ({"game": LoadedDice().start().play("walk")}, "start was"),
        ({"seed": 2}, "seed was"),
        ({"rotate": True}, "rotate was"),
        ({"max_turns": 99}, "max_turns was"),
        ({"tables": "events"}, "tables was"),
        ({"bots": [timid, "random"]}, "bots was"),
        (
            {
                "bots": {
                    "timid": lambda view, rng: "walk" if view.turn < 900 else "roll",
                    "mcts": bots.Search(2),
                }
            },
            '"timid" have changed',
        ),
        ({"bots": [timid, bots.Search(3)]}, '"mcts" have changed'),
    ],
)
def test_a_folder_from_another_experiment_is_refused_and_left_alone(tmp_path, change, cause):
    request = {"game": LoadedDice(), "bots": [timid, bots.Search(2)], "games": 2, "out": tmp_path}
    simulate(**request)
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    with pytest.raises(InvalidOption, match=f"holds another experiment.*{cause}"):
        simulate(**request | change | {"games": 4})
    assert before == {path: path.read_bytes() for path in tmp_path.iterdir()}


def test_a_change_that_only_the_games_show_is_refused_too(tmp_path):
    (habit := tmp_path / "habit.txt").write_text("take 1")
    simulate(Nim(), bot := lambda view, rng: "take 1" if view.turn else habit.read_text(), 3, out=tmp_path)
    habit.write_text("take 3")
    with pytest.raises(InvalidOption, match=r"another experiment.*went differently"):
        simulate(Nim(), bot, 6, out=tmp_path)
    with pytest.raises(InvalidOption, match="another number of runs"):
        compare(Nim(), Nim(), bot, out=tmp_path)


def test_a_full_disk_damages_no_finished_chunk(tmp_path, small_chunks):
    resource = pytest.importorskip("resource")
    simulate(Nim(), "random", 40, out=tmp_path)
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    limits, handler = resource.getrlimit(resource.RLIMIT_FSIZE), signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (700, limits[1]))
    try:
        with pytest.raises(OSError, match=r"from-0+40\.parquet") as caught:
            simulate(Nim(), "random", 90, out=tmp_path)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        signal.signal(signal.SIGXFSZ, handler)
    assert caught.value.errno == errno.EFBIG and len(caught.value.results) == 40
    assert before == {path: path.read_bytes() for path in tmp_path.iterdir()}
    assert same(simulate(Nim(), "random", 90, out=tmp_path), simulate(Nim(), "random", 90))


def test_a_missing_chunk_is_reported_and_then_played_again(tmp_path, small_chunks):
    whole = simulate(Nim(), "random", 60, out=tmp_path).seats
    sorted(tmp_path.glob("from-*"))[1].unlink()
    with pytest.raises(InvalidRecord, match="lacks the games from number 11"):
        Results.load(tmp_path, game=Nim)
    assert simulate(Nim(), "random", 60, out=tmp_path).seats.equals(whole)
    assert Results.load(tmp_path, game=Nim).seats.equals(whole)


def test_saved_results_come_back_whole_and_lead_to_their_games(tmp_path):
    path, game = tmp_path / "a [1].parquet", Splendor(target=3, cards=Splendor().deck_list()[5:])
    results = simulate(game, ["greedy", "random"], 4, seed=-7, rotate=True, tables=TABLES[2:])
    results.save(path)
    Results.load(path).save(path)
    loaded = Results.load(path)
    assert same(loaded, results, TABLES) and loaded.game == game and repr(loaded) == repr(results)
    assert loaded.match(3).history == results.match(3).history
    assert set(loaded.description["versions"]) == {"python", "gems-and-runes", "polars"}
    assert pl.read_parquet(path, glob=False).filter(table="games")["turns"].equals(results.games["turns"])


def test_a_file_holds_no_code(tmp_path):
    start, players = LoadedDice(4).start().play("walk"), [timid, bots.Search(2)]
    results = simulate(start, players, 3)
    results.save(path := tmp_path / "x.parquet")
    with pytest.raises(InvalidRecord, match="pass game="):
        Results.load(path)
    with pytest.raises(InvalidOption, match="pass bots="):
        Results.load(path, game=LoadedDice).check()
    Results.load(path, game=LoadedDice, bots=players).check()
    assert Results.load(path, game=LoadedDice).match(2).states == results.match(2).states


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda header: header.update(format=3), "newer than ours"),
        (lambda header: header.update(numbers=[0, 99]), "damaged"),
        (lambda header: header["columns"].update(games=["nothing"]), "damaged"),
        (lambda header: header.pop("experiment"), "damaged"),
        (lambda header: header["experiment"].update(seed="x"), "seed must be"),
        (lambda header: header["experiment"].update(options=[1]), "damaged"),
        (lambda header: header["experiment"].update(bots=["random"]), "a bot for each seat"),
    ],
)
def test_a_damaged_header_is_named(tmp_path, damage, cause):
    simulate(Nim(), "random", 3).save(path := tmp_path / "x.parquet")
    header = json.loads(pl.read_parquet_metadata(path)[parquet.KEY]) | {"format": 1}
    del header[parquet.CHECKSUM]  # which would give every change away
    damage(header)
    pl.read_parquet(path).write_parquet(path, metadata={parquet.KEY: json.dumps(header)})
    with pytest.raises(InvalidRecord, match=rf"x\.parquet.*{cause}"):
        Results.load(path, game=Nim)


def test_other_files_are_refused(tmp_path):
    simulate(Nim(), "random", 3).save(path := tmp_path / "x.parquet")
    whole = path.read_bytes()
    pl.DataFrame({"game": [1]}).write_parquet(path)
    for data in (
        path.read_bytes(),
        b"",
        b"game,turns\n",
        whole[:-30],
        whole[:4] + b"\xff" * 200 + whole[204:],
    ):
        path.write_bytes(data)
        with pytest.raises(InvalidRecord, match="is damaged, or is not a file of results"):
            Results.load(path, game=Nim)
    with pytest.raises(InvalidRecord, match="holds no results"):
        Results.load(tmp_path)
    with pytest.raises(InvalidOption, match="is a file"):
        simulate(Nim(), "random", out=path)


def test_stopping_returns_runs_of_equal_length():
    seen = []
    part = compare(
        Nim(), LoadedDice(), "random", 10**7, progress=lambda *n: seen.append(n), stop=lambda: len(seen) > 3
    )
    assert part.before.stopped and len(part.before) == len(part.after) and seen[0] == (0, 2 * 10**7)
    assert same(part.after, simulate(LoadedDice(), "random", len(part.after)))
    assert "stopped short of 10,000,000" in repr(part)


@pytest.mark.parametrize("workers", [1, 2])
def test_an_interrupt_returns_what_is_finished(workers, tmp_path, caplog, recwarn):
    def interrupt(finished, asked):
        if finished > 20:
            signal.raise_signal(signal.SIGINT)

    part = simulate(Nim(), "random", 10**7, workers=workers, progress=interrupt, out=tmp_path)
    assert part.stopped and same(part, simulate(Nim(), "random", len(part))) and "Interrupted" in caplog.text
    assert same(Results.load(tmp_path, game=Nim), part) and not recwarn.list


def test_an_interrupt_before_any_game_is_an_interrupt():
    with pytest.raises(KeyboardInterrupt):
        simulate(Nim(), lambda view, rng: signal.raise_signal(signal.SIGINT))


def unlucky(view, rng):
    return sys.exit("gave up") if rng.random() < 0.01 else "take 1"


@pytest.mark.slow
@pytest.mark.parametrize("workers", [1, 2])
def test_a_fault_keeps_the_finished_games_and_says_how_to_see_it_again(workers):
    with pytest.raises(BotError) as caught:
        simulate(Nim(), ["greedy", unlucky], 5000, seed=3, rotate=True, workers=workers)
    error = caught.value
    assert error.bot == "unlucky" and len(error.results) == error.game > 0
    assert same(error.results, simulate(Nim(), ["greedy", unlucky], error.game, seed=3, rotate=True))
    with pytest.raises(BotError) as again:
        exec(str(error).splitlines()[1].removeprefix("To see it again: "), {"Nim": Nim, "unlucky": unlucky})
    assert str(again.value) == str(error) and Nim().setup(error.position).to_move == error.seat


def test_a_fault_in_the_first_game_has_no_results():
    with pytest.raises(BotError) as caught:
        simulate(Nim(), lambda view, rng: "take 9")
    assert (caught.value.results, caught.value.runs) == (None, [])


@pytest.mark.slow
def test_what_cannot_travel_is_named_and_a_dead_worker_does_not_hang():
    lock = threading.Lock()
    with pytest.raises(InvalidOption, match='"locked" cannot be sent'):
        simulate(Nim(), {"locked": lambda view, rng: lock and "take 1", "other": "random"}, workers=2)
    with pytest.raises(Exception, match="unexpectedly terminated"):
        simulate(Nim(), lambda view, rng: os._exit(1), workers=2)
