"""A position as text. `docs/bifrost.md` describes the lines; Valhalla is whatever is not mentioned."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from bifrostlib.cards.deck import Deck
from bifrostlib.rules.position import RIGHT, SPECTATOR, Position, Sighting, Transfer
from gamelab.core.fields import write_fields


def write(deck: Deck, position: Position) -> str:
    """The text that `reading.read` turns back into this position."""
    hands = {f"hand {seat}": _words(deck.in_order(hand)) for seat, hand in enumerate(position.hands)}
    return write_fields(
        {
            "turn": position.turn or "",
            "active": position.active,
            "direction": "right" if position.direction == RIGHT else "",
            **hands,
            "received": _transfers([position.received] if position.received else []),
            "waiting": _transfers(position.waiting),
            "top": _words(position.top),
            "silenced": _words(position.silenced),
            "frozen": _words(position.frozen),
            "known": _sightings(position.known),
            "plays": position.plays or "",
            "playing": position.playing,
            "worked": "yes" if position.worked else "",
            "shown": position.shown or "",
            "revealed": _words(position.revealed),
            "offered": _transfers(position.offered),
            "told": _words([position.told[0], *position.told[1]]) if position.told else "",
            "laid": _words(position.laid),
            "steps": "; ".join(map(_words, position.steps)) or "none",
        }
    )


def _words(items: Iterable[object]) -> str:
    return " ".join(str(item) or "-" for item in items)


def _seen_by(witnesses: Iterable[int]) -> str:
    return "seen by " + ("all" if SPECTATOR in witnesses else _words(witnesses))


def _transfers(transfers: Iterable[Transfer]) -> str:
    return "; ".join(f"{card} from {sender} to {to} {_seen_by(seen)}" for card, sender, to, seen in transfers)


def _sightings(known: Iterable[Sighting]) -> str:
    """Each copy of a card is written once, with all who know of it."""
    witnesses = defaultdict(list)
    for (witness, holder, card), count in Counter(known).items():
        for copy in range(count):
            witnesses[holder, card, copy].append(witness)
    return "; ".join(
        f"{card} in {holder} {_seen_by(seen)}" for (holder, card, _), seen in sorted(witnesses.items())
    )
