"""The optional tables, a user's own measures, and the design profile that is read off them."""

import math

import polars as pl
import pytest

from bifrostlib import Bifrost
from gamelab import CHANCE, Game, GameError, InvalidOption, Outcome, compare, profile, simulate
from gamelab.experiments import ladder
from gamelab.experiments.studies.profiling import LABELS, balance, deal_luck
from splendorlib import Duel, Marvel, Pokemon, Splendor
from tests.toys import HighCard, LoadedDice, Nim

BOTH = ("turns", "events")


class Seesaw(Game):
    """Five turns that seat 0 always wins, with its chances written in advance."""

    CHANCES = (0.5, 0.6, 0.2, 0.4, 0.7)

    def initial(self):
        return 0

    def to_move(self, turn):
        return turn % 2

    def moves(self, turn):
        return range(turn + 1)

    def play(self, turn, move):
        return turn + 1

    def outcome(self, turn):
        return Outcome((0,)) if turn == 5 else None

    def evaluate(self, turn):
        return self.CHANCES[turn], 1 - self.CHANCES[turn]


class Toss(Game):
    """Chance names the winner, or leaves it to seat 0 to give the game to either."""

    def __init__(self, deals=("0", "1")):
        self.deals = deals

    def initial(self):
        return "undealt"

    def to_move(self, position):
        return CHANCE if position == "undealt" else 0

    def moves(self, position):
        return self.deals if position == "undealt" else ("0", "1")

    def play(self, position, move):
        return move

    def outcome(self, position):
        return Outcome((int(position),)) if position.isdigit() else None


def walk(view, rng):
    return "walk"


def test_the_turns_of_a_game_worked_by_hand():
    turns = simulate(LoadedDice(2), walk, games=1, tables="turns").turns
    assert turns["turn", "seat", "score", "branching", "hidden"].rows() == [
        *[(0, 0, 0, 2, 0), (0, 1, 0, None, 0), (1, 0, 1, None, 0), (1, 1, 0, 2, 0)],
        *[(2, 0, 1, 2, 0), (2, 1, 1, None, 0), (3, 0, 2, None, 0), (3, 1, 1, None, 0)],
    ]
    assert turns["win_chance"][-2:].to_list() == [1, 0]


def test_a_game_with_no_judgement_gets_its_chances_from_random_play():
    turns = simulate(Nim().setup("(3, 0)"), "random", games=1, tables="turns").turns
    # Take three and win; take two and lose; take one and win if the other then takes just one.
    assert turns.filter(turn=0, seat=0)["win_chance"].mean() == pytest.approx((1 + 0 + 0.5) / 3, abs=0.15)
    assert turns.filter(turn=0)["score"].is_null().all()


@pytest.mark.slow
def test_events_tell_who_did_what_and_lead_back_to_the_board():
    results = simulate(Splendor(target=12), "greedy", games=4, tables=BOTH)
    for row in results.events.filter(verb="buy").sample(5, seed=1).rows(named=True):
        state = results.match(row).state
        assert (state.turn, state.to_move) == (row["turn"], row["seat"])
        assert f"buy {row['what']}" in state.moves()
    late = results.turns.filter(game=2, turn=9)
    assert results.match(late).state.turn == 9
    assert results.match(results.seats.filter(game=3)).history == results.match(3).history
    visits = results.events.filter(pl.col("what").str.starts_with("N"), verb="gained")
    nobles = [p.nobles for n in range(4) for p in results.match(n).state.position.players]
    assert sorted(visits["what"]) == sorted(sum(nobles, ())) != []  # a single noble comes without a move


@pytest.mark.slow
@pytest.mark.parametrize(
    "game",
    [
        Splendor(players=3, modules=["orient", "cities"]),
        Marvel(),
        Pokemon(),
        Duel(counterfeiters=True),
        Bifrost(),
    ],
    ids=lambda game: game.name,
)
def test_gains_less_losses_are_what_each_seat_ends_with(game):
    results = simulate(game, "greedy", games=1, tables=BOTH)
    match = results.match(0)
    first, last = (game.pieces(match.states[end].position) for end in (0, -1))
    for seat in range(game.players):
        gained, lost = (
            results.events.filter(seat=seat, verb=v)["what"].to_list() for v in ("gained", "lost")
        )
        assert gained and sorted([*first[seat], *gained]) == sorted([*last[seat], *lost])
    assert results.turns["hidden"].is_between(0, 1, closed="left").all()


@pytest.mark.parametrize(
    ("game", "share"),
    [
        (Splendor(), 78 / (90 + 3 + 25)),  # the decks, among the cards, nobles and tokens
        (Duel(), 55 / (67 + 4 + 25 + 3)),
        (Bifrost(players=2), 40 / 45),  # all but the five in hand; the first to play has drawn no more yet
        (HighCard(), 1 / 2),  # it lists no pieces, and its position holds two values
        (Nim(), 0),
    ],
    ids=lambda each: getattr(each, "name", ""),
)
def test_the_hidden_share_at_the_first_turn(game, share):
    turns = simulate(game, "random", games=1, tables="turns", max_turns=1).turns
    assert turns.filter(turn=0, seat=1)["hidden"].item() == pytest.approx(share)


def test_a_blind_reserve_is_hidden_from_the_other_seat_only():
    turns = simulate(
        Splendor(), lambda view, rng: "reserve deck 1", games=1, tables="turns", max_turns=1
    ).turns
    assert turns.filter(turn=1)["hidden"].to_list() == pytest.approx([77 / 118, 78 / 118])


