"""The reasons that Splendor and Duel share: the goal, points, bonuses, and who can pay for which card."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from itertools import islice
from random import Random
from typing import Any

from gamelab import Move, View
from gamelab.i18n import _, name_of, ngettext
from splendorlib.common.change import MOST_ENDS, Change
from splendorlib.common.colours import Palette
from splendorlib.common.decisions import StepWords
from splendorlib.common.payment import beyond

SPARE = 3
"""Of a kind of sentence, enough for each hint on show to have one of its own."""


class MarketAdvice(ABC):
    def __init__(self, game: Any, words: StepWords) -> None:
        self.game, self.words, decisions = game, words, words.decisions.values()
        self.after_a_deal = frozenset(each.step for each in decisions if each.after_a_deal)
        """The steps that choose among cards just dealt."""
        self.extras = self.after_a_deal.union(each.step for each in decisions if each.extra)
        """The steps that can only add to a turn. Each has hints of its own, so a reason counts on none."""

    @abstractmethod
    def on_turn(self, position: Any, seat: int) -> Any:
        """The same table, at the start of that seat's turn."""

    @abstractmethod
    def at_goal(self, position: Any, seat: int) -> bool: ...

    @abstractmethod
    def plays_again(self, end: Any, seat: int) -> bool:
        """Whether the game, as it stands, has another turn for a seat."""

    @abstractmethod
    def over_limit(self, position: Any, player: Any) -> bool:
        """Whether the mover could not end a turn with this player's tokens."""

    @abstractmethod
    def for_card(self, card: str) -> Any:
        """What is printed on anything that can be bought."""

    @abstractmethod
    def open_to(self, position: Any, seat: int) -> list[str]:
        """The cards that a seat may buy, given the price."""

    @abstractmethod
    def wild_named(self, card: str) -> int:
        """How many wild tokens a price asks for by name."""

    def in_sight(self, position: Any, seat: int) -> list[str]:
        return [*position.face_up(), *position.players[seat].known_reserve]

    def plain_name(self, card: str) -> str:
        return str(self.for_card(card).name_in_play())

    def name_in_sight(self, position: Any, seat: int, card: str) -> str:
        """With its price, if another card in sight goes by the same name."""
        name, cost = self.plain_name(card), self.for_card(card).cost
        palette: Palette = self.game.palette
        price = palette.tell(cost.get(colour, 0) for colour in palette.names)
        if price and any(self.plain_name(c) == name for c in self.in_sight(position, seat) if c != card):
            return _("{card} (price: {price})").format(card=name, price=price)
        return name

    def pointing(self, view: View[Any], card: str, words: str) -> str:
        """Words that name a card, made to tell it from any namesake."""
        start, name, rest = words.rpartition(self.plain_name(card))
        return start + (name and self.name_in_sight(view.position, view.seat or 0, card)) + rest

    def reasons(self, view: View[Any], move: Move) -> Sequence[str]:
        """Nothing that it reads depends on the guess at the secrets."""
        change = Change(self, view.seat or 0, view.sample(Random(0)).position, move)
        return [*dict.fromkeys(self.merits(change))] if len(change.ends) < MOST_ENDS else []

    def merits(self, change: Change) -> Iterator[str]:
        """The weightiest first."""
        goes_on = not any(map(change.wins, change.possible_ends)) and all(
            self.plays_again(end, change.seat) for end in change.ends
        )
        decisive, ordinary = means(change) if goes_on else ([], [])
        yield from goal(change)
        yield from decisive
        yield from denial(change, decisive=True)
        yield from self.gains(change)
        yield from denial(change, decisive=False)
        if goes_on:
            yield from thrift(change)
            yield from reserving(change)
            yield from spare(change)
            yield from ordinary[:1]
            yield from discounts(change)
            yield from wild_token(change)
            yield from islice(nearer(change), SPARE)
            yield from ordinary[1:SPARE]
            yield from islice(prospects(change), SPARE)

    def gains(self, change: Change) -> Iterator[str]:
        """What the mover has more of, at every end of the turn."""
        start = self.game.scores(change.before)[change.seat]
        least, *others = sorted({int(self.game.scores(end)[change.seat] - start) for end in change.ends})
        if least > max(0, min(self.game.scores(end)[change.seat] - start for end in change.idle_ends)):
            exactly = ngettext("It scores {count} point.", "It scores {count} points.", least)
            at_least = ngettext(
                "It scores at least {count} point.", "It scores at least {count} points.", least
            )
            yield (at_least if others else exactly).format(count=least)


