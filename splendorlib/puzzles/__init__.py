"""The puzzles that come with the games, a file for each rule set. `python -m tools.puzzles` finds them."""

from pathlib import Path


def files(*rule_sets: str) -> list[Path]:
    return [Path(__file__).with_name(f"{name}.json") for name in rule_sets]
