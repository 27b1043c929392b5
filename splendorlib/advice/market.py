"""The reasons that Splendor and Duel share: points, bonuses, and who can pay for which card."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import Any, NamedTuple

from gamelab import Game, Move, View
from gamelab.words import _, name_of, ngettext
from splendorlib.pieces.payment import beyond

PAYING = ("pay", "discard", "discount")
"""The steps between choosing a card and having it."""


class Change(NamedTuple):
    """A move's effect. The two games have different positions, with the same names for what is read here."""

    game: Any
    seat: int
    before: Any
    after: Any

    @property
    def was(self) -> Any:
        return self.before.players[self.seat]

    @property
    def now(self) -> Any:
        return self.after.players[self.seat]

    def in_reach(self) -> list[str]:
        """The cards that the mover has seen and may still buy, those worth most first."""
        known = {*self.before.face_up(), *self.was.reserved}
        cards = [card for card in (*self.after.face_up(), *self.now.reserved) if card in known]
        return sorted(cards, key=lambda card: -self.game.card[card].points)

    def newly_reserved(self) -> list[str]:
        return [card for card in self.now.reserved if card in self.before.face_up()]

    def lacking(self, player: Any, card: str) -> int:
        """Gems, with no help from a wild token."""
        return sum(beyond(beyond(self.game.cost[card], player.bonuses), player.tokens))

    def name(self, card: str) -> str:
        return str(self.game.card[card].name_in_play())


class MarketAdvice(Game[Any]):
    def reasons(self, view: View[Any], move: Move) -> Sequence[str]:
        """What holds however the move is paid for. Nothing that it reads depends on the guess."""
        guess = view.sample(Random(0)).position
        first, *others = (
            list(self.merits(Change(self, view.seat or 0, guess, after), move))
            for after in self._paid(self.play(guess, move))
        )
        return [reason for reason in first if all(reason in other for other in others)]

    def _paid(self, position: Any) -> Iterator[Any]:
        if position.steps and position.steps[0][0] in PAYING:
            for payment in self.moves(position):
                yield from self._paid(self.play(position, payment))
        else:
            yield position

    def merits(self, change: Change, move: Move) -> Iterator[str]:
        """The weightiest first."""
        if move.verb in PAYING:
            yield from thrift(change, self.moves(change.before), move)
        for kind in (points, denial, reserving, means, discounts, wild_token):
            yield from kind(change)
        if move.verb == "return":
            yield from spare(change, move.args[0])


def points(change: Change) -> Iterator[str]:
    scores = change.game.scores
    if (gain := scores(change.after)[change.seat] - scores(change.before)[change.seat]) > 0:
        yield ngettext("It scores {count} point.", "It scores {count} points.", gain).format(count=gain)


def denial(change: Change) -> Iterator[str]:
    """Only the card that is worth most, and only if it is worth points."""
    game, before, after = change.game, change.before, change.after
    lost = [
        (card, seat)
        for seat, rival in enumerate(before.players)
        for card in game.affordable(rival, before.face_up())
        if seat != change.seat
        and game.card[card].points
        and card not in game.affordable(after.players[seat], after.face_up())
    ]
    if lost:
        card, seat = max(lost, key=lambda pair: game.card[pair[0]].points)
        message = _("It keeps {card} from {who}, who has enough to pay for it.")
        yield message.format(card=change.name(card), who=name_of(seat))


def means(change: Change) -> Iterator[str]:
    cards = [card for card in change.in_reach() if card not in change.newly_reserved()]
    could, can = (change.game.affordable(player, cards) for player in (change.was, change.now))
    if new := [card for card in can if card not in could]:
        yield _("It gives you enough to pay for {card}.").format(card=change.name(new[0]))
        return
    nearer = {
        card: (change.lacking(change.was, card), change.lacking(change.now, card))
        for card in cards
        if card not in can and change.now.bonuses == change.was.bonuses
    }
    if nearer := {card: (was, now) for card, (was, now) in nearer.items() if 0 < now < was}:
        card = min(
            nearer, key=lambda card: 2 * nearer[card][1] - nearer[card][0] - change.game.card[card].points
        )
        message = _("It brings {gained} of the {lacked} tokens that you lack for {card}.")
        was, now = nearer[card]
        yield message.format(gained=was - now, lacked=was, card=change.name(card))


def discounts(change: Change) -> Iterator[str]:
    cost, was, now = change.game.cost, change.was.bonuses, change.now.bonuses
    cheaper = sum(sum(beyond(cost[card], now)) < sum(beyond(cost[card], was)) for card in change.in_reach())
    if cheaper:
        yield ngettext(
            "Its bonus makes {count} card in sight cheaper for you.",
            "Its bonus makes {count} cards in sight cheaper for you.",
            cheaper,
        ).format(count=cheaper)


def reserving(change: Change) -> Iterator[str]:
    for card in change.newly_reserved():
        if change.game.affordable(change.now, [card]):
            yield _("The card is then yours alone to buy, and you have enough to pay for it.")
        else:
            yield _("The card is then yours alone to buy, once you have gathered its price.")


def wild_token(change: Change) -> Iterator[str]:
    if change.now.tokens[-1] > change.was.tokens[-1]:
        wild = change.game.palette[-1].word(1)
        yield _("It brings 1 {wild}, which stands in for any colour.").format(wild=wild)


def thrift(change: Change, payments: Any, move: Move) -> Iterator[str]:
    wild = change.game.palette[-1]
    spent = [payment.args.count(wild.name) for payment in payments]
    if kept := max(spent) - move.args.count(wild.name):
        message = _("It spends {count} {wild} fewer than another way to pay.")
        yield message.format(count=kept, wild=wild.word(kept))


def spare(change: Change, colour: str) -> Iterator[str]:
    cards = change.in_reach()
    unneeded = all(change.lacking(change.now, card) == change.lacking(change.was, card) for card in cards)
    if unneeded and colour != change.game.palette[-1].name:
        yield _("No card in sight needs that token of you.")
    if can := change.game.affordable(change.now, cards):
        yield _("You still have enough to pay for {card}.").format(card=change.name(can[0]))
