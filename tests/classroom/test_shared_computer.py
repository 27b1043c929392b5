"""Three students take turns at one computer, in any order. Every piece is collected once, under its owner."""

import json
from random import Random

import pytest
from bs4 import BeautifulSoup

from gamelab import classroom
from gamelab.portfolio import games, store
from tests.toys import Nim
from tests.widgets.test_requests import ask
from widgets import Board, HandIn

LOOK_ALIKE = ["Ana Maria", "Anamaria", "ana-maria"]


class Student:
    def __init__(self, name):
        self.name, self.typed = name, None
        self.games, self.answers = [], {}


class Room:
    """It works only the forms and boards, and keeps its own account of who did what."""

    def __init__(self, seed, tray):
        self.rng, self.tray, self.count = Random(seed), tray, 0
        self.students = [Student(name) for name in LOOK_ALIKE]
        self.me, self.named, self.set_aside = self.students[0], False, 0
        self.restart()

    def restart(self):
        games._last_saved.clear()
        store._read.cache_clear()
        self.form, self.board = HandIn(), None

    def number(self):
        self.count += 1
        return self.count

    def give_name(self):
        if not self.named:
            self.me.typed = self.me.typed or self.me.name + self.rng.choice(["", f" {self.number()}"])
            self.form.use("student", self.me.typed)
            self.named = True

    def correct_name(self):
        if self.named:
            self.form.use("correct")
            self.form.use("corrected", self.me.name)
            self.me.typed = self.me.name

    def answer(self):
        exercise = self.rng.choice(["5.1", "5.3"])
        self.me.answers[exercise] = f"answer {self.number()}"
        classroom.note_answer(exercise, self.me.answers[exercise], None)

    def start_game(self):
        self.board = Board(Nim().setup(f"({4 + self.number()}, 0)"))
        self.move()

    def move(self):
        if self.board and not self.board.match.state.outcome:
            match, ended = self.board.match, self.board.match.result
            for _turn in range(self.rng.choice([1, 4, 100])):
                if not match.state.outcome:
                    move = self.rng.choice(match.state.moves()[-2:])
                    match.play(move) if self.rng.random() < 0.5 else ask(self.board, "move", move=move)
            if match.result and not ended:
                self.me.games.append(match.history)

    def undo(self):
        if self.board:
            ask(self.board, "undo")

    def resume(self):
        self.board = Board(Nim())
        ask(self.board, "drawer", name="games")
        if buttons := BeautifulSoup(self.board.shown["drawer"]["html"], "html.parser").select(".primary"):
            name = self.rng.choice(buttons)["name"].replace("review", "resume")
            assert not ask(self.board, "control", name=name)
        else:
            self.board = None

    def hand_in(self):
        self.give_name()
        self.form.draw()
        if "Ticked: 0" not in self.form.shown["page"]["html"]:  # then the button is disabled
            (self.tray / f"{self.number()}.json").write_text(self.form.use("download")[1])

    def start_afresh_by_mistake(self):
        self.form.use("afresh")
        self.form.use("back")

    def change_places(self, to=None):
        self.give_name()
        if self.rng.random() < 0.5:
            self.form.use("leave")
        else:
            self.form.use("afresh")
            self.set_aside += 1
        self.me, self.named, self.board = to or self.rng.choice(self.students), False, None
        if self.me.typed:  # their work may have been set aside, and other people's with it
            for _time in range(self.set_aside):
                self.form.use("back")
            self.set_aside = 0
            self.form.use("leave")


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(8))
def test_every_piece_is_collected_once_under_its_owner(seed, tray):
    room = Room(seed, tray)
    steps = [room.give_name, room.correct_name, room.answer, room.start_game, room.move, room.move, room.undo]
    steps += [room.resume, room.hand_in, room.start_afresh_by_mistake, room.change_places, room.restart]
    for _step in range(70):
        room.rng.choice(steps)()
    for student in room.students:
        room.change_places(student)
        room.answer()
        room.start_game()
        while not room.board.match.result:
            room.move()
        room.give_name()
        room.correct_name()
        room.hand_in()

    work = classroom.collect(tray, games=[Nim])
    assert sorted(work.students["student"]) == sorted(LOOK_ALIKE)
    for student in room.students:
        theirs = work.games.filter(student=student.name)["game"]
        assert sorted(work.match(number).history for number in theirs) == sorted(student.games)
        assert dict(work.answers.filter(student=student.name)["exercise", "answer"].rows()) == student.answers
    assert all(json.loads(path.read_bytes())["id"] for path in tray.iterdir())
