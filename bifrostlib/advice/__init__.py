"""What the coach says of a move. It counts only cards that the mover can see, or knows to be unseen."""

from collections.abc import Iterator, Sequence
from typing import cast

from bifrostlib.bots.promise import promise_of_effect
from bifrostlib.rules.bargain import wish_in
from bifrostlib.rules.battle import Rules
from bifrostlib.rules.position import Position
from bifrostlib.rules.steps import PASS, seat_in
from bifrostlib.view import BifrostView
from gamelab import Move, View
from gamelab.words import _, all_of, name_of, ngettext

PARTING = ("send", "give", "offer", "show", "silence")
FETCHING = frozenset({"invoke", "keep", "pillage", "give back", "blind trade", "named trade", "like trade"})


class Advice(Rules):
    def phrase(self, view: View[Position], move: Move) -> str:
        label = self.label(view, move)
        return _("Choose {who}").format(who=label) if move.verb == "target" else label

    def reasons(self, view: View[Position], move: Move) -> Sequence[str]:
        return [*self._merits(cast("BifrostView", view), move)]

    def _merits(self, view: BifrostView, move: Move) -> Iterator[str]:
        hand = [card.id for card in view.hand]
        gods, step = self.deck.gods.intersection(hand), view.position.steps[0][0]
        lacked = self.deck.gods - gods
        if move.verb in PARTING and (card := move.args[0]) in hand:
            if card not in gods:
                yield _("{card} is not a god, so you lose none.").format(card=self.deck[card].title)
            elif hand.count(card) > 1:
                yield _("You hold another {card}, so you lose no god.").format(card=self.deck[card].title)
            else:
                yield _("Beware: it is your only {card}.").format(card=self.deck[card].title)
        elif move.verb == "play":
            yield self.deck[move.args[0]].explain()
            if promise_of_effect(self.deck[move.args[0]].effect).verbs & FETCHING:
                yield from self._odds(view, lacked)
        elif move.verb in ("defend", "deflect") and (only := sum(hand.count(god) == 1 for god in gods)):
            message = _("A pillage could take a god of which you have no other: {only} of your {all} calls.")
            yield message.format(only=only, all=len(hand))
        elif move.verb == "target":
            yield from self._holdings(view, seat_in(move), lacked)
        elif move.verb == "want" and wish_in(move) in lacked:
            yield _("{card} is a god that you lack.").format(card=self.deck[wish_in(move)].title)
        elif move in ("ask god", "want any god"):
            yield from self._odds(view, lacked)
        elif move == PASS and step in ("act", "defend"):
            yield _("It spends none of your calls.")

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
                "{who} holds {count} call that you have not seen.",
                "{who} holds {count} calls that you have not seen.",
                unknown,
            ).format(who=who, count=unknown)
