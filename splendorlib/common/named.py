"""Cards that people know by name."""

from dataclasses import dataclass

from gamelab import InvalidOption
from gamelab.decks.columns import Column
from gamelab.i18n import _
from splendorlib.common.cards import Card


@dataclass(frozen=True, kw_only=True, repr=False)
class NamedCard(Card):
    name: str

    def __post_init__(self) -> None:
        super().__post_init__()
        if not (isinstance(self.name, str) and self.name.strip()):
            raise InvalidOption(_("The card {id} needs a name, as text.").format(id=self.id))

    @classmethod
    def columns(cls) -> list[Column]:
        return [Column("name", _("Name"), "nome"), *super().columns()]

    def name_in_play(self) -> str:
        return self.name

    def kind(self) -> str:
        """As in "a level 2 red card worth 2 points"."""
        return super().name_in_play()

    def tell_cost(self) -> str:
        return self.palette.tell(self.cost.values()) or _("nothing")

    def tell_face(self) -> str:
        return _("{name}, {kind}. It costs {cost}.").format(
            name=self.name, kind=self.kind(), cost=self.tell_cost()
        )
