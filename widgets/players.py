"""The drawer "Players": a name for each person's seat, and a strength for each bot's."""

from gamelab.i18n import _, name_of, naming
from widgets.form.controls import button, field, select, tag, text_box
from widgets.seating import SeatedMatch, check_names
from widgets.series import Series

PERSON = "person"


def html(seated: SeatedMatch, can_swap: bool) -> str:
    """A bot's seat is never offered to a person, who would see its secrets."""
    seats = []
    for seat, name in enumerate(seated.match.names):
        with naming(()):
            title = name_of(seat)
        bot = seated.labels.get(seat)
        ladder = seated.ladder(bot) if _can_take_a_bot(seated, seat) else {}
        choices = {each: _("Bot: {strength}").format(strength=text) for each, text in ladder.items()}
        choices = choices if bot else {PERSON: _("A person"), **choices}
        who = select(f"seat {seat}", title, choices, bot or PERSON)
        called = field(_("Name"), text_box(f"name {seat}", name, placeholder=title))
        seats.append(tag("div", "seat", who, "" if bot else called))
    swap = button("swap", _("New game, with seats swapped")) if can_swap else ""
    return tag("div", "seats", *seats) + swap


def hear(seated: SeatedMatch, series: Series, control: str, seat: int, value: str) -> None:
    """A seat that is given to a bot keeps its name, since the moves so far were that person's."""
    names = [*seated.match.names]
    if control == "name":
        old, names[seat] = names[seat], " ".join(value.split())
        check_names(names)
        series.rename(old or seat, names[seat] or seat)
        seated.match.names = names
    elif value not in (PERSON, seated.labels.get(seat)) and _can_take_a_bot(seated, seat):
        seated.seat_bots({**seated.labels, **seated.seating, seat: value})


def _can_take_a_bot(seated: SeatedMatch, seat: int) -> bool:
    return seat in seated.labels or not seated.match.result
