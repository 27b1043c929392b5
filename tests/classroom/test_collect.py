"""Reading hand-ins, the bad ones above all."""

import io
import json
import zipfile

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from bifrostlib import Bifrost
from gamelab import InvalidOption, Match
from gamelab.classroom import collect, unpacking
from gamelab.classroom.file_format import HandInFile, now
from gamelab.experiments import replay
from splendorlib import Duel, Marvel, Pokemon, Splendor
from tests.classroom.helpers import SHORT, answer, fill, game, hand_in
from tests.toys import Nim

GOOD = hand_in("Good", [game()], [answer()])


def zipped(files, method=zipfile.ZIP_DEFLATED):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def test_the_tables_say_what_the_games_were(tray):
    unfinished = game(2, moves=game(2)["record"]["moves"][:20]) | {"bots": None}
    files = {"b.json": hand_in("B", [unfinished]), "a.json": hand_in("A", [game(aids=["undo"])], [answer()])}
    work, end = collect(fill(tray, files)), replay(SHORT, "greedy", 0, 1).state
    assert work.problems.is_empty()
    assert work.students["student", "games", "passed", "file"].rows() == [
        ("A", 1, 1, "a.json"),
        ("B", 1, 0, "b.json"),
    ]
    assert work.games["rules", "turns", "reason", "aids"].row(0) == (repr(SHORT), end.turn, "points", "undo")
    assert work.games["reason"][1] is None
    assert work.seats["person", "bot"].rows() == [(True, None), (False, "greedy"), (None, None), (None, None)]
    assert work.seats["win"].to_list() == [*end.outcome.shares(2), None, None]
    assert work.seats["score"].to_list()[:2] == list(end.outcome.scores)
    assert work.match(0).state == end


def test_a_file_carries_the_students_id_and_one_of_version_1_has_none():
    text = HandInFile("A", "", now(), id="7f3a").to_json()
    assert (json.loads(text)["version"], HandInFile.read(text.encode()).id) == (2, "7f3a")
    assert HandInFile.read(hand_in(version=1).encode()).id == ""


def test_every_game_can_be_handed_in(tray):
    every = [
        Splendor(3, target=1, modules=["orient"]),
        Marvel(),
        Pokemon(),
        Duel(counterfeiters=True),
        Bifrost(),
    ]
    matches = [replay(rules, "random", 0, max_turns=10) for rules in every]
    games = [game() | {"record": json.loads(match.to_json())} for match in matches]
    work = collect(fill(tray, {"a.json": hand_in("A", games)}))
    assert [work.match(number).state for number in range(5)] == [match.state for match in matches]


BAD_FILES = {
    "empty": (b"", "damaged", "empty"),
    "cut short": (GOOD[:400], "damaged", "cut short"),
    "cut very short": (GOOD[:12], "damaged", "cut short"),
    "nameless": (hand_in(" \u200b"), "damaged", "names no student"),
    "name a number": (hand_in(7), "damaged", '"student" cannot hold "7"'),
    "bad time": (hand_in(time="0001-01-01T00:00+23:00"), "damaged", '"time" cannot hold'),
    "no version": (GOOD.replace('"version"', '"v"'), "damaged", '"version" is missing'),
    "newer": (hand_in(version=3, games="x"), "foreign", "format 3, newer"),
    "other class": (hand_in(word="onyx"), "foreign", 'class word "onyx", not "Ruby"'),
    "one game": (Match(SHORT).to_json(), "foreign", "one game"),
    "notebook": ('{"cells": []}', "foreign", "not a hand-in"),
    "picture": (b"\x89PNG\r\n\x1a\n\0\0", "foreign", "not a hand-in"),
    "deep": ("[" * 100_000, "foreign", "not a hand-in"),
    "long": (b" " * 5_000_001, "too large", "at most 5 MB"),
    "many": (hand_in(answers=[answer()] * 1001), "too large", "1000 games and answers"),
}


@pytest.mark.parametrize("case", BAD_FILES)
@pytest.mark.parametrize("packed", [False, True], ids=["folder", "zip"])
def test_a_bad_file_is_listed_with_its_reason_and_the_rest_are_read(tray, case, packed):
    content, kind, reason = BAD_FILES[case]
    files = {"bad.json": content, "good.json": GOOD}
    place = fill(tray, {"all.zip": zipped(files)}) / "all.zip" if packed else fill(tray, files)
    work = collect(place, word="Ruby")
    assert work.students["student"].to_list() == ["Good"]
    assert work.problems["file", "kind"].rows() == [("all.zip/" * packed + "bad.json", kind)]
    assert reason in work.problems["reason"][0]


