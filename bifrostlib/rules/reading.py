"""Reading a position's text, and refusing what could not be played on."""

from __future__ import annotations

import inspect
import re
from collections import Counter
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeVar

from bifrostlib.rules.position import LEFT, RIGHT, Cards, Glimpse, Parcel, Position, Seats
from bifrostlib.rules.steps import STEPS, settle
from bifrostlib.rules.table import Table
from bifrostlib.rules.trades import MANNERS
from bifrostlib.rules.turn import rest_of_turn
from gamelab import InvalidPosition
from gamelab.core.fields import Fields, read_number
from gamelab.core.options import choice
from gamelab.core.spelling import quoted, words_of
from gamelab.core.steps import Pending
from gamelab.words import _

if TYPE_CHECKING:
    from bifrostlib.rules.battle import Rules

T = TypeVar("T")

_IN_PORTUGUESE = {
    "mao": "hand",
    "turno": "turn",
    "vez": "active",
    "sentido": "direction",
    "recebido": "received",
    "topo": "top",
    "silenciados": "silenced",
    "congelados": "frozen",
}
_PARCEL = re.compile(r"(\S+) from (\S+)(?: to (\S+))?(?: seen by (.+))?")
_GLIMPSE = re.compile(r"(\S+) in (\S+) seen by (.+)")
_BETWEEN_CARDS = {"draw", "invoke", "check", "act", "send", "refill"}
_TRADING = {"offer", "ask", "give", "haggle", "reply", "swap"}


def read(game: Rules, text: str) -> Position:
    table = _Reader(game, text).table()
    _check_steps(table)
    _check_knowledge(table)
    settle(table)
    return table.position()


class _Reader:
    def __init__(self, game: Rules, text: str) -> None:
        self.game, self.seats = game, range(game.players)
        names = [*(f"hand {seat}" for seat in self.seats), *Position._fields[1:]]
        self.fields = Fields(text, names, _IN_PORTUGUESE)
        self.left = Counter(game.deck.pile)
        """The cards that have no place yet."""
        self.active = self.read("active", self.seat) if "active" in self.fields else None
        if self.active is None and "steps" not in self.fields:
            self.active = game.first
        self.playing = self.read("playing", lambda text: self.place(text) if text else "")

    def read(self, name: str, reader: Callable[[str], T]) -> T:
        with self.fields.line(name) as value:
            return reader(" ".join(words_of(value)))

    def table(self) -> Table:
        read, number = self.read, self.fields.number
        hands = tuple(tuple(sorted(read(f"hand {seat}", self.placed))) for seat in self.seats)
        top, silenced = read("top", self.placed), read("silenced", self.placed)
        waiting, offered = read("waiting", self.parcels), read("offered", self.parcels)
        valhalla = read("valhalla", self.placed)
        rest = tuple(self.left.elements())
        position = Position(
            hands,
            tuple(sorted(valhalla if "valhalla" in self.fields else rest)),
            read("steps", self.steps) if "steps" in self.fields else self.usual_steps(),
            known=read("known", self.glimpses),
            top=top,
            silenced=rest + silenced if "valhalla" in self.fields else silenced,
            turn=number("turn"),
            active=self.active,
            direction=read("direction", lambda text: RIGHT if _either(text, "left", "right") else LEFT),
            frozen=tuple(sorted(read("frozen", self.different_seats))),
            waiting=waiting,
            received=read("received", lambda text: self.received(text, hands)),
            plays=number("plays"),
            playing=self.playing,
            worked=read("worked", lambda text: _either(text, "no", "yes")),
            shown=number("shown", high=len(top) if self.playing else 0),
            revealed=read("revealed", lambda text: tuple(map(self.game.deck.find, text.split()))),
            offered=offered,
            told=read("told", self.told),
            laid=read("laid", self.different_seats),
        )
        return Table(self.game, *position)

    def usual_steps(self) -> tuple[Pending, ...]:
        """Deal the hands that the text leaves out, and go on from the active warrior's action."""
        undealt = [("draw", seat) for seat in self.seats if f"hand {seat}" not in self.fields]
        return (*undealt * self.game.hand_size, ("check",), *rest_of_turn(self.active or 0))

    def place(self, name: str) -> str:
        card = self.game.deck.find(name)
        self.left[card] -= 1
        if self.left[card] < 0:
            message = _("That is one {card} too many: the deck has {copies}.")
            raise InvalidPosition(message.format(card=quoted(card), copies=self.game.deck[card].copies))
        return card

    def placed(self, text: str) -> Cards:
        return tuple(map(self.place, text.split()))

    def seat(self, text: str) -> int:
        return read_number(text, 0, self.game.players - 1)

    def different_seats(self, text: str) -> Seats:
        seats = tuple(map(self.seat, text.split()))
        if len(set(seats)) < len(seats):
            raise InvalidPosition(_("A seat is listed twice."))
        return seats

    def witnesses(self, text: str) -> Seats:
        return self.game.everyone if text == "all" else self.different_seats(text)

    def parcel(self, text: str, card_of: Callable[[str], str]) -> Parcel:
        card, source, to, seen = _parts(_PARCEL, text, "thor from 1 to 0")
        sender, recipient = self.seat(source), self.seat(to) if to else self.active or 0
        if sender == recipient:
            raise InvalidPosition(_("Nobody sends a card to themselves."))
        witnesses = self.witnesses(seen) if seen else (recipient,)
        return Parcel(card_of(card), sender, recipient, tuple(sorted({sender, *witnesses})))

    def parcels(self, text: str) -> tuple[Parcel, ...]:
        return tuple(self.parcel(item, self.place) for item in _items(text))

    def received(self, text: str, hands: tuple[Cards, ...]) -> Parcel | None:
        if not text:
            return None
        parcel = self.parcel(text, self.game.deck.find)
        if parcel.recipient != self.active or parcel.card not in hands[parcel.recipient]:
            raise InvalidPosition(_("The received card must also be listed in the active warrior's hand."))
        return parcel._replace(witnesses=tuple(sorted({parcel.recipient, *parcel.witnesses})))

    def glimpses(self, text: str) -> tuple[Glimpse, ...]:
        known = []
        for item in _items(text):
            name, seat, seen = _parts(_GLIMPSE, item, "thor in 1 seen by 0")
            card, holder = self.game.deck.find(name), self.seat(seat)
            known += [(witness, holder, card) for witness in self.witnesses(seen) if witness != holder]
        return tuple(sorted(known))

    def told(self, text: str) -> tuple[int, Cards] | None:
        if not text:
            return None
        seat, *types = text.split()
        return self.seat(seat), tuple(choice(_("type"), kind, self.game.deck.types) for kind in types)

    def steps(self, text: str) -> tuple[Pending, ...]:
        return () if text == "none" else tuple(self.step(*item.split()) for item in _items(text))

    def step(self, name: str, *words: str) -> Pending:
        """The step's own function says what its arguments are."""
        kind = STEPS[choice(_("step"), name, STEPS)]
        parameters = [*inspect.signature(kind.do).parameters.values()][2 if kind.ask else 1 :]
        if parameters and parameters[-1].kind is inspect.Parameter.VAR_POSITIONAL:
            parameters += [parameters.pop()] * (len(words) - len(parameters))
        if len(words) != len(parameters):
            message = _("A step of this kind is written {form}.")
            raise InvalidPosition(
                message.format(form=quoted(" ".join([name, *(p.name for p in parameters)])))
            )
        meanings = [parameter.annotation.__metadata__[0] for parameter in parameters]
        return (name, *map(self.argument, meanings, words))

    def argument(self, meaning: str, word: str) -> Any:
        deck = self.game.deck
        match meaning:
            case "seat" | "actor" | "other":
                seat = self.seat(word)
                if meaning != "seat" and (
                    self.active is None or (seat == self.active) != (meaning == "actor")
                ):
                    raise InvalidPosition(
                        _('A step of seat {seat} does not fit the line "active".').format(seat=seat)
                    )
                return seat
            case "part" if self.playing and deck[self.playing].tree.parts:
                return read_number(word, 0, len(deck[self.playing].tree.parts) - 1)
            case "count":
                return read_number(word, 0, 9)
            case "wish":
                return choice(_("wish"), word, deck.fitting)
            case "manner":
                return choice(_("manner of trade"), word, MANNERS)
            case "card" | "focus":
                return "" if (meaning, word) == ("focus", "-") else deck.find(word)
        raise InvalidPosition(_('A step of an effect needs the card on the line "playing".'))


