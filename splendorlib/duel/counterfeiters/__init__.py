"""The Counterfeiters, Duel's expansion. Start with `rules.py`."""

from pathlib import Path

from splendorlib.common.module import Module
from splendorlib.duel.counterfeiters import (
    decisions,
    kit,
    lesson,
    packing,
    picture,
    rules,
    strategy,
    text,
    words,
)

COUNTERFEITERS = Module(
    "counterfeiters",
    rules.CounterfeiterRules,
    decisions=decisions.DECISIONS,
    words=words.CounterfeiterWords,
    picture=picture.CounterfeiterPicture,
    text=text.CounterfeiterText,
    strategy=strategy.CounterfeiterStrategy,
    packing=packing.CounterfeiterPacking,
    kit=kit.CounterfeiterKit,
    lesson=lesson.lesson,
    puzzles=Path(__file__).with_name("puzzles.json"),
)
