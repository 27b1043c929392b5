"""What a record, a file of puzzles, a hand-in or a kit holds is kept, named or refused."""

import json
from dataclasses import replace

import pytest

from gamelab import GameError, InvalidRecord, Match
from gamelab.classroom.file_format import HandInFile, now
from gamelab.core.fields import comments_in
from gamelab.matches.json_format import seal
from gamelab.printing import print_and_play
from gamelab.puzzles import load_puzzles, puzzles_for, save_puzzles
from splendorlib import Marvel, Splendor

RECORD = Match(Splendor(), seed=1).to_json()


def twice(text, key):
    assert f'"{key}":' in text
    return text.replace(f'"{key}":', f'"{key}": 0, "{key}":', 1)


@pytest.fixture
def puzzles(tmp_path):
    save_puzzles(puzzles_for(Splendor())[:1], path := tmp_path / "puzzles.json")
    return path


@pytest.mark.parametrize(
    ("text", "says"),
    [
        (twice(RECORD, "moves"), '"moves" is given twice'),
        (twice(RECORD, "players"), '"players" is given twice'),
        (seal(twice(RECORD, "seed")), '"seed" is given twice'),
        (seal(RECORD).replace("{", '{"names": ["Ana"],'), 'no field "names"'),
        (RECORD.replace('"comments": {}', '"comments": {"1": "a", "01": "b"}'), 'cannot hold ""01""'),
        ('game: Splendor\ncards: [{"id": "X1", "id": "X2"}]', 'Line 2: "id" is given twice'),
    ],
    ids=["field", "option", "sealed", "beside-the-seal", "comment", "transcript"],
)
def test_a_record_with_two_values_for_one_thing_is_refused(text, says):
    with pytest.raises(InvalidRecord, match=says):
        Match.from_text(text)


def test_so_are_puzzles(puzzles):
    puzzles.write_text(twice(puzzles.read_text(), "turns"))
    with pytest.raises(GameError, match='"turns" is given twice'):
        load_puzzles(puzzles)


def test_so_is_a_hand_in():
    with pytest.raises(InvalidRecord, match='"answers" is given twice'):
        HandInFile.read(twice(HandInFile("Ana", "", now()).to_json(), "answers").encode())


def test_comments_in_a_starting_position_are_kept():
    first, *rest = Match(Splendor(), seed=1).state.to_text().splitlines()
    position = ["# a hard one", f"{first} // look here", *rest]
    match = Match.from_text("\n".join(["game: Splendor # mine", *(f"| {row}" for row in position)]))
    assert match.comments == {0: "a hard one\nlook here\nmine"}
    assert Match.from_text(match.to_text()).comments == match.comments
    record = json.loads(match.to_json()) | {"start": "\n".join(position), "comments": {}}
    assert Match.from_text(json.dumps(record)).comments == {0: "a hard one\nlook here"}


def test_a_wall_in_a_maze_is_no_comment():
    assert comments_in("#.#\n..# \n# easy", "#.#\n..#") == ["easy"]


def test_a_comment_in_a_puzzle_is_named(puzzles):
    puzzles.write_text(puzzles.read_text().replace('"position": [', '"position": ["# from Tuesday",'))
    with pytest.warns(UserWarning, match='"from Tuesday"'):
        assert len(load_puzzles(puzzles)) == 1


@pytest.mark.slow
def test_a_name_that_is_too_long_to_print_is_named(tmp_path):
    first, second, *rest = Marvel().deck_list()
    game = Marvel(cards=[replace(first, name="x" * 81), replace(second, name="x" * 79 + "…"), *rest])
    with pytest.warns(UserWarning, match=f'these are cut: "{first.id}".$'):
        print_and_play(game, tmp_path / "cards.pdf", changed_from=Marvel())


def test_puzzles_say_why_they_are_none(puzzles):
    text = puzzles.read_text()
    for other, says in ((f"// mine\n{text}", "damaged at line 1"), ("{}", '"format" should be')):
        puzzles.write_text(other)
        with pytest.raises(GameError, match=says):
            load_puzzles(puzzles)
