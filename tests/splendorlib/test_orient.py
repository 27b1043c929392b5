from collections import Counter
from functools import partial

import pytest

from gamelab import CHANCE, InvalidOption, InvalidPosition, Match
from gamelab.core.presentation import Words
from splendorlib import Card, Splendor
from splendorlib.modules.orient.pieces import OrientCard
from tests.splendorlib.family import choice_of, dealt, ids, player, story, with_modules
from tests.splendorlib.helpers import moves, play, refusal

orient = partial(with_modules, "orient")
FOR_Z01 = {"p1_cards": "A09 A10 A11 A17", "p1_tokens": "3 blue, 2 green, 1 red"}


@pytest.mark.parametrize(("edition", "copy_free", "claims"), [("revised", 5, 0), ("2017", 2, 3)])
def test_the_table_matches_the_printed_totals(edition, copy_free, claims):
    cards = Splendor(modules=["orient"], edition=edition).deck_of(OrientCard).values()
    assert Counter((card.level, card.ability) for card in cards) == Counter(
        {
            (1, "double_gold"): 5,
            (1, "copy"): 5,
            (2, "double_bonus"): 5,
            (2, "copy_free_level1"): copy_free,
            (2, "reserve_noble"): claims,
            (3, "free_level2"): 5,
            (3, "discard_cost"): 5,
        }
    )


def test_level_one_is_the_same_in_both_editions():
    new, old = (
        Splendor(modules=["orient"], edition=edition).deck_of(OrientCard) for edition in ("revised", "2017")
    )
    assert {card[0] for card in new if new[card] != old[card]} == {"Y", "Z"}


def test_set_up_adds_two_cards_to_each_level():
    view = Match(Splendor(modules=["orient"]), seed=1).state.view(0)
    assert Counter(card.level for card in view.market) == {1: 6, 2: 6, 3: 6}
    assert view.deck_sizes == {1: 36, 2: 26, 3: 16, "orient1": 8, "orient2": 8, "orient3": 8}


def test_a_slot_is_refilled_from_its_own_deck():
    assert {move.args[0][0] for move in orient().play("reserve Y01").moves()} == {"Y"}
    assert {move.args[0][0] for move in orient().play("reserve B01").moves()} == {"B"}
    assert orient(deck_orient2="none").play("reserve Y01").to_move == 1


def test_a_reserved_card_does_nothing_and_a_blind_one_shows_its_deck():
    state = play(orient(p1_tokens="1 blue"), "reserve deck orient1", "deal X02")
    assert player(state).gold_cards == 0
    (unseen,) = state.view(1).players[0].reserved
    assert (unseen.id, unseen.deck, unseen.level) == (None, "orient1", 1)
    assert "buy A02" not in dealt(state, "take white green red").moves()


def test_a_gold_card_has_no_bonus_and_takes_no_room():
    me = player(dealt(orient(p1_tokens="3 white, 4 blue, 3 red"), "buy X01"))
    assert (me.bonuses.total(), me.gold_cards, me.tokens.total()) == (0, 1, 7)


def test_a_gold_card_covers_two_colours_and_leaves_the_game():
    before = orient(p1_cards="X02", p1_tokens="1 red")
    after = dealt(before, "buy A01")
    assert (ids(player(after).cards), ids(player(after).discarded)) == (["A01"], ["X02"])
    assert after.view(0).bank["gold"] == before.view(0).bank["gold"]
    assert "X02" not in after.position.decks[3]


@pytest.mark.parametrize(
    ("cards", "tokens", "payments"),
    [
        ("X02", "3 blue", ["blue blue blue", "blue goldcard"]),
        ("X02", "1 blue, 1 gold", ["blue goldcard", "gold goldcard"]),
        ("X02 X03", "1 blue", ["blue goldcard", "goldcard goldcard"]),
        ("X02 X03 A09 A10", "1 blue", ["blue", "goldcard"]),
    ],
)
def test_each_gold_card_covers_something_and_nothing_is_paid_needlessly(cards, tokens, payments):
    state = orient(p1_cards=cards, p1_tokens=tokens).play("buy A02")
    assert moves(state, "pay") == [f"pay {payment}" for payment in payments]
    assert player(dealt(state, state.moves()[-1])).tokens["gold"] == 0


def test_gold_cards_in_words():
    state = orient(p1_cards="X02", p1_tokens="3 blue").play("buy A02")
    assert state.legal("Pagar cartaouro, 1 azul") == "pay blue goldcard"
    assert Words.of(state.game).label(state.view(0), state.moves()[1]) == "Pay 1 blue, with 1 gold card"
    assert "that many gold cards" in refusal(state, "pay goldcard goldcard")
    assert "needlessly" in refusal(state, "pay blue blue goldcard")
    assert "counts your gold cards" in refusal(orient(p1_cards="X02"), "buy A02")


