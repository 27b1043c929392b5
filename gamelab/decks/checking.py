"""The deck check: what a deck's cards show, and whether a game with them can be won."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean, linear_regression, pstdev
from typing import NamedTuple

from gamelab.decks import drawing
from gamelab.decks.layout import Layout, Worth
from gamelab.i18n import _, all_of, decimal

FAR = 2
"""A price stands out when it is this many standard deviations from the line, and a whole token."""
MOST_LISTED = 12


class Share(NamedTuple):
    """One colour's part of a deck: its cards, their points, and the tokens of it that all cards cost."""

    cards: int
    points: int
    asked: int


class Price(NamedTuple):
    points: int
    cost: int
    usual: float
    """What the straight line through all the cards gives for these points."""


class Finding(NamedTuple):
    text: str
    card: str = ""
    is_warning: bool = False


@dataclass(frozen=True, repr=False)
class DeckCheck:
    """What `decks.check` found. Cards go by id or name."""

    balance: Mapping[str, Share]
    prices: Mapping[str, Price]
    dominated: Mapping[str, str]
    """Each card that is beaten outright, with one that beats it."""
    out_of_reach: Mapping[str, str]
    """Each card that can never be bought, or never work, with the reason."""
    unwinnable: str
    """What became of the trial games, if nobody won any."""
    _colours: Mapping[str, tuple[str, str]]

    @property
    def bargains(self) -> list[str]:
        """The cards that cost far less than others of their points, the best first."""
        return self._standing_out(-1)

    @property
    def overpriced(self) -> list[str]:
        """The cards that cost far more than others of their points, the worst first."""
        return self._standing_out(1)

    def _standing_out(self, sign: int) -> list[str]:
        gaps = {card: sign * (price.cost - price.usual) for card, price in self.prices.items()}
        far = max(1, FAR * pstdev(gaps.values())) if gaps else 0
        return sorted((card for card in gaps if gaps[card] >= far), key=lambda card: -gaps[card])

    def findings(self) -> dict[str, list[Finding]]:
        """Return the check in sentences: each heading with its list of `Finding`s."""
        dominated = [
            Finding(_("{other} beats {card}.").format(card=card, other=by), card, True)
            for card, by in self.dominated.items()
        ]
        lost = [Finding(f"{card}: {reason}", card, True) for card, reason in self.out_of_reach.items()]
        sections = {
            _("Nobody wins"): [Finding(self.unwinnable, "", True)] if self.unwinnable else [],
            _("Balance"): list(self._on_balance()),
            _("Cost against points"): list(self._on_prices()),
            _("Dominated cards"): [
                Finding(_("A card beats another if it is better in some way, and worse in none.")),
                *(dominated or [Finding(_("No card beats another outright."))]),
            ],
            _("Out of reach"): lost
            or [Finding(_("Every card can be bought.") if self.prices else _("Every card can take effect."))],
        }
        if not (self.balance or self.prices or dominated or lost or self.unwinnable):
            return {_("Deck check"): [Finding(_("This game does not say what its cards are worth."))]}
        return {heading: _shortened(found) for heading, found in sections.items() if found}

    def _on_balance(self) -> Iterator[Finding]:
        labels = [self._colours[colour][0] for colour in self.balance]
        if labels and not self.prices:
            counts = (
                f"{label}: {share.cards}" for label, share in zip(labels, self.balance.values(), strict=True)
            )
            yield Finding("; ".join(counts) + ".")
            return
        for what, counted in zip(
            drawing.share_labels(), zip(*self.balance.values(), strict=True), strict=False
        ):
            low, high = min(counted), max(counted)
            fewest, most = (
                all_of(c for c, n in zip(labels, counted, strict=True) if n == end) for end in (low, high)
            )
            message = (
                _("{what}: {low} for every colour.")
                if low == high
                else _("{what}: from {low} ({fewest}) to {high} ({most}).")
            )
            yield Finding(
                message.format(what=what, low=low, high=high, fewest=fewest, most=most), "", low < high
            )

    def _on_prices(self) -> Iterator[Finding]:
        if len({price.points for price in self.prices.values()}) > 1:
            low, high = min(self.prices.values()), max(self.prices.values())
            slope = (high.usual - low.usual) / (high.points - low.points)
            message = _("A card costs about {base} tokens, and {slope} more for each point.")
            yield Finding(
                message.format(base=decimal(low.usual - slope * low.points, 1), slope=decimal(slope, 1))
            )
        alike: dict[Price, list[str]] = defaultdict(list)
        for card in (*self.bargains, *self.overpriced):
            alike[self.prices[card]].append(card)
        for price, cards in alike.items():
            message = (
                _("Cheap for the points: {cards}. The cost is {cost}, where {usual} is usual.")
                if price.cost < price.usual
                else _("Dear for the points: {cards}. The cost is {cost}, where {usual} is usual.")
            )
            named = all_of(cards) if len(cards) <= MOST_LISTED else ", ".join([*cards[:MOST_LISTED], "…"])
            yield Finding(
                message.format(cards=named, cost=price.cost, usual=decimal(price.usual, 1)), cards[0], True
            )

    def charts(self, marked: str = "") -> list[drawing.Chart]:
        """The balance and the prices as pictures. The card `marked` is ringed."""
        return [
            *([drawing.balance(self.balance, self._colours, bool(self.prices))] if self.balance else []),
            *([drawing.prices(self.prices, marked)] if self.prices else []),
        ]

    def __repr__(self) -> str:
        sections = self.findings().items()
        return "\n".join(line for name, found in sections for line in (name, *(f"  {f.text}" for f in found)))

    def _repr_svg_(self) -> str:
        return drawing.report(self.charts(), self.findings())


