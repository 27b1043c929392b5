"""Every card and ruling of The Counterfeiters."""

from collections import Counter
from itertools import product
from random import Random

import pytest

from gamelab import CHANCE, Match
from splendorlib.duel.counterfeiters.cards import COUNTERFEITER
from tests.splendorlib.duel_helpers import EXPANDED, expanded, held, play, privileges
from tests.splendorlib.helpers import moves, refusal

BARE = "w.... ..... ..... ..... ....."
DISCOUNTS = {"p1_counterfeiters": "F01 F02 F03 F04 F05 F06 F07 F08", "counterfeiters": "F09 F10 F17"}


def claiming(royal, *board, **lines):
    """Seat 0 reaches 3 crowns, and chooses this royal."""
    table = {"royals": f"{royal} R01", "p1_cards": "A09 A14", "p1_tokens": "2 blue"}
    return play(expanded(*board, **table | lines), "buy A04", "deal A10", f"royal {royal}")


def test_the_tables_add_up():
    total = sum((Counter(card.cost) for card in COUNTERFEITER.values()), Counter())
    assert list(map(total.get, EXPANDED.palette.names)) == [4, 4, 4, 4, 4, 5, 26, 2]
    assert len({card.ability for card in COUNTERFEITER.values()}) == 17
    assert [royal.points for royal in EXPANDED.royal.values()] == [3, 2, 2, 2, 2, 1, 1, 1, 1, 1, 1, 0]


def test_setting_up():
    match = Match(EXPANDED, seed=1)
    assert "".join(move.args[0][0] for move in match.history[:19]) == "AAAAABBBBCCCFFFRRRR"
    view = match.state.view(0)
    assert (len(match.history), len(view.board), view.bag.total(), len(view.counterfeiters)) == (44, 25, 4, 3)
    assert view.bag["glass"] + view.bank["glass"] == 4
    assert refusal(match.state, "replenish") == "The board is full."
    match.play(moves(match.state, "take")[0])
    match.play("replenish")
    assert (len(match.state.view(1).board), match.state.view(1).bag.total()) == (25, 3)


def test_glass_moves_like_a_gem():
    state = expanded("xxx.. ..... ..... ..... .....", p1_privileges=1)
    assert privileges(play(state, "take a1 b1 c1")) == (1, 1)
    assert privileges(play(state, "privilege c1", "take a1 b1")) == (0, 0)
    assert held(claiming("R04", p2_tokens="1 glass")) == {"glass": 1}
    assert "buy A04" not in expanded(p1_tokens="2 blue, 4 glass").moves()


def test_buying_a_counterfeiter():
    state = play(expanded(p1_cards="A05", p1_tokens="1 white, 1 gold"), "buy F01")
    assert len(state.chances()) == 14
    view = play(state, "deal F05").view(0)
    assert [card.id for card in view.counterfeiters + view.powers[0]] == ["F05", "F09", "F17", "F01"]
    assert (view.me.tokens.total(), view.me.bonuses.total(), len(view.me.cards), view.to_move) == (0, 1, 1, 1)
    assert refusal(expanded().play("gold e5"), "reserve F01") == "A counterfeiter cannot be reserved."


def test_an_affordable_counterfeiter_saves_a_forced_replenish():
    state = expanded("..... ..... ..... ..... .....", p1_tokens="2 white, 1 glass")
    assert state.moves() == ("replenish", "buy F01")


def test_a_named_gold_must_be_real_and_cannot_also_be_wild():
    assert "real gold" in refusal(expanded(p1_tokens="4 glass"), "buy F09")
    assert refusal(expanded(p1_tokens="2 glass, 1 gold"), "buy F09") == "You need 1 more glass."
    state = play(expanded(p1_tokens="3 glass, 2 gold"), "buy F09")
    assert state.moves() == ("pay glass glass glass gold", "pay glass glass gold gold")


