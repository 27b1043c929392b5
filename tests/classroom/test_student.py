"""The student's side: seeds, what is kept, and the hand-in widget."""

import functools
import json
import math
import subprocess
import sys
from collections import Counter as Tally

import pytest
from bs4 import BeautifulSoup

from gamelab import InvalidOption, Match, classroom
from gamelab.classroom import hand_in, keep, keep_bot, note_answer, seed_for
from gamelab.experiments import replay
from gamelab.portfolio import store, students
from tests.classroom.helpers import SHORT, fill
from tests.toys import Nim
from widgets import HandIn


def kept(name="A"):
    return json.loads(hand_in(name))


def answers(text):
    return [each["answer"] for each in json.loads(text)["answers"]]


@pytest.mark.parametrize(
    ("name", "again"),
    [
        ("João Conceição", "  JOAO\u00a0conceicao "),
        ("João", "Joa\u0303o"),
        ("Anne-Marie O'Neil", "annemarie o’neil"),
        ("Søren Łuk", "soren luk"),
    ],
)
def test_a_seed_forgives_the_spelling(name, again):
    assert seed_for(name, "Rubí") == seed_for(again, " rubi")


def test_seeds_tell_apart_names_and_classes_and_never_change():
    pairs = [(f"student {n}", word) for n in range(100) for word in ("", "ruby")]
    pairs += [("ab", "c"), ("a", "bc"), ("", "abc"), ("abc", ""), ("李明", ""), ("王芳", "")]
    assert len({seed_for(*pair) for pair in pairs}) == len(pairs)
    assert seed_for("Student 1", "ruby") == 786963485


@pytest.mark.parametrize("name", ["", " - ", None, 7])
def test_a_seed_needs_some_text(name):
    with pytest.raises(InvalidOption, match="needs a name"):
        seed_for(name)


def test_the_students_side_is_light_to_import():
    code = "import sys, gamelab.classroom; print({'polars', 'altair', 'numpy', 'IPython'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


def test_a_game_is_kept_once_with_its_latest_comment_and_its_seating():
    match = replay(SHORT, "greedy", 0)
    assert keep(match, {1: "greedy"})
    match.comment("Lost it here")
    match.aids.add("hint")
    keep(match)
    (game,) = kept()["games"]
    assert (game["bots"], game["record"]["aids"]) == ({"1": "greedy"}, [])  # the hint came after the end
    assert list(game["record"]["comments"].values()) == ["Lost it here"]
    keep(replay(SHORT, "greedy", 0))
    keep(replay(SHORT, "greedy", 1))
    assert len(kept()["games"]) == 2


def test_the_latest_answer_counts_even_if_the_name_was_typed_in_between():
    note_answer("6.1", "12", False)
    students.introduce("A")
    note_answer("6.1", "17", True)
    note_answer("../6.3", "Chess \ud83d", None)
    assert [(each["answer"], each["passed"]) for each in kept()["answers"]] == [
        ("17", True),
        ("Chess \ud83d", None),
    ]


def test_an_unwritable_disk_breaks_nothing_and_this_kernel_can_still_hand_in(home):
    home.write_text("a file, where the folder should be")
    assert not keep(replay(SHORT, "greedy", 0))
    assert not note_answer("6.1", "17", True)
    form = HandIn()
    form.use("student", "A")
    data = json.loads(form.use("download")[1])
    assert (len(data["games"]), len(data["answers"])) == (1, 1)


def test_a_damaged_piece_is_named_and_the_rest_are_handed_in():
    note_answer("6.1", "17", True)
    fill(store.folder(), {"game-1-2.json": "{", "answer-3-4.json": '{"version": 2}'})
    assert "cannot be read: game-1-2.json, answer-3-4.json" in HandIn().html()
    assert answers(hand_in("A")) == ["17"]


def test_the_form_downloads_what_is_ticked_and_on_the_screen(tray):
    keep(Match(Nim()), {})
    note_answer("6.1", "<b>17</b>", True)
    note_answer("6.3", "private", None)
    form = HandIn()
    assert form.use("download") is None
    assert (form.refused, form.note[:14]) == (True, "Type your name")
    form.use("student", 'João "><i>/..')
    page = BeautifulSoup(form.html(), "html.parser")
    assert not page.select("b, i")
    assert page.select_one("[name=known]")["value"] == 'João "><i>/..'
    form.use(page.select(".piece input")[-1]["name"], False)
    note_answer("7.1", "from another notebook, and not yet seen", None)
    name, text = form.use("download")
    assert name == "hand-in-joao-i.json"
    work = classroom.collect(fill(tray, {name: text}), games=[Nim])
    assert (work.answers["answer"].to_list(), work.games.height) == (["<b>17</b>"], 1)
    assert "João" not in str(form._repr_mimebundle_())


