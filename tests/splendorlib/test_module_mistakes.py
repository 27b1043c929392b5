"""Each mistake that a student makes in a module is named, and what is only another spelling works."""

from dataclasses import replace
from typing import NamedTuple

import pytest

from gamelab import GameError, Match, Move
from splendorlib import Card, Splendor
from splendorlib.modding import (
    Decision,
    Module,
    ModulePicture,
    ModuleRules,
    Step,
    first,
)
from tests.splendorlib.homemade import SHRINES, THIEF, Relic, Shrine, ShrineRules, Steal, ThiefRules
from widgets import Board


class Loot(NamedTuple):
    gems: tuple = ()


def thief(**members):
    return replace(THIEF, rules=type("Mine", (ThiefRules,), members))


def worded(**members):
    return replace(THIEF, decisions=[type("Mine", (Steal,), members)])


def with_step(step, name="rest", **members):
    return Module("mine", type("Mine", (ModuleRules,), {"steps": lambda self: {name: step}, **members}))


def rest(position, move):
    return position


def rests(position):
    return [Move("rest"), Move("skip")]


def after_purchase(*steps):
    return {"after_purchase": lambda self: steps}


AT_ONCE = {
    "the class for the module": (ThiefRules, r'ThiefRules is a class.*Module\("mine", ThiefRules\)'),
    "a decision that is no class": (replace(THIEF, decisions=["steal"]), "decisions= takes a subclass of"),
    "parts mixed up": (replace(THIEF, text=ModulePicture), "text= takes a subclass of ModuleText"),
    "a misspelt hook": (thief(setup=lambda self, position: position), 'Mine.setup.*mean "set_up"'),
    "a misspelt attribute": (worded(anyorder=True), 'Mine.anyorder.*mean "any_order"'),
    "a hook in another part": (thief(prompt=lambda self, view: ""), "hook of a subclass of Decision"),
    "a forgotten Goal": (thief(meets_goal=lambda self, position, seat: True), "subclass of Goal"),
    "a hook's arguments": (thief(after_purchase=lambda self, position: ()), r"arguments: \(self\)"),
    "a forgotten return": (thief(set_up=lambda self, position: None), "must return Position.*None"),
    "a forgotten set_up": (
        thief(thefts=lambda self, position: position.me.state(Loot).gems),
        "reads the state Loot, which set_up does not add",
    ),
    "a list in a state": (
        thief(set_up=lambda self, position: position.with_each(Loot([]))),
        "list, a set or a dictionary in Loot.gems",
    ),
    "a number for a state": (thief(set_up=lambda self, p: p.with_each(0)), "value of a NamedTuple"),
    "a state that is not made": (thief(set_up=lambda self, p: p.with_each(Loot)), "value of a NamedTuple"),
    "one action as a text": (thief(actions="steal"), r'actions lists names, as in \["steal"\]'),
    "a misspelt action": (thief(actions=["steel"]), 'step "steel".*mean "steal"'),
    "a forgotten action": (thief(actions=()), 'Nothing leads to the step "steal"'),
    "a misspelt step": (worded(step="steel"), 'Mine names the step "steel".*mean "steal"'),
    "no step": (worded(step=""), "needs the name of its step"),
    "no verbs": (replace(THIEF, decisions=[type("Mine", (Decision,), {"step": "steal"})]), "verbs ="),
    "verbs in a list": (worded(verbs=["steal"]), "verbs ="),
    "no ask": (with_step(Step(rest), **after_purchase(("rest",))), '"rest" takes a move, so it needs ask='),
    "an action with no ask": (with_step(Step(rest), actions=["rest"]), "needs ask="),
    "do and ask swapped": (with_step(Step(rests, rest), actions=["rest"]), r"rest must take.*position\)"),
    "a method for a Step": (with_step(rest, actions=["rest"]), "must be a Step"),
    "a flat list of steps": (with_step(Step(rest, rests), **after_purchase("rest")), "a tuple of its own"),
    "a step of Orient's": (
        with_step(Step(rest, rests), "free", actions=["free"]),
        'orient and mine both define the step "free"',
    ),
    "a deck of plain cards": (
        thief(decks=lambda self: {Card: [Card(id="R1", level=1, bonus="red")]}),
        "subclass of ModuleCard or ModuleTile",
    ),
    "an id that is taken": (thief(decks=lambda self: {Shrine: [Shrine(id="A01")]}), '"A01" already means'),
    "a deck with no row": (
        thief(decks=lambda self: {Relic: [Relic(id="R1", level=1, bonus="red")]}),
        'deck "relic", for which rows',
    ),
}


@pytest.mark.parametrize(("module", "says"), AT_ONCE.values(), ids=AT_ONCE)
def test_a_mistake_is_named_as_the_game_is_made(module, says):
    with pytest.raises(GameError, match=says):
        Splendor(modules=["orient", module])


IN_PLAY = {
    "a forgotten return": (thief(steal=lambda self, position, move: None), "must return Position"),
    "a player for a position": (thief(steal=lambda self, position, move: position.me), "return Position"),
    "one move for a list": (thief(thefts=lambda self, position: Move("steal")), r"return list\[Move\]"),
    "another verb": (thief(thefts=lambda self, position: ["rob red"]), 'starts with its name, "steal"'),
    "a list in a player": (
        thief(steal=lambda self, position, move: position.with_me(position.me._replace(tokens=[0] * 6))),
        "Player.tokens",
    ),
    "an unknown step": (thief(steal=lambda self, position, move: first(position, ("flee",))), '"flee"'),
    "an unknown follow-up": (thief(after_action=lambda self, position, action: [("flee",)]), "after_action"),
    "one click for a list": (worded(clicks=lambda self, view, move: "held 1 red"), "must return list"),
}


@pytest.mark.parametrize(("module", "says"), IN_PLAY.values(), ids=IN_PLAY)
def test_a_mistake_is_named_when_its_code_first_runs(module, says):
    game = Splendor(modules=[module])
    with pytest.raises(GameError, match=says):
        match = Match(game.setup("player 2 tokens: 1 red"), seed=1)
        game.words.clicks(match.state.view(0), Move("steal red 2"))
        match.play("steal red 2")


def test_two_goals_are_refused():
    with pytest.raises(GameError, match="ShrineRules and CityRules each say who can win"):
        Splendor(modules=["cities", SHRINES])


def test_a_text_does_for_a_move_and_a_list_for_a_tuple():
    class Resting(ModuleRules):
        def steps(self):
            return {"rest": Step(lambda position, move: position, lambda position: ("rest well", "skip"))}

        def after_action(self, position, action):
            return [["rest"]]

    match = Match(Splendor(modules=[Module("resting", Resting)]), seed=1)
    match.play("take red red")
    assert [(move.verb, move.args) for move in match.state.moves()] == [("rest", ("well",)), ("skip", ())]


def test_a_helper_may_be_named_like_a_hook():
    class Counting(ShrineRules):
        def count(self, player):
            return player.bonuses

        def cards_short(self, position, seat):
            return max(0, 2 - max(self.count(position.players[seat])))

    game = Splendor(modules=[Module("counting", Counting)])
    assert game.goal.cards_short(game.initial(), 0) == 2


def test_one_decision_needs_no_list():
    board = Board(Splendor(modules=[replace(THIEF, decisions=Steal)]).setup("player 2 tokens: 1 red"), seed=1)
    assert ["held 1 red"] in [move["parts"] for move in board.scene["moves"]]
