"""One kind of card, printed or invented."""

import re
from dataclasses import dataclass, field
from functools import cached_property

from bifrostlib.art.faces import card_picture
from bifrostlib.language.explain import explain
from bifrostlib.language.icons import SPELLINGS, TYPES, InvalidCard
from bifrostlib.language.parser import parse
from bifrostlib.language.tree import Effect, verbs
from gamelab.core.errors import InvalidOption
from gamelab.core.options import choice, flag, whole_number
from gamelab.core.spelling import fold, quoted
from gamelab.decks.columns import in_column
from gamelab.i18n import N_, _

MAX_NAME = 40
MAX_COPIES = 20

_TRANSLATED_NAMES = (N_("Valkyrie"),)
_NORSE_LETTERS = str.maketrans({"þ": "th", "ð": "d", "æ": "ae", "ø": "o"})
_NOTATION = re.compile(r"any(-.*)?|received|none|god|rune|artefact|special")


@dataclass(frozen=True)
class Card:
    """A card, as in `Card("Huginn", "look and invoke")`. The effect is given in letters or in words.

    `silence_rest` says what no icon can: cards that the effect reveals and leaves are silenced.
    """

    name: str
    effect: str = ""
    type: str = "special"
    copies: int = 1
    silence_rest: bool = False
    id: str = field(init=False, repr=False, compare=False)
    """The name as moves spell it: plain lower-case letters, digits and hyphens."""

    def __post_init__(self) -> None:
        try:
            checked = self._checked()
        except InvalidOption as error:
            with in_column(error.column):
                raise InvalidCard(
                    _("Card {name}: {error}").format(name=quoted(self.name), error=error)
                ) from None
        for name, value in checked.items():
            object.__setattr__(self, name, value)

    def _checked(self) -> dict[str, object]:
        if not (isinstance(self.name, str) and isinstance(self.effect, str)):
            raise InvalidCard(_("Its name and its effect must be text."))
        card_id = checked_id(self.name)
        kind = choice(_("type"), SPELLINGS.get(fold(str(self.type)), self.type), tuple(TYPES.values()))
        if kind == "god" and self.effect:
            raise InvalidCard(_("A god is never played, so it has no effect."))
        effect = _NO_EFFECT if kind == "god" else parse(self.effect)
        with in_column("silence_rest"):
            if flag("silence_rest", self.silence_rest) and "reveal" not in verbs(effect.action):
                raise InvalidCard(_("silence_rest needs an effect that reveals."))
        copies = whole_number("copies", self.copies, 1, MAX_COPIES)
        return {"id": card_id, "type": kind, "effect": effect.letters, "copies": copies}

    @cached_property
    def tree(self) -> Effect:
        """The effect, parsed."""
        return parse(self.effect) if self.effect else _NO_EFFECT

    @property
    def title(self) -> str:
        """The name in the display language."""
        return _(self.name) if self.name in _TRANSLATED_NAMES else self.name

    def explain(self) -> str:
        """What the card does, in the display language."""
        return explain(self.tree, self.silence_rest) or _("A god. Collect different ones to win.")

    def __str__(self) -> str:
        return self.id

    def _repr_svg_(self) -> str:
        return card_picture(self)


_NO_EFFECT = Effect("", (), None)


def card_id_of(name: str) -> str:
    """A name as moves spell it, such as `odins-raven` for "Odin's Raven"."""
    return "-".join(re.findall("[a-z0-9]+", re.sub("['’]", "", fold(name).translate(_NORSE_LETTERS))))


def checked_id(name: str) -> str:
    """The id for a name. One that no card may have raises `InvalidCard`."""
    card_id = card_id_of(name)
    if not card_id or len(name) > MAX_NAME:
        message = _("A name has at most {limit} characters, with a Latin letter or a digit among them.")
        raise InvalidCard(message.format(limit=MAX_NAME))
    if _NOTATION.fullmatch(card_id):
        raise InvalidCard(_("Moves use that word for something else. Choose another name."))
    return card_id