def test_measures_become_columns_and_metrics():
    def places(match):
        return match.state.position.places

    def opening(match):
        match.goto(0)
        return match.state.turn == 0

    compared = compare(
        LoadedDice(2), LoadedDice(4), {"a": walk, "b": walk}, games=3, measure=[opening, places]
    )
    assert compared.after.games["opening"].to_list() == [True] * 3
    assert compared.after.seats["places"].to_list() == [4, 3] * 3
    assert compared.change("places").value == 2 and compared.after.mean("places", "seats").value == 3.5
    assert compared.table.filter(metric="bot b places")["before", "after"].row(0) == (1, 3)
    assert compared.after.mean("opening").low < 1


def test_a_measure_may_skip_games():
    def late(match):
        return match.state.turn if match.state.turn > 4 else None

    results = simulate(Nim(), "random", games=60, measure=late)
    assert results.mean("late").value == pytest.approx(
        results.games.filter(pl.col("turns") > 4)["turns"].mean()
    )


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"tables": "turn"}, 'Did you mean "turns"'),
        ({"measure": {"turns": len}}, 'cannot be called "turns"'),
        ({"measure": {"x": 3}}, "x must be a function"),
        ({"measure": [lambda match: 1, lambda match: 2]}, "Two measures have one name"),
        ({"measure": {"x": lambda match: "long"}}, '"x" failed in game 0. It must give a number'),
        ({"measure": {"x": lambda match: [1, 2, 3]}}, "one for each seat"),
        ({"measure": {"x": lambda match: 1 / 0}}, '"x" failed in game 0. It raised ZeroDivisionError'),
        ({"tabels": "turns"}, 'Did you mean "tables"'),
        ({"stop": True}, "stop must be a function"),
    ],
)
def test_bad_requests_name_their_cause(settings, cause):
    with pytest.raises(GameError, match=cause):
        simulate(Splendor(target=1), "random", games=2, **settings)


def test_a_table_that_was_not_asked_for_says_how_to_get_it():
    with pytest.raises(InvalidOption, match='tables="events"'):
        len(simulate(Nim(), "random", games=1).events)


def test_each_metric_of_the_profile_has_its_hand_worked_value():
    found = profile(Seesaw(), games=6, budgets=(1, 2), ladder_games=4)
    assert dict(found.table["metric", "value"].rows()) == pytest.approx(
        {
            "balance": 0,
            "drama": (0.6 + 0.2) / 5,  # behind by 0.8 - 0.2 and by 0.6 - 0.4
            "lead changes": 2 / 5,
            "decisiveness": 1 / 5,  # ahead for good from turn 4
            "skill depth": 0,
            "deal luck": 0,
            "hidden share": 0,
            "turns": 5,
            "branching": (1 + 2 + 3 + 4 + 5) / 5,
            "ties": 0,
            "deadlocks": 0,
            "caps": 0,
        }
    )
    assert repr(found).splitlines()[-11].split()[:2] == ["Drama", "16.0%"]


def test_health_counts_ties_deadlocks_and_caps_apart():
    class Stuck(Seesaw):
        def outcome(self, turn):
            return Outcome((), reason="deadlock") if turn == 3 else None

    stuck, capped = (profile(Stuck(), games=4, budgets=(), max_turns=cap) for cap in (9, 2))
    assert [stuck[name].value for name in ("ties", "deadlocks", "caps", "balance")] == [1, 1, 0, 1]
    assert [capped[name].value for name in ("ties", "deadlocks", "caps")] == [0, 0, 1]
    assert math.isnan(stuck["drama"].value) and math.isnan(stuck["skill depth"].value)


@pytest.mark.parametrize(
    ("deals", "spread"), [(("0", "1"), 0.5), (("open",), 0), (("0", "1", "open"), math.sqrt(1 / 6))]
)
def test_deal_luck_is_the_spread_between_deals_without_the_noise(deals, spread):
    luck = deal_luck(simulate(Toss(deals), "random", games=3000, rotate=True))
    assert luck.low - 1e-3 <= spread <= luck.high and luck.high - luck.low < (0.05 if spread else 0.17)


def test_balance_is_one_less_the_largest_gap():
    results = simulate(Toss(("0", "open")), "random", games=2000)
    first, second = results.win_rates("seat")["rate"]
    found = balance(results)
    assert found.value == pytest.approx(1 - (first - second)) and found.low < 0.5 < found.high < 0.6


@pytest.mark.slow
def test_skill_depth_finds_that_search_pays_in_nim():
    found = ladder(Nim(), games=150)
    assert found.table["bot", "against"].rows()[0] == ("mcts 8", "mcts 4")
    assert found.edge.value == pytest.approx(2 * found.table["rate"].mean() - 1) and found.edge.low > 0


@pytest.mark.slow
@pytest.mark.parametrize("game", [HighCard(), Bifrost(players=3), Duel()], ids=lambda game: game.name)
def test_any_game_has_a_whole_profile(game):
    table = profile(game, games=3, budgets=(1, 2), ladder_games=2).table
    assert table["metric"].to_list() == list(LABELS) and table["value"].is_finite().all()
    assert table.filter(pl.col("value").is_between("low", "high")).equals(table)


def test_a_profile_counts_its_progress_once_and_can_be_stopped(tmp_path):
    seen = []
    profile(
        Seesaw(), games=6, budgets=(1, 2), ladder_games=4, progress=lambda *n: seen.append(n), out=tmp_path
    )
    assert seen == sorted(seen) and seen[-1] == (6 + 12 + 4,) * 2
    stopped = profile(Seesaw(), games=500, stop=lambda: True)
    assert stopped.results.stopped and stopped.ladder is None and stopped["turns"].value == 5
