from gamelab import compare, simulate
from tests.toys import Raffle


def test_a_rotated_run_plays_its_last_deal_out():
    told = []
    bots = {"a": "random", "b": "random", "c": "random"}
    results = simulate(Raffle(3), bots, games=10, rotate=True, progress=lambda *counts: told.append(counts))
    assert results.seats.group_by("bot", "seat").len()["len"].to_list() == [4] * 9
    assert not results.stopped and told[-1] == (12, 12)
    assert len(results.head(4)) == 6 and len(simulate(Raffle(3), bots, games=10)) == 10


def test_each_side_of_a_comparison_finishes_its_own_deal():
    compared = compare(Raffle(2), Raffle(4), "random", games=5, rotate=True)
    assert (len(compared.before), len(compared.after)) == (6, 8)