@pytest.mark.parametrize(
    ("power", "colour", "card"),
    [
        ("F01", "white", "A24"),
        ("F02", "blue", "A04"),
        ("F03", "green", "A09"),
        ("F04", "red", "A14"),
        ("F05", "black", "A19"),
    ],
)
def test_a_fake_gem_is_worth_two_up_to_twice(power, colour, card):
    table = {"market_1": card, "deck_1": "none", "counterfeiters": "F09 F10 F17", "p1_counterfeiters": power}
    state = play(expanded(**table, p1_tokens=f"1 {colour}, 4 glass"), f"buy {card}")
    assert state.moves() == (f"use {power} {colour}", "done")  # the first use was the only way on
    assert held(play(state, "done")) == {"glass": 3}
    assert held(play(state, f"use {power}")) == {colour: 1, "glass": 2}


def test_a_discount_has_its_limit():
    table = {"p1_counterfeiters": "F05", "p1_cards": "A05"}
    assert "cannot make up" in refusal(expanded(**table, p1_tokens="4 glass, 3 black"), "buy C11")
    assert held(play(expanded(**table, p1_tokens="4 glass, 4 black"), "buy C11")) == {"glass": 2}


def test_fake_pearl_any_and_triple():
    assert held(play(expanded(p1_counterfeiters="F06", p1_tokens="2 blue, 2 green, 2 glass"), "buy A01")) == {
        "glass": 1
    }
    state = play(expanded(p1_counterfeiters="F07", p1_tokens="1 red, 1 black, 3 glass"), "buy A03")
    assert state.moves() == ("use F07 red", "use F07 black")
    both = play(expanded(p1_counterfeiters="F07 F08", p1_tokens="1 red, 1 black, 2 glass"), "buy A03")
    assert "could not pay the rest" in refusal(both, "use F08 red")
    assert held(play(state, "use F07 red")) == {"glass": 1}
    assert (
        "buy A01" not in expanded(p1_counterfeiters="F07 F08", p1_tokens="2 blue, 2 green, 4 glass").moves()
    )
    assert held(play(expanded(p1_counterfeiters="F08", p1_tokens="2 glass"), "buy A04")) == {}
    assert "buy A02" not in expanded(p1_counterfeiters="F08", p1_tokens="4 glass, 1 red, 1 black").moves()


def test_gold_may_fuel_a_discount():
    state = play(expanded(p1_counterfeiters="F02", p1_tokens="1 blue, 1 gold"), "buy A04")
    assert (state.to_move, held(state)) == (CHANCE, {})


def endings(state):
    """Every payment that a purchase can end in, and the longest list of moves on the way."""
    found, longest, seen, ahead = set(), 0, set(), [state]
    while ahead:
        state = ahead.pop()
        if state.position.steps[0][0] not in ("discount", "pay"):
            found.add(state.position.players[0].tokens)
        elif state not in seen:
            seen.add(state)
            longest = max(longest, len(moves(state, "use")))
            ahead += map(state.play, state.moves())
    return found, longest


def test_many_discounts_keep_each_list_short():
    state = expanded(BARE, **DISCOUNTS, p1_tokens="2 blue, 2 red, 1 black, 4 glass, 1 gold")
    found, longest = endings(state.play("buy A02"))
    assert len(found) > 10
    assert 4 < longest <= 12


@pytest.mark.slow
def test_affordability_agrees_with_trying_every_combination():
    rng, names, affordable = Random(1), EXPANDED.palette.names, Counter()
    options = {f"F0{n + 1}": [[(n, 2, 1)]] * 2 for n in range(5)} | {
        "F06": [[(5, 1, 1)]],
        "F07": [[(colour, 1, 1) for colour in range(5)]] * 2,
        "F08": [[(colour, 3, 2) for colour in range(5)]],
    }
    for _trial in range(25):
        powers = rng.sample(sorted(options), 3)
        tokens = Counter(rng.sample([*names[:5]] * 3 + ["pearl", "gold", "gold"] + ["glass"] * 4, 10))
        owned = {"p1_counterfeiters": " ".join(powers), "p1_tokens": " ".join(tokens.elements())}
        state = expanded(BARE, **DISCOUNTS | owned, p1_cards="A05")
        for card in state.view(0).market:
            least = 99
            for uses in product(*([(0, 0, 0), *use] for power in powers for use in options[power])):
                due = [*card.cost.values(), sum(glass for _colour, _amount, glass in uses)]
                due[0] -= 1
                for colour, amount, _glass in uses:
                    due[colour] -= amount
                least = min(least, sum(max(0, n - tokens[name]) for name, n in zip(names, due, strict=False)))
            can = least <= tokens["gold"]
            assert (f"buy {card.id}" in state.moves()) == can
            assert not can or endings(state.play(f"buy {card.id}"))[0]
            affordable[can] += 1
    assert min(affordable[True], affordable[False]) > 50


