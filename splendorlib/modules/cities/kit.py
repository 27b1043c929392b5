"""Cities for print and play."""

from gamelab.i18n import _
from gamelab.printing import Pile
from splendorlib.common.printing import ModuleKit, tiles, two_sided
from splendorlib.modules.cities.pieces import City
from splendorlib.modules.cities.rules import CITIES_DEALT, CityRules


class CityKit(ModuleKit[CityRules]):
    def piles(self) -> list[Pile]:
        return [tiles(_("Cities"), two_sided(self.rules.city.values(), City.title))]

    def summary(self) -> dict[str, list[str]]:
        meeting = _(
            "Lay out {count} at random, either side up, in place of the nobles. You meet a city when you have"
            " its points and its cards. A grey card stands for any one colour that the tile does not"
            " otherwise ask for."
        )
        keeping = (
            _("Take a city that you meet at the end of your turn. Nobody else can have it.")
            if self.rules.cities_are_taken
            else _("A city stays on the table, so several players can meet it.")
        )
        return {_("Cities"): [meeting.format(count=CITIES_DEALT), keeping]}

    def ending(self, sentence: str) -> str:
        return _("Once someone meets a city, finish the round. Only players with a city can win.")
