"""Duel is built from parts: a power is one record, and a module is a value with hooks."""

from dataclasses import replace
from typing import NamedTuple

import pytest

from gamelab import InvalidOption, decks, simulate
from gamelab.core.presentation import Words
from gamelab.core.steps import Step
from splendorlib import Duel
from splendorlib.common.card_powers import CardPower
from splendorlib.common.module import Module
from splendorlib.common.powers import COPY
from splendorlib.duel import powers
from splendorlib.duel.counterfeiters.state import Discounts, Use
from splendorlib.duel.hooks import ModuleRules
from splendorlib.duel.text import ModuleText
from tests.splendorlib.duel_helpers import EXPANDED, GAME, duel, expanded, held, play, privileges
from tests.splendorlib.helpers import refusal

ICON = '<path d="M0 0H9"/>'


def test_a_power_made_of_existing_steps_is_one_record(monkeypatch):
    steps = (("steal",), ("privilege",))
    power = CardPower("raid", "Steal, and gain.", icon=ICON, steps=steps, appeal=90, spellings="saque")
    monkeypatch.setitem(powers.POWERS, power.name, power)
    game = GAME.with_deck([replace(c, ability="raid") if c.id == "A04" else c for c in GAME.deck_list()])
    state = duel(game=game, p1_tokens="3 blue, 1 green, 1 red, 1 black", p2_tokens="1 pearl, 1 red")

    after = play(state, "buy A04", "deal A09", "steal pearl")
    assert held(after)["pearl"] == 1 and privileges(after) == (1, 0)
    assert ICON in state._repr_svg_() and power.text in game.card["A04"].describe()
    assert power.text in [piece.note for pile in game.kit().piles for piece in pile.pieces]
    assert decks.load(GAME, decks.to_bytes(game, "csv").replace(b"raid", b"Saque")) == game
    appeals = [each.strategy.appeal(state.position.me, "A04", (200, 220, 80)) for each in (game, GAME)]
    assert appeals[0] - appeals[1] == pytest.approx(90)


def test_a_power_that_acts_on_a_colour_needs_a_bonus(monkeypatch):
    power = replace(powers.POWERS["take_matching"], name="take_two", steps=(("take_matching",),) * 2)
    monkeypatch.setitem(powers.POWERS, power.name, power)
    with pytest.raises(InvalidOption, match="no colour for take_two"):
        replace(GAME.card["A30"], ability="take_two")


def test_the_joker_is_the_copy_power_and_its_step_names_no_card():
    assert COPY.text in GAME.card["A27"].describe() and COPY.icon in GAME.card["A27"].face()
    state = play(duel(p1_cards="A05 A10", p1_tokens="4 black, 1 pearl"), "buy A27", "deal A09")
    assert "next: copy, return, end" in state.to_text()


class Turns(NamedTuple):
    count: int = 0


class Impatience(ModuleRules):
    """Each of a player's turns lowers the points that they need by one."""

    def set_up(self, position):
        return position.with_each(Turns())

    def steps(self):
        return {"tick": Step(lambda p: p.with_me(p.me.with_state(Turns(p.me.state(Turns).count + 1))))}

    def turn_steps(self, steps):
        return (*steps[:-1], "tick", steps[-1])

    def goals(self, player, goals):
        return goals[0] - player.state(Turns).count, *goals[1:]


class TurnsText(ModuleText):
    def player_lines(self, player):
        return {"turns": player.state(Turns).count}

    def read_player(self, fields, ids, who, player):
        return player.with_state(Turns(fields.number(f"{who} turns")))


class ImpatientDuel(Duel):
    def chosen_modules(self):
        return [*super().chosen_modules(), Module("impatience", Impatience, text=TurnsText)]


@pytest.mark.parametrize("counterfeiters", [False, True])
def test_another_module_plays_with_or_without_the_counterfeiters(counterfeiters):
    game = ImpatientDuel(counterfeiters=counterfeiters)
    assert play(duel(game=game, p1_cards="A30", p1_turns=15), "take b2").outcome is None
    assert play(duel(game=game, p1_cards="A30", p1_turns=16), "take b2").outcome.winners == (0,)
    end = simulate(game, "random", games=1, seed=1).match(0).state
    assert end.outcome.reason == "points" and end.turn < 40


def test_discounts_are_state_of_their_own_and_are_written_among_the_uses():
    state = expanded(p1_counterfeiters="F07", p1_tokens="3 blue, 2 glass", used="replenish")
    state = play(state, "buy A04", "use F07 blue")
    assert state.position.used == ("replenish",)
    assert state.position.state(Discounts) == Discounts((Use("F07", "blue"),))
    assert "used: replenish F07=blue" in state.to_text()
    assert play(state, "done").position.state(Discounts) == Discounts()


def test_a_deck_line_with_nothing_after_its_colon_counts_as_left_out():
    assert duel(deck_1="") == duel() != duel(deck_1="none")


def test_without_the_expansion_a_view_has_no_counterfeiters():
    view = duel().view(0)
    assert (view.counterfeiters, view.powers) == ((), ((), ()))


def test_a_refusal_names_the_step_that_waits():
    looking = play(expanded(p1_counterfeiters="F12", p1_tokens="2 glass"), "take b2", "use F12")
    assert refusal(looking, "claim F01") == "Not yet. Choose a deck to look into."
    picking = play(looking, "look deck 1", "deal A09", "deal A10", "deal A11")
    answer = Words.of(EXPANDED).explain_clicks(picking.view(0), ["deck 1"])
    assert answer == "Choose one of these cards to reserve."


def test_the_wrong_verb_for_chance_gets_the_nearest_move():
    assert 'The nearest legal one is "draw ' in refusal(duel().play("replenish"), "deal A09")
