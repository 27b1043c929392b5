"""Every rule of Duel without its expansion, each on a position set up for it."""

from collections import Counter

import pytest

from gamelab import CHANCE, Match, Outcome
from splendorlib import Duel
from splendorlib.duel.grid import CELLS, LINES, lines_within
from tests.splendorlib.duel_helpers import GAME, duel, held, play, privileges
from tests.splendorlib.helpers import moves, refusal

GEMS = ["white", "blue", "green", "red", "black"]
FILL_ORDER = "17 18 19 20 21  16 5 6 7 22  15 4 1 8 23  14 3 2 9 24  13 12 11 10 25"
FULL = "wwwwu uuugg ggrrr rkkkk pp$$$"


@pytest.mark.parametrize(
    ("level", "totals"),
    [
        (1, [30, 29, 11, 6, 26, 22, 22, 26, 26, 10]),
        (2, [24, 28, 37, 9, 26, 38, 38, 26, 26, 14]),
        (3, [13, 12, 44, 13, 29, 21, 21, 29, 29, 5]),
    ],
)
def test_the_cards_add_up(level, totals):
    rows = [
        (1, c.bonus_count, c.points, c.crowns, *c.cost.values())
        for c in GAME.card.values()
        if c.level == level
    ]
    assert [sum(column) for column in zip(*rows, strict=True)] == totals


def test_the_cards_are_symmetric_in_colour():
    cards = GAME.card.values()
    assert Counter(card.bonus for card in cards) == dict.fromkeys(GEMS, 11) | {"joker": 9, "none": 3}
    abilities = Counter(card.ability for card in cards)
    assert abilities == {"none": 46, "extra_turn": 6, "take_matching": 5, "privilege": 5, "steal": 5}
    patterns = Counter(
        (c.points, c.crowns, c.ability, *(c.cost[GEMS[(GEMS.index(c.bonus) + n) % 5]] for n in range(5)))
        for c in cards
        if c.bonus in GEMS
    )
    assert set(patterns.values()) == {5}


def test_setting_up():
    match = Match(GAME, seed=1)
    deals, draws = match.history[:12], match.history[12:]
    assert "".join(deal.args[0][0] for deal in deals) == "AAAAABBBBCCC"
    assert Counter(draw.args[0] for draw in draws) == dict.fromkeys(GEMS, 4) | {"pearl": 2, "gold": 3}
    view = match.state.view(0)
    assert view.board == {
        c: draws[int(n) - 1].args[0] for c, n in zip(CELLS, FILL_ORDER.split(), strict=True)
    }
    assert (view.to_move, privileges(match.state), view.privileges, view.bag.total()) == (0, (0, 1), 2, 0)
    assert [(royal.points, royal.ability) for royal in view.royals] == [
        (3, "none"),
        (2, "extra_turn"),
        (2, "privilege"),
        (2, "steal"),
    ]
    assert (view.deck_sizes, len(view.market), view.bank["pearl"]) == ({1: 25, 2: 20, 3: 10}, 12, 2)
    assert view.nobles == view.royals


def test_a_board_of_gems_offers_145_shapes():
    takes = lines_within([True] * 25)
    assert Counter(len(take.args) for take in takes) == {1: 25, 2: 72, 3: 48}
    assert {"take c1 b2 a3", "take b1 a2", "take c5 d5 e5"} <= set(takes)
    assert "take e1 a2" not in takes


def test_only_lines_without_gold_or_gaps_are_offered():
    state = duel(FULL)
    assert set(moves(state, "take")) == {t for t in LINES if not {"c5", "d5", "e5"} & set(t.args)}
    assert moves(duel("w$u.g ..... ..... ..... ....."), "take") == ["take a1", "take c1", "take e1"]


