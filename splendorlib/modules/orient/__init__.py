"""The Orient module. Start with `rules.py`."""

from dataclasses import replace
from pathlib import Path

from gamelab.i18n import NC_
from splendorlib.base.powers import CARD_POWERS
from splendorlib.modules.orient import kit, lesson, packing, rules, words

ORIENT = replace(
    CARD_POWERS,
    name="orient",
    rules=rules.OrientRules,
    title=NC_("option", "orient"),
    words=words.OrientWords,
    packing=packing.OrientPacking,
    kit=kit.OrientKit,
    lesson=lesson.lesson,
    puzzles=Path(__file__).with_name("puzzles.json"),
    article_rules=["free_base_only"],
    house_rules=["copy_doubles"],
)
