"""What a seat may know of a position and of a move, and how to deal afresh what it does not know."""

from collections import Counter
from random import Random

from bifrostlib.cards.deck import any_of
from bifrostlib.rules.bargain import unmet
from bifrostlib.rules.battle import Battle
from bifrostlib.rules.options import HouseRules
from bifrostlib.rules.position import HIDDEN, SPECTATOR, Cards, Position, Transfer
from bifrostlib.rules.steps import RULES
from gamelab.core.values import Move

FACE_DOWN = ("deal", "send", "give", "offer", "steal")
"""The verbs whose card may be seen by only some."""
REDEALS = 20


def hide(position: Position, observer: int) -> Position:
    """The position with `HIDDEN` for every card that the observer does not know."""
    seen: list[Cards] = [()] * len(position.hands)
    known = []
    for sighting in position.known:
        witness, holder, card = sighting
        if witness == observer:
            seen[holder] += (card,)
        if witness in (observer, SPECTATOR) or holder == observer:  # you know who has seen your cards
            known.append(sighting)
    if (apart := position.received) and apart.recipient != observer:
        if observer in apart.witnesses:
            seen[apart.recipient] = tuple(sorted((*seen[apart.recipient], apart.card)))
        else:
            apart = _as_seen(apart, observer)
    hands = list(position.hands)
    for holder, hand in enumerate(hands):
        if holder != observer:
            hands[holder] = seen[holder] + (HIDDEN,) * (len(hand) - len(seen[holder]))
    return position._replace(
        hands=tuple(hands),
        valhalla=(HIDDEN,) * len(position.valhalla),
        known=tuple(known),
        received=apart,
        waiting=position.waiting and tuple([_as_seen(each, observer) for each in position.waiting]),
        offered=position.offered and tuple([_as_seen(each, observer) for each in position.offered]),
    )


def _as_seen(transfer: Transfer, observer: int) -> Transfer:
    return transfer if observer in transfer.witnesses else Transfer(HIDDEN, *transfer[1:])


def seen_as(battle: Battle, move: Move, observer: int) -> Move:
    """A move as the observer saw it: `send ?` if face down, `offer received` for the card kept apart."""
    name, *arguments = battle.steps[0]
    seen_by = RULES[name].seen_by
    if move.verb not in FACE_DOWN or not seen_by or observer in seen_by(battle, *arguments):
        return move
    card = move.args[0]
    is_apart = move.verb in ("offer", "give") and battle.is_received(arguments[0], card)
    stated_type = [battle.game.deck[card].type] if name == "offer" and arguments[2] == "like" else []
    return Move(move.verb, "received" if is_apart else HIDDEN, *stated_type)


def unseen(battle: Battle) -> Counter[str]:
    """The cards of the deck that are nowhere to be seen."""
    cards = Counter(battle.game.deck.pile)
    transfers = [transfer.card for transfer in battle.waiting + battle.offered]
    for place in (*battle.hands, battle.top, battle.silenced, transfers, [battle.playing]):
        cards.subtract(place)
    return +cards


def redeal(game: HouseRules, observed: Position, observer: int, rng: Random) -> Position:
    """A position with every hidden card dealt afresh. A hand that would have won already is dealt again."""
    battle = Battle(game, observed)
    pool = sorted(unseen(battle).elements())
    guessed = {seat for seat, hand in enumerate(battle.hands) if HIDDEN in hand}
    for _attempt in range(REDEALS):
        battle = Battle(game, observed)
        _fill(battle, pool.copy(), rng)
        if guessed.isdisjoint(battle.winners()):
            break
    # What the other seats know is itself a secret, so they are given what the whole table knows.
    public = [(holder, card) for witness, holder, card in battle.known if witness == SPECTATOR]
    others = [seat for seat in range(len(battle.hands)) if seat != observer]
    shared = [
        (seat, holder, card) for holder, card in public for seat in others if holder not in (seat, observer)
    ]
    battle.known = tuple(sorted((*battle.known, *shared)))
    return battle.position()


def _fill(battle: Battle, pool: list[str], rng: Random) -> None:
    """Deal the pool to the hidden places: first to those of which a trade has told something."""
    deck, hands = battle.game.deck, [[card for card in hand if card != HIDDEN] for hand in battle.hands]

    def deal(allowed: frozenset[str] | None = None) -> str:
        fitting = pool if allowed is None else [card for card in pool if card in allowed] or pool
        card = rng.choice(fitting)
        pool.remove(card)
        return card

    def dealt(transfer: Transfer, wish: str | None = None) -> Transfer:
        return (
            transfer._replace(card=deal(deck.fitting.get(wish or "")))
            if transfer.card == HIDDEN
            else transfer
        )

    told_seat, told_types = battle.told or (None, ())
    for seat, hand in enumerate(hands):
        wishes = [step[2] for step in battle.steps if step[:2] == ("pay", seat)]
        wishes += [any_of(kind) for kind in told_types if seat == told_seat]
        room = len(battle.hands[seat]) - len(hand)
        hand += [deal(deck.fitting[wish]) for wish in unmet(deck, hand, wishes)[:room]]
    stated = next((step[3] for step in battle.steps if step[0] == "give" and step[2] == "like"), None)
    battle.offered = tuple(dealt(transfer, stated) if stated else transfer for transfer in battle.offered)
    if told_seat is not None:
        told = frozenset(card.id for card in deck.values() if card.type in told_types)
        hands[told_seat] += [deal(told) for _card in battle.hands[told_seat][len(hands[told_seat]) :]]
    if battle.received and battle.received.card == HIDDEN:
        battle.received = dealt(battle.received)
        hands[battle.received.recipient].append(battle.received.card)
    battle.offered, battle.waiting = tuple(map(dealt, battle.offered)), tuple(map(dealt, battle.waiting))
    for seat, hand in enumerate(hands):
        hand += [deal() for _card in battle.hands[seat][len(hand) :]]
    battle.hands, battle.valhalla = tuple(tuple(sorted(hand)) for hand in hands), tuple(pool)
