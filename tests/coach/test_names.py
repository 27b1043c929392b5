"""Whatever a board or the explorer names can be seen in its picture."""

import re
from collections import Counter
from xml.etree import ElementTree

import pytest

from bifrostlib import Bifrost
from gamelab import Match
from gamelab.core.presentation import Words
from splendorlib import Duel, Marvel, Pokemon, Splendor
from tests.played import decisions, played, secretive
from widgets import TreeExplorer

MODULES = ("cities", "trading_posts", "orient", "strongholds")
GAMES = [
    Splendor(),
    Splendor(modules=MODULES),
    Marvel(),
    Pokemon(),
    Duel(),
    Duel(counterfeiters=True),
    Bifrost(3),
]
ID = r"\b[A-Z]{1,2}\d\d[a-z]?\b"


def lettering(picture):
    """Each text that is drawn, with its place in its group."""
    texts = (each for each in ElementTree.fromstring(picture).iter() if each.tag.endswith("text"))
    return [(each.text, float(each.get("x", 0)), float(each.get("y", 0))) for each in texts]


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES, ids=repr)
def test_a_board_names_no_id_and_has_other_words_for_each_move(game):
    match = played(game, 1, "beginner")
    for number, (state, move) in enumerate(zip(match.states, match.history, strict=False)):
        seat = max(0, state.to_move)
        view = state.view(seat)
        words = [
            Words.of(game).narrate(
                view, game.seen_as(state.position, move, seat), state.play(move).view(seat)
            )
        ]
        if view.moves():
            phrases = [game.phrase(view, each) for each in view.moves()]
            assert [phrase for phrase, count in Counter(phrases).items() if count > 1] == []
            words += [
                Words.of(game).prompt(view),
                *phrases,
                *(Words.of(game).label(view, each) for each in view.moves()),
            ]
        if view.moves() and number % 6 == 0:
            parts = re.findall(r'data-part="([^"]+)"', view.picture())
            words += [Words.of(game).explain_clicks(view, [part]) or "" for part in parts]
        assert [each for each in words if re.search(ID, each)] == []


def test_duels_grid_shows_the_letter_and_number_of_each_cell():
    game = Duel()
    grid = f"<svg>{game.artist.draw_board(Match(game, seed=1).state.position)}</svg>"
    drawn = lettering(grid)
    columns, rows = ({text: place[axis] for text, *place in drawn} for axis in (0, 1))
    cells = [(g[0].get("data-part"), g.get("transform")) for g in ElementTree.fromstring(grid) if len(g)]
    assert len(cells) == 25
    for name, transform in cells:
        x, y = map(float, re.findall(r"[\d.]+", transform))
        assert (columns[name[0]], rows[name[1]]) == (x, pytest.approx(y, abs=8))


@pytest.mark.parametrize("game", GAMES[:-1], ids=repr)
def test_the_explorer_tags_each_card_that_a_move_names(game):
    state = Match(game, seed=1).state
    if isinstance(game, Duel):
        state = state.play(next(move for move in state.moves() if move.verb == "gold"))
    scene = TreeExplorer(state).shown["scene"]
    rows = [row for row in scene["path"][0]["rows"] if re.search(ID, row["title"])]
    assert len(rows) >= 12
    shown = {text for text, _x, _y in lettering(scene["picture"])}
    assert {row["title"].split()[-1] for row in rows} <= shown
    assert all(row["remarks"].startswith("Reserve ") for row in rows)


def test_the_explorer_says_who_a_seat_number_is():
    state = next(s for s in played(Bifrost(3), 1).states if "target 1" in s.moves())
    rows = {row["title"]: row["remarks"] for row in TreeExplorer(state).shown["scene"]["path"][0]["rows"]}
    assert rows["target 1"] == "Choose Player 2"


@pytest.mark.parametrize("game", [Splendor(), Duel()], ids=repr)
def test_a_face_up_picture_shows_the_secret_card(game):
    state = next(s for s in decisions(played(game, 2, secretive, until=4)) if s.position.players[1].secret)
    part = f'data-part="{state.position.players[1].secret[0]}"'
    assert part not in state.view(0).picture()
    assert part in state.face_up(0).picture()
