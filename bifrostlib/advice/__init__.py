"""What the coach says of a move. It counts only cards that the mover can see, or knows to be unseen."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import cast

from bifrostlib.bots.estimates import estimate_effect
from bifrostlib.rules.bargain import wish_in
from bifrostlib.rules.options import HouseRules
from bifrostlib.rules.position import HIDDEN, Position
from bifrostlib.rules.steps import PASS, seat_in
from bifrostlib.view import BifrostView
from gamelab import Move, View
from gamelab.core.presentation import Words
from gamelab.i18n import _, all_of, name_of, ngettext

PARTING = ("send", "give", "offer", "show", "silence")
FETCHING = frozenset({"invoke", "keep", "pillage", "give back", "blind trade", "named trade", "like trade"})


class Advice:
    """`game.advice`."""

    def __init__(self, game: HouseRules) -> None:
        self.game, self.deck = game, game.deck

    def phrase(self, view: View[Position], move: Move) -> str:
        """A legal move in words that need no picture beside them."""
        label = Words.of(self.game).label(view, move)
        return _("Choose {who}").format(who=label) if move.verb == "target" else label

    def reasons(self, view: View[Position], move: Move) -> Sequence[str]:
        """True sentences about a legal move, the weightiest first."""
        seen = cast("BifrostView", view)
        if self._completes(seen, move):
            return [_("With it you hold the {count} different gods that win.").format(count=self.game.target)]
        told, kept = [*self._merits(seen, move)], [card.id for card in seen.hand]
        if move.verb in PARTING and move.args[0] in kept:
            kept.remove(move.args[0])
        if len(self.deck.gods.intersection(kept)) == self.game.target - 1:
            told.insert(0, _("You need only one more god to win."))
        return told

    def _completes(self, view: BifrostView, move: Move) -> bool:
        """Whether the move wins with cards that the mover has seen. Face-down ones are left out."""
        seen, guess = view.position, view.sample(Random(0)).position
        offered, waiting = (
            tuple(p for p in pile if p.card != HIDDEN) for pile in (seen.offered, seen.waiting)
        )
        after = self.game.play(guess._replace(offered=offered, waiting=waiting), move)
        return any(name == "claim" and view.seat in seats for name, *seats in after.steps[:1])

    def _merits(self, view: BifrostView, move: Move) -> Iterator[str]:
        hand = [card.id for card in view.hand]
        gods, step = self.deck.gods.intersection(hand), view.position.steps[0][0]
        on_offer = {transfer.card for transfer in view.position.offered if transfer.sender == view.seat}
        lacked = self.deck.gods - gods - on_offer
        if move.verb in PARTING and (card := move.args[0]) in hand:
            if card not in gods:
                yield _("{card} is not a god, so you lose none.").format(card=self.deck[card].title)
            elif hand.count(card) > 1:
                yield _("You hold another {card}, so you lose no god.").format(card=self.deck[card].title)
            else:
                yield _("Beware: it is your only {card}.").format(card=self.deck[card].title)
        elif move.verb == "play":
            yield self.deck[move.args[0]].explain()
            if estimate_effect(self.deck[move.args[0]].effect).verbs & FETCHING:
                yield from self._odds(view, lacked)
        elif move.verb in ("defend", "deflect") and (only := sum(hand.count(god) == 1 for god in gods)):
            message = _("A pillage could take a god of which you have no other: {only} of your {all} calls.")
            yield message.format(only=only, all=len(hand))
        elif move.verb == "target" and step != "deflect":  # a deflected pillage brings the mover nothing
            yield from self._holdings(view, seat_in(move), lacked)
        elif move.verb == "want" and wish_in(move) in lacked:
            yield _("{card} is a god that you lack.").format(card=self.deck[wish_in(move)].title)
        elif move in ("ask god", "want any god"):
            yield from self._odds(view, lacked)
        elif move == PASS and step == "act":
            yield _("It spends none of your calls.")
        elif move == PASS and step == "defend" and len(hand) > 1:
            yield _("The pillage then takes one of your {all} calls, at random.").format(all=len(hand))

    def _odds(self, view: BifrostView, lacked: frozenset[str]) -> Iterator[str]:
        if useful := sum(card.id in lacked for card in view.unseen):
            yield ngettext(
                "Of the {unseen} calls that you cannot see, {count} is a god that you lack.",
                "Of the {unseen} calls that you cannot see, {count} are gods that you lack.",
                useful,
            ).format(unseen=len(view.unseen), count=useful)

    def _holdings(self, view: BifrostView, seat: int, lacked: frozenset[str]) -> Iterator[str]:
        who, known = name_of(seat), view.known[seat]
        if useful := list(dict.fromkeys(card.title for card in known if card.id in lacked)):
            yield _("You know that {who} holds {gods}, which you lack.").format(who=who, gods=all_of(useful))
        elif unknown := view.hand_sizes[seat] - len(known):
            yield ngettext(
                "{who} holds {count} call that you cannot name.",
                "{who} holds {count} calls that you cannot name.",
                unknown,
            ).format(who=who, count=unknown)
