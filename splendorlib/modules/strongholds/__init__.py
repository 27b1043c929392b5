"""The Strongholds module. Start with `rules.py`."""

from pathlib import Path

from gamelab.i18n import NC_
from splendorlib.common.module import Module
from splendorlib.modules.strongholds import kit, lesson, packing, picture, rules, strategy, text, words

STRONGHOLDS = Module(
    "strongholds",
    rules.StrongholdRules,
    title=NC_("option", "strongholds"),
    decisions=words.DECISIONS,
    words=words.StrongholdWords,
    picture=picture.StrongholdPicture,
    text=text.StrongholdText,
    strategy=strategy.StrongholdStrategy,
    packing=packing.StrongholdPacking,
    kit=kit.StrongholdKit,
    lesson=lesson.lesson,
    puzzles=Path(__file__).with_name("puzzles.json"),
    article_rules=["optional_stronghold", "late_conquest"],
)
