"""The editor's drafts: whatever happens, the cards can be found again."""

import errno
import json
import random

import pytest

from bifrostlib import Bifrost
from gamelab import decks
from gamelab.portfolio import store, students
from splendorlib import Duel, Marvel, Pokemon, Splendor
from splendorlib.splendor.game import MODULES
from tests.gamelab.test_decks import Menagerie
from tests.widgets.test_editor import Driver, home

__all__ = ["home"]


@pytest.fixture(autouse=True)
def _no_trial_games(monkeypatch):
    monkeypatch.setattr(decks, "never_won", lambda game: "")


def rows(ask):
    ask("list", open=True)
    return ask.shown["drafts"]["rows"]


def titles(ask):
    return sorted(row["title"] for row in rows(ask))


def edited(name, game=None):
    ask = Driver(game or Splendor())
    ask.choose(name)
    ask.edit(points=7)
    return ask


def carry_on(game):
    ask = Driver(game)
    assert ask.editor.game == game
    assert not ask("open", key=ask.shown["drafts"]["offer"]["key"])
    return ask


def test_running_the_cell_again_gives_the_deck_asked_for_and_offers_the_cards():
    first = edited("A08")
    first.edit(green=1)
    edited("A01", Splendor(target=9))
    edited("A01", Marvel())
    again = Driver(Splendor())
    assert again.shown["drafts"]["note"] == "Your cards are kept: A08." and again.editor.game == Splendor()
    assert "worth 7 points" in again.shown["drafts"]["offer"]["pictures"][0]
    again = carry_on(Splendor())
    assert again.editor.game == first.editor.game and again.editor.card.id == "A08"
    again.edit(points=2)
    assert titles(again) == ["A01", "A01", "A08"] and again.shown["drafts"]["note"] == "Saved in My drafts."


def test_a_half_written_effect_is_kept_too():
    ask = Driver(Bifrost())
    ask.choose("Isa")
    ask.edit(effect="reveal twice if", name="Seer")
    scene = carry_on(Bifrost()).shown["scene"]
    assert (scene["cells"], scene["faults"]) == (ask.shown["scene"]["cells"], ask.shown["scene"]["faults"])


@pytest.mark.slow
@pytest.mark.parametrize(
    "game",
    [Splendor(modules=MODULES), Marvel(), Pokemon(), Duel(counterfeiters=True), Bifrost(), Menagerie()],
    ids=lambda game: game.name,
)
def test_three_editors_at_random_never_lose_a_deck_that_one_of_them_shows(game):
    rng, editors, left_behind = random.Random(game.name), [Driver(game) for _editor in range(3)], []

    def kept():
        reader, found = Driver(game), []
        for row in rows(reader):
            assert not reader("open", key=row["key"])
            found.append(reader.editor.game)
        return found

    for _step in range(25):
        ask = rng.choice(editors)
        ask("choose", place=rng.randrange(len(ask.editor._draft.now.cards)))
        column = rng.choice([each for each in ask.shown["form"] if each["type"] in ("number", "text")])
        if (step := rng.choice(["edit"] * 4 + ["add", "remove", "undo", "reset", "rerun"])) == "edit":
            words = ["Total", "# one", "=1+1", "Saci-pererê", "<b>"] if column["type"] == "text" else "1234"
            ask.edit(**{column["name"]: rng.choice(words)})
        elif step == "rerun":
            left_behind.append(ask.editor.game)
            editors[editors.index(ask)] = Driver(game)
        else:
            ask(step)
    found, wanted = kept(), [*left_behind, *(ask.editor.game for ask in editors)]
    assert [each for each in wanted if each != game and each not in found] == [] and len(found) > 1


def test_two_editors_that_carry_on_with_one_draft_keep_both_ways():
    edited("A08")
    one, other = carry_on(Splendor()), carry_on(Splendor())
    for ask, name in ((one, "A01"), (other, "A02"), (one, "A03")):
        ask.choose(name)
        ask.edit(points=5)
    assert titles(one) == ["A01, A03 and A08", "A02 and A08"]


