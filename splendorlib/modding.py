"""All that it takes to write a module for Splendor. See `docs/modules.md`."""

from gamelab.core.steps import Step, first
from splendorlib.base.hooks import Goal, ModuleRules, before_the_end
from splendorlib.base.kit import ModuleKit
from splendorlib.base.layout import Block
from splendorlib.base.picture import ModulePicture
from splendorlib.base.pieces import ModuleCard, ModuleTile
from splendorlib.base.position import Player, Position
from splendorlib.base.strategy import ModuleStrategy
from splendorlib.base.text import ModuleText
from splendorlib.base.words import Decision, ModuleWords
from splendorlib.common.cards import UnseenCard
from splendorlib.common.market import Row
from splendorlib.common.module import Module
from splendorlib.common.position import SKIP

__all__ = [
    "SKIP",
    "Block",
    "Decision",
    "Goal",
    "Module",
    "ModuleCard",
    "ModuleKit",
    "ModulePicture",
    "ModuleRules",
    "ModuleStrategy",
    "ModuleText",
    "ModuleTile",
    "ModuleWords",
    "Player",
    "Position",
    "Row",
    "Step",
    "UnseenCard",
    "before_the_end",
    "first",
]
