"""What the position editor, and a board that follows a real battle, show."""

from bifrostlib.art import faces
from bifrostlib.language.explain import type_name
from bifrostlib.rules.options import HouseRules
from bifrostlib.rules.position import Position
from gamelab import svg
from gamelab.core import tabletop
from gamelab.core.tabletop import Choice, Section, Sign, Slots
from gamelab.i18n import _, name_of


class Tabletop(tabletop.Tabletop):
    turn_lines = (
        *("steps", "known", "received", "waiting", "plays", "playing"),
        *("worked", "shown", "revealed", "offered", "told", "laid"),
    )

    def __init__(self, game: HouseRules) -> None:
        self.game = game

    def sign_of(self, word: str) -> Sign | None:
        if word not in self.game.deck:
            return None
        card, (width, height) = self.game.deck[word], faces.CARD
        picture = svg.picture(
            width + 4, height + 4, "", svg.at(1, 1, faces.face(card, small=True)), table=False
        )
        return Sign(faces.describe(card), picture, group=type_name(card.type))

    def chance_prompt(self, position: Position) -> str:
        step, *args = position.steps[0]
        if self.game.moves(position)[0].verb == "lay":
            return _("Who laid their cards down next?")
        if step == "draw":
            return _("Which card did {who} get?").format(who=name_of(args[0]))
        return _("Which card was it?")

    def bare_table(self) -> str:
        return f"active: {self.game.first}"

    def editor_sections(self, position: Position) -> list[Section]:
        cards, seats = [*self.game.deck], range(self.game.players)
        table = [
            Choice(
                "active",
                _("To move"),
                {str(seat): name_of(seat) for seat in seats},
                str(self.game.first),
                outdates=self.turn_lines,
            ),
            Choice(
                "direction",
                _("Cards are sent"),
                {"left": _("To the left"), "right": _("To the right")},
                "left",
            ),
            Slots("top", _("Face up on Valhalla"), cards, repeats=True),
            Slots("silenced", _("Silenced"), cards, repeats=True),
        ]
        hands = (
            Section(name_of(seat), [Slots(f"hand {seat}", _("Hand"), cards, repeats=True)]) for seat in seats
        )
        return [Section(_("The table"), table), *hands]