def test_buying_a_royal():
    table = {"counterfeiters": "F01 F10 F17", "p1_counterfeiters": "F09", "p1_royals": "R10"}
    assert play(expanded(**table, p1_tokens="1 glass"), "take b2").to_move == 1
    state = play(expanded(**table, p1_tokens="4 glass, 1 gold"), "take b2")
    assert state.moves() == ("use F09", "done")
    state = play(state, "use F09")
    assert state.moves() == ("pay glass glass", "pay glass gold")
    state = play(state, "pay glass glass", "royal R03")
    assert (len(state.chances()), privileges(state)) == (7, (0, 0))
    state = play(state, "deal R12")
    assert (state.to_move, privileges(state), state.position.royals) == (
        1,
        (1, 0),
        ("R01", "R02", "R12", "R04"),
    )
    assert play(expanded(**table, p1_tokens="4 glass", royals="none"), "take b2").to_move == 1


def test_a_power_works_on_the_turn_that_it_is_bought():
    state = expanded(
        counterfeiters="F11 F09 F17", p1_tokens="1 pearl, 3 glass", p1_privileges=1, p2_tokens="2 red"
    )
    state = play(state, "buy F11", "deal F01", "use F11")
    assert (held(state), held(state, 1), privileges(state), state.to_move) == (
        {"red": 1},
        {"red": 1},
        (0, 0),
        1,
    )


def test_buying_extra_turns():
    table = {
        "p1_counterfeiters": "F10 F11",
        "p1_tokens": "3 glass, 1 pearl",
        "p1_privileges": 2,
        "p1_cards": "B05 B09",
    }
    state = play(expanded(**table), "take b2")
    assert state.moves() == ("use F10", "done")
    assert refusal(state, "use F11") == "It would bring you nothing now."
    state = play(state, "use F10")
    assert (state.to_move, state.turn, privileges(state)) == (0, 1, (1, 0))
    assert play(state, "take c2", "use F10").to_move == 0
    assert play(expanded(**table), "buy A01", "deal A10").turn == 1  # one is pending, so none is offered
    assert play(expanded(**table | {"p1_privileges": 0}), "take b2").to_move == 1


def test_extra_turns_do_not_pile_up():
    state = expanded(
        counterfeiters="F01 F02 F17", p1_counterfeiters="F09 F10", p1_tokens="2 glass", p1_privileges=1
    )
    state = play(state, "take b2", "use F10")
    assert "all that it can" in refusal(state, "use F10")
    state = play(state, "use F09", "royal R02", "deal R05")
    assert (state.to_move, play(state, "take c2").to_move) == (0, 1)


def picking(deck):
    state = expanded(p1_counterfeiters="F12", p1_tokens="2 glass", deck_3=deck)
    return play(state, "take b2", "use F12", "look deck 3")


