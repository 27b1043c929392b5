"""Who is at this computer, and whose each piece of work is.

Work carries the id of its owner, never a name. So a name can be corrected, and two that look alike stay two.
Until somebody gives a name, work goes to an id that has none, which the first to give one takes over.
"""

import re
import unicodedata
from collections.abc import Sequence
from typing import Any, NamedTuple

from gamelab.core.errors import InvalidOption
from gamelab.core.spelling import quoted
from gamelab.i18n import _
from gamelab.portfolio import store
from gamelab.portfolio.migration import migrate

_LOGIN: store.Shape = {"student": str, "word": str, "aside": list}
_STUDENT: store.Shape = {"id": str, "name": str, "also": list, "respelt": list}
_BETWEEN_NAMES = re.compile(r"\s+(?:and|e)\s+|\s*[,&+/;]\s*", re.IGNORECASE)


class Student(NamedTuple):
    """The owner of some work. The name is empty until somebody gives one."""

    id: str
    name: str = ""
    also: tuple[str, ...] = ()
    """The ids whose work this student has claimed."""
    respelt: tuple[tuple[str, str], ...] = ()
    """Each name that was corrected, with what it became, in the order of correction."""

    @property
    def people(self) -> list[str]:
        """The names of a pair who typed both, or else the one."""
        return [*dict.fromkeys(_BETWEEN_NAMES.split(self.name))]

    def respell(self, names: Sequence[str]) -> tuple[str, ...]:
        """The names of some seats, with this student's corrections."""
        for old, new in self.respelt:
            if old not in self.people and new not in names:
                names = [new if name == old else name for name in names]
        return tuple(names)

    @property
    def ids(self) -> tuple[str, ...]:
        """The student's own id, and those that they have claimed."""
        return self.id, *self.also

    def owns(self, entry: store.Entry) -> bool:
        """Whether the entry is this student's."""
        return entry.fields.get("owner") in self.ids


def current() -> Student:
    """Whoever is at the computer. New work is theirs."""
    return owner(_login()["student"])


def owner(id: str) -> Student:
    """The student to whom the work of that id now belongs."""
    return next((student for student in _named() if id in student.ids), Student(id))


def class_word() -> str:
    """The class word that was typed on this computer, or an empty text."""
    return str(_login()["word"])


def others() -> list[Student]:
    """Everyone else whose work is here and not set aside."""
    left_out = {*current().ids, *(id for group in _login()["aside"] for id in group["ids"])}
    owners = dict.fromkeys(entry.fields["owner"] for entry in store.entries("*", {"owner": str}))
    return [each for each in dict.fromkeys(map(owner, owners)) if each.id not in left_out]


def called(name: str) -> Student | None:
    """The student here with exactly that name."""
    return next((each for each in (current(), *others()) if each.name and each.name == _tidy(name)), None)


def claimed() -> list[Student]:
    """The other names that the current student has said are theirs too."""
    return [each for each in _named(with_claimed=True) if each.id in current().also]


# What people do


def introduce(name: str) -> None:
    """Make the student of that name the current one. Work that has no name yet becomes theirs."""
    if _tidy(name) != current().name:
        _change_login(student=_take_unnamed_work(name).id if _tidy(name) else store.new_id())


def claim_unnamed_work(name: str) -> Student:
    """Give the unnamed work to the student of that name, and return them. They do not become current."""
    was_unnamed, student = not current().name, _take_unnamed_work(name)
    if was_unnamed:
        _change_login(student=store.new_id())
    return student


def correct(name: str) -> None:
    """Rename the current student, who keeps their work."""
    me, name = current(), _tidy(name)
    if not (me.name and name):
        raise InvalidOption(_("Type your name first, so that your teacher knows whose work this is."))
    if (namesake := called(name)) and namesake != me:
        message = _("There is work here under the name {name}. If it is yours, press That is me too.")
        raise InvalidOption(message.format(name=quoted(name)))
    new = me._replace(name=name)
    gone = [each for each in me.people if each not in new.people]
    come = [each for each in new.people if each not in me.people]
    changes = [(me.name, name), *(zip(gone, come, strict=True) if len(gone) == len(come) else ())]
    _write(new._replace(respelt=(*me.respelt, *changes)))


def claim(id: str) -> None:
    """Give the current student the work of the one among `others` who has that id."""
    me = current()
    if not me.name:
        raise InvalidOption(_("Type your name first, so that your teacher knows whose work this is."))
    _write(me._replace(also=(*me.also, *(own for each in others() if each.id == id for own in each.ids))))


def disclaim(id: str) -> None:
    """Undo `claim`."""
    me, theirs = current(), {own for each in claimed() if each.id == id for own in each.ids}
    _write(me._replace(also=tuple(own for own in me.also if own not in theirs)))


def give_class_word(word: str) -> None:
    """Set the class word on this computer."""
    if _tidy(word) != class_word():
        _change_login(word=_tidy(word))


def start_afresh() -> None:
    """Set everyone's name and work aside, for the next student. Nothing is deleted."""
    login, ids = _login(), [each.id for each in (current(), *others())]
    group = {"ids": ids, "word": login["word"]}
    _change_login(student=store.new_id(), word="", aside=[*login["aside"], group])


def can_bring_back() -> bool:
    """Whether `start_afresh` has set any work aside."""
    return bool(_login()["aside"])


def bring_back() -> None:
    """Undo the latest `start_afresh`. Work done since then stays apart, since it may be someone else's."""
    if can_bring_back():
        *aside, group = _login()["aside"]
        returning = {} if current().name else {"student": group["ids"][0], "word": group["word"]}
        _change_login(aside=aside, **returning)


# On disk


def _tidy(name: str) -> str:
    return unicodedata.normalize("NFC", " ".join(str(name).split()))


def _take_unnamed_work(name: str) -> Student:
    """A named student always has a new id, so that computers copied from one image share none."""
    me, student = current(), called(name) or Student(store.new_id(), _tidy(name))
    if student != me:
        student = student if me.name else student._replace(also=(*student.also, me.id))
        _write(student)
    return student


def _named(with_claimed: bool = False) -> list[Student]:
    latest = {entry.fields["id"]: entry.fields for entry in store.entries("student", _STUDENT)}
    students = [
        Student(id, each["name"], tuple(each["also"]), tuple(map(tuple, each["respelt"])))
        for id, each in latest.items()
    ]
    taken = set() if with_claimed else {id for student in students for id in student.also}
    return [student for student in students if student.id not in taken]


def _write(student: Student) -> None:
    before = [entry for entry in store.entries("student", _STUDENT) if entry.fields["id"] == student.id]
    store.put("student", student._asdict(), before)


def _login() -> dict[str, Any]:
    migrate()
    if found := store.entries("desk", _LOGIN):
        return found[-1].fields
    return store.put("desk", {"student": store.new_id(), "word": "", "aside": []}).fields


def _change_login(**changes: object) -> None:
    store.put("desk", _login() | changes, store.entries("desk", _LOGIN))