@pytest.mark.parametrize(("tokens", "left"), [("3 blue", 1), ("2 blue, 1 gold", 1), ("2 blue", 0)])
def test_auto_pay_keeps_gold_cards_for_last(tokens, left):
    state = dealt(orient(options={"auto_pay": True}, p1_cards="X02", p1_tokens=tokens), "buy A02")
    assert (player(state).gold_cards, state.to_move) == (left, 1)


@pytest.mark.parametrize("cards", ["", "X02"])
def test_a_copy_needs_a_card_with_a_bonus(cards):
    assert "something to copy" in refusal(orient(p1_cards=cards, p1_tokens="3 white, 2 red"), "buy X06")


def test_a_copy_takes_a_colour_for_good_and_counts_for_nobles():
    cards = "A05 A06 A07 A08 A09 A10 A11 X07"
    state = orient(p1_cards=cards, p1_copies="X07 black", p1_tokens="2 red").play("buy X06")
    assert moves(state, "copy") == ["copy white", "copy blue", "copy black"]
    assert "already have a bonus" in refusal(state, "copy red")
    me = player(dealt(state, "copy blue"))
    assert (me.bonuses["blue"], ids(me.nobles)) == (4, ["N01"])


@pytest.mark.parametrize(("doubles", "bonuses"), [(False, 3), (True, 4)])
def test_copying_a_double_bonus(doubles, bonuses):
    state = dealt(
        orient(options={"copy_doubles": doubles}, p1_cards="Y02", p1_tokens="3 white, 2 red"), "buy X06"
    )
    assert player(state).bonuses["blue"] == bonuses
    assert state.game.counted(state.position.players[0])[1] == 2


@pytest.mark.parametrize(("edition", "nobles"), [("revised", []), ("2017", ["N01"])])
def test_a_double_bonus_discounts_two_but_is_one_card_in_the_revised_edition(edition, nobles):
    state = orient(edition=edition, p1_cards="A05 A06 A07 A08 Y02 A09 A10")
    assert "buy A02" in orient(edition=edition, p1_cards="Y02", p1_tokens="1 blue").moves()
    assert ids(player(state.play("take red red")).nobles) == nobles


def test_the_longest_chain_refills_only_at_its_end():
    state = orient(**FOR_Z01).play("buy Z01")
    assert moves(state, "free") == [f"free {card}" for card in ("B01", "B02", "B03", "B04", "Y01", "Y06")]
    assert "of level 2" in refusal(state, "free A01")
    assert "not in the market" in refusal(state, "free B10")
    assert "not optional" in refusal(state, "skip")
    state = play(state, "free Y06", "copy green", "free X06", "copy white")
    assert state.to_move == CHANCE
    assert len(state.view(0).market) == 15
    me = player(state)
    assert (me.points, me.tokens.total(), list(me.bonuses.values())) == (2, 0, [2, 3, 2, 0, 0])


def test_a_free_card_never_comes_from_the_reserve_and_is_skipped_if_there_is_none():
    empty = {"market_2": "", "deck_2": "none", "market_orient2": "", "deck_orient2": "none"}
    state = dealt(orient(**FOR_Z01, **empty, p1_reserved="B01"), "buy Z01")
    assert (state.to_move, ids(player(state).reserved)) == (1, ["B01"])


def test_the_article_gives_free_cards_from_the_base_decks_only():
    state = orient(options={"free_base_only": True}, **FOR_Z01).play("buy Z01")
    assert {move.args[0][0] for move in state.moves()} == {"B"}
    assert "house rule" in refusal(state, "free Y01")


def test_discarding_takes_points_and_bonuses_away_but_no_noble():
    state = orient(p1_cards="C10 C12 A17", p1_nobles="N04", p1_tokens="2 gold").play("buy Z06")
    assert moves(state, "discard") == ["discard A17 C10", "discard A17 C12", "discard C10 C12"]
    assert "2 green cards" in refusal(state, "discard A17")
    me = player(dealt(state, "discard c12, c10"))
    assert (me.points, me.bonuses["green"], me.tokens["gold"], ids(me.nobles)) == (6, 1, 2, ["N04"])


def test_tokens_cannot_pay_a_discard_cost():
    assert "discarding 2 green" in refusal(orient(p1_cards="A17", p1_tokens="4 green, 5 gold"), "buy Z06")


