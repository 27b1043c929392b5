"""Powers on any card: their rules, their words and how they are given."""

import pickle
import re
from pathlib import Path
from random import Random

import pytest

import gamelab
from gamelab import InvalidOption, InvalidPosition, Match, bots, decks
from gamelab.core.presentation import Words
from splendorlib import Card, DuelCard, Marvel, Pokemon, Splendor
from splendorlib.common import card_powers
from splendorlib.modding import Module, ModuleRules, Step
from splendorlib.modules.orient.pieces import OrientCard
from tests.splendorlib.family import choice_of, dealt, ids, player, story
from tests.splendorlib.helpers import moves, position, refusal
from tests.splendorlib.invented import HOSTS, giving, mixed

# A01 to A08 are white, A17 to A24 green and A25 to A32 red. A02 costs 3 blue.


def buying(ability, count=1, colour="own", game=None, **lines):
    """A02 has the power, and the first player can pay for it."""
    return position(
        giving(game or Splendor(), "A02", ability, count, colour), **{"p1_tokens": "3 blue"} | lines
    )


def tokens(state, seat=0):
    return {colour: count for colour, count in player(state, seat).tokens.items() if count}


def test_an_extra_turn_follows_the_whole_turn_and_keeps_its_number():
    waiting = buying("extra_turn").play("buy A02")
    assert "extra turns: 1" in waiting.to_text() and waiting.game.setup(waiting.to_text()) == waiting
    again = dealt(buying("extra_turn"), "buy A02")
    assert (again.to_move, again.turn, len(again.view(0).market)) == (0, 0, 12)
    after = dealt(again, "take red red")
    assert (after.to_move, after.turn, tokens(after)) == (1, 1, {"red": 2})
    assert story(buying("extra_turn"), "buy A02").endswith("It cost 3 blue. Player 1 takes another turn.")


@pytest.mark.parametrize("seat", [0, 1])
def test_an_extra_turn_is_played_even_in_the_last_round(seat):
    game = giving(Splendor(target=1), "A02", "extra_turn", points=1)
    again = dealt(position(game, turn=seat, **{f"p{seat + 1}_tokens": "3 blue"}), "buy A02")
    assert (again.outcome, again.to_move) == (None, seat)
    assert dealt(again, *["take white blue green"] * (2 - seat)).outcome.winners == (seat,)


def test_two_cards_in_one_turn_give_two_extra_turns():
    game = giving(Splendor(modules=["strongholds"]), "A02 A03", "extra_turn", cost={})
    state = position(game, p1_strongholds="A03 A03")
    state = dealt(state, "buy A02", "place A03", "conquer A03", "place A01")
    assert [dealt(state, *["take white blue green"] * count).to_move for count in (0, 1, 2)] == [0, 0, 1]


@pytest.mark.parametrize(
    ("power", "held", "told"),
    [
        (("take_matching",), {"white": 1}, "1 white"),
        (("take_tokens", 2, "blue"), {"blue": 2}, "2 blue"),
        (("take_tokens", 9, "red"), {"red": 4}, "4 red"),
        (("take_tokens", 1, "gold"), {"gold": 1}, "1 gold"),
    ],
)
def test_tokens_of_one_colour_come_unasked_and_the_story_keeps_them_apart_from_the_price(power, held, told):
    assert tokens(dealt(buying(*power), "buy A02")) == held
    assert story(buying(*power), "buy A02").endswith(f"It cost 3 blue. Player 1 took {told}.")


def test_a_rival_is_told_what_a_secret_card_brought():
    state = buying("take_tokens", 2, "blue", market_1="A01 A03 A04 A05", p1_reserved="(A07) (A02)")
    assert story(state, "buy A02", seat=1).endswith("It cost 3 blue. Player 1 took 2 blue.")


def test_tokens_of_any_colour_are_chosen_one_at_a_time_and_count_towards_the_limit():
    state = buying("take_tokens", 4, "any", p1_tokens="3 blue, 4 red, 3 green").play("buy A02")
    assert state.moves() == ("take white", "take blue", "take green", "take black")
    assert "gives you 4 tokens" in Words.of(state.game).prompt(state.view(0))
    assert "no wild one" in refusal(state, "take gold") and "no red" in refusal(state, "take red")
    assert moves(dealt(state, *["take black"] * 4), "return") == [
        "return green",
        "return red",
        "return black",
    ]


