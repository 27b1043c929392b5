"""The compiled core plays no rule that has since been edited, and runs no damaged cache."""

import shutil
from pathlib import Path
from random import Random

import pytest

import splendorlib
from gamelab import InvalidOption, bots, simulate
from gamelab.experiments.running import plan
from splendorlib import Card, Duel, Splendor
from splendorlib.base import rules, strategy
from splendorlib.base.components import Components
from splendorlib.compiled import core, jit, twins
from splendorlib.compiled.family import rules as family_rules
from splendorlib.duel import rules as duel_rules
from tests.splendorlib.test_compiled import assert_lockstep
from tests.splendorlib.test_compiled_use import KERNEL, in_a_new_process, same_tables
from tests.splendorlib.test_expert import about_to_win


def test_the_core_has_caught_up_with_the_python_that_it_repeats():
    advice = "Change splendorlib/compiled to match, run `python -m tools.twins`, and then test_compiled.py."
    for digests in twins.TWINS.values():
        assert {module: twins.digest(module) for module in digests} == digests, advice


@pytest.mark.parametrize(
    ("owner", "name", "value"),
    [
        (rules, "PILE_FOR_TWO", 5),
        (rules.Rules, "rank", lambda self, position, seat: (seat,)),
        (Splendor, "due", lambda self, me, card: (0,) * 5),
        (strategy, "BUYING", 0),
        (Splendor, "rate_moves", lambda self, position, moves: [0] * len(moves)),
    ],
)
def test_a_rule_changed_in_a_cell_is_played_by_the_reference_engine(owner, name, value, monkeypatch, caplog):
    request = {"bots": "greedy", "games": 2, "max_turns": 9}
    with monkeypatch.context() as patch:
        patch.setattr(owner, name, value)
        with pytest.raises(InvalidOption, match="has been edited"):
            simulate(Splendor(), **request, engine="compiled")
        assert same_tables(
            simulate(Splendor(), **request), simulate(Splendor(), **request, engine="reference")
        )
    rules._takes.cache_clear()
    assert "has been edited" in caplog.text
    assert Splendor().learned_judge.compiled_core(plan(Splendor(), "greedy", 1, False))


def test_a_learned_bot_thinks_by_the_edited_rules(monkeypatch):
    state = about_to_win(1, turn=1)
    assert bots.get("expert", state, iterations=5)(state.view(1), Random(0)) == "buy B01"
    monkeypatch.setattr(rules.Rules, "rank", lambda self, position, seat: (-position.players[seat].points,))
    assert bots.get("expert", state, iterations=5)(state.view(1), Random(0)) != "buy B01"


def test_an_edit_stops_only_the_core_of_its_own_game(monkeypatch):
    monkeypatch.setattr(duel_rules, "ROYAL_CROWNS", (2, 4))
    assert Splendor().learned_judge.fits_the_core() and not Duel().learned_judge.fits_the_core()


def test_another_market_is_data_to_the_core(monkeypatch):
    monkeypatch.setattr(
        Splendor, "rows", lambda self: [row._replace(size=5) for row in Components.rows(self)]
    )
    assert_lockstep(Splendor(), ["greedy", "learned"], 2)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("file", "old", "new", "fits"),
    [
        ("base/rules.py", "-player.card_count", "player.card_count", False),
        ("splendor/game.py", "    def kit(", "    def rank(self, *_): return (0,)\n    def kit(", False),
        ("base/rules.py", "PILE_FOR_TWO = 4", "# A note\n\nPILE_FOR_TWO = 4  # and another", True),
    ],
)
def test_a_rule_edited_in_its_file_is_noticed(file, old, new, fits, tmp_path):
    copy = tmp_path / "splendorlib"
    shutil.copytree(Path(splendorlib.__file__).parent, copy, ignore=shutil.ignore_patterns("__pycache__"))
    (copy / file).write_text((copy / file).read_text("utf-8").replace(old, new), "utf-8")
    script = f"import sys; sys.path.insert(0, {str(tmp_path)!r}); import splendorlib as s\n"
    assert in_a_new_process(
        script + "print(s.Splendor().learned_judge.fits_the_core())"
    ).stdout.strip() == str(fits)


def test_the_cache_is_named_after_every_file_that_is_built_into_it():
    names = {f"{path.parent.name}/{path.name}" for path in jit._files_of(family_rules.play)}
    assert {"family/powers.py", "family/strongholds.py", "packed/bits.py", "compiled/pointers.py"} <= names


@pytest.mark.slow
def test_a_damaged_cache_is_rebuilt(tmp_path):
    def compiles():
        script = "from doubling import double; print(double(21))"
        run = in_a_new_process(script, PYTHONPATH=str(tmp_path), NUMBA_CACHE_DIR=str(tmp_path))
        assert run.stdout.strip() == "42"
        return "Compiling" in run.stderr

    (tmp_path / "doubling.py").write_text(KERNEL)
    assert compiles()
    for kind in ("nbi", "nbc"):
        (file,) = tmp_path.rglob(f"*.{kind}")
        file.write_bytes((data := file.read_bytes())[:100] + bytes(len(data) - 100))
        assert compiles()
    assert not compiles()


@pytest.mark.slow
def test_the_core_keeps_every_choice_however_many_moves_there_are_and_however_little_room(monkeypatch):
    cost = dict.fromkeys(["white", "blue", "green", "red", "black"], 4)
    cards = [Card(id=f"X{number}", level=1, bonus="red", cost=cost) for number in range(60)]
    request = {
        "game": Splendor(cards=cards, gems=30, gold=6, token_limit=60, reserve_limit=8),
        "bots": "random",
    }
    monkeypatch.setattr(core, "ROOM", 1)
    fast, slow = (
        simulate(**request, games=40, max_turns=150, engine=each) for each in ("compiled", "reference")
    )
    kept = [each._chunks[0].tables["moves"].collect()["value"] for each in (fast, slow)]
    assert kept[0].equals(kept[1]) and any(254 in moves for moves in kept[0])


def test_a_subclass_of_card_keeps_the_core_unless_it_has_a_power():
    class Double(Card):
        bonus_count = 2

    class Magic(Card):
        def steps(self):
            return (("noble",),)

    doubles = [Double(id=f"X{number}", level=1, bonus="red") for number in range(20)]
    assert_lockstep(Splendor(cards=[*Splendor().deck_list(), *doubles]), ["greedy", "learned"], 4)
    with pytest.raises(InvalidOption, match="does not know the power of X1"):
        simulate(Splendor(cards=[Magic(id="X1", level=1, bonus="red")]), "random", games=1, engine="compiled")