def _items(text: str) -> list[str]:
    return [item.strip() for item in text.split(";") if item.strip()]


def _parts(pattern: re.Pattern[str], text: str, example: str) -> tuple[str, ...]:
    if found := pattern.fullmatch(text):
        return found.groups("")
    raise InvalidPosition(
        _("Expected something like {example}, not {text}.").format(example=quoted(example), text=quoted(text))
    )


def _either(text: str, usual: str, other: str) -> bool:
    return choice(_("value"), text or usual, (usual, other)) == other


def _check_steps(table: Table) -> None:
    names, standing = [step[0] for step in table.steps], len(table.hands) - len(table.laid)
    if table.laid or not names or {"claim", "race"} & set(names):
        seats = table.steps[0][1:] if names == ["claim"] else ()
        expected = ["claim"] if not table.laid else ["race"] if standing > 1 else []
        winners = table.winners()
        if (
            names != expected
            or not standing
            or not {*table.laid[:1], *seats} <= set(winners)
            or not (seats or table.laid)
            or len(set(seats)) < len(seats)
        ):
            raise InvalidPosition(
                _('A race starts with a winning hand, and ends when one warrior has not "laid".')
            )
        for seat in (*table.laid, *seats):
            table.show_hand(seat, table.game.everyone)
        return
    if names.count("resolve") != bool(table.playing):
        raise InvalidPosition(
            _('A card that is "playing" has one step "resolve", and no other position has any.')
        )
    cut = names.index("resolve") + 1 if table.playing else 0
    during, after = set(names[:cut]), set(names[cut:-1])
    if names[-1] not in ("begin", "end") or not after <= _BETWEEN_CARDS or {"begin", "end", "act"} & during:
        raise InvalidPosition(
            _('The steps are out of order: first an effect, then "resolve", then the turn, and last "end".')
        )
    if (table.offered or table.told) and not during & _TRADING:
        raise InvalidPosition(_("Cards are offered, or types told, but no trade is under way."))


def _check_knowledge(table: Table) -> None:
    for (_witness, holder, card), count in Counter(table.known).items():
        is_apart = bool(table.received and (table.received.recipient, table.received.card) == (holder, card))
        if count > table.hands[holder].count(card) - is_apart:
            message = _("{card} is known to be in hand {seat}, but is not there.")
            raise InvalidPosition(message.format(card=quoted(card), seat=holder))
