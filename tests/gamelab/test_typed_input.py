"""Transcripts and positions as people type and paste them, and as they arrive damaged."""

import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bifrostlib import Bifrost, Card
from gamelab import InvalidPosition, InvalidRecord, Match, simulate
from gamelab.core.game import MAX_POSITION
from gamelab.matches.record import MAX_MOVES
from splendorlib import Duel, Marvel, Pokemon, Splendor
from splendorlib.splendor.game import MODULES

GAMES = [
    Splendor(cards=Splendor().deck_list()[::2]),
    Splendor(modules=MODULES),
    Marvel(),
    Pokemon(),
    Duel(counterfeiters=True),
    Bifrost(3, add=[Card("Huginn", "look and invoke", copies=2)]),
]
MATCHES = [simulate(game, "greedy", games=1, seed=3, max_turns=14).match(0) for game in GAMES]
each_match = pytest.mark.parametrize("match", MATCHES, ids=lambda match: match.game.name)
seeded = settings(max_examples=120, deadline=None, derandomize=True, database=None)

HEAD = "game: Splendor\nseed: 7\n"
MOVES = ["take white blue green", "reserve deck 2", "take red red"]


def expected():
    match = Match(Splendor(), seed=7)
    for move in MOVES:
        match.play(move)
    return match


@pytest.mark.parametrize(
    "row",
    [
        "{n}. {move}\n",
        "{n}) {move}\r",
        "{n}: {move}\r\n",
        "{n} - {move}\n",
        "{n}...{move}\n",
        "Turn {n}: {move}.\n",
        "Jogada {n} – {move}!\n",
        "{n}. {move} ",
        "{n}. {move}; ",
        "- {move}\n",
        "• {n}. {move}\n",
        "> {move}\n",
        "\u200b{n}.\t{move}\u00a0\n",
        "{n}. “{move}”\n",
        "«{move}»\n",
        "```\n{move}\n```\n",
    ],
)
def test_moves_may_be_numbered_and_decorated_in_any_way(row):
    rows = [row.format(n=n, move=move.title().replace(" ", "\u00a0 ")) for n, move in enumerate(MOVES, 1)]
    assert Match.from_text(HEAD + "".join(rows)).history == expected().history


@pytest.mark.parametrize("comment", ["# Why 2. Not; this?", "// Why 2. Not; this?", "{Why 2. Not; this?}"])
def test_comments_are_kept_as_typed(comment):
    match = Match.from_text(f"{HEAD}{MOVES[0]} {comment}\n{MOVES[1]}")
    assert (list(match.comments.values()), match.state.turn) == (["Why 2. Not; this?"], 2)


@pytest.mark.parametrize(
    "head",
    [
        "Jogo: “Splendor”\nJogadores : 3\nMódulos: Cities, Trading Posts\nAuto-pay: Sim\nSemente: 7.",
        "GAME = splendor\nPLAYERS = 3\nmodules=['cities', 'trading_posts']\nauto pay = True\nseed=7 // ok",
        "game:\u00a0Splendor\nplayers:\t3\nmodules: CITIES,trading_posts\n"
        "edition: Revised\nauto_pay: YES\nseed: 7",
    ],
)
def test_the_head_is_forgiving(head):
    match = Match.from_text(head)
    assert (match.game, match.seed) == (Splendor(3, modules=["cities", "trading_posts"], auto_pay=True), 7)


def test_a_number_that_could_be_a_turn_or_a_deck_is_not_guessed():
    with pytest.raises(InvalidRecord, match=r'Line 3 ."reserve deck"'):
        Match.from_text(HEAD + "1. reserve deck 2. take red red")


@each_match
@pytest.mark.parametrize(
    "retype",
    [
        str.upper,
        lambda line: "\u200b• " + line.replace(" ", "\u00a0\t") + "  // a note",
        lambda line: f"| {line}. # a note",
        lambda line: re.sub(": (.*)", r" : “\1”", line),
    ],
    ids=["capitals", "bullets", "from a transcript", "smart quotes"],
)
def test_a_retyped_position_is_the_same_position(match, retype):
    lines = [retype(line) for line in match.state.to_text().splitlines()]
    assert match.game.setup("\r\n".join(["\ufeff```text", *lines, "", "```"])) == match.state


@pytest.mark.parametrize(
    "text",
    [
        HEAD + "pass;" * (MAX_MOVES + 1),
        HEAD + "#\n" * (MAX_MOVES + 1),
        HEAD + "{}" * 4 * MAX_MOVES,
        json.dumps(json.loads(expected().to_json()) | {"moves": ["pass"] * (MAX_MOVES + 1)}),
    ],
    ids=["moves", "lines", "comments", "JSON"],
)
def test_an_endless_record_is_refused_before_any_move_is_played(text):
    with pytest.raises(InvalidRecord, match="at most 200000 moves"):
        Match.from_text(text)


def test_an_endless_move_is_refused():
    with pytest.raises(InvalidRecord, match=r"Line 3 .* too long to be a move"):
        Match.from_text(HEAD + "take " * 1000)


def test_an_endless_position_is_refused():
    with pytest.raises(InvalidPosition, match="at most 200000 characters"):
        Splendor().setup("turn: 1" + " " * MAX_POSITION)


def damaged(data, text):
    """A stretch of the text replaced by noise, or by another stretch of it."""
    start, source = (data.draw(st.integers(0, len(text))) for _ in range(2))
    noise = st.text('"[]{}(),:;#|-?.\n 09ax²٣é\0', max_size=3)
    patch = data.draw(noise | st.integers(1, 12).map(lambda size: text[source : source + size]))
    return text[:start] + patch + text[start + data.draw(st.integers(0, 12)) :]


def opens_or_is_refused(text):
    try:
        match = Match.from_text(text)
    except InvalidRecord as error:
        assert str(error)
    else:
        assert Match.from_text(match.to_json()).state == match.state


@each_match
@seeded
@given(st.data())
def test_a_damaged_position_is_playable_or_refused(match, data):
    try:
        state = match.game.setup(damaged(data, data.draw(st.sampled_from(match.states)).to_text()))
    except InvalidPosition as error:
        assert str(error)
    else:
        assert match.game.setup(state.to_text()) == state
        assert all(state.play(move) for move in state.moves()[:5])


@pytest.mark.slow
@each_match
@settings(seeded, max_examples=40)
@given(st.data())
def test_a_damaged_transcript_opens_or_is_refused(match, data):
    opens_or_is_refused(damaged(data, match.to_text()))


VALUES = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | st.sampled_from(["", "red", "A01", "/", "\ud800"]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(["id", "red"]), inner),
    max_leaves=4,
)


@pytest.mark.slow
@each_match
@seeded
@given(st.data(), VALUES)
def test_a_record_with_any_value_anywhere_opens_or_is_refused(match, data, value):
    record = json.loads(match.to_json())
    holder = record["options"] if data.draw(st.booleans()) else record
    while True:
        key = data.draw(st.sampled_from(list(holder) if isinstance(holder, dict) else range(len(holder))))
        if not (isinstance(holder[key], dict | list) and holder[key] and data.draw(st.integers(0, 3))):
            break
        holder = holder[key]
    holder[key] = value
    opens_or_is_refused(json.dumps(record))
