"""Two battles that differ only in cards that a seat never saw must look and read the same to it."""

from collections import defaultdict
from random import Random

import pytest

from bifrostlib import Bifrost, Card
from gamelab import Move
from gamelab.core.presentation import Words

TRADERS = [Card(f"Trader {n}", effect, "rune") for n, effect in enumerate([*"iiiffkljdem", "rFa"])]


def battle(game, rng):
    states, moves = [game.start()], []
    while not states[-1].outcome and states[-1].turn < 6:
        legal = states[-1].moves()
        verb = rng.choice(sorted({move.verb for move in legal} - {"pass"}) or ["pass"])
        moves.append(rng.choice([move for move in legal if move.verb == verb]))
        states.append(states[-1].play(moves[-1]))
    return states, moves


def met(states, moves, seat):
    """The cards that a person in this seat has had before their eyes, or heard named, at a real table."""
    cards = {move.args[0] for move in moves if move.verb in ("play", "show", "want")}
    for position in (state.position for state in states):
        cards |= {*position.top, *position.silenced, *position.revealed}
        cards |= {parcel.card for parcel in position.waiting if parcel.recipient == seat}
        cards.update(*(position.hands[holder] for holder in (seat, *position.laid) if holder is not None))
    flips = zip(states, moves, strict=False)
    return cards | {move.args[0] for state, move in flips if state.position.steps[0][0] == "flip"}


def told(before, move, after, seat):
    game, view = after.game, after.view(seat)
    seen = before.view(seat), game.seen_as(before.position, move, seat), view
    asked = view.moves() and [
        Words.of(game).prompt(view),
        *(Words.of(game).label(view, move) for move in view.moves()),
    ]
    return (
        view.picture(),
        Words.of(game).narrate(*seen),
        Words.of(game).marks(*seen),
        Words.of(game).withdrawals(view),
        asked,
    )


def twin(states, moves, seat):
    """The last move of the same battle, had the cards that this seat has not met so far been others."""
    alike, seen = defaultdict(list), met(states, moves, seat)
    for card in states[0].game.deck.values():
        if card.id not in seen:
            alike[card.type, card.copies].append(card.id)
    swap = {a: b for cards in alike.values() for a, b in zip(cards, cards[1:] + cards[:1], strict=True)}
    after = states[0]
    for move in moves:
        if move.verb not in ("ask", "tell", "want"):  # there, "viking" is a type
            move = Move(move.verb, *(swap.get(word, word) for word in move.args))
        before, after = after, after.play(move)
    return before, move, after


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(8))
def test_swapping_cards_that_a_seat_has_not_seen_changes_nothing_that_it_is_told(seed):
    rng, differing = Random(seed), 0
    game = Bifrost(3 + seed % 2, gods=10, copies=1, target=7, add=TRADERS)
    states, moves = battle(game, rng)
    for made in range(5 * game.players + 1, len(states)):
        awaiting = [parcel.recipient for parcel in states[made].position.offered]
        for seat in {rng.choice([None, *range(game.players)]), *awaiting[-1:]}:
            other = twin(states[: made + 1], moves[:made], seat)
            differing += other[-1] != states[made]
            assert told(*other, seat) == told(states[made - 1], moves[made - 1], states[made], seat)
    assert differing > 10
