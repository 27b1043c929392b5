"""What a seat may know of a position and of a move, and how to deal afresh what it does not know."""

from collections import Counter
from collections.abc import Callable
from random import Random

from bifrostlib.cards.deck import any_of
from bifrostlib.rules.bargain import unmet
from bifrostlib.rules.position import HIDDEN, SPECTATOR, Cards, Parcel
from bifrostlib.rules.steps import STEPS
from bifrostlib.rules.table import Table
from gamelab.core.values import Move

FACE_DOWN = ("deal", "send", "give", "offer", "steal")
"""The verbs whose card may be seen by only some."""
REDEALS = 20


def hide(table: Table, observer: int) -> None:
    """Turn every card that the observer does not know into `HIDDEN`."""
    seen: list[Cards] = [()] * len(table.hands)
    known = []
    for glimpse in table.known:
        witness, holder, card = glimpse
        if witness == observer:
            seen[holder] += (card,)
        if witness in (observer, SPECTATOR) or holder == observer:  # you know who has seen your cards
            known.append(glimpse)
    if (apart := table.received) and apart.recipient != observer:
        if observer in apart.witnesses:
            seen[apart.recipient] = tuple(sorted((*seen[apart.recipient], apart.card)))
        else:
            table.received = _as_seen(apart, observer)
    table.hands = tuple(
        [
            hand if holder == observer else seen[holder] + (HIDDEN,) * (len(hand) - len(seen[holder]))
            for holder, hand in enumerate(table.hands)
        ]
    )
    table.known, table.valhalla = tuple(known), (HIDDEN,) * len(table.valhalla)
    if table.waiting or table.offered:
        table.waiting = tuple([_as_seen(parcel, observer) for parcel in table.waiting])
        table.offered = tuple([_as_seen(parcel, observer) for parcel in table.offered])


def _as_seen(parcel: Parcel, observer: int) -> Parcel:
    return parcel if observer in parcel.witnesses else Parcel(HIDDEN, *parcel[1:])


def seen_as(table: Table, move: Move, observer: int) -> Move:
    """`send ?` for a card that was face down, or `offer received` if it was plainly the one kept apart."""
    name, *arguments = table.steps[0]
    seen_by = STEPS[name].seen_by
    if move.verb not in FACE_DOWN or not seen_by or observer in seen_by(table, *arguments):
        return move
    card = move.args[0]
    is_apart = move.verb in ("offer", "give") and table.is_received(arguments[0], card)
    stated_type = [table.game.deck[card].type] if name == "offer" and arguments[2] == "like" else []
    return Move(move.verb, "received" if is_apart else HIDDEN, *stated_type)


def unseen(table: Table) -> Counter[str]:
    """The cards of the deck that are nowhere to be seen."""
    cards = Counter(table.game.deck.pile)
    parcels = [parcel.card for parcel in table.waiting + table.offered]
    for place in (*table.hands, table.top, table.silenced, parcels, [table.playing]):
        cards.subtract(place)
    return +cards


def redeal(fresh_table: Callable[[], Table], observer: int, rng: Random) -> Table:
    """A table with every hidden card dealt afresh. A hand that would have won already is dealt again."""
    table = fresh_table()
    pool = sorted(unseen(table).elements())
    guessed = {seat for seat, hand in enumerate(table.hands) if HIDDEN in hand}
    for _attempt in range(REDEALS):
        table = fresh_table()
        _fill(table, pool.copy(), rng)
        if guessed.isdisjoint(table.winners()):
            break
    # What the other seats know is itself a secret, so they are given what the whole table knows.
    public = [(holder, card) for witness, holder, card in table.known if witness == SPECTATOR]
    others = [seat for seat in range(len(table.hands)) if seat != observer]
    shared = [
        (seat, holder, card) for holder, card in public for seat in others if holder not in (seat, observer)
    ]
    table.known = tuple(sorted((*table.known, *shared)))
    return table


def _fill(table: Table, pool: list[str], rng: Random) -> None:
    """Deal the pool to the hidden places: first to those of which a trade has told something."""
    deck, hands = table.game.deck, [[card for card in hand if card != HIDDEN] for hand in table.hands]

    def deal(allowed: frozenset[str] | None = None) -> str:
        fitting = pool if allowed is None else [card for card in pool if card in allowed] or pool
        card = rng.choice(fitting)
        pool.remove(card)
        return card

    def dealt(parcel: Parcel, wish: str | None = None) -> Parcel:
        return parcel._replace(card=deal(deck.fitting.get(wish or ""))) if parcel.card == HIDDEN else parcel

    told_seat, told_types = table.told or (None, ())
    for seat, hand in enumerate(hands):
        wishes = [step[2] for step in table.steps if step[:2] == ("pay", seat)]
        wishes += [any_of(kind) for kind in told_types if seat == told_seat]
        room = len(table.hands[seat]) - len(hand)
        hand += [deal(deck.fitting[wish]) for wish in unmet(deck, hand, wishes)[:room]]
    stated = next((step[3] for step in table.steps if step[0] == "give" and step[2] == "like"), None)
    table.offered = tuple(dealt(parcel, stated) if stated else parcel for parcel in table.offered)
    if told_seat is not None:
        told = frozenset(card.id for card in deck.values() if card.type in told_types)
        hands[told_seat] += [deal(told) for _card in table.hands[told_seat][len(hands[told_seat]) :]]
    if table.received and table.received.card == HIDDEN:
        table.received = dealt(table.received)
        hands[table.received.recipient].append(table.received.card)
    table.offered, table.waiting = tuple(map(dealt, table.offered)), tuple(map(dealt, table.waiting))
    for seat, hand in enumerate(hands):
        hand += [deal() for _card in table.hands[seat][len(hand) :]]
    table.hands, table.valhalla = tuple(tuple(sorted(hand)) for hand in hands), tuple(pool)
