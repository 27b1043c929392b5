"""The Orient module. Start with `rules.py`."""

from pathlib import Path

from gamelab.i18n import NC_
from splendorlib.common.module import Module
from splendorlib.modules.orient import kit, lesson, packing, picture, rules, strategy, text, words

ORIENT = Module(
    "orient",
    rules.OrientRules,
    title=NC_("option", "orient"),
    decisions=words.DECISIONS,
    words=words.OrientWords,
    picture=picture.OrientPicture,
    text=text.OrientText,
    strategy=strategy.OrientStrategy,
    packing=packing.OrientPacking,
    kit=kit.OrientKit,
    lesson=lesson.lesson,
    puzzles=Path(__file__).with_name("puzzles.json"),
    article_rules=["free_base_only"],
    house_rules=["copy_doubles"],
)