def goal(change: Change) -> Iterator[str]:
    seat = change.seat
    reached = [end for end in change.possible_ends if change.advice.at_goal(end, seat)]
    if all(map(change.wins, change.ends)):
        yield _("It wins the game this turn.")
    elif any(map(change.wins, change.possible_ends)):
        yield _("It lets you win the game this turn.")
    elif change.advice.at_goal(change.before, seat) or not reached:
        return
    elif not reached[0].steps:
        yield _("It lets you reach the goal, but the game then ends and you do not win alone.")
    elif all(change.advice.at_goal(end, seat) for end in change.ends):
        yield _("It reaches the goal, so this round can be the last.")
    else:
        yield _("It lets you reach the goal this turn.")


def denial(change: Change, decisive: bool) -> Iterator[str]:
    """A card with which a rival could reach the goal; or else the one worth most, if it has points."""
    game, before = change.game, change.before
    lost = [
        (card, seat)
        for seat in range(game.players)
        if seat != change.seat and all(change.advice.plays_again(end, seat) for end in change.ends)
        for card in change.can_buy(before, seat)
        if card in change.advice.in_sight(before, change.seat)
        and not any(card in change.can_buy(end, seat) for end in change.ends)
        and change.reaches_goal(before, seat, card) == decisive
        and (decisive or change.points(card))
    ]
    if lost:
        card, seat = max(lost, key=lambda pair: change.points(pair[0]))
        message = (
            _("It keeps {card} from {who}, who could reach the goal with it.")
            if decisive
            else _("It keeps {card} from {who}, who has enough to pay for it.")
        )
        yield message.format(card=change.name(card), who=name_of(seat))


def means(change: Change) -> tuple[list[str], list[str]]:
    """Of the cards that the mover could buy next: those that would reach the goal, and the others."""
    game, seat = change.game, change.seat
    could, can = change.can_buy(change.before, seat), [change.can_buy(end, seat) for end in change.ends]
    idle = [change.can_buy(end, seat) for end in change.idle_ends]
    spending = change.move.verb in ("pay", "return")
    decisive, ordinary = [], []
    for card in change.in_sight:
        ends = [end for end, cards in zip(change.ends, can, strict=True) if card in cards]
        if not ends or (card in could and not spending and card not in newly_reserved(change)):
            continue
        if card not in could and all(card in cards for cards in idle):
            continue
        if len(ends) < len(change.ends):
            message = _("It can leave you enough to pay for {card}.")
            winning = _("It can leave you enough to pay for {card}, with which you could reach the goal.")
        else:
            winning = _("You can then pay for {card}, with which you could reach the goal.")
            if card in could:
                message = _("You still have enough to pay for {card}.")
            elif game.affordable(change.was, [card]):
                message = _("It opens the way to {card}, for which you have enough.")
            else:
                message = _("It gives you enough to pay for {card}.")
        if all(change.reaches_goal(end, seat, card) for end in ends):
            decisive.append(winning.format(card=change.name(card)))
        elif card not in newly_reserved(change):
            ordinary.append(message.format(card=change.name(card)))
    return decisive, ordinary


def nearer(change: Change) -> Iterator[str]:
    """Only tokens that the mover can keep, towards a card that is open to them."""
    seat = change.seat
    brought = sum(beyond(change.now.tokens, change.was.tokens))
    if not brought or any(player.cards != change.was.cards for player in change.outcomes):
        return
    found = []
    for card in change.in_sight:
        was, now = change.lacking(change.was, card), change.lacking(change.now, card)
        if was and now and 0 < was - now <= brought and card in change.advice.open_to(change.after, seat):
            found.append((card, was, now))
    for card, was, now in sorted(found, key=lambda each: 2 * each[2] - each[1] - change.points(each[0])):
        if any(change.lacking(player, card) == now for player in change.outcomes):
            message = _("It brings {gained} of the {lacked} tokens that you lack for {card}.")
            yield message.format(gained=was - now, lacked=was, card=change.name(card))