@pytest.mark.parametrize(
    ("edition", "cards", "copies", "offers"),
    [
        ("revised", "Y03", "", []),
        ("revised", "Y03 A17", "", ["A17 Y03"]),
        ("revised", "A17 A18 X07", "X07 green", ["A17 X07", "A18 X07"]),
        ("revised", "A17 X07 X08", "X07 green, X08 green", ["X07 X08"]),
        ("2017", "Y05", "", ["Y05"]),
        ("2017", "Y05 A33 A34", "", ["Y05", "A33 A34"]),
        ("2017", "Y05 A33 X07", "X07 black", ["A33 X07"]),
        ("2017", "Y05 X07", "X07 black", ["X07 Y05"]),
    ],
)
def test_what_may_be_discarded(edition, cards, copies, offers):
    state = orient(edition=edition, p1_cards=cards, p1_copies=copies)
    assert ("buy Z06" in state.moves()) == bool(offers)
    assert [" ".join(move.args) for move in state.game.answers(state.position, ("discard", "Z06"))] == offers


def test_copies_go_first():
    state = orient(p1_cards="A17 A18 X07", p1_copies="X07 green").play("buy Z06")
    assert "before any other" in refusal(state, "discard A17 A18")
    me = player(dealt(state, "discard A17 X07"))
    assert (me.copies, me.bonuses["green"]) == ((), 1)


CLAIMER = {"edition": "2017", "market_orient2": "Y01 Y08", "p1_tokens": "2 blue, 2 green, 2 red, 2 black"}
FOR_N01 = "A05 A06 A07 A08 A09 A10 A11 A12"


def test_a_claimed_noble_is_public_scores_nothing_yet_and_is_no_rivals():
    state = orient(**CLAIMER, p1_reserved="C05 C06 C07", p2_cards=FOR_N01)
    state = dealt(state, "buy Y08", "claim N01", "take white blue green")
    mine, theirs = state.view(1).players
    assert (ids(mine.claimed), mine.points, theirs.nobles) == (["N01"], 1, ())


def test_a_claimed_noble_shares_the_one_visit_of_a_turn():
    state = orient(edition="2017", nobles="N02", p1_claimed="N01", p1_cards=f"{FOR_N01} A33 A34 A35 A36")
    state = state.play("take red red")
    assert moves(state, "noble") == ["noble N02", "noble N01"]
    me = player(state.play("noble N01"))
    assert (ids(me.nobles), me.claimed) == (["N01"], ())


def test_with_no_noble_there_is_nothing_to_claim():
    assert dealt(with_modules("orient", "cities", **CLAIMER), "buy Y08").to_move == 1


@pytest.mark.parametrize(
    ("lines", "winners"), [({"p1_discarded": "A20"}, (0, 1)), ({"p1_cards": "C08 C12 C06 A08 X02"}, (1,))]
)
def test_the_tie_break_counts_the_cards_still_owned(lines, winners):
    state = orient(**{"turn": 20, "p1_cards": "C08 C12 C06 A08", "p2_cards": "C16 C20 C10 A16"} | lines)
    assert state.outcome.winners == winners


def test_the_story_tells_each_link_of_a_chain():
    told = story(orient(**FOR_Z01), "buy Z01", "free Y06", "copy green", "free X01")
    assert told.endswith(
        "It cost 3 blue, 2 green and 1 red. Player 1 took a level 2 copy card for free. "
        "The copy became green. Player 1 took a gold card for free."
    )


@pytest.mark.parametrize(
    ("lines", "words"),
    [
        ({"p1_cards": "A17 X07"}, "X07 needs a colour"),
        ({"p1_cards": "A17 X07", "p1_copies": "X07 red blue"}, "one colour"),
        ({"p1_cards": "A17 X07", "p1_copies": "X07"}, "one colour"),
        ({"p1_copies": "X07 red"}, "not a copy card of this player"),
        ({"p1_discarded": "A01"}, "two places"),
        ({"p1_cards": "A17 A18", "next": "pay Z06, end"}, "cannot come next"),
        ({"next": "discard Z06, end"}, "cannot come next"),
        ({"next": "free 3, end"}, "cannot come next"),
    ],
)
def test_an_impossible_position_names_its_cause(lines, words):
    with pytest.raises(InvalidPosition, match=words):
        orient(**lines)


def test_a_custom_card_cannot_take_an_orient_id():
    with pytest.raises(InvalidOption, match="X01"):
        Splendor(modules=["orient"], cards=[Card(id="x01", level=1, bonus="red")])


@pytest.mark.parametrize("bot", ["greedy", "mcts"])
def test_bots_take_the_best_free_card_and_discard_the_worst(bot):
    assert (
        choice_of(
            bot,
            orient(**FOR_Z01, nobles="none", market_2="B01 B02 B06 B07", market_orient2="Y01 Y02").play(
                "buy Z01"
            ),
        )
        == "free B06"
    )
    assert choice_of(bot, orient(p1_cards="C10 A17 A18").play("buy Z06")) == "discard A17 A18"


def test_greedy_does_not_discard_more_than_it_gains():
    assert choice_of("greedy", orient(p1_cards="C10 C12")) != "buy Z06"
