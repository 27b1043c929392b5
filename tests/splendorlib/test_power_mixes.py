"""Every power, in random mixes: by the contract of games, and on both engines."""

import pytest
from polars.testing import assert_frame_equal

from gamelab import Match, bots, check_game, decks, simulate
from tests.splendorlib.invented import HOSTS, mixed
from tests.splendorlib.test_compiled import assert_lockstep

pytestmark = pytest.mark.slow


@pytest.fixture(params=HOSTS)
def game(request):
    return mixed(HOSTS[request.param], request.param)


def test_a_mix_passes_the_check_of_games(game):
    report = check_game(game, games=2, max_turns=120)
    assert report, report


def test_the_engines_agree(game):
    assert_lockstep(game, "random", 16, max_turns=200)
    assert_lockstep(game, ["greedy", "beginner"], 8, max_turns=200)
    assert_lockstep(game, ["rusher", "nobles", "engine"], 4)
    assert_lockstep(game, [bots.get("learned", game, variety=20), bots.get("expert", game, iterations=5)], 1)


def test_the_engines_fill_the_same_tables(game):
    request = {"games": 2, "tables": ["turns", "events"], "max_turns": 130}
    fast, slow = (
        simulate(game, "beginner", **request, engine=engine) for engine in ("compiled", "reference")
    )
    for table in ("turns", "events", "games"):
        assert_frame_equal(getattr(fast, table), getattr(slow, table), check_exact=True)


def test_every_kind_of_moment_is_kept_by_its_text_and_by_the_core(game):
    played = simulate(game, "beginner", 12, engine="compiled")
    states = (state for number in range(12) for state in played.match(number).states)
    starts = {tuple(step[0] for step in state.position.steps): state for state in states}
    assert {"steal_token", "copy", "free"} <= {steps[0] for steps in starts if steps}
    for state in starts.values():
        assert game.setup(state.to_text()) == state
        assert_lockstep(state, ["greedy", "random"], 2, max_turns=state.turn + 4)


def test_a_mix_is_kept_by_a_record_and_by_a_spreadsheet(game):
    match = simulate(game, "greedy", 1, engine="reference").match(0)
    assert Match.from_text(match.to_json()).state == match.state
    assert all(decks.load(game, decks.to_bytes(game, form)) == game for form in ("csv", "xlsx"))
