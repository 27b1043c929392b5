"""Teach the shipped networks from nothing: `python -m tools.train [NAME ...] [--scale 0.1]`.

The names are splendor, expansions and duel. The second starts from the first. The seed is fixed.
"""

import argparse
import time
from collections.abc import Callable
from math import prod
from random import Random
from typing import Any, NamedTuple

import numpy as np
from tqdm import tqdm

from splendorlib import Duel, Marvel, Pokemon, Splendor
from splendorlib.compiled.training import Training
from splendorlib.judge.network import ONE, WIDTH
from splendorlib.judge.weights import GRIDS, Network, shipped_path
from splendorlib.splendor.game import MODULES

SEED, RULE_SETS = 1, 300
ALWAYS_THERE = ("to go", "order", "hand", "room", "colour")
"""These grids start with random weights, so that the units differ. A row that is never met stays at zero."""


def house_rules(rng: Random, targets: range, **others: range) -> dict[str, Any]:
    """Mostly the printed rules, with enough of everything else to play that well too."""
    rules = {name: rng.choice(values) for name, values in others.items() if rng.random() < 0.04}
    return {"auto_pay": True, **rules, **({"target": rng.choice(targets)} if rng.random() < 0.2 else {})}


def family_rules(rng: Random) -> dict[str, Any]:
    others = {"gems": range(3, 9), "gold": range(8), "token_limit": range(7, 15), "reserve_limit": range(6)}
    return {"players": rng.choices([2, 3, 4], [80, 11, 9])[0], **house_rules(rng, range(3, 31), **others)}


def splendor(rng: Random) -> Any:
    return Splendor(**family_rules(rng))


def expansion(rng: Random) -> Any:
    kind: Any = rng.choices([Splendor, Marvel, Pokemon], [66, 15, 19])[0]
    rules = family_rules(rng)
    if kind is Splendor:
        modules = rng.sample(MODULES, rng.choices([1, 2, 3, 4], [60, 12, 8, 20])[0])
        rules |= {"modules": modules, "edition": rng.choice(["revised", "revised", "2017"])}
        if "cities" in modules:
            rules.pop("target", None)
    return (kind.as_in_article if rng.random() < 0.08 else kind)(**rules)


def duel(rng: Random) -> Any:
    others = {"crown_target": range(5, 14), "colour_target": range(5, 14), "token_limit": range(7, 15)}
    rules = house_rules(rng, range(6, 28), **others)
    rules["counterfeiters"] = rng.random() < 0.4
    return (Duel.as_in_article if rng.random() < 0.05 else Duel)(**rules)


class Course(NamedTuple):
    rule_set: Callable[[Random], Any]
    games: int
    after: str = ""
    """The network that it starts from."""


COURSES = {
    "splendor": Course(splendor, 500_000),
    "expansions": Course(expansion, 250_000, after="splendor"),
    "duel": Course(duel, 400_000),
}


def untrained(features: str) -> Network:
    rng = np.random.default_rng(SEED)
    grids = [
        rng.uniform(-0.03, 0.03, WIDTH * prod(shape)) * ONE * (name in ALWAYS_THERE)
        for name, shape in GRIDS[features].items()
    ]
    return Network(features, np.concatenate(grids).astype(np.int16).tobytes())


def train(course: Course, scale: float) -> Network:
    rng, games = Random(SEED), max(1, round(course.games * scale))
    judges = [course.rule_set(rng).learned_judge for _each in range(min(games, RULE_SETS))]
    features = judges[0].packer.features
    start = Network.load(shipped_path(course.after), features) if course.after else untrained(features)
    training = Training(judges, start, SEED)
    with tqdm(total=games, unit=" games") as bar:
        for played in training.rounds(games, first_rate=1.5e-4, last_rate=1e-5):
            bar.update(played - bar.n)
    return training.result()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME")
    parser.add_argument("--scale", type=float, default=1, help="multiplies the games")
    given = parser.parse_args()
    if unknown := set(given.names) - COURSES.keys():
        parser.error(f"There is no network called {unknown.pop()}.")
    for name in given.names or COURSES:
        train(COURSES[name], given.scale).save(shipped_path(name))
        print(f"Wrote {shipped_path(name).name} after {time.process_time():.0f} CPU seconds.")
