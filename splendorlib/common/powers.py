"""What a card can do besides giving its points and its bonus."""

from dataclasses import KW_ONLY, dataclass

from gamelab.core.steps import Pending
from gamelab.decks.columns import Option
from gamelab.i18n import N_, _
from splendorlib.common.art.icons import colour_wheel

THIS_CARD = "this card"
"""In a power's steps, it stands for the id of the card that has the power."""


@dataclass(frozen=True)
class Power:
    """All that there is to know of one power.

    Args:
        name: Its word in a card's `ability`, and in a spreadsheet.
        text: What it does, in an English sentence that is translated when shown.
        icon: A drawing about 12 in radius, centred on (0, 0).
        steps: The steps that follow when the card is gained.
        appeal: What the greedy bot gives for it, where a point is 10.
        spellings: Other words that a spreadsheet may have for it.
    """

    name: str
    text: str
    _: KW_ONLY
    icon: str = ""
    steps: tuple[Pending, ...] = ()
    appeal: int = 0
    spellings: str = ""

    def steps_for(self, card: str) -> tuple[Pending, ...]:
        return tuple(tuple(card if word == THIS_CARD else word for word in step) for step in self.steps)

    def option(self) -> Option:
        """Its entry among the choices of a spreadsheet's column."""
        return Option(self.name, _(self.text) if self.text else _("none"), self.spellings)


COPY = Power(
    "copy",
    N_("It takes the colour of one of your cards."),
    icon=colour_wheel(11.5),
    steps=(("copy", THIS_CARD),),
)
"""Orient's copy card, and Duel's joker."""
