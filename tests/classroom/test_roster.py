"""Which files are one student's, and which version of a piece counts."""

import json
from itertools import permutations
from random import Random

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from gamelab import InvalidOption, Match
from gamelab.classroom import collect
from tests.classroom.helpers import SHORT, answer, fill, game, hand_in


def at(minute):
    return f"2030-03-04T10:{minute:02}:00+00:00"


def essay(text, minute=0, exercise="1.3"):
    return answer(exercise, text, None, at(minute))


def collected(tray, *files):
    return collect(fill(tray, {f"{number}.json": text for number, text in enumerate(files)}))


def names(work):
    return work.students["student"].to_list()


@pytest.mark.parametrize(
    "pair", [("Ana Maria", "Anamaria"), ("José", "Jose"), ("Desk 1-2", "Desk 12")], ids=str
)
@pytest.mark.parametrize("ids", [("", ""), ("a", "b"), ("a", "")], ids=str)
def test_names_that_look_alike_are_two_students_even_with_a_game_in_common(tray, pair, ids):
    work = collected(tray, *(hand_in(name, [game()], id=id) for name, id in zip(pair, ids, strict=True)))
    assert sorted(names(work)) == sorted(pair)
    assert [work.games["student"][work.games_of(name)].item() for name in pair] == list(pair)


@pytest.mark.parametrize("ids", [("", ""), ("a", "b"), ("", "b")], ids=str)
def test_namesakes_both_reach_the_teacher(tray, ids):
    files = [hand_in("Ana", [], [essay(f"essay {n}", n)], f"bot {n}", id=ids[n], time=at(n)) for n in (0, 1)]
    work = collected(tray, *files, hand_in("Ana (1)"))
    assert work.answers["student", "answer"].rows() == [("Ana (2)", "essay 0"), ("Ana (3)", "essay 1")]
    assert work.bots == {"Ana (2)": "bot 0", "Ana (3)": "bot 1"}
    assert work.problems["file", "kind"].rows() == [("0.json", "namesake"), ("1.json", "namesake")]


def test_a_teacher_can_say_that_there_are_no_namesakes_and_still_loses_nothing(tray):
    called = [("Desk 3", "a"), ("Ana", "a"), ("ana", "b"), ("Aná", "c")]
    files = [hand_in(name, [], [essay(name, n)], id=id, time=at(n)) for n, (name, id) in enumerate(called)]
    assert names(collected(tray, *files)) == ["Ana (1)", "ana (2)", "Aná"]
    work = collect(tray, one_per_name=True)
    assert work.answers["student", "answer"].rows() == [("ana", "ana"), ("Aná", "Aná")]
    assert work.earlier["text"].to_list() == ["Ana", "Desk 3"]


def test_a_corrected_name_is_one_student_whose_earlier_answer_can_still_be_read(tray):
    first = hand_in("Desk 3", [], [essay("draft", 1)], id="a", time=at(2))
    work = collected(tray, first, hand_in("Ana", [], [essay("final", 3)], id="a", time=at(4)))
    assert work.answers["student", "answer"].rows() == [("Ana", "final")]
    assert work.earlier["student", "text", "file"].rows() == [("Ana", "draft", "0.json")]
    assert "their name was Desk 3" in work.problems["reason"].item()
    assert "adds nothing" not in work.problems["reason"].item()


@pytest.mark.parametrize("shared", [[], [game()]], ids=["strangers", "copies of one computer"])
def test_one_id_does_not_merge_two_who_worked_side_by_side(tray, shared):
    ana = hand_in("Ana", shared, [essay("hers", 1)], id="a", time=at(3))
    work = collected(tray, ana, hand_in("Bo", shared, [essay("his", 2)], id="a", time=at(4)))
    assert work.answers["student", "answer"].rows() == [("Ana", "hers"), ("Bo", "his")]
    assert "has the id of" in work.problems.filter(kind="namesake")["reason"].item()


