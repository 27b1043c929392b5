"""What people type, click and load, and what Duel tells them."""

import re
from contextlib import suppress
from random import Random

import pytest

import gamelab
from gamelab import CHANCE, InvalidOption, InvalidPosition, Match
from gamelab.core.presentation import Words
from splendorlib import Duel, DuelCard
from tests.contract.case import cases_of
from tests.splendorlib.duel_helpers import EXPANDED, GAME, duel, expanded, text
from tests.splendorlib.helpers import refusal

BOARD = "wu.gr $kpw. ugrkw ..... ....."


@pytest.mark.parametrize(
    ("move", "words"),
    [
        ("take a1 b1 b2", "That line bends."),
        ("take e1 a2", "That line bends."),
        ("take b1 c1 d1", "The line is broken: c1 is empty."),
        ("take b1 d1", "The line is broken: c1 is empty."),
        ("take a3 c3", "must be next to each other, and this skips b3."),
        ("take a1 a2 a3", "The gold on a2 cannot be part of a line"),
        ("take a1 a3", "The gold on a2 cannot be part of a line"),
        ("take a3 b3 c3 d3", "at most 3"),
        ("take a1 a1", "name each cell once"),
        ("take red", "Name cells of the board"),
        ("take f6", "Name cells of the board"),
        ("privilege a1 b1", "one at a time"),
        ("buy C02", "C02 is not in the market."),
        ("buy A02", "You need 1 more blue, 1 more green, 1 more red and 1 more black."),
        ("steal red", "takes a card's ability"),
        ("return red", "only when you hold more than 10"),
        ("replenush", 'The nearest legal one is "replenish".'),
    ],
)
def test_refusals(move, words):
    state = duel(BOARD, p1_privileges=1)
    assert words in refusal(state, move)
    gamelab.language("pt")
    assert words not in refusal(state, move)


def test_a_follow_up_comes_first():
    assert refusal(duel().play("gold e5"), "take b2").startswith("Not yet. Choose a card to reserve")
    assert "Chance must deal first" in refusal(GAME.start(), "take a1")


@pytest.mark.parametrize(
    ("typed", "move"),
    [
        ("  TAKE B2,a1 , C3", "take a1 b2 c3"),
        ("pegar a3 b2", "take b2 a3"),
        ("Privilégio C2", "privilege c2"),
        ("ouro a2", "gold a2"),
        ("reabastecer", "replenish"),
    ],
)
def test_typing_is_forgiven(typed, move):
    assert duel(BOARD, p1_privileges=1).legal(typed) == move


@pytest.mark.parametrize(
    ("clicks", "words"),
    [
        (["a1"], None),
        (["a3", "c3"], None),
        (["a1", "b1", "b1"], None),
        (["a1", "e3"], None),
        (["a1", "b1", "b2"], "bends"),
        (["b1", "d1"], "broken"),
        (["a1", "a2"], "gold on a2"),
        (["c1"], "c1 is empty"),
        (["privileges 0"], "no privilege"),
        (["deck 1"], "first take a gold"),
        (["A04"], "3 more blue"),
        (["R01"], "not bought"),
    ],
)
def test_clicks_are_explained(clicks, words):
    answer = Words.of(GAME).explain_clicks(duel(BOARD).view(0), clicks)
    assert answer is None if words is None else words in answer


def test_the_story_tells_steps_that_made_no_move():
    match = Match(duel(p1_cards="A09 A14", p1_tokens="2 blue", p2_tokens="1 pearl"), seed=1)
    for move in ("buy A04", "royal R04", "take b2 c2"):
        match.play(move)
    steps = zip(match.states, match.history, match.states[1:], strict=False)
    assert [Words.of(GAME).narrate(before.view(0), move, after.view(0)) for before, move, after in steps] == [
        "Player 1 bought a level 1 white card with 1 crown. It cost 2 blue.",
        "",
        "Player 1 stole 1 pearl. Player 1 gained a royal worth 2 points.",
        "Player 2 took 1 white and 1 blue.",
    ]


def test_the_picture_reads_out_the_three_races():
    picture = expanded(p1_cards="C03 B08", p1_royals="R11")._repr_svg_()
    assert re.findall(r"Player 1: (\d+ of \d+ [\w ]+)", picture) == [
        "6 of 20 points",
        "3 of 9 crowns",
        "5 of 10 in one colour",
    ]


def test_chance_supplies_what_a_position_leaves_out():
    assert GAME.setup("player 2 privileges: 1") == GAME.start()
    view = Match(
        EXPANDED.setup("jogador 1 cartas: a05 a27 = branco\njogador 1 fichas: 2 pérolas"), 1
    ).state.view(0)
    assert (len(view.board), len(view.market), len(view.royals), len(view.counterfeiters)) == (25, 12, 4, 3)
    assert (view.me.colour_points["white"], view.me.tokens["pearl"]) == (2, 2)


