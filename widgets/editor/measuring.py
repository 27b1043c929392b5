"""What Measure finds: two decks compared, and a figure for each card that is being worked on."""

import time
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

import polars as pl

from gamelab import CHANCE, Game, compare
from gamelab.bots import Bot
from gamelab.decks.layout import layout_of
from gamelab.decks.pieces import pieces
from gamelab.experiments import Comparison, Estimate, Results, figures, intervals
from gamelab.i18n import _, decimal, ngettext

MOST_CARDS = 8
MOST_FOLLOWED = 500
"""Following a card means playing games again in Python, which is far slower than a compiled core."""
GRACE_SECONDS = 1.5

What = Literal["dealt", "taken", "named", "turns"]
"""The wins of those who were dealt a card; how often it was taken, or named in a move; its games' length."""


class Followed(NamedTuple):
    """Of some cards in one game: those that came up, and those that a player got."""

    seen: set[str]
    held: set[str]
    turns: int | None
    """`None` if it was capped."""


class Figure(NamedTuple):
    what: What
    estimate: Estimate
    size: int
    games: int
    """The games that were looked through, to find `size` hands or games with the card."""


@dataclass
class Measurement:
    original: Game[Any]
    edited: Game[Any]
    names: list[str]
    bot: str | Bot
    games: int
    seed: int
    now: dict[str, Figure] = field(default_factory=dict)
    before: dict[str, Figure] = field(default_factory=dict)
    """The same figure with the original deck, for the cards that it has too."""
    fair_share: float = 0

    def run(self, **watching: Any) -> Comparison:
        result = compare(self.original, self.edited, self.bot, self.games, self.seed, **watching)
        names, self.fair_share = self.names[:MOST_CARDS], result.after.fair_share
        self.now = _figures(result.after, names, watching["stop"])
        if self.original != self.edited:
            self.before = _figures(result.before, names, watching["stop"])
        return result

    def sentences(self) -> Iterator[tuple[str, str]]:
        """Each card's name with what was found, and then how to read it."""
        for name, figure in self.now.items():
            was, said = self.before.get(name), self._told(figure)
            if was and was.size:
                said += " " + _("With the original deck:") + " " + self._told(was, judged=False)
            yield name, said
        if left_out := len(self.names[MOST_CARDS:]):
            more = ngettext(
                "{count} more edited card has no figure. Pick it, and measure again.",
                "{count} more edited cards have no figure. Pick one, and measure again.",
                left_out,
            )
            yield "", more.format(count=left_out)
        if any(figure.what == "taken" for figure in self.now.values()):
            yield (
                "",
                _(
                    "To take is to buy, reserve or earn. Whether the takers win says little about a card, "
                    "since whoever can afford it is often ahead already."
                ),
            )
        yield "", _("The brackets hold 95% intervals.")

    def _told(self, figure: Figure, judged: bool = True) -> str:
        if not figure.size:
            return _("Games looked through: {games}. It came up in none.").format(games=decimal(figure.games))
        said = {
            "dealt": _("Those who were dealt it won {figure}. Hands with it: {count}. Games: {games}."),
            "taken": _(
                "When it came up, a player took it in {figure} of games. Games with it: {count} of {games}."
            ),
            "named": _("A player's move named it in {figure} of games. Games: {games}."),
            "turns": _(
                "With it on the table, a game took {figure} turns. Games with it: {count} of {games}."
            ),
        }[figure.what].format(
            figure=figures.span(
                figure.estimate, figures.amount if figure.what == "turns" else figures.percent
            ),
            count=decimal(figure.size),
            games=decimal(figure.games),
        )
        if not (judged and figure.what == "dealt"):
            return said
        if figure.estimate.low > self.fair_share:
            verdict = _("That is clearly above a fair share, {fair}.")
        elif figure.estimate.high < self.fair_share:
            verdict = _("That is clearly below a fair share, {fair}.")
        else:
            verdict = _("Luck could explain the gap from a fair share, {fair}.")
        return f"{said} {verdict.format(fair=figures.percent(self.fair_share))}"


def _figures(results: Results, names: list[str], stop: Callable[[], object]) -> dict[str, Figure]:
    layout = layout_of(results.game)
    cards = {layout.kind_of(card).name(card): card for card in layout.cards}
    ids = {name: str(getattr(card, "id", name)) for name, card in cards.items()}
    wanted = {name: ids[name] for name in names if name in cards}
    if any(hand & {*ids.values()} for number in range(5) for hand in _hands(results, number)):
        deals = [_hands(results, number) for number in _numbers(len(results), stop)]
        return {name: _when_dealt(id, deals, results) for name, id in wanted.items()}
    numbers = _numbers(min(len(results), MOST_FOLLOWED) if wanted else 0, stop)
    games = [_follow(results, number, wanted.values()) for number in numbers]
    lists_pieces, found = bool(pieces(results.game, results.game.initial())), {}
    for name, id in wanted.items():
        with_it = [game for game in games if id in game.seen]
        # A city is met, never taken. Like any tile, it has no worth for the deck check.
        stays = not (layout.kind_of(cards[name]).worth(cards[name]) or any(id in g.held for g in with_it))
        what: What = "named" if not lists_pieces else "turns" if stays else "taken"
        values = [game.turns if what == "turns" else id in game.held for game in with_it]
        found[name] = _figure(what, [*enumerate(values)], len(games))
    return found


def _figure(what: What, by_game: list[tuple[int, float | None]], games: int) -> Figure:
    sample = pl.DataFrame(by_game, {"deal": int, "value": float}, orient="row")
    return Figure(what, intervals.mean(sample, None if what == "turns" else (0, 1)), len(by_game), games)


def _numbers(games: int, stop: Callable[[], object]) -> Iterator[int]:
    """Stop cuts this short too, but not at once, so that a stopped run has its figures."""
    deadline = time.monotonic() + GRACE_SECONDS
    for number in range(games):
        if stop() and time.monotonic() > deadline:
            return
        yield number


def _hands(results: Results, number: int) -> list[set[str]]:
    """What each seat holds before anyone has chosen anything."""
    held = pieces(results.game, results.experiment.match(number, ()).state.position)
    return [set(held.get(seat, ())) for seat in range(results.game.players)]


def _when_dealt(id: str, deals: list[list[set[str]]], results: Results) -> Figure:
    """The deal is random, so if those who hold a card win more, the card is the cause."""
    wins = results.seats["win"].to_list()
    holders = [
        (number, wins[number * len(hands) + seat])
        for number, hands in enumerate(deals)
        for seat, hand in enumerate(hands)
        if id in hand
    ]
    return _figure("dealt", holders, len(deals))


def _follow(results: Results, number: int, ids: Collection[str]) -> Followed:
    """Go through a game again. One that lists no pieces has only its moves to go by."""
    match = results.match(number)
    states, turns = match.states, match.state.turn if match.state.outcome else None
    places = [each for state in states for each in pieces(results.game, state.position).items()]
    if not places:
        steps = zip(states, match.history, strict=False)
        moves = [f" {move} ".casefold() for state, move in steps if state.to_move != CHANCE]
        return Followed({*ids}, {id for id in ids if any(f" {id} ".casefold() in m for m in moves)}, turns)
    seen = {piece for _seat, pieces in places for piece in pieces}
    held = {piece for seat, pieces in places if seat is not None for piece in pieces}
    return Followed(seen & {*ids}, held & {*ids}, turns)
