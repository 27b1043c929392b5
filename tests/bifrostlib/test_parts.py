"""The game is the rules, and its words, picture, strategy and advice stand beside it."""

import pickle

from bifrostlib import Bifrost
from bifrostlib.rules.battle import Battle
from bifrostlib.rules.position import Position
from bifrostlib.rules.steps import RULES
from bifrostlib.words import STEP_WORDS
from gamelab.core.presentation import Artist, Words
from tests.bifrostlib.battles import battle, play


def test_the_words_and_the_artist_are_objects_beside_the_rules():
    game = Bifrost()
    assert not isinstance(game, Words | Artist)
    assert Words.of(game) is game.words and Artist.of(game) is game.artist


def test_a_game_that_has_spoken_and_drawn_is_sent_as_its_options_alone():
    state = battle("fehu thor")
    game, view = state.game, state.view(0)
    assert game.reasons(view, state.legal("play fehu")) and game.evaluate(state.position) and view.picture()
    assert pickle.dumps(game) == pickle.dumps(Bifrost(players=3))


def test_every_step_that_takes_a_move_has_words():
    assert set(STEP_WORDS) == {name for name, rule in RULES.items() if rule.step.ask}


def test_a_working_copy_keeps_every_field_in_its_place():
    position = Position(*Position._fields)
    copy = Battle(Bifrost(), position)
    assert [getattr(copy, name) for name in Position._fields] == list(position) == list(copy.position())


def test_a_label_written_in_a_subclass_reaches_the_coach():
    class Loud(Bifrost):
        def label(self, view, move):
            return self.words.label(view, move).upper()

    state = Loud(players=2).setup("hand 0: fehu thor\nhand 1: sif")
    assert state.game.phrase(state.view(0), state.legal("play fehu")) == "PLAY FEHU"


def test_every_move_of_chance_has_a_label():
    revealing = play(battle("laguz thor"), "play laguz")
    racing = play(battle("thor odin loki idunn sif"), "lay 0")
    for state, move in ((revealing, "deal thor"), (racing, "lay 1")):
        assert state.game.words.label(state.view(None), state.legal(move)) == move
