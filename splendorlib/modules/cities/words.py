"""Cities in words: the choice of one, and the story."""

from collections.abc import Collection

from gamelab import Move, View
from gamelab.i18n import _, name_of, ngettext
from splendorlib.base.position import Position
from splendorlib.base.words import Decision, ModuleWords, tell_cards_lacking
from splendorlib.common.decisions import Typed
from splendorlib.modules.cities.rules import Cities, CityRules


class TakeCity(Decision[CityRules]):
    step = "city"
    verbs = {"city": "cidade"}

    def prompt(self, view: View[Position]) -> str:
        return _("You meet several cities. Choose the one to take.")

    def label(self, view: View[Position], move: Move) -> str:
        return self.rules.city[move.args[0]].title()

    def targets(self, view: View[Position]) -> Collection[str]:
        return self.rules.city

    def refusal(self, view: View[Position], typed: Typed) -> str | None:
        me, city = view.position.me, self.rules.city.get(" ".join(typed[1:]))
        if city is None:
            return None
        if city.id not in view.position.state(Cities).tiles:
            return _("That city is not on the table.")
        told = [_("A city is not bought: you meet it at the end of your turn.")]
        if (points := city.points - me.points) > 0:
            message = ngettext(
                "This one needs {count} more point.", "This one needs {count} more points.", points
            )
            told.append(message.format(count=points))
        return " ".join(told + tell_cards_lacking(self.game, city.lacking(self.game.counted(me))))

    too_early = refusal


DECISIONS = [TakeCity]


class CityWords(ModuleWords[CityRules]):
    spellings = {"cities": "cidades"}

    def tell_effects(self, was: Position, move: Move, now: Position, told: list[str]) -> list[str]:
        rules, seat = self.rules, was.seat
        if rules.cities_of(was, seat) or not (cities := rules.cities_of(now, seat)):
            return told
        return [
            *told,
            _("{who} reached {city}.").format(who=name_of(seat), city=rules.city[cities[0]].title()),
        ]
