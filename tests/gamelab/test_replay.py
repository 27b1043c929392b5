import gzip
import json
import re
from base64 import b64decode

import pytest

import gamelab
from bifrostlib import Bifrost
from gamelab import CHANCE, InvalidOption, Match
from gamelab.replay import save_html, to_html
from splendorlib import Duel, Splendor
from tests.played import played
from tests.toys import HighCard, Nim


def unpacked(page):
    data = json.loads(gzip.decompress(b64decode(re.search(r'application/gzip">(.*?)<', page)[1])))
    return [f | {"picture": "".join(data["pieces"][n] for n in f["picture"])} for f in data["frames"]]


@pytest.mark.slow
@pytest.mark.parametrize("game", [Splendor(), Duel(target=8), Bifrost(3), Nim()], ids=repr)
def test_the_page_holds_the_picture_of_every_decision_and_is_small(game):
    match = played(game)
    wanted = [state.view(1).picture() for state in match.states if state.to_move != CHANCE]
    match.goto(1)
    here, page = match.state, to_html(match, seat=1)
    assert [frame["picture"] for frame in unpacked(page)] == wanted
    assert " wins!" in unpacked(page)[-1]["status"]
    assert len(page.encode()) < 150_000
    assert match.state == here


def test_a_page_holds_no_secret_of_another_seat():
    def page(rival, seat):
        match = Match(HighCard(), manual="chance")
        for move in ("deal card-d", f"deal {rival}", "fold"):
            match.play(move)
        return to_html(match, seat)

    assert page("card-a", 0) == page("card-b", 0)
    assert page("card-a", None) == page("card-b", None) != page("card-a", 0)
    assert page("card-a", 1) != page("card-b", 1)


def test_names_and_comments_stay_text_and_aids_are_shown(tmp_path):
    match = Match(Nim(), names=["</script><b>$title", "Zoë \ud800"])
    match.comment("<img src=x>")
    match.aids.add("hint")
    gamelab.language("pt")
    page = save_html(match, tmp_path / "game.html").read_text(encoding="utf-8")
    assert "&lt;/script&gt;&lt;b&gt;$title e Zoë" in page
    assert "<b>" not in page and "<img" not in page
    assert "Partida com dicas" in page


@pytest.mark.parametrize(
    ("given", "seat", "words"), [(Nim(), 0, "from a match"), (Match(Nim()), 2, "0 to 1")]
)
def test_a_page_that_cannot_be_made_leaves_the_old_file(given, seat, words, tmp_path):
    (path := tmp_path / "game.html").write_text("old")
    with pytest.raises(InvalidOption, match=words):
        save_html(given, path, seat)
    assert path.read_text() == "old"
