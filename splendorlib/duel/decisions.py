"""The steps that follow an action, as people meet them. Those that Splendor has too are in `common/`."""

from collections.abc import Collection, Sequence

from gamelab import Move, View
from gamelab.i18n import _, all_of
from splendorlib.common import shared_steps
from splendorlib.common.colours import GEMS, Amounts
from splendorlib.common.decisions import R, Typed
from splendorlib.common.shared_steps import Identify, Refill, Return, tell_absent
from splendorlib.duel.actions import refuse_reserving, tell_royals
from splendorlib.duel.grid import NUMBER
from splendorlib.duel.position import Position
from splendorlib.duel.words import Decision


class Reserve(Decision[R]):
    step = "reserve"
    verbs = {"reserve": ""}
    extra = True

    def prompt(self, view: View[Position]) -> str:
        return _("Choose a card to reserve, from the pyramid or the top of a deck.")

    def label(self, view: View[Position], move: Move) -> str:
        if move.args[0] == "deck":
            return _("Reserve {card}").format(card=_("the top card of deck {deck}").format(deck=move.args[1]))
        return _("Reserve {card}").format(card=self.words.name_in_play(move.args[0]))

    def clicks(self, view: View[Position], move: Move) -> Sequence[str]:
        return [" ".join(move.args)]

    def meant(self, view: View[Position], parts: Sequence[str]) -> Typed | None:
        aimed = parts[-1].startswith("deck ") or parts[-1] in self.game.buyable
        return ("reserve", *parts[-1].split()) if aimed else None

    def refusal(self, view: View[Position], typed: Typed) -> str | None:
        match typed[1:]:
            case ["deck", deck] if deck in self.game.deck_names:
                return _("Deck {deck} is empty.").format(deck=deck)
            case [card] if card in self.game.card:
                return tell_absent(view.position, card)
        return None

    def too_early(self, view: View[Position], typed: Typed) -> str | None:
        refusal = refuse_reserving(self.game, view.position)
        return refusal or _("To reserve a card, first take a gold from the board.")


class Pay(shared_steps.Pay[R]):
    def due(self, position: Position) -> Amounts:
        due: Amounts = self.game.due(position, position.steps[0][1])
        return due


class OfAPower(Decision[R]):
    """A step that only a card's or a royal's power brings."""

    def too_early(self, view: View[Position], typed: Typed) -> str | None:
        return _("That takes a card's ability, which works once, just after you buy it.")


class Copy(OfAPower[R]):
    step = "copy"
    verbs = {"copy": "copiar copia copie"}

    def prompt(self, view: View[Position]) -> str:
        return _("Choose which of your bonuses the joker copies.")

    def label(self, view: View[Position], move: Move) -> str:
        return _("Make it {colour}").format(colour=GEMS.named[move.args[0]].word(1))

    def clicks(self, view: View[Position], move: Move) -> Sequence[str]:
        return [f"bonus {view.position.seat} {move.args[0]}"]

    def meant(self, view: View[Position], parts: Sequence[str]) -> Typed | None:
        aimed = parts[-1].startswith("bonus ") and self.words.pending(view.position) is self
        return ("copy", parts[-1].split()[-1]) if aimed else None

    def refusal(self, view: View[Position], typed: Typed) -> str | None:
        if " ".join(typed[1:]) not in self.game.palette.named:
            return None
        owned = (gem.word(1) for gem, bonus in zip(GEMS, view.position.me.bonuses, strict=False) if bonus)
        return _("A joker must copy a bonus that you own: {colours}.").format(colours=all_of(owned))


class TakeMatching(OfAPower[R]):
    step = "take_matching"
    verbs = {"lift": "retirar retira retire"}
    extra = True

    def prompt(self, view: View[Position]) -> str:
        return _("Your card's ability: take a token from the board.")

    def label(self, view: View[Position], move: Move) -> str:
        return self.words.decisions["take"].label(view, move)

    def clicks(self, view: View[Position], move: Move) -> Sequence[str]:
        return move.args

    def meant(self, view: View[Position], parts: Sequence[str]) -> Typed | None:
        return ("lift", parts[-1]) if parts[-1] in NUMBER else None

    def refusal(self, view: View[Position], typed: Typed) -> str | None:
        if (cell := " ".join(typed[1:])) not in NUMBER:
            return None
        if not (held := view.position.grid[NUMBER[cell]]):
            return _("{cell} is empty.").format(cell=cell)
        message = _("This ability cannot take the {colour} token on {cell}.")
        return message.format(cell=cell, colour=self.game.palette.named[held].word(1))


