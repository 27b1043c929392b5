"""What Orient adds to the words of powers."""

from gamelab import View
from gamelab.i18n import _
from splendorlib.base.components import LEVELS
from splendorlib.base.position import Position
from splendorlib.base.powers.words import PowerWords
from splendorlib.common.decisions import Typed


class OrientWords(PowerWords):
    spellings = {**PowerWords.spellings, **{f"orient{level}": f"oriente{level}" for level in LEVELS}}

    def refusal(self, view: View[Position], typed: Typed) -> str | None:
        is_free = typed[0] == "free" and [step[0] for step in view.position.steps[:1]] == ["free"]
        if is_free and typed[-1] in self.rules.never_free:
            return _("Under this house rule, the free card cannot be an Orient card.")
        return None
