"""The Trading Posts module. Start with `rules.py`."""

from pathlib import Path

from gamelab.i18n import NC_
from splendorlib.common.module import Module
from splendorlib.modules.trading_posts import kit, lesson, packing, picture, rules, strategy, text, words

TRADING_POSTS = Module(
    "trading_posts",
    rules.PostRules,
    title=NC_("option", "trading posts"),
    decisions=words.DECISIONS,
    words=words.PostWords,
    picture=picture.PostPicture,
    text=text.PostText,
    strategy=strategy.PostStrategy,
    packing=packing.PostPacking,
    kit=kit.PostKit,
    lesson=lesson.lesson,
    puzzles=Path(__file__).with_name("puzzles.json"),
)
