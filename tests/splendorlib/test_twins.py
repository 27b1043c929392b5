"""The compiled core plays no rule that has since been edited, and runs no damaged cache."""

import shutil
from pathlib import Path

import pytest

import splendorlib
from gamelab import InvalidOption, bots, simulate
from gamelab.core.errors import NoCore
from gamelab.experiments.running import plan
from splendorlib import Card, Splendor
from splendorlib.base import rules, strategy
from splendorlib.base.components import Components
from splendorlib.compiled import core, twins
from tests.splendorlib.test_compiled_use import KERNEL, in_a_new_process, same_tables


def test_the_core_has_caught_up_with_the_python_that_it_repeats():
    advice = "Change splendorlib/compiled to match, run `python -m tools.twins`, and then test_compiled.py."
    assert {
        module: twins.digest(module) for module in twins.RULES | twins.BOTS
    } == twins.RULES | twins.BOTS, advice


@pytest.mark.parametrize(
    ("owner", "name", "value"),
    [
        (rules, "PILE_FOR_TWO", 5),
        (rules.Rules, "rank", lambda self, position, seat: (seat,)),
        (Splendor, "due", lambda self, me, card: (0,) * 5),
        (Splendor, "rows", lambda self: [row._replace(size=3) for row in Components.rows(self)]),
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
    assert Splendor().compiled_core(plan(Splendor(), "greedy", 1, False))


def test_a_learned_bot_does_not_think_by_the_old_rules(monkeypatch):
    state = simulate(Splendor(), "random", 1, max_turns=1, engine="reference").match(0).state
    learned = bots.get("learned", state)
    monkeypatch.setattr(rules.Rules, "last_round", lambda self, position: False)
    assert "learned" not in bots.names(Splendor())
    with pytest.raises(NoCore, match="last_round has been edited"):
        learned.win_chances(state)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("file", "old", "new", "fits"),
    [
        ("base/rules.py", "-len(player.cards)", "len(player.cards)", False),
        ("splendor/game.py", "    def kit(", "    def rank(self, *_): return (0,)\n    def kit(", False),
        ("base/rules.py", "PILE_FOR_TWO = 4", "# A note\n\nPILE_FOR_TWO = 4  # and another", True),
    ],
)
def test_a_rule_edited_in_its_file_is_noticed(file, old, new, fits, tmp_path):
    copy = tmp_path / "splendorlib"
    shutil.copytree(Path(splendorlib.__file__).parent, copy, ignore=shutil.ignore_patterns("__pycache__"))
    (copy / file).write_text((copy / file).read_text("utf-8").replace(old, new), "utf-8")
    script = f"import sys; sys.path.insert(0, {str(tmp_path)!r}); import splendorlib as s\n"
    assert in_a_new_process(script + "print(s.compiled.limits.fits(s.Splendor()))").stdout.strip() == str(
        fits
    )


def test_the_cache_is_named_after_the_constants_that_are_built_into_it(monkeypatch):
    before = twins.constants()
    monkeypatch.setattr(strategy, "AIMS", (1, 1, 1))
    assert twins.constants() != before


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


def test_a_card_that_gives_two_bonuses_is_played_by_the_reference_engine():
    class Double(Card):
        bonus_count = 2

    game = Splendor(cards=[*Splendor().deck_list(), Double(id="X1", level=1, bonus="red")])
    assert game.setup("player 1 cards: X1").view(0).me.bonuses["red"] == 2
    with pytest.raises(InvalidOption, match="not Double"):
        simulate(game, "random", games=1, engine="compiled")