def test_picking_from_a_deck_is_private_and_orders_its_bottom():
    match = Match(picking("C02 C03 C04 C05"), seed=1)
    first, second, third = (move.args[0] for move in match.history)
    assert match.state.view(1).deck_sizes[3] == match.state.view(0).deck_sizes[3] == 1
    match.play(f"reserve {second}")
    match.play(f"bury {third}")
    assert match.log(1) == match.log(None) == ["deal ?"] * 3 + ["reserve ?", "bury ?"]
    state, (fourth,) = match.state, {"C02", "C03", "C04", "C05"} - {first, second, third}
    assert (held(state), state.view(1).deck_sizes[3]) == ({"white": 1}, 3)
    for seat, different in ((0, 1), (1, 24)):
        rng, view = Random(0), state.view(seat)
        samples = {view.sample(rng) for _sample in range(200)}
        assert len(samples) == different
        assert all(sample.view(seat) == view for sample in samples)
    state = play(state, "gold e5", "reserve C01")
    assert state.chances() == ((f"deal {fourth}", 1),)


def test_cards_come_back_from_under_the_deck_in_order_and_their_owner_knows_them():
    state = expanded(
        "$$... ..... ..... ..... .....", turn=1, p1_counterfeiters="F12", deck_3="none", under="C05 C02"
    )
    state = play(state, "gold a1", "reserve deck 3")
    assert state.chances() == (("deal C05", 1),)
    state = play(state, "deal C05")
    assert state.view(0).players[1].reserved[0].id == "C05"
    assert play(state, "gold b1", "reserve C01").moves() == ("deal C02",)


def test_a_short_deck_shows_what_it_has_and_a_full_reserve_nothing():
    state = play(picking("C02"), "deal C02")
    assert (state.to_move, state.view(0).me.reserved[0].id) == (1, "C02")
    empty = play(expanded(p1_counterfeiters="F12", p1_tokens="2 glass", deck_3="none"), "take b2", "use F12")
    assert empty.moves() == ("look deck 1", "look deck 2")
    assert (
        play(
            expanded(p1_counterfeiters="F12", p1_tokens="2 glass", p1_reserved="A10 A11 A12"), "take b2"
        ).to_move
        == 1
    )


def test_the_first_privilege_of_a_turn_is_doubled():
    state = play(
        expanded("pp.w. ..... ..u.g ..... ....$", p1_counterfeiters="F13", p1_privileges=2), "privilege a1"
    )
    assert state.moves() == ("lift b1", "lift d1", "lift c3", "lift e3", "done")
    assert held(play(state, "done")) == {"pearl": 1}
    state = play(state, "lift b1", "privilege d1")
    assert (held(state), privileges(state), moves(state, "lift")) == ({"white": 1, "pearl": 2}, (0, 0), [])


def test_better_matching():
    state = expanded("w.w.w p...$ ..... ..... .....", p1_counterfeiters="F14", p1_tokens="2 red, 2 black")
    state = play(state, "buy A03", "deal A10")
    assert state.moves() == ("lift a1", "lift c1", "lift e1", "lift a2")
    assert play(state, "lift a2").to_move == 1
    assert play(state, "lift a1").moves() == ("lift c1", "lift e1", "done")
    state = play(state, "lift a1", "lift e1")
    assert (held(state), state.to_move) == ({"white": 2}, 1)


def test_a_big_reserve_takes_two_cards_before_the_refill():
    state = play(expanded(p1_counterfeiters="F15", p1_reserved="A10 A11 A12"), "gold e5", "reserve A01")
    assert len(state.moves()) == 11 + 3 + 1
    assert play(state, "done").to_move == CHANCE
    state = play(state, "reserve deck 2", "deal B09", "deal A13")
    assert (len(state.view(0).me.reserved), held(state), state.to_move) == (5, {"gold": 1}, 1)
    last_place = expanded(p1_counterfeiters="F15", p1_reserved="A10 A11 A12 A13")
    assert play(last_place, "gold e5", "reserve A01").to_move == CHANCE


def test_glass_off_the_limit():
    state = play(expanded(p1_counterfeiters="F16", p1_tokens="4 red, 4 black, 2 pearl, 4 glass"), "take b2")
    assert "does not count" in refusal(state, "return glass")
    assert play(state, "return red").view(0).me.tokens.total() == 14


