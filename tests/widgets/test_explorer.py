import json
from xml.etree import ElementTree

import pytest

from gamelab import InvalidOption, Match, game_tree
from gamelab.trees import search_tree, solve
from splendorlib import Splendor
from tests.toys import HighCard, LoadedDice, Nim
from tests.widgets.page import page_of
from widgets import TreeExplorer

OPENING = Match(Splendor(), seed=7).state


def listed(explorer):
    return {row["title"]: row for row in explorer.shown["scene"]["path"][-1]["rows"]}


def ask(explorer, **request):
    reply = page_of(explorer).ask("choose", **request)
    return [reply] if reply else []


def click(explorer, *titles):
    for title in titles:
        assert ask(explorer, row=listed(explorer)[title]["id"]) == []


def test_a_state_grows_only_where_it_is_opened():
    explorer = TreeExplorer(OPENING)
    assert list(listed(explorer)) == list(OPENING.moves()) and len(explorer.tree) == 31
    click(explorer, "reserve deck 3")
    assert {row["remarks"] for row in listed(explorer).values()} == {"6.25%"} and len(explorer.tree) == 47
    assert explorer.line == ("reserve deck 3",) and explorer.state == OPENING.play("reserve deck 3")


def test_a_line_can_be_set_from_a_cell_through_folded_chance():
    tree = game_tree(Splendor(), depth=2, chance="fold", best=2)
    explorer, line = TreeExplorer(Splendor(), chance="fold", best=2), list(tree)[-1]
    explorer.line = line
    assert explorer.state == tree.nodes[line]["state"] and len(explorer.shown["scene"]["path"]) == 4
    with pytest.raises(InvalidOption, match="no node"):
        explorer.line = ("take gold",)
    assert explorer.line == line


def test_the_picture_is_the_viewers_and_the_turn_is_told():
    line = ("deal card-a", "deal card-e")
    for viewer, shown in (("mover", {"card-a"}), (1, {"card-e"}), ("spectator", set())):
        explorer = TreeExplorer(HighCard(), viewer=viewer)
        explorer.line = line
        told = explorer.shown["scene"]["picture"] + explorer.shown["scene"]["story"]
        assert {card for card in HighCard.DECK if card in told} == shown
    explorer = TreeExplorer(OPENING)
    click(explorer, "reserve A08", "deal A03")
    assert explorer.shown["scene"]["story"].startswith("Player 1 ") and explorer.shown["scene"]["marks"]


def test_a_given_tree_is_shown_as_it_is_with_its_merges():
    tree = game_tree(Nim(), depth=2, merge=True)
    explorer = TreeExplorer(tree)
    click(explorer, "take 2")
    assert listed(explorer)["take 1"]["remarks"] == "also reached another way"
    assert not listed(explorer)["take 1"]["opens"]
    click(explorer, "take 1")
    assert explorer.line == ("take 1", "take 2") and len(tree) == 9


def test_solutions_and_searches_show_their_values():
    explorer = TreeExplorer(solve(Nim()))
    solved = listed(explorer)
    assert [(row["worth"]["words"], row["best"]) for row in solved.values()] == [
        ("100%", True),
        ("0%", False),
        ("0%", False),
    ]
    click(explorer, "take 1")
    replies = [(title, row["worth"]["words"]) for title, row in listed(explorer).items()]
    assert replies == [("take 2", "0%"), ("take 1", "100%"), ("take 3", "100%")]
    assert not any(row["opens"] for row in listed(TreeExplorer(solve(Nim(), turns=1))).values())
    tree = search_tree(OPENING, iterations=80)
    explorer = TreeExplorer(tree)
    assert sum(int(row["remarks"].split()[0]) for row in listed(explorer).values()) == 80
    for explorer.line in tree:
        assert explorer.shown["scene"]["viewpoint"] == "As Player 1 sees it."


def test_a_crowd_is_sent_a_page_at_a_time():
    class Wide(Nim):
        def moves(self, position):
            return [f"{n} 1" for n in range(5000)]

    explorer = TreeExplorer(Wide())
    assert (
        len(json.dumps(explorer.shown["scene"])) < 20_000
        and explorer.shown["scene"]["path"][0]["more"] == "4,940 more moves"
    )
    ask(explorer, row=0, more=True)
    assert len(listed(explorer)) == 120


def test_a_fault_in_a_game_is_shown_and_the_choice_stays():
    class Broken(Nim):
        def moves(self, position):
            return super().moves(position) if position[0] == 7 else 1 / 0

    explorer = TreeExplorer(Broken())
    assert ask(explorer, row=1) == [{"note": "ZeroDivisionError: division by zero"}] and explorer.line == ()
    assert "row must be" in ask(explorer, row=-1)[0]["note"]


def test_it_has_a_still_picture_and_a_stable_repr():
    explorer = TreeExplorer(Match(LoadedDice(), seed=1))
    click(explorer, "roll")
    data = explorer._repr_mimebundle_()
    assert data["text/plain"] == "<TreeExplorer of LoadedDice(goal=10) at ('roll',)>"
    words = [text.text for text in ElementTree.fromstring(data["image/svg+xml"]).iterfind(".//{*}text")]
    assert "walk" in words and any("rolling=True" in word for word in words)


@pytest.mark.parametrize(
    ("attempt", "cause"),
    [
        (lambda: TreeExplorer("nim"), "Expected a game or a state"),
        (lambda: TreeExplorer(Nim(), depth=3), "Unknown option"),
        (lambda: TreeExplorer(Nim(), best=0), "best must be"),
        (lambda: TreeExplorer(Nim(), viewer=2), "viewer must be"),
        (lambda: TreeExplorer(game_tree(Nim()), best=2), "grown already"),
    ],
)
def test_bad_requests_name_their_cause(attempt, cause):
    with pytest.raises(InvalidOption, match=cause):
        attempt()
