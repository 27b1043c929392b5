"""Teach the network base Splendor from nothing: `python -m tools.train [--games N] [--seed N] [--out FILE]`.

The network plays itself, one move deep. After each round of games, every position that it chose is nudged
towards what followed from it: TD(λ). The same arguments give the same file.
"""

import argparse
import itertools
import time
from collections import deque
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import Annotated, Any

import numpy as np
from tqdm import tqdm

from splendorlib import Splendor
from splendorlib.compiled.bits import below
from splendorlib.compiled.dealing import Dealer, deal, hide_secrets
from splendorlib.compiled.features import FEATURES, NOTHING, Features, describe
from splendorlib.compiled.games import Seats, set_up
from splendorlib.compiled.jit import Kernel, copy_of, scratch
from splendorlib.compiled.layout import SEATS, Floats, Ints, Record, Run, Table
from splendorlib.compiled.network import ONE, UNITS, WEIGHTS_FILE, Network, Units, Verdict, judge, merit
from splendorlib.compiled.packing import packer_for
from splendorlib.compiled.rules import move_at, play, share_the_win
from splendorlib.compiled.search import Glance, look

GAMES = 125_000
ROUND = 200
"""Games played between two spells of learning."""
LONGEST = 400
"""Decisions. An untrained network can take and return tokens for ever."""
LAMBDA = 0.7
WHIMS = 3
"""Moves in a hundred that are played at random, so that it also sees what it would not choose."""
FIRST_RATE = 3e-4
HALF_RATE = 60_000
"""After this many games, steps are half as long as at first."""
LONGEST_STRIDE = 20.0


class Lesson(Record):
    """A position that a move led to, as its mover saw it, and each seat's chance in hindsight."""

    table: Table
    rules: int
    whim: int
    chances: Annotated[Floats, float, SEATS]


def rule_sets(rng: Random, count: int) -> list[Splendor]:
    """Mostly two players by the printed rules, with enough of everything else to play that well too."""
    found = []
    for _each in range(count):
        rules: dict[str, Any] = {"players": rng.choices([2, 3, 4], [70, 17, 13])[0], "auto_pay": True}
        if rng.random() < 0.25:
            rules["target"] = rng.randint(3, 30)
        for name, low, high in [
            ("gems", 3, 8),
            ("gold", 0, 7),
            ("token_limit", 7, 14),
            ("reserve_limit", 0, 5),
        ]:
            if rng.random() < 0.04:
                rules[name] = rng.randint(low, high)
        found.append(Splendor(**rules))
    return found


@Kernel
def self_play(runs: list[Run], network: Network, first: int, lessons: list[Lesson]) -> int:
    """Play a round of games, and return how many lessons they gave."""
    dealer, seats, glance, count = scratch(Dealer), scratch(Seats), scratch(Glance), 0
    for number in range(first, first + ROUND):
        run, opening = runs[number % len(runs)], count
        table, box, stream = copy_of(run.start), run.box, seats.streams[0]
        set_up(table, run, number, dealer, seats)
        while table.steps and count - opening < LONGEST:
            deal(table, dealer, None)
            lesson = lessons[count]
            lesson.table, lesson.rules, lesson.whim = table, number % len(runs), below(stream, 100) < WHIMS
            hide_secrets(lesson.table)
            look(lesson.table, box, network, glance)
            move = move_at(glance.menu, below(stream, glance.menu.count) if lesson.whim else glance.best)
            play(lesson.table, box, move)
            play(table, box, move)
            for seat in range(box.players):
                lesson.chances[seat] = glance.verdict.chances[seat]
            count += 1
        # Going backwards, turn what each best move promised into what the position before it was worth.
        hindsight = scratch(Verdict).chances
        share_the_win(table, box, hindsight)
        for index in range(count - 1, opening - 1, -1):
            lesson = lessons[index]
            trust = 0.0 if lesson.whim else LAMBDA
            for seat in range(box.players):
                promised, lesson.chances[seat] = lesson.chances[seat], hindsight[seat]
                hindsight[seat] = trust * hindsight[seat] + (1 - trust) * promised
    return count


@Kernel
def learn(
    runs: list[Run],
    network: Network,
    exact: Floats,
    met: Floats,
    lessons: list[Lesson],
    order: list[int],
    rate: float,
) -> None:
    """One step of gradient descent on each lesson.

    `exact` holds the weights before they are rounded. `met` counts each row's lessons: a rare row takes
    longer steps, since it gets fewer. In the place of `NOTHING`, it counts all lessons.
    """
    verdict, features, units = scratch(Verdict), scratch(Features), scratch(Units)
    change = np.empty(UNITS, np.float32)
    for index in order:
        table, box = lessons[index].table, runs[lessons[index].rules].box
        if not table.steps:
            continue
        judge(table, box, network, verdict)
        for seat in range(box.players):
            step = rate * ONE * (lessons[index].chances[seat] - verdict.chances[seat])
            describe(table, box, seat, features)
            merit(network, features, units)
            met[NOTHING] += 1
            for unit in range(UNITS):
                change[unit] = (units.sums[unit] > 0) * (step if unit < UNITS // 2 else -step)
            for row in features.rows[: features.count]:
                if row == NOTHING:
                    continue
                met[row] += 1
                stride = np.float32(min(LONGEST_STRIDE, np.sqrt(met[NOTHING] / met[row])))
                for unit in range(UNITS):
                    exact[row, unit] += stride * change[unit]
                for unit in range(UNITS):
                    network.weights[row, unit] = np.int32(np.rint(exact[row, unit]))


def training(seed: int) -> Iterator[Ints]:
    """The weights after each round, without end: an average of the late rounds, which evens out noise."""
    rng, network = np.random.default_rng(seed), Network.new()
    starts = [packer_for(game).run(game.initial()) for game in rule_sets(Random(seed), 1000)]
    runs: Any = np.array(starts, Run.dtype)
    runs["seed"], runs["rotations"] = seed, 1
    exact = rng.uniform(-0.02 * ONE, 0.02 * ONE, (FEATURES, UNITS)).astype(np.float32)
    exact[NOTHING] = 0
    network.weights, average, met = np.rint(exact), exact.copy(), np.zeros(FEATURES)
    lessons: Any = np.zeros(ROUND * LONGEST, Lesson.dtype)
    for rounds in itertools.count():
        order: Any = rng.permutation(self_play(runs, network, rounds * ROUND, lessons))
        learn(runs, network, exact, met, lessons, order, FIRST_RATE / (1 + rounds * ROUND / HALF_RATE))
        if np.abs(exact).max() > np.iinfo(np.int16).max:
            raise OverflowError("A weight has outgrown 16 bits. Lower FIRST_RATE.")
        average += (exact - average) * np.float32(8 / (8 + rounds))
        yield np.rint(average).astype(np.int16)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=GAMES)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, default=WEIGHTS_FILE)
    given = parser.parse_args()
    if given.games < ROUND or not 0 <= given.seed < 2**64 or not given.out.parent.is_dir():
        parser.error(f"Give at least {ROUND} games, a seed of 0 or more, and a file in a folder that exists.")
    progress = tqdm(range(given.games // ROUND), unit="round")
    _round, weights = deque(zip(progress, training(given.seed), strict=False), maxlen=1).pop()
    np.save(given.out, weights)
    print(f"Wrote {given.out} after {time.process_time():.0f} CPU seconds.")