@pytest.mark.parametrize(
    ("lines", "words"),
    [
        ({"board_1": "red red"}, "Line 1: A row of the board has 5 cells"),
        ({"board_1": "rde - - - -"}, 'Did you mean "red"'),
        ({"board_1": "glass - - - -"}, 'not "glass"'),
        ({"p1_tokens": "3 pearl"}, "1 pearl too many"),
        ({"bag": "1 red"}, "The bag holds what is not"),
        ({"p1_privileges": 2, "p2_privileges": 2}, "only 3 privileges"),
        ({"p1_cards": "A05 A26"}, "as in A26=red"),
        ({"p1_cards": "A26=red"}, "no card of that colour"),
        ({"p1_cards": "A05=red"}, "no joker"),
        ({"p1_cards": "A01"}, "two places"),
        ({"p1_reserved": "A10 A11 A12 A13"}, "at most 3"),
        ({"p1_reserved": "(A10"}, "in brackets"),
        ({"p2_tokens": "4 red, 4 black, 3 white"}, "at most 10 tokens"),
        ({"p2_cards": "C02 B04 C13 B24 A30", "next": "action, return, end"}, "won already"),
        ({"next": "over"}, "not over"),
        ({"next": "action"}, "A whole turn is"),
        ({"next": "pay A01, return, end"}, '"pay A01" cannot come here'),
        ({"next": "copy, return, end"}, '"copy" cannot come here'),
        ({"used": "replenish replenish"}, "that often"),
    ],
)
def test_impossible_positions(lines, words):
    with pytest.raises(InvalidPosition, match=re.escape(words)):
        GAME.setup(text(**lines))


@pytest.mark.parametrize("case", cases_of("duel")[:3], ids=lambda case: case.name)
def test_a_damaged_position_is_refused_or_can_be_played(case):
    rng, game, played = Random(0), case.game, 0
    texts = [state.to_text().splitlines() for state in case.states(300)]
    steps = [*game.kinds, "pay A01", "discount F01", "draw 1", "peek 1", "more any 2", "spend F09", ""]
    for _trial in range(250):
        lines = {line.partition(":")[0]: line for line in [*rng.choice(texts), rng.choice(rng.choice(texts))]}
        if rng.random() < 0.7:
            lines["next"] = "next: " + ", ".join(
                [*rng.choices(steps, k=rng.randint(1, 2)), *game.turn_steps()[rng.randint(0, 1) :]]
            )
        with suppress(InvalidPosition):
            state = game.setup("\n".join(lines.values()))
            played += 1
            for _move in range(6):
                if not state.outcome:
                    view = state.view(None if state.to_move == CHANCE else state.to_move)
                    assert state.to_move == CHANCE or Words.of(game).prompt(view)
                    state = state.play(rng.choice(state.moves()))
                    assert case.components(state)
    assert played > 25


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"players": 3}, "exactly two"),
        ({"crown_target": 0}, "crown_target must be"),
        ({"counterfeiters": "yes"}, "True or False"),
        ({"counterfeiter": True}, 'Did you mean "counterfeiters"'),
        ({"cards": [{"id": "R01", "level": 1, "bonus": "red"}]}, "Two pieces"),
        ({"cards": [{"id": "F01", "level": 1, "bonus": "red"}], "counterfeiters": True}, "Two pieces"),
        ({"cards": [{"id": "X", "level": 1, "bonus": "pearl"}]}, "Unknown bonus"),
        ({"cards": [{"id": "X", "level": 1, "bonus": "red", "ability": "fly"}]}, "Unknown ability"),
        ({"cards": [{"id": "X", "level": 1, "bonus": "joker", "bonus_count": 2}]}, "bonus_count"),
        ({"cards": [{"id": "X", "level": 1, "bonus": "none", "ability": "take_matching"}]}, "no colour"),
    ],
)
def test_impossible_house_rules(options, words):
    with pytest.raises(InvalidOption, match=words):
        Duel(**options)


def test_a_deck_from_a_spreadsheet(tmp_path):
    sheet = tmp_path / "cartas.csv"
    sheet.write_text(
        "id;nível;bonus;bonus_count;pontos;crowns;ability;branco;azul;verde;vermelho;preto;pérola\n"
        "A1;1;Rubi;2;;6;;;;;;;\n"
        "F09;2;curinga;1;3,0;;Extra turn;;;;;;1\n",
        encoding="utf-8",
    )
    game = Duel(cards=sheet)
    assert game.card["F09"] == DuelCard(
        id="F09", level=2, bonus="joker", points=3, ability="extra_turn", cost={"pearl": 1}
    )
    match = Match(game, seed=1)
    for move in ("buy a1", "royal R01", "royal R03"):  # six crowns cross both thresholds
        match.play(move)
    assert Match.from_text(match.to_json()).state.view(0).me.points == 5