def discounts(change: Change) -> Iterator[str]:
    game, was = change.game, change.was
    counts = set()
    for end, now in zip(change.ends, change.outcomes, strict=True):
        cheaper = {
            card
            for card in change.advice.in_sight(end, change.seat)
            if sum(beyond(game.cost[card], now.bonuses)) < sum(beyond(game.cost[card], was.bonuses))
        }
        counts |= {len(cheaper), len(cheaper.intersection(change.advice.open_to(end, change.seat)))}
    if (least := min(counts)) and any(
        e.players[change.seat].bonuses == was.bonuses for e in change.idle_ends
    ):
        one_card = all(len({*now.cards} - {*was.cards}) <= 1 for now in change.outcomes)
        exactly = ngettext(
            "Its bonus makes {count} card in sight cheaper for you.",
            "Its bonus makes {count} cards in sight cheaper for you.",
            least,
        )
        at_least = ngettext(
            "It makes at least {count} card in sight cheaper for you.",
            "It makes at least {count} cards in sight cheaper for you.",
            least,
        )
        yield (exactly if one_card and len(counts) == 1 else at_least).format(count=least)


def prospects(change: Change) -> Iterator[str]:
    """How far the mover then is from a card that was just reserved, or that a new bonus makes cheaper."""
    game, was, now = change.game, change.was, change.outcomes[0]
    cheaper = (
        card
        for card in change.in_sight
        if sum(beyond(game.cost[card], now.bonuses)) < sum(beyond(game.cost[card], was.bonuses))
    )
    # An extra, such as a stolen token, may change the count.
    players = (end.players[change.seat] for end in change.possible_ends)
    others = {(player.tokens, player.bonuses): player for player in players}.values()
    for card in (*newly_reserved(change), *cheaper):
        count = change.lacking(now, card)
        if (
            count
            and all(card in change.advice.open_to(end, change.seat) for end in change.ends)
            and all(change.lacking(other, card) == count for other in (*others, *change.outcomes))
        ):
            yield ngettext(
                "It leaves you {count} token short of {card}.",
                "It leaves you {count} tokens short of {card}.",
                count,
            ).format(count=count, card=change.name(card))


def newly_reserved(change: Change) -> list[str]:
    return [card for card in change.now.reserved if card in change.before.face_up()]


def reserving(change: Change) -> Iterator[str]:
    for card in newly_reserved(change):
        if all(card in change.can_buy(end, change.seat) for end in change.ends):
            yield _("The card is then yours alone to buy, and you have enough to pay for it.")
        else:
            yield _("The card is then yours alone to buy.")


def wild_token(change: Change) -> Iterator[str]:
    if change.now.tokens[-1] == change.was.tokens[-1] + 1:
        wild = change.game.palette[-1].word(1)
        yield _("It brings 1 {wild}, which stands in for any colour.").format(wild=wild)


def thrift(change: Change) -> Iterator[str]:
    """A card that stands for gold is no token, so only payments that give up as many cards are compared."""
    game, move, wild = change.game, change.move, change.game.palette[-1]
    if move.verb != "pay":
        return

    def cards(payment: Move) -> int:
        return sum(word not in game.palette.named for word in payment.args)

    payments = game.moves(change.before)
    most = max(payment.args.count(wild.name) for payment in payments if cards(payment) == cards(move))
    if kept := most - move.args.count(wild.name):
        message = _("It spends {count} {wild} fewer than another way to pay.")
        yield message.format(count=kept, wild=wild.word(kept))
    if cards(move) < max(map(cards, payments)):
        yield _("It keeps a gold card that another way to pay would use up.")


def spare(change: Change) -> Iterator[str]:
    was, now = change.was, change.now
    if change.move.verb != "return" or now.tokens[-1] < was.tokens[-1]:
        return
    if all(
        change.uncovered(now, card) == change.uncovered(was, card)
        and change.lacking(now, card) == change.lacking(was, card)
        for card in change.in_sight
    ) and change.can_buy(change.after, change.seat) == change.can_buy(change.before, change.seat):
        yield _("No card in sight needs that token of you.")