def test_two_crowns_bring_a_royal_or_the_win():
    state = play(expanded(p1_cards="A09", p1_tokens="2 glass, 1 gold"), "buy F17", "deal F02", "royal R01")
    assert (state.to_move, state.position.royals) == (1, ("", "R02", "R03", "R04"))
    state = play(expanded(p1_cards="C03 C05 C07 C09", p1_tokens="2 glass, 1 gold"), "buy F17", "deal F02")
    assert state.outcome.reason == "crowns"


def test_free_reserve_comes_after_the_refill_and_takes_one_card():
    state = play(
        claiming("R05", p1_counterfeiters="F15", p1_reserved="B10 B11 B12"), "reserve A10", "deal A11"
    )
    assert (state.to_move, held(state), len(state.view(0).me.reserved)) == (1, {}, 4)
    assert claiming("R05", p1_reserved="B10 B11 B12").to_move == 1


def test_take_gold():
    assert held(claiming("R06")) == {"gold": 1}
    assert (held(claiming("R06", BARE)), claiming("R06", BARE).to_move) == ({}, 1)


def test_take_one_kind():
    state = play(claiming("R07", "r.r.r r.p.$ ..... ..... ....."), "lift a1")
    assert state.moves() == ("lift c1", "lift e1", "lift a2", "done")
    state = play(state, "lift c1", "lift e1", "lift a2")
    assert (held(state), privileges(state), state.to_move) == ({"red": 4}, (0, 0), 1)


def test_take_any_three():
    state = claiming("R12", "r.r.p ..p.$ ..... ..... .....")
    assert "cannot take the gold" in refusal(state, "lift e2")
    state = play(state, "lift e1", "lift c2", "lift a1")
    assert (held(state), privileges(state), state.to_move) == ({"red": 1, "pearl": 2}, (0, 0), 1)


def test_draw_two():
    state = claiming("R08")
    assert dict(state.chances())["draw blue"] == 3 / 25  # two of them were just paid
    assert held(play(state, "draw gold", "draw blue")) == {"blue": 1, "gold": 1}
    others = {"p1_cards": "A09 A14 A07", "p1_tokens": "1 blue", "p2_tokens": "4 glass"}
    state = play(claiming("R08", "wwww. uuugg ggrrr rkkkk pp$$$", **others), "draw blue")
    assert (held(state), state.to_move) == ({"blue": 1}, 1)


def test_a_free_counterfeiter_can_chain_to_another_royal():
    table = {"royals": "R09 R01 R03", "p1_cards": "A09 A14 B09 B10", "p1_tokens": "2 green, 1 pearl"}
    state = play(expanded(**table), "buy B21", "deal B11", "copy blue", "royal R09")
    assert state.moves() == ("claim F01", "claim F09", "claim F17", "claim deck")
    assert play(state, "claim deck", "deal F05").view(0).powers[0][0].id == "F05"
    state = play(state, "claim F17", "deal F02", "royal R01")
    assert (state.view(0).me.crowns, len(state.view(0).me.royals), state.to_move) == (6, 2, 1)


def test_a_free_counterfeiter_is_lost_when_none_is_left():
    assert claiming("R09", counterfeiters="none", p2_counterfeiters=" ".join(COUNTERFEITER)).to_move == 1


@pytest.mark.parametrize(
    ("royal", "cards", "reason"),
    [("R10", "C04 B07 B08 A10", "colour"), ("R11", "C03 C05 C07 C09 A09", "crowns")],
)
def test_nine_wins_at_once_and_for_the_owner_only(royal, cards, reason):
    table = {"royals": f"{royal} R01", "counterfeiters": "F01 F02 F03", "p1_counterfeiters": "F09"}
    state = play(expanded(**table, p1_cards=cards, p1_tokens="1 glass"), "take b2", "use F09")
    assert play(state, f"royal {royal}", "deal R02").outcome.reason == reason
    assert play(state, "royal R01", "deal R02").outcome is None
    assert play(expanded(p1_cards=cards, p2_royals=royal), "take b2").outcome is None
