"""The Cities module. Start with `rules.py`."""

from pathlib import Path

from gamelab.i18n import NC_
from splendorlib.common.module import Module
from splendorlib.modules.cities import kit, lesson, packing, picture, rules, strategy, text, words

CITIES = Module(
    "cities",
    rules.CityRules,
    title=NC_("option", "cities"),
    decisions=words.DECISIONS,
    words=words.CityWords,
    picture=picture.CityPicture,
    text=text.CityText,
    strategy=strategy.CityStrategy,
    packing=packing.CityPacking,
    kit=kit.CityKit,
    lesson=lesson.lesson,
    puzzles=Path(__file__).with_name("puzzles.json"),
    article_rules=["take_city"],
    order=1,  # a city is met after all else in a turn
)
