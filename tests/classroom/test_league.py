"""The league, with the bots that a real class writes."""

import os
import re
import subprocess
import sys
from xml.etree import ElementTree

import pytest

from bifrostlib import Bifrost
from gamelab import InvalidOption, charts, tournament
from gamelab.classroom import bot_process, collect, league
from gamelab.core.chance import SplitMix
from splendorlib import Splendor
from tests.classroom.helpers import fill, hand_in
from tests.toys import Nim


def bot(*lines):
    return "import os\ndef bot(view, rng):\n" + "".join(f"    {line}\n" for line in lines)


AT_RANDOM = bot("return rng.choice(view.moves())")


def test_no_code_runs_without_consent(tmp_path):
    sign = tmp_path / "ran"
    entries = {"A": f"open({str(sign)!r}, 'w').close()\n{AT_RANDOM}"}
    with pytest.raises(InvalidOption, match="runs your students' code on this computer"):
        league(entries, Nim(), run_students_code="no")
    assert not sign.exists()
    assert "ran students' code" in repr(league(entries, Nim(), games=2, run_students_code=True))
    assert sign.exists()


@pytest.mark.slow
@pytest.mark.parametrize("game", [Splendor(target=2, modules=["orient"]), Bifrost(players=3)], ids=repr)
def test_a_bot_plays_just_as_it_would_in_the_students_notebook(game):
    played = league({"A": AT_RANDOM}, game, games=2, against="greedy", run_students_code=True)
    here = tournament(game, {"A": lambda view, rng: rng.choice(view.moves()), "greedy": "greedy"}, games=2)
    assert played.problems.is_empty()
    for there, expected in zip(
        *(each.runs["A", "greedy"] for each in (played.tournament, here)), strict=True
    ):
        assert there.games.equals(expected.games)
        assert there.seats.equals(expected.seats)


def test_a_league_can_play_a_game_that_was_written_in_a_cell():
    class LongNim(Nim):
        def initial(self):
            return (9, 0)

    played = league({"A": AT_RANDOM}, LongNim(), games=2, run_students_code=True)
    assert played.problems.is_empty()
    assert played.tournament.bots == ("A", "beginner", "greedy")


@pytest.mark.slow
def test_broken_bots_do_not_wreck_the_league(tmp_path, monkeypatch):
    monkeypatch.setattr(bot_process, "STRIKES", 2)
    pid = tmp_path / "pid"
    entries = {
        "<b>&": bot("print('thinking' * 20000)", "return view.moves()[-1]"),
        "greedy": AT_RANDOM,
        "constructor": bot("return 'take 9'"),
        "asks": bot("return input('Your move?')"),
        "typo": "def bot(view, rng)\n    pass",
        "empty": "x = 1",
        "dies": bot("os._exit(1)"),
        "endless": bot(f"print(os.getpid(), file=open({str(pid)!r}, 'w'), flush=True)", "while True: pass"),
    }
    played = league(entries, Nim(), games=4, against="greedy", seconds=2, run_students_code=True)
    problems = {name: rest for name, *rest in played.problems["student", "withdrawn", "reason"].rows()}
    expected = {
        "constructor": (False, '"take 9"'),
        "asks": (False, "Line 3: EOFError"),
        "typo": (True, "SyntaxError"),
        "empty": (True, "no function"),
        "dies": (True, "process ended"),
        "endless": (True, "ran out of time"),
    }
    assert set(problems) == set(expected)
    for name, (withdrawn, reason) in expected.items():
        assert problems[name][0] == withdrawn
        assert reason in problems[name][1]
    assert played.tournament.bots == ("<b>&", "greedy", "constructor", "asks", "greedy (bot)")
    assert played.tournament.matchups.filter(bot="greedy", opponent="asks")["rate"].item() == 1
    forfeits = played.tournament.forfeits
    for name, count in played.problems.filter(withdrawn=False)["student", "forfeits"].rows():
        assert count == forfeits.filter(bot=name).height
        assert f"{name} ({count})" in " ".join(repr(played).split())
    assert re.search(r"greedy \(bot\) +0\n", repr(played))
    assert "measured from greedy (bot)" in charts.ratings(played.tournament).to_json()
    for chart in (charts.ratings, charts.matchups):
        picture = ElementTree.fromstring(chart(played.tournament)._repr_mimebundle_()["image/svg+xml"])
        assert set(played.tournament.bots) <= {each.text for each in picture.iterfind(".//{*}text")}
    if os.name == "posix":
        with pytest.raises(ProcessLookupError):
            os.kill(int(pid.read_text()), 0)


def test_a_league_names_those_who_entered_no_bot(tray):
    work = collect(fill(tray, {"a": hand_in("A", bot=AT_RANDOM), "b": hand_in("B")}))
    assert repr(league(work, Nim(), games=2, run_students_code=True)).endswith("No bot was handed in by B.")


def test_a_league_says_why_it_cannot_be_played():
    with pytest.raises(InvalidOption, match="Nobody handed in a bot"):
        league({}, Nim(), run_students_code=True)
    with pytest.raises(InvalidOption, match=r"two bots that work.\nA was withdrawn. Line 1: NameError"):
        league({"A": f"oops\n{AT_RANDOM}"}, Nim(), against="greedy", run_students_code=True)


@pytest.mark.slow
def test_a_script_with_no_main_guard_runs_once_and_its_bots_neither_print_nor_write_beside_it(tmp_path):
    noisy = bot(
        "print('noise', flush=True); os.write(2, b'noise')",
        "open('litter', 'w').close()",
        "return view.moves()[0]",
    )
    (tmp_path / "script.py").write_text(
        "from gamelab.classroom import league\nfrom tests.toys import Nim\nprint('begun', flush=True)\n"
        f"print(league({{'A': {noisy!r}}}, Nim(), games=2, run_students_code=True).problems.height)\n"
    )
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    ran = subprocess.run(
        [sys.executable, "script.py"], cwd=tmp_path, env=environment, capture_output=True, text=True
    )
    assert ran.stdout.split() == ["begun", "0"]
    assert "noise" not in ran.stderr
    assert [path.name for path in tmp_path.iterdir()] == ["script.py"]


@pytest.mark.slow
def test_a_bot_gets_the_same_hashes_in_every_league(tmp_path):
    probe = bot_process.BotProcess(bot("return hash('ruby')"), Nim(), 30, str(tmp_path))
    answers = set()
    for _ in range(2):
        answers.add(probe(Nim().start().view(0), SplitMix(1)))
        probe.close()
    assert len(answers) == 1
