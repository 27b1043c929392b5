"""The story of a battle, beyond its moves: what came of each, each turn as a paragraph, and the end."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby

from bifrostlib.cards.deck import Deck
from bifrostlib.language.tree import verbs
from bifrostlib.rules import race
from bifrostlib.rules.options import HouseRules
from bifrostlib.rules.position import HIDDEN, Position
from bifrostlib.words.phrases import Phrases
from gamelab import Move
from gamelab.i18n import _, name_of


def results(game: HouseRules, was: Position, move: Move, now: Position, seat: int | None) -> list[str]:
    """What followed from a move, in sentences, given the positions that `seat` saw before and after it.

    It is read from the difference between them, since a step that asks nothing makes no move to tell.
    """
    phrases = Phrases(game.deck)
    told = [*_piles(phrases, was, move, now), *_warriors(game, was, move, now)]
    if seat is not None and (arrivals := _arrivals(was, move, now, seat)):
        told.append(_("{who} got {cards}.").format(who=name_of(seat), cards=phrases.cards(arrivals)))
    is_spent = move.verb == "play" and not (told or now.playing)
    if is_spent and not verbs(game.deck[move.args[0]].tree.action) & {"act", "look", "reveal"}:
        told.append(_("Nothing came of it."))
    return told


def paragraph(sentences: Sequence[str], players: int) -> str:
    """A turn's sentences as one text, which names a warrior once for deeds in a row, and counts repeats."""
    names = sorted((f"{name_of(seat)} " for seat in range(players)), key=len, reverse=True)

    def subject(sentence: str) -> str:
        return next((name for name in names if sentence.startswith(name)), "")

    told = []
    for who, deeds in groupby(" ".join(sentences).removesuffix(".").split(". "), key=subject):
        runs = [(deed.removeprefix(who), len(list(same))) for deed, same in groupby(deeds)]
        clauses = [deed if times == 1 else f"{deed} (×{times})" for deed, times in runs]
        told.append(who + (", " if who else ". ").join(clauses))
    return ". ".join(told) + "."


def verdict(deck: Deck, position: Position) -> str:
    """How the winner of a finished battle won, and who lost."""
    won = (
        _("The deal gave them {count} different gods.")
        if position.active is None
        else _("They hold {count} different gods.")
    )
    gods = deck.gods.intersection(position.hands[position.laid[0]])
    lost = _("{who} was the last to lay down, and loses.").format(who=name_of(race.outcome(position).loser))
    return f"{won.format(count=len(gods))} {lost}"


def _piles(phrases: Phrases, was: Position, move: Move, now: Position) -> Iterator[str]:
    dealt = 1 if move.verb == "deal" else 0
    if len(now.valhalla) > len(was.valhalla) - dealt:
        yield _("The silenced calls were shuffled into Valhalla.")
        return
    gone = Counter(was.top + (move.args if was.steps[0][0] == "flip" else ())) - Counter(now.top)
    silenced = Counter(now.silenced[len(was.silenced) :])
    if not now.playing:
        silenced -= Counter([move.args[0] if move.verb == "play" else was.playing])
    if move.verb in ("silence", "defend", "deflect"):
        silenced -= Counter(move.args)
    if silenced:
        yield _("To the silenced pile: {cards}.").format(cards=phrases.cards(silenced.elements()))
    if taken := gone - silenced:
        who = name_of(was.steps[0][1] if move.verb == "defend" else was.active or 0)
        yield _("{who} took {cards}, face up.").format(who=who, cards=phrases.cards(taken.elements()))
    if (was.valhalla or was.top) and not (now.valhalla or now.top):
        yield _("Valhalla is empty.")


def _warriors(game: HouseRules, was: Position, move: Move, now: Position) -> Iterator[str]:
    actor = name_of(was.active or 0)
    if now.direction != was.direction:
        yield _("The order of play was reversed.")
    for seat in sorted({*was.frozen} ^ {*now.frozen}):
        lost = (
            _("{who} was frozen, and missed a turn.")
            if game.isa == "turn"
            else _("{who} was frozen, and takes no action.")
        )
        yield (lost if seat in was.frozen else _("{who} is now frozen.")).format(who=name_of(seat))
    if move.verb != "send" and len(now.waiting) > len(was.waiting):
        whom = name_of(now.waiting[-1].recipient)
        yield _("{who} passed the received call on to {whom}.").format(who=actor, whom=whom)
    if now.steps and now.steps[0][0] == "defend":
        yield _("{who} raided {whom}.").format(who=actor, whom=name_of(now.steps[0][1]))


def _arrivals(was: Position, move: Move, now: Position, seat: int) -> list[str]:
    """The cards that lay face down on their way to this seat, and have now arrived."""

    def hidden(position: Position) -> int:
        return sum(p.recipient == seat and p.card == HIDDEN for p in position.offered + position.waiting)

    if hidden(now) >= hidden(was):
        return []
    arrived, mover = Counter(now.hands[seat]), was.steps[0][1:2]
    if move.verb == "give" and mover == (seat,):
        arrived.update(move.args)
    elif move.verb == "send" and mover != (seat,):
        arrived.subtract(move.args)
    return list((arrived - Counter(was.hands[seat])).elements())
