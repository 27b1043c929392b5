"""Two modules and a subclass as students write them: with the least that the manual asks for."""

from typing import NamedTuple

from gamelab import Move, Source
from splendorlib import Splendor
from splendorlib.modding import (
    Decision,
    Goal,
    Module,
    ModuleCard,
    ModulePicture,
    ModuleRules,
    ModuleTile,
    Row,
    Step,
    UnseenCard,
    before_the_end,
    first,
)


class ThiefRules(ModuleRules):
    """As your action, you may take one gem from a rival."""

    actions = ["steal"]

    def steps(self):
        return {"steal": Step(do=self.steal, ask=self.thefts)}

    def thefts(self, position):
        return [
            Move("steal", gem, seat + 1)
            for seat, rival in enumerate(position.players)
            for gem, count in zip(self.game.palette.names, rival.tokens[:-1], strict=False)
            if count and seat != position.seat
        ]

    def steal(self, position, move):
        gem, number = move.args
        return position.taking_from(int(number) - 1, self.game.palette.numbers([gem]))


class Steal(Decision):
    step = "steal"
    verbs = {"steal": "roubar"}

    def clicks(self, view, move):
        gem, number = move.args
        return [f"held {int(number) - 1} {gem}"]


THIEF = Module("thief", ThiefRules, decisions=[Steal])


class Shrine(ModuleTile):
    pass


class Relic(ModuleCard):
    pass


class Shrines(NamedTuple):
    tiles: tuple = ()


COLOURS = ("white", "blue", "green", "red", "black")


class ShrineRules(ModuleRules, Goal):
    """Three shrines are dealt. Own the cards of one to take it. You need a shrine and 8 points to win."""

    def decks(self):
        return {
            Shrine: [Shrine(id=f"S{n}", points=1, cost={gem: 2}) for n, gem in enumerate(COLOURS, 1)],
            Relic: [
                Relic(id=f"R{n}", level=1, bonus=gem, cost={gem: 2}) for n, gem in enumerate(COLOURS * 4)
            ],
        }

    def rows(self):
        return [Row(UnseenCard("relic", level=1), size=2)]

    def set_up(self, position):
        return first(position, *[("lay",)] * 3).with_state(Shrines()).with_each(Shrines())

    def turn_steps(self, steps):
        return before_the_end(steps, "shrine")

    def steps(self):
        return {
            "lay": Step(self.lay, self.unlaid, source=lambda position: Source("shrines", stacked=True)),
            "shrine": Step(self.visit, self.visits),
        }

    def unlaid(self, position):
        laid = position.state(Shrines).tiles
        return [Move("deal", tile) for tile in self.game.deck_of(Shrine) if tile not in laid]

    def lay(self, position, move):
        return position.with_state(Shrines(position.state(Shrines).tiles + move.args))

    def visits(self, position):
        mine = position.me.state(Shrines).tiles
        met = self.game.tiles_met(position.me, position.state(Shrines).tiles)
        return [Move("shrine", tile) for tile in met if tile not in mine]

    def visit(self, position, move):
        me = position.me.with_state(Shrines(position.me.state(Shrines).tiles + move.args))
        return position.with_me(me._replace(points=me.points + self.game.tile[move.args[0]].points))

    def meets_goal(self, position, seat):
        player = position.players[seat]
        return player.points >= 8 and len(player.state(Shrines).tiles) > 0


class ShrinePicture(ModulePicture):
    def tile_columns(self, position, columns):
        return [*columns, self.artist.draw_tiles(position.state(Shrines).tiles, 3)]


SHRINES = Module("shrines", ShrineRules, picture=ShrinePicture)


class Mining(Splendor):
    """As your action, you may take a gold."""

    def actions(self, position):
        return [*super().actions(position), *(["mine"] if position.bank[-1] else [])]

    def act(self, position, action):
        return position.taking([-1]) if action == "mine" else super().act(position, action)

    def prompt(self, view):
        return self.words.prompt(view) + " Or mine."

    def rate_moves(self, position, moves):
        ratings = super().rate_moves(position, moves)
        return [5000 if move == "mine" else rating for move, rating in zip(moves, ratings, strict=True)]
