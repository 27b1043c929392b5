"""The rules. Start with `position`, then `turn`. Importing this package registers every kind of step."""

from bifrostlib.rules import bargain, effects, pillage, race, trades, turn

__all__ = ["bargain", "effects", "pillage", "race", "trades", "turn"]
