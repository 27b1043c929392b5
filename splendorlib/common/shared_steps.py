"""The decisions and the refusals that Splendor and Duel have in common.

In both pictures, `held 0 red` is the part that shows a seat's tokens of a colour.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any

from gamelab import Move, View
from gamelab.i18n import _, all_of, name_of, ngettext
from splendorlib.common.colours import Amounts, Palette
from splendorlib.common.decisions import Decision, R, Typed
from splendorlib.common.market import Market
from splendorlib.common.payment import beyond
from splendorlib.common.position import IDENTIFY


def tokens_in(palette: Palette, typed: Typed) -> Amounts | None:
    """The tokens that a typed move names, unless it names something else too."""
    return palette.amounts(typed[1:]) if all(word in palette.number for word in typed[1:]) else None


def piles_clicked(kind: str, parts: Sequence[str]) -> list[str]:
    """The colours of the piles of one kind that were clicked, if the last click was on such a pile."""
    alike = [part.split()[-1] for part in parts if part.startswith(f"{kind} ")]
    return alike if parts[-1].startswith(f"{kind} ") else []


def tell_more(game: Market[Any], amounts: Sequence[int]) -> str:
    """As in "2 more red and 1 more black"."""
    lacking = zip(game.palette, amounts, strict=False)
    return all_of(
        _("{count} more {colour}").format(count=n, colour=colour.word(n)) for colour, n in lacking if n
    )


def tell_shortfall(game: Market[Any], due: Amounts, tokens: Amounts) -> str:
    """What someone with these tokens lacks of a price, and how far their gold goes."""
    message = _("You need {tokens}.").format(tokens=tell_more(game, beyond(due, tokens)))
    if tokens[-1]:
        cover = _("Your {wild} can stand in for only {count} of them.")
        message += " " + cover.format(wild=game.palette[-1].word(1), count=tokens[-1])
    return message


def tell_absent(position: Any, card: str) -> str:
    """Why a card is not in the market. One in a deck and one secretly reserved get the same words."""
    if card in position.me.reserved:
        return _("That card is already in your reserve.")
    if any(card in player.reserved for player in position.players):
        return _("That card is in another player's reserve.")
    return _("{id} is not in the market.").format(id=card)


def tell_face_down(view: View[Any], part: str) -> str:
    """Why a click on a face-down card in a reserve, such as the part `?2 1 0`, does nothing."""
    if part.split()[1:2] == [str(view.seat)]:
        return _("Nobody has said which card that is. Name it first.")
    return _("That card is in another player's reserve.")


def tell_reserve_full(limit: int) -> str:
    """Why someone whose reserve has room for `limit` cards, and is full, cannot reserve."""
    if not limit:
        return _("Nobody may reserve in this game.")
    return ngettext(
        "You already hold {limit} reserved card, which is the limit. Buy it to make room.",
        "You already hold {limit} reserved cards, which is the limit. Buy one to make room.",
        limit,
    ).format(limit=limit)


class Pass(Decision[R]):
    step = "pass"
    verbs = {"pass": ""}

    def label(self, view: View[Any], move: Move) -> str:
        return _("Pass")

    def tell(self, was: Any, move: Move, now: Any) -> str:
        return _("{who} could do nothing, and passed.").format(who=name_of(was.seat))


class Return(Decision[R]):
    """The game has `excess(position)`, for the mover's tokens above the limit."""

    step = "return"
    verbs = {"return": ""}

    def prompt(self, view: View[Any]) -> str:
        excess = self.game.excess(view.position)
        return ngettext(
            "You may keep {limit} tokens. Give back {count} of yours.",
            "You may keep {limit} tokens. Give back {count} of yours, one at a time.",
            excess,
        ).format(limit=self.game.limit_for(view.position.me), count=excess)

    def label(self, view: View[Any], move: Move) -> str:
        return _("Give back {tokens}").format(tokens=self.game.palette.tell_names(move.args))

    def clicks(self, view: View[Any], move: Move) -> Sequence[str]:
        return [f"held {view.to_move} {colour}" for colour in move.args]

    def meant(self, view: View[Any], parts: Sequence[str]) -> Typed | None:
        colours = piles_clicked(f"held {view.to_move}", parts)
        return (next(iter(self.verbs)), *colours) if colours else None

    def refusal(self, view: View[Any], typed: Typed) -> str | None:
        if not any(tokens_in(self.game.palette, typed) or ()):
            return None
        if len(typed) > 2:
            return _("Give back one token at a time.")
        return _("You hold no {colour} token.").format(colour=self.game.palette.named[typed[1]].word(1))

    def too_early(self, view: View[Any], typed: Typed) -> str | None:
        message = _("Tokens go back only when you hold more than {limit} at the end of your turn.")
        return message.format(limit=self.game.limit_for(view.position.me))


class Pay(Return[R], ABC):
    """It is clicked as tokens are given back."""

    step = "pay"
    verbs = {"pay": ""}

    @abstractmethod
    def due(self, position: Any) -> Amounts:
        """What the pending step asks for, before any wild token stands in."""

    def tell_due(self, position: Any) -> str:
        """The same, in the display language."""
        return str(self.game.palette.tell(self.due(position)))

    def prompt(self, view: View[Any]) -> str:
        return _("Choose how to pay {due}.").format(due=self.tell_due(view.position))

    def label(self, view: View[Any], move: Move) -> str:
        return _("Pay {tokens}").format(tokens=self.game.palette.tell_names(move.args))

    def refusal(self, view: View[Any], typed: Typed) -> str | None:
        game, position = self.game, view.position
        if (tokens := tokens_in(game.palette, typed)) is None:
            return None
        if any(lacking := beyond(tokens, position.me.tokens)):
            message = _("You do not hold that much: you would need {tokens}.")
            return message.format(tokens=tell_more(game, lacking))
        message = _("Pay exactly {due}, with {wild} standing in for any of it.")
        return message.format(due=self.tell_due(position), wild=game.palette[-1].word(1))

    def too_early(self, view: View[Any], typed: Typed) -> str | None:
        return _("Buy a card first. You are asked to pay only when there are several ways to.")


class Refill(Decision[R]):
    """Chance answers it, as it does any step that deals a card or a tile."""

    step = "refill"
    verbs = {"deal": ""}

    def refusal(self, view: View[Any], typed: Typed) -> str | None:
        if (piece := " ".join(typed[1:])) not in self.game.cost:
            return None
        message = _("{id} is not among those being dealt from {source}.")
        return message.format(id=piece, source=self.game.source(view.position).name)

    def too_early(self, view: View[Any], typed: Typed) -> str | None:
        return _("Nothing is being dealt now.")


class Identify(Refill[R]):
    step = IDENTIFY