def test_a_theft_names_its_victim_only_among_several_rivals():
    two = buying("steal", p2_tokens="1 red, 1 green, 1 gold").play("buy A02")
    assert two.moves() == ("steal green", "steal red")
    assert [tokens(dealt(two, "roubar rubi"), seat) for seat in (0, 1)] == [
        {"red": 1},
        {"green": 1, "gold": 1},
    ]
    rivals = {"p2_tokens": "1 red", "player 3 tokens": "2 red"}
    three = buying("steal", 2, game=Splendor(3), **rivals).play("buy A02")
    words, view = Words.of(three.game), three.view(0)
    assert three.moves() == ("steal red 2", "steal red 3")
    assert words.label(view, three.moves()[1]) == "Steal 1 red from Player 3"
    assert words.clicks(view, three.moves()[1]) == ["held 2 red"]
    assert (
        story(three, "steal red 2")
        == "Player 1 stole 1 red from Player 2. Player 1 stole 1 red from Player 3."
    )
    assert words.explain_clicks(view, ["held 0 red"]) == "That token is your own. Choose a rival's."
    assert words.explain_clicks(view, ["held 1 blue"]) == "Player 2 holds no blue token."
    assert "cannot be stolen" in refusal(three, "steal gold 2")
    assert all('"steal red 2"' in refusal(three, typed) for typed in ("steal", "steal red", "steal red 9"))
    assert dealt(buying("steal", p2_tokens="1 gold"), "buy A02").to_move == 1


def test_points_for_each_card_count_the_card_itself_and_later_ones():
    state = buying("points_per_card", 2, p1_cards="A05 A25", p1_tokens="4 blue, 2 red, 1 black")
    assert "Abilities brought Player 1 4 more points." in story(state, "buy A02")
    state = dealt(state, "buy A02")
    assert player(state).points == 4
    assert player(dealt(state, "take white blue green", "buy A01")).points == 6


def test_a_copy_counts_for_points_and_a_discarded_card_takes_its_power_along():
    game = giving(Splendor(), "A25", "points_per_card", 3, "red")
    game = giving(game, "A02", "copy", bonus="copy", cost={})
    game = giving(giving(game, "A26", "discount", 2, "blue"), "A03", "discard_cost", 3, "red", cost={})
    state = dealt(position(game, p1_cards="A25 A26"), "buy A02")  # the discount is nothing to copy
    assert (player(state).points, player(state).bonuses["red"], player(state).bonuses["blue"]) == (9, 3, 2)
    me = player(dealt(state, "take white blue green", "buy A03"))
    assert (me.points, me.bonuses.total(), ids(me.discarded)) == (0, 1, ["A02", "A25", "A26"])


def test_a_discount_lowers_prices_and_brings_no_noble():
    game = giving(Splendor(), "A25", "discount", 4, "blue")
    noble = next(n for n in game.noble.values() if n.cost["blue"] == 4 and n.cost["green"] == 4)
    state = dealt(position(game, nobles=noble.id, p1_cards="A25 A17 A18 A19 A20"), "buy A02")
    assert (player(state).nobles, player(state).discounts["blue"], tokens(state)) == ((), 4, {})
    assert "a discount of 4 blue" in state._repr_svg_()


def test_a_discount_is_no_stone_in_marvel():
    game = giving(Marvel(), "A01", "discount", 1, "red")
    assert game.stones(game.setup("player 1 cards: A01").position.players[0]).count(True) == 1


def test_a_higher_token_limit_is_its_owners_alone():
    game, ten = giving(Splendor(), "A25", "token_limit", 2), "2 white, 2 blue, 2 green, 2 red, 2 black"
    state = position(game, p1_cards="A25", p1_tokens=ten).play("take white blue green")
    assert Words.of(game).prompt(state.view(0)) == "You may keep 12 tokens. Give back 1 of yours."
    assert dealt(state, "return red").to_move == 1 and "13 / 12" in state._repr_svg_()
    with pytest.raises(InvalidPosition, match="at most 10 tokens"):
        position(game, p1_cards="A25", p2_tokens=f"{ten}, 1 gold")