def test_on_a_shared_computer_nobody_replaces_reads_or_hands_in_anothers_answer():
    form = HandIn()
    for student in ("First", "Second"):
        form.use("student", student)
        note_answer("6.1", f"answer of {student}", True)
    form.draw()
    assert "Kept under the name First" in form.shown["page"]["html"]
    assert "answer of First" not in form.shown["page"]["html"]
    assert answers(form.use("download")[1]) == ["answer of Second"]
    assert answers(hand_in("First")) == ["answer of First"]
    with pytest.raises(InvalidOption, match='names on this computer are "Second" and "First"'):
        hand_in("first")
    form.use("student", "Third")
    assert "Ticked: 0 of 0" in form.shown["page"]["html"]


def test_that_is_me_too_is_remembered_and_can_be_taken_back():
    form = HandIn()
    for student, exercise in (("Jose", "6.1"), ("Jose", "6.2"), ("José", "6.2")):
        form.use("student", student)
        note_answer(exercise, f"{exercise} of {student}", True)
    (other,) = students.others()
    form.use(f"claim {other.id}")
    assert answers(HandIn().use("download")[1]) == ["6.1 of Jose", "6.2 of José"]
    assert "you have a later one" in HandIn().html()
    note_answer("6.1", "6.1 of José", True)
    form.use(f"disclaim {other.id}")
    assert answers(hand_in("Jose")) == ["6.1 of Jose", "6.2 of Jose"]
    assert answers(hand_in("José")) == ["6.2 of José", "6.1 of José"]


def test_a_corrected_name_keeps_its_work_and_takes_nobody_elses():
    form = HandIn()
    for student in ("Bo", "Aan"):
        form.use("student", student)
        note_answer("6.1", f"of {student}", True)
    before = json.loads(hand_in("Aan"))["id"]
    form.use("correct")
    form.use("corrected", "Bo")
    assert (form.refused, students.current().name) == (True, "Aan")
    form.use("corrected", "Ana")
    assert (answers(hand_in("Ana")), json.loads(hand_in("Ana"))["id"]) == (["of Aan"], before)


@pytest.mark.parametrize("claim", [lambda: HandIn().use("student", "First"), lambda: hand_in("First")])
def test_unnamed_work_goes_to_the_first_who_claims_it_and_to_nobody_after(claim):
    note_answer("5.3", "own words", None)
    claim()
    HandIn().use("student", "Second")
    assert (answers(hand_in("Second")), answers(hand_in("First"))) == ([], ["own words"])


def test_a_form_that_another_notebook_has_outdated_hands_in_nothing():
    form = HandIn()
    note_answer("5.3", "own words", None)
    form.use("student", "First")
    HandIn().use("student", "Second")
    assert (form.use("download"), form.refused) == (None, True)


def test_starting_afresh_can_be_undone():
    form = HandIn()
    form.use("student", "A")
    note_answer("6.1", "old", True)
    form.use("afresh")
    assert (students.current().name, students.others(), answers(hand_in("A"))) == ("", [], [])
    note_answer("6.1", "the next student's", True)
    form.use("back")
    assert (students.current().name, answers(hand_in("A"))) == ("A", ["old"])
    assert not students.can_bring_back()
    form.use("student", "B")
    (unnamed,) = (each for each in students.others() if not each.name)
    form.use(f"claim {unnamed.id}")
    assert answers(hand_in("B")) == ["the next student's"]


def test_a_hand_in_that_the_teacher_could_not_read_is_refused_to_the_student():
    note_answer("6.1", "x" * 6_000_000, None)
    with pytest.raises(ValueError, match="at most 5 MB"):
        hand_in("A")


WEIGHTS = {"take 1": 1, "take 2": 5}


@functools.cache
def weight(move, default=WEIGHTS["take 1"]):
    return math.sqrt(WEIGHTS.get(move, default)) if move else weight("take 1")


worth = weight


def thoughtful(view, rng):
    return Tally({move: worth(move) for move in view.moves()}).most_common(1)[0][0]


def test_a_bot_is_kept_with_all_that_it_uses_and_nothing_else():
    HandIn(bot=thoughtful)
    source, namespace = kept()["bot"]["source"], {}
    exec(source, namespace)
    assert namespace["thoughtful"](Nim().start().view(0), None) == "take 2"
    assert set(namespace) - {"__builtins__"} == {
        *("thoughtful", "worth", "weight", "WEIGHTS", "math", "functools", "Tally")
    }


def test_a_bot_that_cannot_travel_is_refused_with_the_cause():
    endless = iter(int, 1)

    def uses_an_iterator(view, rng):
        return next(endless)

    with pytest.raises(InvalidOption, match='uses "endless"'):
        keep_bot(uses_an_iterator)
    with pytest.raises(InvalidOption, match="write it with def"):
        keep_bot(lambda view, rng: None)