def test_taking_leaves_the_cells_empty():
    state = play(duel(FULL), "take c1 b2 a3")
    assert held(state) == {"white": 1, "blue": 1, "green": 1}
    assert set(CELLS) - set(state.view(0).board) == {"c1", "b2", "a3"}
    assert (state.to_move, state.turn) == (1, 1)


@pytest.mark.parametrize(
    ("take", "gift"),
    [("a1 b1 c1", 1), ("a1 b1", 0), ("c1 d1 e1", 0), ("a5 b5", 1), ("a4 a5", 0)],
)
def test_three_alike_or_both_pearls_give_a_privilege(take, gift):
    assert privileges(play(duel(FULL), f"take {take}")) == (0, gift)


def test_both_pearls_with_a_third_token_give_just_one():
    assert privileges(play(duel("prp.. ..... ..... ..... ....."), "take a1 b1 c1")) == (0, 1)


@pytest.mark.parametrize(
    ("before", "after"), [((1, 1), (1, 2)), ((2, 1), (1, 2)), ((3, 0), (2, 1)), ((0, 3), (0, 3))]
)
def test_a_privilege_comes_from_the_supply_or_else_from_the_other_player(before, after):
    state = duel(FULL, p1_privileges=before[0], p2_privileges=before[1])
    assert privileges(play(state, "take a1 b1 c1")) == after


def test_spending_privileges():
    state = play(duel(FULL, p1_privileges=3), "privilege a5", "privilege b5")
    assert (held(state), privileges(state), state.view(0).privileges) == ({"pearl": 2}, (1, 0), 2)
    assert (state.to_move, state.turn) == (0, 0)
    assert len(moves(state, "privilege")) == 20
    assert "cannot take gold" in refusal(state, "privilege e5")
    assert refusal(state, "privilege a5") == "a5 is empty."
    assert refusal(play(state, "privilege a1"), "privilege b1") == "You have no privilege to spend."


def test_replenishing_follows_the_spiral_until_the_bag_is_empty():
    state = play(duel("wwwwu uuugg gg.rr r..kk pp$$$", p1_privileges=1, p2_tokens="1 black"), "replenish")
    assert dict(state.chances()) == {"draw red": 0.5, "draw black": 0.5}
    state = play(state, "draw black")
    assert state.chances() == (("draw red", 1),)
    assert refusal(state, "draw blue") == "The bag holds no blue token."
    state = play(state, "draw red")
    board = state.view(0).board
    assert (board["c3"], board["c4"], "b4" in board) == ("black", "red", False)
    assert (state.to_move, privileges(state)) == (0, (1, 1))
    assert refusal(state, "privilege a1") == "Privileges are spent before replenishing, never after it."
    assert refusal(state, "replenish") == "You may replenish only once in a turn."
    assert moves(play(state, "take a1", "take b1"), "privilege")


def test_draws_are_weighted_by_the_bag():
    odds = dict(duel().play("replenish").chances())
    assert (odds["draw red"], odds["draw white"], odds["draw gold"]) == (4 / 21, 3 / 21, 2 / 21)
    assert "bag is empty" in refusal(duel(FULL), "replenish")


def test_a_forced_replenish_is_explicit():
    state = duel("$.... ..... ..... ..... .....", p1_reserved="C02 C03 C04", p1_privileges=1)
    assert state.moves() == ("replenish",)
    assert "only when" in refusal(state, "pass")
    assert privileges(play(state, "replenish")) == (1, 1)
    assert duel("$.... ..... ..... ..... .....").moves() == ("replenish", "gold a1")


def test_the_dead_end_is_passed_and_the_discard_restocks_the_bag():
    state = duel(
        "kk$$. ..... ..... ..... .....",
        market_1="A10", market_2="B01", market_3="C11",
        deck_1="none", p1_reserved="C02 C03 C04", p1_privileges=2,
        p1_tokens="4 white, 4 green, 2 pearl", p2_tokens="4 blue, 4 red, 2 black",
        deck_2="none", deck_3="none",
    )  # fmt: skip
    state = play(state, "privilege a1", "privilege b1")
    assert state.moves() == ("replenish",)
    state = play(state, "replenish", "draw gold")
    assert state.moves() == ("pass",)
    state = play(state, "pass", "return white", "return green")
    assert (state.to_move, state.view(1).bag.total()) == (1, 2)
    assert "replenish" in state.moves()


