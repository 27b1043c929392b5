"""When `simulate` takes the compiled core, and what it says when it does not."""

import ctypes
import os
import pickle
import signal
import subprocess
import sys
import threading
import time
from pathlib import Path

import pytest

from bifrostlib import Bifrost
from gamelab import GameError, InvalidOption, bots, simulate
from gamelab.experiments.running import plan
from splendorlib import Card, Duel, Marvel, Splendor
from splendorlib.compiled.core import SplendorCore
from splendorlib.compiled.machine import stoppable
from tests.splendorlib.helpers import position
from tests.splendorlib.test_compiled import CHEAP_DECK


def same_tables(one, other):
    return one.games.equals(other.games) and one.seats.equals(other.seats)


def in_a_new_process(script, **settings):
    settings = {name: value for name, value in os.environ.items() if name != "TQDM_DISABLE"} | settings
    root = Path(__file__).parents[2]
    return subprocess.run(
        [sys.executable, "-c", script], env=settings, cwd=root, capture_output=True, text=True, check=True
    )


def test_tables_are_the_same_whatever_the_engine_and_the_workers():
    request = {
        "game": Splendor(3, target=4),
        "bots": ["rusher", "random", "greedy"],
        "games": 50,
        "rotate": True,
    }
    reference = simulate(**request, engine="reference")
    for workers in (1, 2):
        assert same_tables(simulate(**request, engine="compiled", workers=workers), reference)
    assert simulate(**request, engine="compiled").match(7).history == reference.match(7).history


def test_a_core_can_be_sent_to_another_machine():
    core = Splendor().learned_judge.compiled_core(plan(Splendor(), "greedy", 1, False))
    sent = pickle.loads(pickle.dumps(core))
    assert (
        core.play(range(5)).batch.moves + sent.play(range(5, 8)).batch.moves
        == core.play(range(8)).batch.moves
    )


class FreeCards(Splendor):
    def due(self, me, card):
        return (0,) * 5


def mine(view, rng):
    return view.moves()[0]


@pytest.mark.parametrize(
    ("game", "bot", "reason"),
    [
        (Bifrost(), "random", "Bifrost has no compiled core"),
        (Splendor(), mine, "cannot run the bot .mine."),
        (Splendor(), bots.get("mcts", Splendor(), iterations=2), "cannot run the bot .mcts."),
        (Splendor(), bots.get("expert", Splendor(), iterations=0, seconds=9), "clock"),
    ],
)
def test_other_rules_and_bots_go_quietly_to_the_reference_engine(game, bot, reason, caplog):
    with pytest.raises(InvalidOption, match=reason):
        simulate(game, bot, games=2, engine="compiled")
    request = {"game": game, "bots": bot, "games": 2, "max_turns": 6}
    assert same_tables(simulate(**request), simulate(**request, engine="reference"))
    assert not caplog.text


def test_a_subclass_keeps_the_core_until_it_changes_a_rule_and_then_one_run_says_so(caplog):
    for parent in (Splendor, Marvel, Duel):
        same = type("Same", (parent,), {"phrase": lambda self, view, move: "Play"})()
        assert same_tables(simulate(same, "greedy", 3, engine="compiled"), simulate(parent(), "greedy", 3))
    with pytest.raises(InvalidOption, match=r"does not know FreeCards\.due"):
        simulate(FreeCards(), "random", games=2, engine="compiled")
    for _run in range(2):
        assert simulate(FreeCards(), "random", games=2).games["turns"].max() < 70
    assert caplog.text.count("does not know FreeCards.due. The slower reference engine plays instead.") == 1


def test_a_measure_that_fails_keeps_the_games_before_it():
    def measure(match):
        return 1 / (match.seed != third)

    third = simulate(Splendor(), "random", 3).match(2).seed
    with pytest.raises(GameError, match="failed in game 2") as caught:
        simulate(Splendor(), "random", 5, engine="compiled", measure=measure)
    assert caught.value.results.games["measure"].to_list() == [1, 1]


def one_card(**cost):
    return [Card(id="X1", level=1, bonus="red", cost=cost)]


