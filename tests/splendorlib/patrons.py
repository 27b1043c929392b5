"""A fifth module, written outside the package.

After a purchase you may give a gem to the arts. As your action, two gifts can be turned into a point.
"""

from typing import NamedTuple

from gamelab import Move, name_of, svg
from splendorlib.modding import (
    SKIP,
    Block,
    Decision,
    Module,
    ModulePicture,
    ModuleRules,
    ModuleText,
    Step,
)

GIFTS_FOR_A_POINT = 2


class Gifts(NamedTuple):
    count: int = 0


def with_gifts(player, more):
    return player.with_state(Gifts(player.state(Gifts).count + more))


class PatronRules(ModuleRules):
    actions = ("exhibit",)

    def set_up(self, position):
        return position.with_each(Gifts())

    def steps(self):
        return {"give": Step(self.give, self.gifts), "exhibit": Step(self.exhibit, self.exhibitions)}

    def after_purchase(self):
        return (("give",),)

    def gifts(self, position):
        held = zip(self.game.palette.names, position.me.tokens[:-1], strict=False)
        return [*(Move("give", colour) for colour, count in held if count), SKIP]

    def give(self, position, move):
        if move == SKIP:
            return position
        position = position.giving_back(self.game.palette.numbers(move.args))
        return position.with_me(with_gifts(position.me, 1))

    def exhibitions(self, position):
        return [Move("exhibit")] if position.me.state(Gifts).count >= GIFTS_FOR_A_POINT else []

    def exhibit(self, position, move):
        me = with_gifts(position.me, -GIFTS_FOR_A_POINT)
        return position.with_me(me._replace(points=me.points + 1))


class Give(Decision):
    step = "give"
    verbs = {"give": "donate doar"}

    def prompt(self, view):
        return "You may give a gem to the arts."

    def label(self, view, move):
        return f"Give a {move.args[0]} gem"

    def clicks(self, view, move):
        return [f"held {view.seat} {colour}" for colour in move.args]

    def refusal(self, view, typed):
        return "Give a gem that you hold, and never gold."

    def too_early(self, view, typed):
        return "Gifts come only after a purchase."

    def tell(self, was, move, now):
        return f"{name_of(was.seat)} made a gift."


class Exhibit(Decision):
    step = "exhibit"
    verbs = {"exhibit": ""}

    def prompt(self, view):
        return "Or hold an exhibition."

    def label(self, view, move):
        return "Exhibit, for a point"

    def refusal(self, view, typed):
        return "An exhibition takes two gifts."

    def tell(self, was, move, now):
        return f"{name_of(was.seat)} held an exhibition."


class PatronText(ModuleText):
    def player_lines(self, player):
        points = player.points - sum(self.game.card[card].points for card in player.cards)
        exhibitions = points - sum(self.game.noble[noble].points for noble in player.nobles)
        return {"gifts": player.state(Gifts).count or "", "exhibitions": exhibitions or ""}

    def read_player(self, fields, ids, who, player):
        player = with_gifts(player, fields.number(f"{who} gifts"))
        return player._replace(points=player.points + fields.number(f"{who} exhibitions"))


class PatronPicture(ModulePicture):
    def shelf(self, position, seat, blocks):
        words = f"Gifts: {position.players[seat].state(Gifts).count}"
        return [*blocks, Block(svg.text(words, 0, 12, 13, text_anchor="start"), 70, 29)]


PATRONS = Module("patrons", PatronRules, decisions=[Give, Exhibit], text=PatronText, picture=PatronPicture)
