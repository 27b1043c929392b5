"""The part of a form that asks who is at the computer. Every form shows the same answer."""

from typing import Any

from gamelab.i18n import _
from gamelab.portfolio import students
from widgets.form.controls import button, field, tag, text_box, words

CONTROLS = ("student", "word", "correct", "corrected", "leave")


class Who:
    """A name is typed once. After that, the person says whether they correct it or are someone else."""

    def __init__(self) -> None:
        self._correcting: str | None = None
        """The id of the student whose name is open for correction."""

    def hear(self, name: str, value: Any) -> None:
        was_open, me = self._correcting, students.current()
        match name:
            case "student":
                students.introduce(value)
            case "word":
                students.give_class_word(value)
            case "leave":
                students.introduce("")
            case "corrected" if was_open == me.id:
                students.correct(value)
        self._correcting = me.id if name == "correct" and was_open != me.id else None

    def html(self) -> str:
        me, label = students.current(), _("Your name, or both of a pair")
        if not me.name:
            box, links = text_box("student", "", aria_label=label, data_opened_by="leave"), []
        elif self._correcting == me.id:
            label = _("Correct it, and press Enter")
            box = text_box("corrected", me.name, aria_label=label, data_opened_by="correct")
            links = [button("correct", _("Cancel"), "link")]
        else:
            label = _("Your name")
            box = text_box("known", me.name, aria_label=label, readonly=True)
            links = [
                button("correct", _("Correct it"), "link"),
                button("leave", _("I am someone else"), "link"),
            ]
        word = field(_("Class word, if your teacher gave one"), text_box("word", students.class_word()))
        return tag("div", "field", tag("span", "asks", words("span", None, label), *links), box) + word