def test_reserving_takes_a_chosen_gold_and_then_a_card():
    state = duel(FULL)
    assert moves(state, "gold") == ["gold c5", "gold d5", "gold e5"]
    assert "first take a gold" in refusal(state, "reserve A01")
    state = play(state, "gold d5")
    assert len(moves(state, "reserve")) == len(state.moves()) == 15
    after = play(state, "reserve B03", "deal B09")
    assert (held(after), "d5" in after.view(0).board, privileges(after)) == ({"gold": 1}, False, (0, 0))
    assert after.position.market[1] == ("B01", "B02", "B09", "B21")
    assert after.view(1).players[0].reserved[0].id == "B03"
    blind = play(state, "reserve deck 3", "deal C05")
    unseen = blind.view(1).players[0].reserved[0]
    assert (unseen.id, unseen.level, blind.view(0).me.reserved[0].id) == (None, 3, "C05")
    assert blind.view(1).deck_sizes == blind.view(0).deck_sizes == {1: 25, 2: 20, 3: 9}


def test_reserving_needs_a_gold_and_room():
    assert "no gold on the board" in refusal(duel("w.... ..... ..... ..... ....."), "reserve A01")
    assert "which is the limit" in refusal(duel(p1_reserved="C02 C03 C04"), "gold e5")
    assert refusal(duel(), "gold b2") == "There is no gold on b2."


def test_an_empty_deck_leaves_its_slot_empty():
    state = play(duel(deck_1="none"), "gold e5")
    assert refusal(state, "reserve deck 1") == "Deck 1 is empty."
    state = play(state, "reserve A02")
    assert (state.to_move, state.position.market[0][1]) == (1, "")


def test_paying_is_a_choice_and_goes_to_the_bag():
    state = duel(p1_tokens="3 blue, 1 gold")
    paying = play(state, "buy A04")
    assert paying.moves() == ("pay blue blue blue", "pay blue blue gold")
    assert "Pay exactly 3 blue" in refusal(paying, "pay blue blue blue gold")
    after = play(paying, "pay gold blue blue", "deal A09")
    assert (held(after), after.view(0).me.bonuses["white"], after.view(0).me.crowns) == ({"blue": 1}, 1, 1)
    assert after.view(0).bag.total() == state.view(0).bag.total() + 3
    assert after.view(0).board == state.view(0).board
    assert duel(game=Duel(auto_pay=True), p1_tokens="3 blue, 1 gold").play("buy A04").to_move == CHANCE


def test_bonuses_never_discount_a_pearl_but_gold_pays_for_one():
    owned = {"p1_cards": "B05 B09"}
    assert refusal(duel(**owned), "buy A01") == "You need 1 more pearl."
    assert held(play(duel(**owned, p1_tokens="1 gold"), "buy A01")) == {}


def test_a_reserved_card_can_be_free_and_is_not_replaced():
    state = play(duel(p1_cards="B09 A12", p1_reserved="(A09)"), "buy A09")
    assert (state.to_move, state.view(1).players[0].reserved, state.view(1).players[0].crowns) == (1, (), 1)


def test_an_extra_turn_is_a_whole_turn_after_the_discard():
    state = duel(p1_cards="B05 B09", p1_tokens="4 red, 4 black, 2 pearl", p1_privileges=3)
    state = play(state, "privilege b2", "privilege c2", "buy A01", "deal A09")
    assert state.moves()[0].verb == "return"
    state = play(state, "return red")
    assert (state.to_move, state.turn) == (0, 1)
    assert {"privilege d2", "replenish"} <= set(state.moves())
    assert play(state, "take d2", "return red").to_move == 1