def test_an_evolution_uses_the_new_power_ends_the_old_and_minds_the_limit():
    lower = next(card for card in Pokemon().card.values() if card.evolves_to and card.level == 1)
    higher = next(card for card in Pokemon().card.values() if card.name == lower.evolves_to)
    game = giving(Pokemon(token_limit=2), lower.id, "token_limit", 1, evolve_count=0)
    game = giving(game, higher.id, "take_tokens", 1, "any")
    state = Match(game.setup(f"market 2: {higher.id}\nplayer 1 cards: {lower.id}"), seed=1).state
    state = dealt(dealt(state, "take red blue black", f"evolve {higher.id}"), "take pink")
    assert Words.of(game).prompt(state.view(0)).startswith("You may keep 2 tokens. Give back 2")


@pytest.mark.parametrize(
    "power",
    [
        ("extra_turn",),
        ("discount", 2, "blue"),
        ("points_per_card", 2, "red"),
        ("take_tokens", 2, "gold"),
        ("steal", 2),
    ],
    ids=str,
)
@pytest.mark.parametrize(("better", "worse"), [("A02", "A03"), ("A03", "A02")])
def test_of_two_cards_that_are_otherwise_alike_the_bots_prefer_the_one_with_a_power(power, better, worse):
    game = giving(giving(Splendor(), "A02 A03", "none", cost={"blue": 3}), better, *power)
    state = position(game, p1_tokens="3 blue", p1_cards="A25", p2_tokens="2 red")
    assert choice_of("greedy", state) == f"buy {better}"
    weighed = bots.get("learned", game).grow(state.view(0), Random(0)).children
    assert weighed[0, f"buy {better}"].earned > weighed[0, f"buy {worse}"].earned


@pytest.mark.parametrize("bot", ["greedy", "learned"])
def test_a_bot_sees_a_win_by_points_for_each_card(bot):
    game = giving(giving(Splendor(target=6), "A25", "points_per_card", 3), "A01", "none", cost={}, points=2)
    game = giving(game, "A26", "none", cost={"blue": 3})
    state = position(game, turn=1, market_1="A01 A26 A03 A04", p2_cards="A25", p2_tokens="3 blue")
    assert choice_of(bot, state) == "buy A26"


def test_the_coach_gives_an_extra_turn_as_a_reason():
    state = buying("extra_turn")
    reasons = {move: state.game.reasons(state.view(0), move) for move in state.moves()}
    assert [move for move in reasons if "It gives you another turn." in reasons[move]] == ["buy A02"]


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"ability": "extra_trun"}, 'Card Q: Unknown ability: "extra_trun". Did you mean "extra_turn"'),
        ({"ability": None}, "Unknown ability"),
        ({"ability": "extra_turn", "ability_count": 2}, "extra_turn, ability_count must be 1"),
        ({"ability_colour": "red"}, "ability_colour must be own"),
        ({"ability": "discount", "ability_count": 10}, "from 1 to 9"),
        ({"ability": "discount", "ability_colour": "gold"}, "must be own, white, blue, green, red or black"),
        ({"ability": "copy"}, "bonus must be copy"),
        ({"bonus": "none"}, "bonus must be white"),
        ({"ability": "discard_cost", "cost": {"red": 1}}, "red must be 0"),
    ],
)
def test_a_power_that_does_not_fit_names_the_card_and_the_field(fields, words):
    with pytest.raises(InvalidOption, match=words):
        Card(**{"id": "Q", "level": 1, "bonus": "red"} | fields)


def test_a_game_refuses_a_power_that_it_does_not_offer():
    for game in (Marvel(), Pokemon()):
        with pytest.raises(InvalidOption, match="Unknown ability"):
            giving(game, "A01", "reserve_noble")
    with pytest.raises(InvalidOption, match="ability_count must be 1"):
        DuelCard(id="Q", level=1, bonus="red", ability="steal", ability_count=2)


HEAD = "id,level,bonus,points,white,blue,green,red,black"


def test_a_spreadsheet_gives_powers_and_a_misspelt_one_points_at_its_cell():
    head = f"{HEAD},Habilidade,Ability count,Ability color\n"
    game = decks.load(
        Splendor(), f"{head}Q,1,red,0,1,0,0,0,0,Desconto,2,Sapphire\nR,1,red,0,1,0,0,0,0,,,".encode()
    )
    assert [card.power.tell() for card in game.deck_list()] == [
        "While you own it, cards cost you 2 blue less.",
        "",
    ]
    with pytest.raises(decks.InvalidDeck, match=r'row 2, column J \(Habilidade\).*Did you mean "discount"'):
        decks.load(Splendor(), f"{head}Q,1,red,0,1,0,0,0,0,discont,,".encode())
    with pytest.raises(decks.InvalidDeck, match=r"row 2, column K.*must be 1"):
        decks.load(Splendor(), f"{head}Q,1,red,0,1,0,0,0,0,extra turn,2,".encode())