def _shortened(found: list[Finding]) -> list[Finding]:
    if len(found) <= MOST_LISTED + 1:
        return found
    return [
        *found[:MOST_LISTED],
        Finding(_("And {count} more.").format(count=len(found) - MOST_LISTED), "", True),
    ]


def check_layout(layout: Layout, unwinnable: str) -> DeckCheck:
    kinds = [(layout.kind_of(card), card) for card in layout.cards]
    worths = {kind.name(card): worth for kind, card in kinds if (worth := kind.worth(card))}
    balance = {
        colour: Share(
            sum(worth.copies for worth in worths.values() if worth.colour == colour),
            sum(worth.copies * worth.points for worth in worths.values() if worth.colour == colour),
            sum(worth.copies * worth.cost.get(colour, 0) for worth in worths.values() if worth.cost),
        )
        for colour in layout.colours
    }
    return DeckCheck(
        balance, _prices(worths), _dominated(worths), layout.out_of_reach(), unwinnable, layout.colours
    )


def _prices(worths: Mapping[str, Worth]) -> dict[str, Price]:
    priced = {
        card: (each.points, sum(each.cost.values())) for card, each in worths.items() if each.cost is not None
    }
    if not priced:
        return {}
    points, costs = zip(*priced.values(), strict=True)
    slope, base = linear_regression(points, costs) if len(set(points)) > 1 else (0, fmean(costs))
    return {card: Price(points, cost, base + slope * points) for card, (points, cost) in priced.items()}


def _dominated(worths: Mapping[str, Worth]) -> dict[str, str]:
    rivals: dict[Hashable, dict[str, dict[Hashable, int]]] = defaultdict(dict)
    for card, worth in worths.items():
        savings: dict[Hashable, int] = {("cost", colour): -n for colour, n in (worth.cost or {}).items()}
        rivals[worth.colour, worth.traits][card] = {**savings, ("points",): worth.points, **worth.merits}
    found: dict[str, str] = {}
    for group in rivals.values():
        names = list(group)
        found |= {names[loser]: names[winner] for loser, winner in _beaten(list(group.values()))}
    return {card: found[card] for card in worths if card in found}


def _beaten(scores: Sequence[Mapping[Hashable, int]]) -> Iterator[tuple[int, int]]:
    """(loser, winner), by place. Sets of cards are the bits of a number, so no pair is ever looked at."""
    no_worse, better = [-1] * len(scores), [0] * len(scores)
    for measure in {measure for score in scores for measure in score}:
        ranks: dict[int, list[int]] = defaultdict(list)
        for place, score in enumerate(scores):
            ranks[score.get(measure, 0)].append(place)
        above = 0
        for value in sorted(ranks, reverse=True):
            from_here = above | sum(1 << place for place in ranks[value])
            for place in ranks[value]:
                no_worse[place] &= from_here
                better[place] |= above
            above = from_here
    for place in range(len(scores)):
        if winners := no_worse[place] & better[place]:
            yield place, (winners & -winners).bit_length() - 1