@pytest.mark.parametrize(
    ("row", "asked", "gained"), [("w.w..", True, 1), ("w.u..", False, 1), ("u....", False, 0)]
)
def test_take_matching(row, asked, gained):
    state = play(duel(f"{row} ..... ..... ..... .....", p1_tokens="2 red, 2 black"), "buy A03", "deal A09")
    if asked:
        assert state.moves() == ("lift a1", "lift c1")
        state = play(state, "lift c1")
    assert (state.to_move, state.view(0).me.tokens["white"]) == (1, gained)


@pytest.mark.parametrize(("before", "after"), [((0, 0), (1, 0)), ((1, 2), (2, 1)), ((3, 0), (3, 0))])
def test_the_privilege_ability(before, after):
    state = duel(
        "u.... ..... ..... ..... .....",
        p1_tokens="4 white, 2 black, 1 pearl",
        p1_privileges=before[0],
        p2_privileges=before[1],
    )
    assert privileges(play(state, "buy B03", "deal B09")) == after


def test_stealing():
    def bought(tokens):
        return play(
            duel("w.... ..... ..... ..... .....", p1_tokens="4 blue, 3 red", p2_tokens=tokens),
            "buy B02",
            "deal B09",
        )

    state = bought("1 green, 1 pearl, 1 gold")
    assert state.moves() == ("steal green", "steal pearl")
    assert refusal(state, "steal gold") == "Gold cannot be stolen."
    state = play(state, "steal pearl")
    assert (held(state), held(state, 1)) == ({"pearl": 1}, {"green": 1, "gold": 1})
    assert held(bought("2 green")) == {"green": 1}
    assert (held(bought("2 gold")), bought("2 gold").to_move) == ({}, 1)


def test_a_joker_becomes_one_bonus_of_a_colour_that_is_owned():
    state = play(duel(p1_cards="B05 A14", p1_tokens="4 black, 1 pearl"), "buy A27", "deal A09")
    assert state.moves() == ("copy blue", "copy green")
    assert refusal(state, "copy red") == "A joker must copy a bonus that you own: blue and green."
    me = play(state, "copy blue").view(0).me
    assert (me.bonuses["blue"], me.colour_points["blue"], me.points, me.crowns) == (3, 2, 2, 1)


def test_a_joker_needs_something_to_pair_with():
    state = duel(p1_cards="A30", p1_royals="R01", p1_reserved="A05", p1_tokens="4 black, 1 pearl")
    assert "you have none yet" in refusal(state, "buy A27")
    assert "reserve A27" in state.play("gold e5").moves()


def test_the_joker_with_an_extra_turn():
    state = play(duel(p1_cards="B13 A17 A18", p1_tokens="4 red"), "buy C12", "deal C05")
    assert (state.to_move, state.turn, state.view(0).me.colour_points["red"]) == (0, 1, 4)


@pytest.mark.parametrize(
    ("owned", "royal"),
    [
        ("A09", False),
        ("A09 A14", True),
        ("A09 A14 A19", False),
        ("C03 C05 A09", True),
        ("C03 C05 C07 C09", False),
    ],
)
def test_royals_come_at_3_and_6_crowns(owned, royal):
    state = play(duel(p1_cards=owned, p1_tokens="3 blue"), "buy A04", "deal A10")
    assert bool(moves(state, "royal")) == royal


def test_each_royal():
    state = duel(p1_cards="A09 A14", p1_tokens="2 blue", p2_tokens="1 red, 1 pearl")
    assert "not bought" in refusal(state, "buy R01")
    state = play(state, "buy A04", "deal A10")
    plain = play(state, "royal R01")
    assert (plain.view(0).me.points, plain.view(0).me.colour_points.total(), plain.to_move) == (3, 0, 1)
    assert [royal.id for royal in plain.view(0).royals] == ["R02", "R03", "R04"]
    assert play(state, "royal R02").to_move == 0
    assert privileges(play(state, "royal R03")) == (1, 0)
    assert held(play(state, "royal R04", "steal pearl")) == {"pearl": 1}


