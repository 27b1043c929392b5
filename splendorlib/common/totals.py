"""A player given by totals, such as `bonuses: 4 black, 2 red`, where nobody cares which cards made them."""

from collections.abc import Sequence
from typing import Any, TypeVar

from gamelab import InvalidPosition
from gamelab.core.fields import Fields, read_number
from gamelab.i18n import _
from splendorlib.common.colours import Amounts, Palette
from splendorlib.common.decks import bonuses_of
from splendorlib.common.market import Market
from splendorlib.common.payment import beyond

MOST = 99
P = TypeVar("P", bound=Any)


def total_lines(player: Any, **totals: object) -> dict[str, object]:
    """They are written only for a player who has cards that are not named."""
    totals["bought"] = player.card_count
    return {name.replace("_", " "): "" if player.unnamed is None else total for name, total in totals.items()}


def more_than(fields: Fields, line: str, named: int) -> int:
    """How much a line's total adds to what the named pieces give."""
    with fields.line(line) as text:
        if not text:
            return 0
        if (total := read_number(text, high=named + MOST)) < named:
            message = _("The cards and tiles that are named give {count} already.")
            raise InvalidPosition(message.format(count=named))
    return total - named


def by_colour(fields: Fields, line: str, palette: Palette, named: Amounts) -> Amounts:
    """A line's total in each colour, which is no less than what the named cards give."""
    with fields.line(line) as text:
        if not text:
            return named
        totals = (*palette.read(text), *[0] * len(named))[: len(named)]
        if max(totals) > MOST + max(named):
            raise InvalidPosition(_("A total is at most {limit}.").format(limit=MOST))
        if any(beyond(named, totals)):
            message = _("The cards and tiles that are named give {count} already.")
            raise InvalidPosition(message.format(count=palette.tell(named)))
    return totals


def with_totals(fields: Fields, who: str, named: P, player: P) -> P:
    """`player` has the totals, and `named` only the named pieces. By default each bonus is one card."""
    unnamed = sum(player.bonuses) - sum(named.bonuses)
    if f"{who} bought" in fields:
        unnamed = more_than(fields, f"{who} bought", len(player.cards))
    counted: P = player._replace(unnamed=unnamed)
    return player if player == named and player.unnamed is None and not unnamed else counted


def check_bonuses(game: Market[Any], players: Sequence[Any], fields: Fields) -> None:
    left = bonuses_of(game.card.values())
    for number, player in enumerate(players, start=1):
        left.subtract(game.palette.counts(player.bonuses))
        with fields.line(f"player {number} bonuses") as text:
            over = game.palette.tell(max(0, -left[colour]) for colour in game.palette.names)
            if over and (text or any(each.unnamed for each in players)):
                message = _("The game's cards do not give that many bonuses: {bonuses} too many.")
                raise InvalidPosition(message.format(bonuses=over))
