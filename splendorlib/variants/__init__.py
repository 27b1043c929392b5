"""What several variants need and the base game does not. No rule of any one of them is here."""

from splendorlib.variants.quest import Quest
from splendorlib.variants.variant import SKIP, Variant

__all__ = ["SKIP", "Quest", "Variant"]