def test_the_whole_order_of_a_purchase():
    state = duel(
        "u.... ..... ..... ..... .....",
        p1_cards="A09 B09", p1_tokens="4 green, 1 pearl, 1 gold", p2_tokens="1 red, 1 black",
    )  # fmt: skip
    state = play(
        state,
        "buy B21",
        "pay green green green green pearl",
        "deal B10",
        "copy blue",
        "royal R04",
        "steal red",
    )
    assert (state.to_move, held(state)) == (1, {"red": 1, "gold": 1})


def test_the_token_limit():
    state = play(duel(p1_tokens="4 red, 4 black, 1 pearl, 1 gold"), "take b2 c2 d2")
    assert [move.args[0] for move in state.moves()] == [*GEMS, "pearl", "gold"]
    assert refusal(state, "return red red") == "Give back one token at a time."
    state = play(state, "return gold", "return white", "return red")
    assert (state.to_move, state.view(0).me.tokens.total()) == (1, 10)


@pytest.mark.parametrize(
    ("cards", "buy", "reason", "score"),
    [
        ("C13 B24 A30 C04 A10", "A05", "points", 20),
        ("C03 C05 C07 C09 A09", "A04", "crowns", 12),
        ("C02 B04 B03 A28=white", "A05", "colour", 10),
        ("C02 B04 B03 A28=white C13 C04", "A05", "points", 20),
        ("C13 B24 A30 C04", "A05", None, 19),
        ("C02 B04 B03 A30 A10 A28=blue", "A05", None, 14),
    ],
)
def test_victories(cards, buy, reason, score):
    state = duel(
        "w.... ..... ..... ..... .....",
        market_1=buy, deck_1="none", market_2="", deck_2="none",
        p1_cards=cards, p1_tokens="3 blue, 2 green, 3 red", p2_cards="C06 C08 C10 B07 B11",
    )  # fmt: skip
    state = play(state, f"buy {buy}")
    assert state.view(0).me.points == score
    assert state.outcome == (reason and Outcome((0,), (score, 16), reason))


def test_the_winner_still_discards_and_gets_no_extra_turn():
    state = duel(
        game=Duel(target=4), p1_cards="B05 B09 A09 A14", p1_tokens="4 red, 4 black, 1 blue", p1_privileges=3
    )
    state = play(state, "privilege b2", "privilege d2", "buy A04", "deal A10", "royal R02")
    assert (state.outcome, state.moves()[0].verb) == (None, "return")
    state = play(state, "return red")
    assert (state.outcome.winners, state.turn) == ((0,), 1)


@pytest.mark.parametrize(
    ("rule", "reason"),
    [({"target": 2}, "points"), ({"crown_target": 1}, "crowns"), ({"colour_target": 2}, "colour")],
)
def test_thresholds_are_house_rules(rule, reason):
    state = duel(game=Duel(**rule), turn=1, p2_reserved="B04", p2_tokens="2 green, 2 red, 2 black, 1 pearl")
    assert play(state, "buy B04").outcome == Outcome((1,), (0, 2), reason)


def test_the_articles_readings():
    game = Duel.as_in_article()
    assert game == Duel(free_order=True, privilege_takes_gold=True) != Duel.as_in_article(free_order=False)
    state = duel("wwwwu uuugg gg.rr rkkkk pp$$$", game=game, p1_privileges=2)
    state = play(state, "replenish", "draw red", "privilege e5", "take a1")
    assert {move.verb for move in state.moves()} == {"privilege", "done"}
    assert play(state, "done").to_move == 1
    assert held(play(state, "privilege a5")) == {"white": 1, "pearl": 1, "gold": 1}
