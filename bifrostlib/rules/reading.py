"""Reading a position's text, and refusing what could not be played on."""

import inspect
import re
from collections import Counter
from collections.abc import Callable
from typing import Any, TypeVar

from bifrostlib.rules.battle import Battle
from bifrostlib.rules.options import HouseRules
from bifrostlib.rules.position import LEFT, RIGHT, Cards, Position, Seats, Sighting, Transfer
from bifrostlib.rules.steps import RULES
from bifrostlib.rules.trades import MANNERS
from bifrostlib.rules.turn import rest_of_turn
from gamelab import InvalidPosition
from gamelab.core.fields import Fields, read_number
from gamelab.core.options import choice
from gamelab.core.spelling import quoted, words_of
from gamelab.core.steps import Pending
from gamelab.i18n import _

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
_TRANSFER = re.compile(r"(\S+) from (\S+)(?: to (\S+))?(?: seen by (.+))?")
_SIGHTING = re.compile(r"(\S+) in (\S+) seen by (.+)")
_BETWEEN_CARDS = {"draw", "invoke", "check", "act", "send", "refill"}
_TRADING = {"offer", "ask", "give", "haggle", "reply", "swap"}


def read(game: HouseRules, text: str) -> Battle:
    """The battle that a text describes, before any automatic step. A bad one raises `InvalidPosition`."""
    battle = _Reader(game, text).battle()
    _check_steps(battle)
    _check_knowledge(battle)
    return battle


class _Reader:
    def __init__(self, game: HouseRules, text: str) -> None:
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

    def battle(self) -> Battle:
        read, number = self.read, self.fields.number
        hands = tuple(tuple(sorted(read(f"hand {seat}", self.placed))) for seat in self.seats)
        top, silenced = read("top", self.placed), read("silenced", self.placed)
        waiting, offered = read("waiting", self.transfers), read("offered", self.transfers)
        valhalla = read("valhalla", self.placed)
        rest = tuple(self.left.elements())
        position = Position(
            hands,
            tuple(sorted(valhalla if "valhalla" in self.fields else rest)),
            read("steps", self.steps) if "steps" in self.fields else self.usual_steps(),
            known=read("known", self.sightings),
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
            worked=read("worked", lambda text: _either(text, "no", "yes")) and bool(self.playing),
            shown=number("shown", high=len(top) if self.playing else 0),
            revealed=read("revealed", lambda text: tuple(map(self.game.deck.find, text.split()))),
            offered=offered,
            told=read("told", self.told),
            laid=read("laid", self.different_seats),
        )
        return Battle(self.game, position)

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

    def transfer(self, text: str, card_of: Callable[[str], str]) -> Transfer:
        card, source, to, seen = _parts(_TRANSFER, text, "thor from 1 to 0")
        sender, recipient = self.seat(source), self.seat(to) if to else self.active or 0
        if sender == recipient:
            raise InvalidPosition(_("Nobody sends a card to themselves."))
        witnesses = self.witnesses(seen) if seen else (recipient,)
        return Transfer(card_of(card), sender, recipient, tuple(sorted({sender, *witnesses})))

    def transfers(self, text: str) -> tuple[Transfer, ...]:
        return tuple(self.transfer(item, self.place) for item in _items(text))

    def received(self, text: str, hands: tuple[Cards, ...]) -> Transfer | None:
        if not text:
            return None
        transfer = self.transfer(text, self.game.deck.find)
        if transfer.recipient != self.active or transfer.card not in hands[transfer.recipient]:
            raise InvalidPosition(_("The received card must also be listed in the active warrior's hand."))
        return transfer._replace(witnesses=tuple(sorted({transfer.recipient, *transfer.witnesses})))

    def sightings(self, text: str) -> tuple[Sighting, ...]:
        known = []
        for item in _items(text):
            name, seat, seen = _parts(_SIGHTING, item, "thor in 1 seen by 0")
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
        kind = RULES[choice(_("step"), name, RULES)].step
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


def _check_steps(battle: Battle) -> None:
    names, yet_to_lay = [step[0] for step in battle.steps], len(battle.hands) - len(battle.laid)
    if battle.laid or not names or {"claim", "race"} & set(names):
        seats = battle.steps[0][1:] if names == ["claim"] else ()
        expected = ["claim"] if not battle.laid else ["race"] if yet_to_lay > 1 else []
        winners = battle.winners()
        if (
            names != expected
            or not yet_to_lay
            or not {*battle.laid[:1], *seats} <= set(winners)
            or not (seats or battle.laid)
            or len(set(seats)) < len(seats)
        ):
            raise InvalidPosition(
                _('A race starts with a winning hand, and ends when one warrior has not "laid".')
            )
        for seat in (*battle.laid, *seats):
            battle.show_hand(seat, battle.game.everyone)
        return
    if names.count("resolve") != bool(battle.playing):
        raise InvalidPosition(
            _('A card that is "playing" has one step "resolve", and no other position has any.')
        )
    cut = names.index("resolve") + 1 if battle.playing else 0
    during, after = set(names[:cut]), set(names[cut:-1])
    if names[-1] not in ("begin", "end") or not after <= _BETWEEN_CARDS or {"begin", "end", "act"} & during:
        raise InvalidPosition(
            _('The steps are out of order: first an effect, then "resolve", then the turn, and last "end".')
        )
    if (battle.offered or battle.told) and not during & _TRADING:
        raise InvalidPosition(_("Cards are offered, or types told, but no trade is under way."))


def _check_knowledge(battle: Battle) -> None:
    for (_witness, holder, card), count in Counter(battle.known).items():
        is_apart = bool(
            battle.received and (battle.received.recipient, battle.received.card) == (holder, card)
        )
        if count > battle.hands[holder].count(card) - is_apart:
            message = _("{card} is known to be in hand {seat}, but is not there.")
            raise InvalidPosition(message.format(card=quoted(card), seat=holder))
