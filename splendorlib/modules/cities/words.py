"""Cities in words: prompts, refusals and the story."""

from collections.abc import Sequence

from gamelab import Move, View
from gamelab.words import _, name_of, ngettext
from splendorlib.base.position import Position
from splendorlib.modules.cities.rules import CityRules


class CityWords(CityRules):
    def verbs(self) -> tuple[str, ...]:
        return (*super().verbs(), "city")

    def new_words(self) -> dict[str, str]:
        return super().new_words() | {"city": "cidade", "cities": "cidades"}

    def prompt(self, view: View[Position]) -> str:
        if view.position.steps[0] == ("city",):
            return _("You meet several cities. Choose the one to take.")
        return super().prompt(view)

    def label(self, view: View[Position], move: Move) -> str:
        return self.city[move.args[0]].title() if move.verb == "city" else super().label(view, move)

    def meant_by(self, view: View[Position], parts: Sequence[str]) -> tuple[str, ...] | None:
        return ("city", parts[-1]) if parts[-1] in self.city else super().meant_by(view, parts)

    def refusal(self, view: View[Position], words: tuple[str, ...]) -> str | None:
        match words:
            case "city", city if city in self.city:
                return self.refuse_city(view.position, city)
            case "noble", *_:
                return _("There are no nobles in a game with cities.")
        return super().refusal(view, words)

    def refuse_city(self, position: Position, city: str) -> str:
        if city not in position.pile("cities"):
            return _("That city is not on the table.")
        asks, told = self.city[city], [_("A city is not bought: you meet it at the end of your turn.")]
        if (points := asks.points - position.me.points) > 0:
            message = ngettext(
                "This one needs {count} more point.", "This one needs {count} more points.", points
            )
            told.append(message.format(count=points))
        if any(lacking := asks.lacking(self.counted(position.me))):
            told.append(_("In cards, you need {cards}.").format(cards=self.more(lacking)))
        return " ".join(told)

    def tell_effects(self, was: Position, move: Move, now: Position) -> list[str]:
        told = super().tell_effects(was, move, now)
        if not self.cities_of(was, was.seat) and (cities := self.cities_of(now, was.seat)):
            told.append(
                _("{who} reached {city}.").format(who=name_of(was.seat), city=self.city[cities[0]].title())
            )
        return told

    def rank_reasons(self) -> tuple[str, ...]:
        return _("Nobody else reached a city."), *super().rank_reasons()
