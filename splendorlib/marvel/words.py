"""Marvel in words: its locations, the Time token and the story."""

from gamelab import Move, View
from gamelab.i18n import _, name_of
from splendorlib.base import decisions
from splendorlib.base.position import Position
from splendorlib.base.words import ModuleWords, tell_cards_lacking
from splendorlib.common.decisions import Typed
from splendorlib.common.payment import beyond
from splendorlib.marvel.colours import TIME
from splendorlib.marvel.rules import MarvelRules


class GainLocation(decisions.Visit[MarvelRules]):
    verbs = {"noble": "location local"}

    def prompt(self, view: View[Position]) -> str:
        return _("You have the cards for several locations. Choose one.")

    def label(self, view: View[Position], move: Move) -> str:
        return self.rules.location[move.args[0]].name

    def refusal(self, view: View[Position], typed: Typed) -> str | None:
        position, location = view.position, " ".join(typed[1:])
        told = [_("A location is not bought: you gain one at the end of a turn if you own its cards.")]
        if location in position.nobles:
            told += tell_cards_lacking(
                self.game, beyond(self.game.cost[location], self.game.counted(position.me))
            )
        elif location in self.game.noble:
            return _("That location is not on the table.")
        return " ".join(told)

    too_early = refusal


DECISIONS = (*decisions.DECISIONS, GainLocation)


class MarvelWords(ModuleWords[MarvelRules]):
    spellings = {
        "buy": "recruit recrutar",
        "nobles": "locations locais",
        "avengers": "vingadores",
        "gauntlet": "manopla",
        TIME.name: "time tempo verde",
    }

    def refusal(self, view: View[Position], typed: Typed) -> str | None:
        if typed[0] in ("take", "pay", "return") and TIME.name in typed:
            return _("The green Time token comes with a first level 3 card. It is never taken or given up.")
        return None

    def tell_effects(self, was: Position, move: Move, now: Position, told: list[str]) -> list[str]:
        game, old, new, who = self.rules, was.me, now.players[was.seat], name_of(was.seat)
        if game.has_time(new) and not game.has_time(old):
            told.append(_("{who} gained the Time token.").format(who=who))
        if game.has_avengers(new) and not game.has_avengers(old):
            told.append(_("{who} took the Avengers tile.").format(who=who))
        if game.meets_goal(now, was.seat) and not game.meets_goal(was, was.seat):
            told.append(_("{who} has all that the Gauntlet needs.").format(who=who))
        if game.last_round(was) and not game.last_round(now):
            told.append(_("Nobody has the Gauntlet any longer, so the game goes on."))
        return told

    def rank_reasons(self, reasons: list[str]) -> list[str]:
        points, cards, _nobles = reasons
        locations = _("Level on points and cards, with more locations: {best} against {next}.")
        return [points, _("Level on points, with the Avengers tile."), cards, locations]
