"""An Orient card: what is printed on it."""

from dataclasses import dataclass

from gamelab.words import _, ngettext
from splendorlib.art import faces
from splendorlib.modules.orient import art
from splendorlib.pieces.cards import Card, UnseenCard


@dataclass(frozen=True, kw_only=True, repr=False)
class OrientCard(Card):
    """Its `bonus` is a colour, or "copy" for one that takes its colour when gained, or "none"."""

    ability: str
    bonus_count: int = 1
    discard_colour: str = "none"
    discard_count: int = 0

    @classmethod
    def bonuses_allowed(cls) -> tuple[str, ...]:
        return (*cls.palette.names, "copy", "none")

    @property
    def has_colour(self) -> bool:
        return self.bonus in self.palette.number

    @property
    def deck(self) -> str:
        return f"orient{self.level}"

    def name_in_play(self) -> str:
        if self.has_colour:
            return _("{card} from the Orient").format(card=super().name_in_play())
        if self.bonus == "none":
            return _("a gold card")
        return _("a level {level} copy card").format(level=self.level)

    def describe(self) -> str:
        if self.discard_count:
            name, colour = (
                self.name_in_play(),
                self.palette.named[self.discard_colour].word(self.discard_count),
            )
            message = _("{card}. It costs no tokens: discard {count} {colour} from your own cards.")
            return message.format(card=name[:1].upper() + name[1:], count=self.discard_count, colour=colour)
        abilities = {
            "double_gold": _("Discard it in a later purchase for 2 gold."),
            "copy": _("It takes the colour of one of your cards."),
            "double_bonus": _("It gives two bonuses."),
            "copy_free_level1": _(
                "It takes the colour of one of your cards, and brings a free level 1 card."
            ),
            "reserve_noble": _("It sets a noble aside for you alone."),
            "free_level2": _("It brings a free level 2 card."),
        }
        told = [super().describe(), abilities[self.ability]]
        if self.points and not self.has_colour:
            worth = ngettext("It is worth {points} point.", "It is worth {points} points.", self.points)
            told.append(worth.format(points=self.points))
        return " ".join(told)

    def face(self) -> str:
        named = self.palette.named
        discard = (named[self.discard_colour], self.discard_count) if self.discard_count else None
        return art.card(
            self.id, self.level, named.get(self.bonus), self.points, self.ability, discard
        ) + faces.price(self.palette, self.cost)


class UnseenOrientCard(UnseenCard):
    def describe(self) -> str:
        return _("A face-down level {level} Orient card.").format(level=self.level)

    def face(self) -> str:
        return art.back(self.level)
