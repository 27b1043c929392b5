"""Pieces named by what is printed on them, players given by totals, and cards that nobody has seen."""

import re
from random import Random

import pytest

from gamelab import (
    CHANCE,
    IllegalMove,
    InvalidOption,
    InvalidPosition,
    Match,
    bots,
    coach,
    show_ids,
    simulate,
)
from gamelab.core.presentation import Words
from gamelab.core.unknown import filled_in, known_state, unknown_move
from gamelab.experiments import ban, restrict
from splendorlib import Duel, Marvel, Pokemon, Splendor

MODULES = ["cities", "trading_posts", "orient", "strongholds"]
GAMES = {
    "base": Splendor(),
    "modules": Splendor(3, modules=MODULES),
    "2017": Splendor(modules=MODULES, edition="2017"),
    "posts": Splendor(modules=["trading_posts"]),
    "marvel": Marvel(),
    "pokemon": Pokemon(),
    "duel": Duel(),
    "counterfeiters": Duel(counterfeiters=True),
}
every_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
MARKET = """
market 3: C01 C02 C03 C04
market 2: B01 B02 B03 B04
market 1: A01 A02 A03 A04
nobles: N01 N02
"""


def described(game, text):
    return re.sub(r"\b[A-Z]\d\d\b", lambda found: game.catalogue.description(found[0]), text)


def played(game, seed, unknown=0.0, length=400):
    """The states of a random game that likes to buy, with a share of its face-down draws left unknown."""
    rng, state = Random(seed), game.start()
    for _move in range(length):
        yield state
        if state.outcome:
            return
        keen = [move for move in state.moves() if move.verb in ("buy", "use") or "deck" in move]
        move = rng.choice(keen if keen and rng.random() < 0.8 else state.moves())
        state = state.play((rng.random() < unknown and unknown_move(state)) or move)


def faces(game, moves):
    """Cards that are just alike are told apart by nobody."""
    return sorted(described(game, move) for move in moves)


@every_game
def test_every_piece_has_a_description_with_no_id_that_finds_it(game):
    for piece in game.catalogue.piece:
        text = game.catalogue.description(piece)
        assert text.startswith("[") and piece not in text
        assert game.catalogue.description(game.look_up(text).id) == text


@every_game
@pytest.mark.parametrize("seed", [1, pytest.param(2, marks=pytest.mark.slow)])
def test_a_position_without_ids_has_the_same_moves_and_outlook(game, seed):
    for state in [*played(game, seed)][seed::29]:
        text = described(game, state.to_text())
        assert not re.search(r"[A-Z]\d\d", text)
        read = game.setup(text)
        assert faces(game, read.moves()) == faces(game, state.moves())
        if state.to_move not in (CHANCE, None):
            judge = game.learned_judge
            assert judge.first_impression(read) == judge.first_impression(state)


@every_game
def test_a_game_can_be_typed_without_ids(game):
    match = simulate(game, "random", 1, seed=3, engine="reference").match(0)
    again = Match.from_text(described(game, match.to_text()))
    assert faces(game, again.history) == faces(game, match.history)
    assert again.state.outcome == match.state.outcome


