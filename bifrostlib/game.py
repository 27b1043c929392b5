"""Bifrost, put together from its parts."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from bifrostlib.advice import Advice
from bifrostlib.bots.strategy import Strategy
from bifrostlib.printing import bifrost_kit
from bifrostlib.show.clicks import Clicks
from bifrostlib.show.picture import Picture
from bifrostlib.show.story import Story
from bifrostlib.view import BifrostView
from gamelab.printing import Kit

if TYPE_CHECKING:
    from gamelab.lessons import Lesson


@dataclass(frozen=True, eq=False, repr=False)
class Bifrost(Advice, Picture, Story, Clicks, Strategy):
    """Bifrost for 2 to 10 warriors. House rules are keyword arguments: see `docs/bifrost.md`.

    >>> from bifrostlib import Card
    >>> Bifrost(players=3, add=Card("Huginn", "look and invoke"), remove="isa").deck["huginn"].explain()
    'Look at the hand of any warrior and invoke 1 call.'
    """

    view_type = BifrostView

    def kit(self) -> Kit:
        return bifrost_kit(self)

    def lessons(self) -> list["Lesson"]:
        from bifrostlib.lessons.first_battle import lesson

        return [lesson()]
