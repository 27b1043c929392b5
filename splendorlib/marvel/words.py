"""Marvel in words: prompts, refusals and the story."""

from gamelab import Move, View
from gamelab.words import _, all_of, name_of
from splendorlib.base.position import Position
from splendorlib.marvel.colours import STONES, TIME
from splendorlib.marvel.rules import MarvelRules
from splendorlib.pieces.payment import beyond


class MarvelWords(MarvelRules):
    def new_words(self) -> dict[str, str]:
        return super().new_words() | {
            "buy": "recruit recrutar",
            "noble": "location local",
            "nobles": "locations locais",
            "avengers": "vingadores",
            "gauntlet": "manopla",
            TIME.name: "time tempo verde",
        }

    def option_labels(self) -> dict[str, str]:
        return super().option_labels() | {
            "tokens_are_stones": _("Tokens count as stones"),
            "avengers_at_end": _("The Avengers tile scores only at the end"),
            "sure_ending": _("The last round cannot be called off"),
        }

    def prompt(self, view: View[Position]) -> str:
        if view.position.steps[0] == ("noble",):
            return _("You have the cards for several locations. Choose one.")
        return super().prompt(view)

    def label(self, view: View[Position], move: Move) -> str:
        return self.location[move.args[0]].name if move.verb == "noble" else super().label(view, move)

    def refusal(self, view: View[Position], words: tuple[str, ...]) -> str | None:
        position, (verb, *args) = view.position, words
        if verb in ("take", "pay", "return") and TIME.name in args:
            return _("The green Time token comes with a first level 3 card. It is never taken or given up.")
        if verb == "noble" and len(args) == 1 and args[0] in self.noble and view.moves():
            return self.refuse_noble(position, args[0])
        return super().refusal(view, words)

    def refuse_noble(self, position: Position, noble: str) -> str:
        if noble not in position.nobles:
            return _("That location is not on the table.")
        told = [_("A location is not bought: you gain one at the end of a turn if you own its cards.")]
        if any(lacking := beyond(self.cost[noble], position.me.bonuses)):
            told.append(_("In cards, you need {cards}.").format(cards=self.more(lacking)))
        return " ".join(told)

    def tell_visit(self, who: str, noble: str) -> str:
        location = self.location[noble]
        return _("{who} gained {name}, worth {points} points.").format(
            who=who, name=location.name, points=location.points
        )

    def tell_effects(self, was: Position, move: Move, now: Position) -> list[str]:
        old, new, who, told = was.me, now.players[was.seat], name_of(was.seat), []
        if self.has_time(new) and not self.has_time(old):
            told.append(_("{who} gained the Time token.").format(who=who))
        if self.has_avengers(new) and not self.has_avengers(old):
            told.append(_("{who} took the Avengers tile.").format(who=who))
        if self.meets_goal(now, was.seat) and not self.meets_goal(was, was.seat):
            told.append(_("{who} has all that the Gauntlet needs.").format(who=who))
        if self.last_round(was) and not self.last_round(now):
            told.append(_("Nobody has the Gauntlet any longer, so the game goes on."))
        return super().tell_effects(was, move, now) + told

    def tell_stones(self, position: Position, seat: int) -> str:
        stones = zip((*STONES, TIME), self.stones(position.players[seat]), strict=True)
        missing = all_of(colour.word(1) for colour, held in stones if not held)
        message = (
            _("{who} still lacks these stones: {stones}.") if missing else _("{who} has all six stones.")
        )
        return message.format(who=name_of(seat), stones=missing)

    def rank_reasons(self) -> tuple[str, ...]:
        points, cards, _nobles = super().rank_reasons()
        return (
            _("Nobody else has the Gauntlet."),
            points,
            _("Level on points, with the Avengers tile."),
            cards,
            _("Level on points and cards, with more locations: {best} against {next}."),
        )
