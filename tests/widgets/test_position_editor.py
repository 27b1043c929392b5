import re
from html import unescape
from random import Random

import pytest

from bifrostlib import Bifrost
from gamelab import InvalidPosition, Match, coach
from gamelab.core.tabletop import Slots
from gamelab.puzzles import load_puzzles
from splendorlib import Duel, Marvel, Pokemon, Splendor
from tests.widgets.test_analysis import TABLE, Nim
from widgets import PositionEditor

GAMES = [
    Splendor(4, modules=["cities", "trading_posts", "orient", "strongholds"]),
    Marvel(),
    Pokemon(),
    Duel(),
    Duel(counterfeiters=True),
    Bifrost(3),
]


def names(editor, start=""):
    found = re.findall(r'<button [^>]*name="([^"]*)"', editor.shown["page"]["html"])
    return [name for name in map(unescape, found) if name.startswith(start)]


def test_picks_go_on_from_gap_to_gap_and_offer_no_card_twice():
    editor = PositionEditor(Splendor())
    editor.use("open|0|market 3")
    for card in ("C01", "C02", "C03", "", "B01"):
        assert f"pick|{card}|" in names(editor)
        editor.use(f"pick|{card}|")
        assert not card or f"pick|{card}|" not in names(editor)
    assert editor.state.position.market[1:] == (("B01", "", "", ""), ("C01", "C02", "C03", ""))
    editor.use("undo")
    assert not any(editor.state.position.market[1])


def test_what_is_impossible_is_named_and_kept():
    editor = PositionEditor(Splendor().setup(TABLE))
    editor.use("count|red|player 2 tokens", "3")
    page = editor.shown["page"]["html"]
    assert "Player 2, Tokens: The game does not have that many tokens: 1 red too many." in page
    assert 'class="line amounts blamed" data-line="player 2 tokens"' in page
    with pytest.raises(InvalidPosition, match="1 red too many"):
        _ = editor.state
    editor = PositionEditor(Splendor().setup(TABLE))  # as after a restart
    editor.use("less|red|player 1 tokens")
    assert [player.tokens["red"] for player in editor.state.view(0).players] == [1, 3]
    editor.use("count|red|player 2 tokens", "many")
    assert "whole number" in editor.note


def test_typed_text_is_read_or_kept_with_its_fault():
    editor = PositionEditor(Splendor())
    editor.use("text", "market 3: [8 black] </textarea>")
    assert "The nearest are [7 black]" in editor.note
    assert "[8 black] &lt;/textarea&gt;" in editor.shown["page"]["html"]
    editor.use("text", "Mercado 3: [7 preto]\njogador 2 reservadas: (nível 2)")
    assert editor.state.position.players[1].reserved == ("?2",)
    editor = PositionEditor(Nim())
    editor.use("text", "(3, 1)")
    assert coach.hint(editor.state.view(1))[0].move == "take <3>"


def test_totals_begin_from_the_cards_that_are_named():
    editor = PositionEditor(Splendor().setup(TABLE + "player 1 cards: C05"))
    editor.use("more|red|player 1 bonuses")
    editor.use("more||player 1 points")
    me = editor.state.view(0).me
    assert (me.bonuses.total(), me.points, len(me.cards)) == (2, Splendor().card["C05"].points + 1, 1)


def test_a_puzzle_is_proved_tried_and_downloaded(tmp_path):
    editor = PositionEditor(
        Splendor().setup(TABLE + "player: 2\nplayer 2 bonuses: 7 black\nplayer 2 points: 12")
    )
    editor.use("puzzle")
    assert editor.note == "It is a sure win in 1 turn."
    (tmp_path / "puzzle.json").write_text(editor.use("download")[1], encoding="utf-8")
    assert load_puzzles(tmp_path / "puzzle.json")[0].state == editor.state
    editor.use("solve")
    assert editor.below.play("buy [7 black]").verdict in ("right", "solved")


@pytest.mark.parametrize("game", GAMES, ids=repr)
def test_every_slot_shows_its_pieces_and_random_clicks_break_nothing(game):
    editor, rng = PositionEditor(Match(game, seed=1)), Random(1)
    assert editor.state == Match(game, seed=1).state
    for control in editor._draft.controls.values():
        if isinstance(control, Slots):
            assert all(map(game.tabletop.sign_of, (*control.options[::7], *control.unseen)))
    for _click in range(40):
        editor.use(rng.choice(names(editor, "pick") or [*names(editor, "open"), *names(editor, "more")]))
        assert not editor.refused
    for _click in range(40):
        editor.use("undo")
    assert editor.state == Match(game, seed=1).state


def test_an_edit_keeps_the_lines_that_it_does_not_outdate():
    editor = PositionEditor(Splendor().setup(TABLE + "player 1 bonuses: 4 black\nplayer 1 bought: 7"))
    editor.use("more|green|player 1 tokens")
    assert editor.state.position.me.card_count == 7

    match = Match(Duel().setup("board 3: red red - - -\nplayer 1 privileges: 2"), seed=1)
    match.play("replenish")
    editor = PositionEditor(match)
    editor.use("more||player 2 crowns")
    assert editor.state.moves() == match.state.moves()
    editor.use("choose||player", "2")
    assert editor.state.position.used == ()


def test_text_that_cannot_be_read_is_there_after_a_restart():
    PositionEditor(Splendor()).use("text", "player 1 tokens: 5 black")
    assert "player 1 tokens: 5 black" in PositionEditor(Splendor()).shown["page"]["html"]