@pytest.mark.parametrize(
    ("piece", "reason"),
    [
        (game(moves=[*game()["record"]["moves"][:15], "buy C01"]), "Move 16"),
        (game(game="Mine", variations=[{"parent": 5, "after": 0, "moves": []}]), '"variations"'),
        (game() | {"own": {"source": ""}}, '"story" is missing'),
        (game(options={"cards": "deck.csv"}), "cannot name a file"),
        (game(moves=["pass"] * 20_001), "at most 20000 moves"),
        (game(bots={"7": "greedy"}), '"bots"'),
        ([], "should have the fields"),
    ],
)
def test_a_bad_game_costs_the_student_no_other(tray, piece, reason):
    work = collect(fill(tray, {"a.json": hand_in("A", [game(2), piece], [answer()])}))
    assert work.students["games", "answers"].row(0) == (1, 1)
    assert work.problems["reason"].item().startswith("Game 2: ")
    assert reason in work.problems["reason"].item()


def test_a_student_who_gave_no_class_word_is_not_turned_away(tray):
    fill(tray, {"a.json": hand_in("A", word=""), "b.json": hand_in("B", word=None)})
    assert collect(tray, word="ruby").students["student"].to_list() == ["A", "B"]


def test_a_game_from_a_cell_is_replayed_when_its_rules_are_given(tray):
    fill(tray, {"a.json": hand_in("A", [game(rules=Nim())])})
    with pytest.raises(InvalidOption, match="written in a cell"):
        collect(tray).match(0)
    assert collect(tray, games=[Nim]).match(0).state.outcome


def test_collecting_runs_no_code(tray):
    sign = tray.parent / "ran"
    code = f"open({str(sign)!r}, 'w').close()"
    work = collect(
        fill(tray, {"a.json": hand_in(code, [game(start=code)], [answer(text=code)], code), "b.py": code})
    )
    work.save(tray.parent / "class.html")
    assert list(work.bots.values()) == [code]
    assert not sign.exists()


def test_a_student_who_hands_in_twice_is_counted_once_and_loses_nothing(tray):
    later = "2030-03-11T10:00:00+00:00"
    newest = hand_in("João", [game(1)], [answer(text="new", time=later)], "new bot", time=later)
    oldest = hand_in("joão ", [game(1), game(2)], [answer(text="old")], "old bot")
    work = collect(fill(tray, {"j.json": newest, "j (1).json": newest, "a.json": oldest}))
    assert work.students["student", "games", "file"].rows() == [("João", 2, "j.json")]
    assert (work.answers["answer"].item(), work.bots) == ("new", {"João": "new bot"})
    assert work.problems["file", "kind"].rows() == [("a.json", "duplicate"), ("j (1).json", "duplicate")]
    assert "added: 1" in work.problems["reason"][0]
    assert work.earlier["kind", "text", "file"].rows() == [
        ("answer", "old", "a.json"),
        ("bot", "old bot", "a.json"),
    ]
    assert "old bot" in work.answer_sheet().html
    assert "adds nothing" in work.problems["reason"][1]


def test_a_game_that_two_students_hand_in_is_marked(tray):
    work = collect(
        fill(tray, {"a.json": hand_in("A", [game()]), "b.json": hand_in("B", [game(names=["B"])])})
    )
    assert work.games["same_as"].to_list() == [None, 0]
    assert work.problems.row(0)[:2] == ("b.json", "duplicate")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_that_an_editor_saved_again_reads_the_same(tray, encoding):
    text = json.dumps(json.loads(hand_in("João", [game()])), ensure_ascii=False, indent=4).replace(
        "\n", "\r\n"
    )
    work = collect(fill(tray, {"joão.json.txt": text.encode(encoding)}))
    assert work.students["student", "games"].rows() == [("João", 1)]


def test_a_school_systems_zip_is_read_without_unpacking_it(tray):
    files = {
        "A_123_submission/": "",
        "A_123_submission/mine.ZIP": zipped(
            {"a.json": hand_in("A"), "deeper.zip": zipped({"c": hand_in("C")})}
        ),
        "../../b.json": hand_in("B"),
        "__MACOSX/._b.json": "\0",
        ".DS_Store": "\0",
    }
    work = collect(fill(tray, {"class.zip": zipped(files), "torn.zip": zipped(files)[:100]}))
    assert work.students["student"].to_list() == ["A", "B"]
    assert work.problems["file", "kind"].rows() == [
        ("class.zip/A_123_submission/mine.ZIP/deeper.zip", "too large"),
        ("torn.zip", "damaged"),
    ]
    assert sorted(path.name for path in tray.parent.rglob("*")) == ["class.zip", "torn.zip", "tray"]