@pytest.mark.parametrize(
    ("game", "what"),
    [
        (Splendor(reserve_limit=17), "16 for the reserve limit"),
        (Splendor(target=10**30), "the target"),
        (Splendor(cards=[*CHEAP_DECK, Card(id="Y1", level=2, bonus="red")]), "63 for the cards of one level"),
        (Splendor(cards=one_card(red=99, blue=29)), "127 for a card's whole cost"),
        (Splendor(cards=CHEAP_DECK, gems=90), "gems and bonuses"),
        (Splendor(cards=one_card(red=13, blue=13, green=13), gold=13), "ways to pay"),
        (
            position(Splendor(gems=99), p1_tokens="99 red, 29 blue", next="return, noble, end"),
            "player's tokens",
        ),
    ],
)
def test_what_the_core_cannot_hold_is_played_by_the_reference_engine_which_says_so(game, what, caplog):
    request = {"game": game, "bots": "random", "games": 2, "max_turns": 6}
    with pytest.raises(InvalidOption, match=what):
        simulate(**request, engine="compiled")
    assert same_tables(simulate(**request), simulate(**request, engine="reference"))
    assert what in caplog.text
    assert "reference engine plays instead" in caplog.text


def test_a_long_run_takes_the_core(monkeypatch):
    played, play = [], SplendorCore.play
    monkeypatch.setattr(
        SplendorCore, "play", lambda core, numbers: played.extend(numbers) or play(core, numbers)
    )
    simulate(Splendor(), "random", games=5000)
    assert played == list(range(5000))


@pytest.mark.slow
def test_a_short_run_does_not_load_numba():
    script = """if True:
        import sys
        from gamelab import bots
        from splendorlib import Splendor
        bots.get("expert", Splendor()), bots.strengths(Splendor())
        print("numpy" in sys.modules)
        from gamelab import simulate
        print(len(simulate(Splendor(), ["rusher", "random"], games=20)), "numba" in sys.modules)
    """
    assert in_a_new_process(script).stdout.split() == ["False", "20", "False"]


KERNEL = """
from splendorlib.compiled.jit import Kernel

def twice(number: int) -> int:
    return 2 * number

double = Kernel(twice)
"""


@pytest.mark.slow
def test_compiling_is_announced_once_and_needs_no_place_to_write(tmp_path):
    (tmp_path / "doubling.py").write_text(KERNEL)
    script, here = (
        "from doubling import double; print(double.cached, double(21))",
        {"PYTHONPATH": str(tmp_path)},
    )
    (tmp_path / "__pycache__").write_text("a file, so that nobody can make this folder")
    nowhere = str(tmp_path / "__pycache__" / "below")
    read_only = in_a_new_process(
        script, **here, NUMBA_CACHE_DIR=nowhere, XDG_CACHE_HOME=nowhere, HOME=nowhere
    )
    first, later = (in_a_new_process(script, **here, NUMBA_CACHE_DIR=str(tmp_path)) for _process in range(2))
    assert [run.stdout.strip() for run in (read_only, first, later)] == ["False 42", "False 42", "True 42"]
    assert [run.stderr.count("Compiling") for run in (read_only, first, later)] == [1, 1, 0]


@pytest.mark.skipif(sys.platform == "win32", reason="sends itself a POSIX signal")
def test_an_interrupt_raises_the_flag_that_compiled_code_watches():
    stopped = threading.Event()

    def work(stop):
        signal.pthread_kill(threading.main_thread().ident, signal.SIGINT)
        for _wait in range(1000):
            time.sleep(0.01)
            if stop[0]:
                stopped.set()
                return

    with pytest.raises(KeyboardInterrupt):
        stoppable(work)
    assert stopped.wait(10)


def test_a_raised_flag_stops_the_games(monkeypatch):
    monkeypatch.setattr("splendorlib.compiled.core.stoppable", lambda work: work((ctypes.c_int64 * 1)(1)))
    core = Splendor().learned_judge.compiled_core(plan(Splendor(), "expert", 1, False))
    assert core.play(range(2)).batch.moves == b"\xff\xff"
