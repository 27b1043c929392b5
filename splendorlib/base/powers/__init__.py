"""The powers of cards: a module that comes into play with any card that has one. Start with `rules.py`."""

from splendorlib.base.powers import decisions, kit, packing, picture, rules, strategy, text, words
from splendorlib.common.module import Module

CARD_POWERS = Module(
    "card_powers",
    rules.PowerRules,
    decisions=decisions.DECISIONS,
    words=words.PowerWords,
    picture=picture.PowerPicture,
    text=text.PowerText,
    strategy=strategy.PowerStrategy,
    packing=packing.PowerPacking,
    kit=kit.PowerKit,
)