class Steal(OfAPower[R]):
    step = "steal"
    verbs = {"steal": "roubar rouba roube"}
    extra = True

    def prompt(self, view: View[Position]) -> str:
        return _("Choose a token to take from your rival.")

    def label(self, view: View[Position], move: Move) -> str:
        return _("Steal {tokens}").format(tokens=self.game.palette.tell_names(move.args))

    def clicks(self, view: View[Position], move: Move) -> Sequence[str]:
        return [f"held {1 - view.position.seat} {move.args[0]}"]

    def meant(self, view: View[Position], parts: Sequence[str]) -> Typed | None:
        pile, _space, colour = parts[-1].rpartition(" ")
        return ("steal", colour) if pile == f"held {1 - view.position.seat}" else None

    def refusal(self, view: View[Position], typed: Typed) -> str | None:
        if typed[1:] == ("gold",):
            return _("Gold cannot be stolen.")
        colour = self.game.palette.named.get(" ".join(typed[1:]))
        return _("Your rival holds no {colour} token.").format(colour=colour.word(1)) if colour else None


class TakeRoyal(Decision[R]):
    step = "royal"
    verbs = {"royal": "realeza"}

    def prompt(self, view: View[Position]) -> str:
        return _("Your crowns bring you a royal. Choose one.")

    def label(self, view: View[Position], move: Move) -> str:
        return self.game.royal[move.args[0]].describe()

    def targets(self, view: View[Position]) -> Collection[str]:
        return self.game.royal

    def refusal(self, view: View[Position], typed: Typed) -> str | None:
        return _("That royal is not on the table.") if " ".join(typed[1:]) in self.game.royal else None

    def too_early(self, view: View[Position], typed: Typed) -> str | None:
        return tell_royals()


class Afterwards(Decision[R]):
    """With `free_order`, the optional actions once more. Each is worded as before the main action."""

    step = "afterwards"
    verbs = {"done": "pronto", "privilege": "", "replenish": ""}
    extra = True

    def prompt(self, view: View[Position]) -> str:
        return _("You may still spend a privilege or replenish.")

    def label(self, view: View[Position], move: Move) -> str:
        return self.words.decisions[move.verb].label(view, move)

    def clicks(self, view: View[Position], move: Move) -> Sequence[str]:
        return self.words.decisions[move.verb].clicks(view, move)

    def meant(self, view: View[Position], parts: Sequence[str]) -> Typed | None:
        return ("privilege", parts[-1]) if parts[-1] in NUMBER else None

    def refusal(self, view: View[Position], typed: Typed) -> str | None:
        return None if typed[0] == "done" else self.words.decisions[typed[0]].refusal(view, typed)

    def tell(self, was: Position, move: Move, now: Position) -> str:
        return self.words.decisions[move.verb].tell(was, move, now)


class Fill(Decision[R]):
    """Chance answers this one, and those below."""

    step = "fill"
    verbs = {"draw": "sortear sorteia"}

    def refusal(self, view: View[Position], typed: Typed) -> str | None:
        colour = self.game.palette.named.get(" ".join(typed[1:]))
        return _("The bag holds no {colour} token.").format(colour=colour.word(1)) if colour else None

    def too_early(self, view: View[Position], typed: Typed) -> str | None:
        return _("Nothing is being dealt now.")


class Draw(Refill[R]):
    step = "draw"


class DealRoyal(Refill[R]):
    step = "invite"


DECISIONS = (
    *(Reserve, Return, Pay, Copy, TakeMatching, Steal, TakeRoyal, Afterwards),
    *(Refill, Fill, Draw, Identify, DealRoyal),
)