def test_a_sheet_that_names_no_kind_is_orients_only_if_every_row_has_an_ability():
    game, row = Splendor(modules=["orient"]), "Q,2,red,0,1,0,0,0,0,double_bonus"
    assert type(decks.load(game, f"{HEAD},ability\n{row}".encode()).card["Q"]) is OrientCard
    assert type(decks.load(game, f"{HEAD},ability\n{row}\nR,1,red,0,1,0,0,0,0,".encode()).card["Q"]) is Card


def test_powers_come_into_play_however_the_cards_are_given(tmp_path):
    game = giving(Splendor(), "A02", "steal")
    decks.save(game, tmp_path / "deck.csv")
    twins = [
        Splendor(cards=tmp_path / "deck.csv"),
        Splendor(cards=iter(game.cards)),
        pickle.loads(pickle.dumps(game)),
        Match.from_text(Match(game).to_json()).game,
    ]
    assert all(twin == game and twin.words.synonyms["roubar"] == "steal" for twin in twins)
    assert giving(game, "A02", "none") == Splendor() and not giving(game, "A02", "none").in_play
    with pytest.raises(InvalidOption, match="already means"):
        Splendor(cards=[Card(id="roubar", level=1, bonus="red", ability="steal")])


def test_a_module_may_use_the_names_of_steps_that_no_card_brings():
    class Rules(ModuleRules):
        def after_purchase(self):
            return (("free",),)

        def steps(self):
            return {"free": Step(lambda position: position.taking([-1]))}

    state = buying("take_matching", game=Splendor(modules=[Module("gifts", Rules)]))
    assert tokens(dealt(state, "buy A02")) == {"white": 1, "gold": 1}
    assert story(state, "buy A02").endswith("Player 1 took 1 white.")


def test_the_deck_check_knows_what_powers_bring():
    dear = Card(id="Dear", level=3, bonus="red", cost={"blue": 12})
    helper = Card(id="Help", level=1, bonus="red", ability="discount", ability_count=3, ability_colour="blue")
    plain = Card(id="Plain", level=1, bonus="red", points=1)
    assert [*Splendor(cards=[dear, plain], nobles=[]).deck_layout().out_of_reach()] == ["Dear"]
    check = decks.check(Splendor(cards=[dear, plain, helper], nobles=[], target=1))
    assert not check.out_of_reach and "Help" not in check.dominated


@pytest.mark.parametrize("host", ["two", "marvel", "pokemon"])
def test_every_power_explains_itself_in_both_languages_on_screen_and_on_paper(host):
    game, told = mixed(HOSTS[host], 1), []
    for language in ("en", "pt"):
        gamelab.language(language)
        printed = {piece.name: piece for pile in game.kit().piles for piece in pile.pieces}
        for card in game.powered.values():
            sentence = card.power.tell()
            assert sentence in card.describe() and card.power.icon in card.face() and printed[card.id].note
            assert sentence in " ".join(re.findall(">([^<]+)</text>", printed[card.id].front))
        told.append({card.power.tell() for card in game.powered.values()})
    assert told[0].isdisjoint(told[1]) and "{" not in "".join(told[1])


def test_the_power_in_the_architecture_page_needs_only_its_record(monkeypatch):
    page = (Path(__file__).parents[2] / "docs" / "architecture.md").read_text(encoding="utf-8")
    power = eval(re.search(r"(?s)CardPower\(.*?(?=```)", page)[0].strip(), vars(card_powers))
    monkeypatch.setitem(card_powers.POWERS, power.name, power)
    state = dealt(buying("free_level3"), "buy A02")
    assert state.moves() == tuple(f"free C0{number}" for number in (1, 2, 3, 4))
    assert state.game.card["A02"].describe().endswith("It brings a free level 3 card.")
    assert decks.load(Splendor(), decks.to_bytes(state.game)) == state.game
    state.game.packer.check()