def test_a_file_without_an_id_joins_the_student_whose_work_it_repeats_and_joins_no_two(tray):
    old = hand_in("Ana", [], [essay("kept")], time=at(1))
    one = hand_in("Ana", [], [essay("kept"), essay("more", 2, "2.3")], id="a", time=at(3))
    other = hand_in("Ana", [], [essay("other", 2)], id="b", time=at(4))
    work = collected(tray, old, one, other)
    assert work.students["student", "answers", "file"].rows() == [
        ("Ana (1)", 2, "1.json"),
        ("Ana (2)", 1, "2.json"),
    ]


def test_a_long_name_is_shortened_only_with_a_word_and_merges_nobody(tray):
    whole = ["A" * 150, "B" * 300 + "1", "B" * 300 + "2"]
    work = collected(tray, *map(hand_in, whole))
    assert names(work)[0] == whole[0] and len(set(names(work))) == 3
    assert all(name in "".join(work.problems["reason"]) for name in whole[1:])


def test_a_whole_name_finds_that_student_and_a_part_must_fit_only_one(tray):
    work = collected(tray, *(hand_in(name, [game(n)]) for n, name in enumerate(["Desk1", "Desk12", "Zoë"])))
    assert [work.games_of(typed) for typed in ("Desk1", " desk1 ", "12", "zoe")] == [[0], [0], [1], [2]]
    with pytest.raises(InvalidOption, match="could be Desk1 or Desk12"):
        work.games_of("Desk")
    with pytest.raises(InvalidOption, match="Unknown student"):
        work.games_of("Ana")


def version(match, minute, **changes):
    return game() | {"time": at(minute), "record": json.loads(match.to_json()) | changes}


@pytest.mark.parametrize("identity", [{}, {"id": "g"}], ids=["format 1", "format 2"])
def test_a_game_that_comes_again_counts_once_as_it_first_ended(tray, identity):
    record = game()["record"]
    match = Match.from_text(json.dumps(record))
    begun = game(moves=record["moves"][:20], comments={"18": "my plan"}, **identity) | {"time": at(1)}
    ended = version(match, 2, **identity)
    match.goto(20)
    rng = Random(1)
    while not match.state.outcome:
        match.play(rng.choice(match.state.moves()))
    retried = version(match, 3, **identity)
    assert retried["record"]["moves"] != record["moves"]
    for order in permutations([begun, ended, retried]):
        work = collected(
            tray, *(hand_in("A", [each], id="a", time=at(10 + n)) for n, each in enumerate(order))
        )
        assert work.games.height == 1
        assert list(map(str, work.match(0).history)) == record["moves"]
        assert "my plan" in work.answer_sheet().html


def test_a_half_played_game_given_to_the_class_is_each_students_own(tray):
    files = []
    for name, place in (("A", 0), ("B", 1), ("C", 1)):
        match = Match(SHORT, 1)
        match.play(match.state.moves()[place])
        files.append(hand_in(name, [version(match, 1, id="the teacher's")], id=name))
    assert collected(tray, *files).games["student", "same_as"].rows() == [("A", None), ("B", None), ("C", 1)]


STEPS = st.tuples(st.sampled_from("abc"), st.sampled_from(["1.3", "2.3", "hand in", "Ana", "ana", "Aná"]))


@settings(
    max_examples=80, deadline=None, derandomize=True, database=None, suppress_health_check=list(HealthCheck)
)
@given(steps=st.lists(STEPS, max_size=25))
def test_however_students_rename_and_hand_in_each_is_one_row_and_no_answer_is_lost(tmp_path_factory, steps):
    called, kept, files, last, sent = dict.fromkeys("abc", "Ana"), {id: {} for id in "abc"}, [], {}, set()
    for minute, (id, step) in enumerate([*steps, ("a", "hand in")]):
        if step == "hand in":
            files.append(hand_in(called[id], [], kept[id].values(), id=id, time=at(minute)))
            last[id] = sorted(each["answer"] for each in kept[id].values())
            sent.update(last[id])
        elif step[0].isdigit():
            kept[id][step] = essay(f"{id} at {minute}", minute, step)
        else:
            called[id] = step
    work = collected(tmp_path_factory.mktemp("tray"), *files)
    rows = [sorted(work.answers.filter(student=name)["answer"]) for name in names(work)]
    assert sorted(rows) == sorted(last.values())
    assert sorted([*work.answers["answer"], *work.earlier["text"]]) == sorted(sent)