@pytest.mark.parametrize(
    ("game", "text", "piece"),
    [
        (Splendor(), "[7 black]", {"cost": {"black": 7}, "bonus": "white"}),
        (Splendor(), "[3 ONYX, 5 ruby, 3 green, 3 blue]", {"points": 3, "bonus": "white"}),
        (Splendor(), "[3 azuis e 3 verdes 5 rubis, 3 ônix]", {"bonus": "white"}),
        (Splendor(), "red black red", {"id": "A01"}),
        (Splendor(), "[7black]", {"cost": {"black": 7}}),
        (Splendor(), "[level 3 white card 7 black, 4 points]", {"points": 4}),
        (Splendor(), "c05", {"id": "C05"}),
        (Pokemon(), "Machamp", {"name": "Machamp"}),
        (Marvel(), "spiderman", {"name": "Spider-Man"}),
        (Marvel(), "Hell’s Kitchen", {"id": "N02"}),
        (Duel(), "[2 points, extra turn]", {"id": "R02"}),
    ],
)
def test_looking_up(game, text, piece):
    if text == "Machamp":
        text = game.catalogue.description(next(c.id for c in game.card.values() if c.name == text))
    found = game.look_up(text)
    for field, value in piece.items():
        shown = getattr(found, field)
        assert ({colour: n for colour, n in shown.items() if n} if field == "cost" else shown) == value


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            "market 3: [8 black]",
            r'Line 1: "8 black" is not a card of deck 3. The nearest are \[7 black\] \(C',
        ),
        ("market 1: [7 black]", "is not a card of deck 1"),
        ("market 3: [4 points]", "fits several pieces. Say which: "),
        ("market 3: [7 blak]", 'Did you mean "black"'),
        ("market 3: [7 black", "has no partner"),
        ("market 3: []", "give a cost"),
        ("market 3: [7 black] [7 onyx]", r"\[7 onyx\] \(C\d\d\) is in two places"),
        (f"market 3: [{'red ' * 5000}]", "too long"),
        ("player 1 bonuses: 10 red\nplayer 2 bonuses: 11 red", "Line 2: .* 3 red too many"),
        ("player 1 bonuses: 1 gold", "gold"),
        ("player 1 cards: C01\nplayer 1 points: 1", "Line 2: .* give 3 already"),
        ("player 1 cards: A01\nplayer 1 bonuses: 1 red", "give 1 white already"),
        ("player 2 reserved: (level 4)", 'no deck "4"'),
        ("player 2 reserved: (level 3) (level 3)\ndeck 3: C01", "1 too many"),
        ("turn: 4\nplayer: 2", "player 1 is to move"),
    ],
)
def test_what_cannot_be_is_named(text, message):
    with pytest.raises(InvalidPosition, match=message):
        Splendor().setup(text)


def test_a_name_in_a_move_means_the_card_with_which_it_is_legal():
    state = Pokemon().setup("market 1: [Bellsprout, 3 yellow]")
    state = Match(state, seed=1).state
    assert sum(card.name == "Bellsprout" for card in state.view(0).market) == 1
    assert state.legal("reservar bellsprout") == "reserve A01"
    with pytest.raises(IllegalMove, match="You need 3 more yellow"):
        state.legal("buy [bellsprout, 3 yellow]")
    with pytest.raises(InvalidOption, match="fits several"):
        Pokemon().look_up("Bellsprout")


def test_a_ban_takes_a_description_or_a_name():
    game = ban(Splendor(), ["[7 black]", "[4 red, 4 green]"])
    assert ("C02" in game.card, len(game.card), len(game.noble)) == (False, 89, 9)
    assert "N02" not in ban(Marvel(), "hell's kitchen").noble


def test_a_restriction_takes_a_description():
    state = Splendor().setup(MARKET + "player 1 tokens: 2 red, 1 black")
    assert restrict("random", "buy [2 red, 1 black]").forbids(state.view(0), "buy A01")


@pytest.mark.parametrize("name", ["base", "posts", "marvel", "duel", "counterfeiters"])
def test_totals_give_the_moves_and_the_outlook_of_the_cards(name):
    game, compared = GAMES[name], 0
    for state in played(game, 5):
        if state.position.steps != game.whole_turn or state.turn % 7 != 6:
            continue
        lines = [line for line in state.to_text().splitlines() if " cards:" not in line]
        for number, player in enumerate(state.position.players, start=1):
            totals = {"bonuses": game.palette.write(player.bonuses), "bought": len(player.cards)}
            totals["points"] = game.scores(state.position)[number - 1]
            if isinstance(game, Duel):
                totals |= {"crowns": player.crowns, "colour points": game.palette.write(player.colour_points)}
            if isinstance(game, Marvel):
                totals |= {"symbols": game.symbols(player), "time": "yes" if game.has_time(player) else "no"}
            lines += [f"player {number} {line}: {total}" for line, total in totals.items()]
        lines += [f"deck {row + 1}: none" for row, deck in enumerate(state.position.decks) if not deck]
        read = game.setup("\n".join(lines))
        assert read.moves() == state.moves()
        assert game.learned_judge.first_impression(read) == game.learned_judge.first_impression(state)
        assert game.setup(read.to_text()) == read
        assert all(not player.cards for player in read.view(0).players)
        compared += 1
    assert compared > 3