def test_a_deck_that_is_replaced_stays_kept_and_undo_goes_back_to_its_draft():
    ask = edited("A08")
    ask("reset")
    assert ask.shown["drafts"]["offer"]["title"] == "A08"
    ask.edit(points=3)
    ask("upload", decks.to_bytes(Splendor(cards=Splendor().deck_list()[1:])))
    assert titles(ask) == ["1 removed", "A01", "A08"]
    for _step in range(3):
        ask("undo")
    ask.edit(points=2)
    assert titles(ask) == ["1 removed", "A01", "A08"]


def test_a_full_disk_is_reported_and_loses_nothing(monkeypatch):
    def full(path, text):
        raise OSError(errno.ENOSPC, "No space left on device")

    ask = edited("A08")
    with monkeypatch.context() as disk:
        disk.setattr(store, "write_atomically", full)
        ask.edit(green=1)
        assert ask.shown["drafts"]["failing"] and "No space left" in ask.shown["drafts"]["note"]
        assert len([*store.folder().glob("draft-*")]) == 1
        assert carry_on(Splendor()).editor.game == ask.editor.game
    ask("refresh")
    (path,) = store.folder().glob("draft-*")
    assert (
        not ask.shown["drafts"]["failing"]
        and ["A08", 1, "white", 7, "none", 1, "own", 0, 0, 1, 0, 0] in json.loads(path.read_text())["table"]
    )


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: text[:200],
        lambda text: json.dumps(json.loads(text) | {"table": [["id"], 3]}),
        lambda text: json.dumps(json.loads(text) | {"typed": {"id": None}}),
    ],
)
def test_a_damaged_draft_hides_no_other_and_can_be_downloaded_or_deleted(damage):
    edited("A01")
    (path,) = store.folder().glob("draft-*")
    path.write_text(damage(path.read_text()))
    edited("A08")
    ask = carry_on(Splendor())
    assert titles(ask) == ["A damaged draft", "A08"]
    assert ask("export", key=path.stem)["content"] == path.read_bytes()
    ask("delete", key=path.stem)
    assert titles(ask) == ["A08"]


def test_any_draft_downloads_and_only_the_one_that_was_seen_is_deleted():
    marvel, ask = edited("A01", Marvel()), edited("A08")
    theirs = next(row for row in rows(ask) if "Marvel" in row["about"])
    assert not theirs["opens"]
    assert decks.load(Marvel(), ask("export", key=theirs["key"])["content"]) == marvel.editor.game
    marvel.edit(points=8)
    assert "another editor" in ask("delete", key=theirs["key"])["note"] and titles(ask) == ["A01", "A08"]
    for row in rows(ask):
        ask("delete", key=row["key"])
    assert titles(ask) == [] and ask.editor.game.card["A08"].points == 7
    ask.edit(points=6)
    assert titles(ask) == ["A08"]


def test_a_draft_opens_under_other_modules_only_if_they_have_its_cards():
    edited("A08")
    orient = Driver(Splendor(modules=["orient"]))
    orient("open", key=rows(orient)[0]["key"])
    assert orient.editor.game.card["A08"].points == 7 and orient.editor.game.modules == ("orient",)
    base = carry_on(Splendor())
    refusal = base("open", key=next(row["key"] for row in rows(base) if "orient" in row["about"]))
    assert "an editor of Splendor(players=2, modules=('orient',))" in refusal["note"]


def test_drafts_belong_to_their_student():
    ask = edited("A08")
    students.introduce("Ana")
    students.introduce("Bia")
    assert titles(ask) == [] and not Driver(Splendor()).shown["drafts"]["offer"]
    ask.edit(points=4)  # on the editor that Ana left open
    students.introduce("Ana")
    assert carry_on(Splendor()).editor.card.points == 7
    students.start_afresh()
    assert titles(ask) == []
    students.bring_back()
    students.introduce("Bia")
    assert carry_on(Splendor()).editor.card.points == 4