def claiming(data, size):
    """The zip, with each member's size in its table of contents replaced."""
    first, *entries = data.split(b"PK\1\2")
    return b"PK\1\2".join([first, *(each[:20] + size.to_bytes(4, "little") + each[24:] for each in entries)])


@pytest.mark.parametrize(
    "bomb",
    [
        claiming(zipped({"one": "0"}), 4 * 10**9),
        claiming(zipped(dict.fromkeys(map(str, range(41)), "0")), 5 * 10**6),
        zipped(dict.fromkeys(map(str, range(5001)), "")),
        zipped({"one": "0"}, zipfile.ZIP_BZIP2),
    ],
    ids=["one huge file", "many large files", "countless files", "bzip2"],
)
def test_a_zip_bomb_is_refused_before_anything_is_unpacked(tray, monkeypatch, bomb):
    opened = []
    monkeypatch.setattr(zipfile.ZipFile, "open", lambda *member: opened.append(member))
    work = collect(fill(tray, {"bomb.zip": bomb, "good.json": GOOD}))
    assert (opened, work.students.height, work.problems.height) == ([], 1, 1)


def test_a_zip_that_understates_its_size_is_damaged(tray):
    work = collect(fill(tray, {"liar.zip": claiming(zipped({"a": "0" * 10**6}), 10)}))
    assert work.problems["file", "kind"].rows() == [("liar.zip/a", "damaged")]


def test_zips_inside_a_zip_share_its_allowance(tray, monkeypatch):
    monkeypatch.setattr(unpacking, "MAX_UNPACKED", 15_000)
    inner = {f"{name}.zip": zipped({"a.json": hand_in(name).ljust(10_000)}) for name in "AB"}
    work = collect(fill(tray, {"all.zip": zipped(inner)}))
    assert (work.students["student"].item(), work.problems["file"].item()) == ("A", "all.zip/B.zip")


def test_a_wrong_place_is_refused_and_an_empty_one_gives_empty_tables(tray):
    with pytest.raises(InvalidOption, match="no folder or file"):
        collect(tray / "typo")
    with pytest.raises(InvalidOption, match="Give the path"):
        collect("")
    work = collect(tray)
    assert repr(work) == "Students: 0. Games: 0. Answers: 0. Bots: 0."
    assert (work.seats.height, work.seats.columns[:3]) == (0, ["game", "student", "seat"])


TEXTS = st.text(st.characters(codec=None), max_size=8) | st.sampled_from(["\ud800", "2030", "Duel", "1"])
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | TEXTS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(TEXTS, inner, max_size=3),
    max_leaves=4,
)
FUZZ = settings(
    max_examples=150, deadline=None, derandomize=True, suppress_health_check=list(HealthCheck), database=None
)


def places(data, path=()):
    yield path
    inside = data.items() if isinstance(data, dict) else enumerate(data[:2]) if isinstance(data, list) else ()
    for key, value in inside:
        yield from places(value, (*path, key))


WHOLE = hand_in("Other", [game(3, aids=["hint"], names=["X"])], [answer()], "def bot(view, rng): ...")


def survives(tray, name, content):
    work = collect(fill(tray, {"good.json": GOOD, name: content}))
    assert "Good" in work.students["student"]
    assert work.seats.height >= 2 * work.games.height >= 2
    assert work.answers.height >= 1
    (work._repr_html_() + work.answer_sheet().html).encode()
    return work


@pytest.mark.slow
@FUZZ
@given(path=st.sampled_from(list(places(json.loads(WHOLE)))[1:]), value=VALUES)
def test_any_value_in_any_field_is_read_or_listed(tray, path, value):
    data = holder = json.loads(WHOLE)
    for key in path[:-1]:
        holder = holder[key]
    holder[path[-1]] = value
    work = survives(tray, "other.json", json.dumps(data))
    assert work.students.height == 2 or "other.json" in work.problems["file"]


@settings(FUZZ, max_examples=60)
@given(place=st.integers(0, 10**6), noise=st.binary(min_size=1, max_size=4))
def test_any_damage_to_a_zip_spares_the_other_files(tray, place, noise):
    data = bytearray(zipped({"other.json": hand_in("Other")}))
    place %= len(data)
    data[place : place + len(noise)] = noise
    survives(tray, "other.zip", bytes(data))