def test_only_named_cards_pay_for_a_card_that_costs_cards():
    game = Splendor(modules=["orient"])
    card = next(card for card in game.card.values() if getattr(card, "discard_colour", "") == "white")
    text = f"market {card.deck}: {card.id}\nplayer 1 bonuses: 3 white\n"
    assert f"buy {card.id}" not in Match(game.setup(text), 1).state.moves()
    bought = Match(game.setup(text + "player 1 cards: A01 A02"), 1).state.play(f"buy {card.id}")
    assert (bought.position.me.cards, bought.position.me.card_count) == ((card.id,), 2)


def test_unnamed_cards_count_in_a_tie():
    text = MARKET + "turn: 2\nplayer 1 points: 15\nplayer 1 bonuses: 9 red\nplayer 2 points: 15\n"
    assert Splendor().setup(text + "player 2 bonuses: 8 blue").outcome.winners == (1,)
    assert Splendor().setup(text + "player 2 bonuses: 8 blue\nplayer 2 bought: 10").outcome.winners == (0,)


@pytest.mark.parametrize("spelling", ["(level 2)", "(Nível 2)", "level 2", "(deck 2)", "(?2)", "(level2)"])
def test_an_unseen_card_stays_unknown(spelling):
    game = Splendor()
    state = game.setup(f"{MARKET}player 2 reserved: {spelling}")
    assert "player 2 reserved: (level 2)" in state.to_text()
    assert [state.view(seat).players[1].reserved[0].id for seat in (0, 1)] == [None, None]
    assert state.view(0) == game.setup(MARKET + "player 2 reserved: (B20)").view(0)
    assert len({filled_in(state, Random(seed)).position.players[1].reserved for seed in range(20)}) > 5


def test_chance_says_which_it_is_when_its_owner_is_to_move():
    state = Splendor().setup(MARKET + "player 2 reserved: (level 1)\nplayer 2 tokens: 4 red, 4 white")
    state = state.play("take blue green black")
    assert state.to_move == CHANCE
    assert "deal ?" not in state.moves()
    assert not [move for move in state.play("deal ?").moves() if move.verb == "buy" and move.args[0] > "A04"]
    card = Splendor().look_up("[4 red]").id
    assert f"buy {card}" in state.play("deal [4 red]").moves()
    assert state.play("deal [4 red]").view(0).players[1].reserved[0].id is None


@every_game
@pytest.mark.slow
def test_everything_works_in_games_with_unknown_cards(game):
    words, met = Words.of(game), 0
    states = [*played(game, 7, unknown=0.93, length=700)]
    for number, state in enumerate(states):
        if "?" not in repr(state.position.players):
            continue
        met += 1
        assert game.setup(state.to_text()) == state
        assert "?" not in repr(filled_in(state, Random(1)).position)
        if number % 23 or state.to_move in (CHANCE, None):
            continue
        view = state.view(state.to_move)
        assert view.picture() and words.prompt(view) and all(words.label(view, m) for m in view.moves())
        assert all(bots.get(name, game)(view, Random(1)) in view.moves() for name in ("greedy", "learned"))
        assert known_state(view).view(view.seat).moves() == view.moves()
        assert sum(bots.win_chances(state)) == pytest.approx(1)
    assert met > 20


@pytest.mark.slow
def test_the_coach_finds_the_win_on_a_table_given_by_totals():
    state = Splendor().setup(
        MARKET
        + "player 1 bonuses: 4 black, 2 red\nplayer 1 points: 11\nplayer 1 tokens: 3 black\n"
        + "player 2 reserved: (level 2)"
    )
    assert coach.hint(state.view(0))[0].move == state.legal("buy [7 black]")
    assert simulate(state, "learned", 4, seed=1).seats.filter(seat=0)["win"].sum() == 4


@every_game
def test_ids_can_be_shown(game):
    view = Match(game, seed=1).state.view(0)
    card = view.position.market[0][0]
    assert f">{card}<" in view.picture(ids=True)
    assert f">{card}<" not in view.picture()
    try:
        assert show_ids(True) and view._repr_svg_() == view.picture(ids=True)
    finally:
        show_ids(False)
