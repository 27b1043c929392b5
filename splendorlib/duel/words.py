"""The game in words. What belongs to one action is in `actions.py`, and to one step in `decisions.py`.

The parts of the picture are a cell such as `c3`, `bag`, `deck 2`, the id of a card or a royal, and a seat's
`privileges 0`, `bonus 0 red` and `held 0 red`.
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, ClassVar

from gamelab import Move, View
from gamelab.core.spelling import fold
from gamelab.i18n import _, name_of
from splendorlib.common import decisions
from splendorlib.common.colours import GEMS
from splendorlib.common.decisions import StepWords, Typed
from splendorlib.common.module import Part, R, decisions_of, parts
from splendorlib.common.payment import beyond
from splendorlib.common.position import UNSEEN
from splendorlib.common.shared_steps import tell_face_down
from splendorlib.duel.cards import tell_crowns, tell_points
from splendorlib.duel.grid import CELLS, NUMBER
from splendorlib.duel.position import Position
from splendorlib.duel.rules import DONE, Rules

CELL_VERBS = ("take", "gold", "privilege", "lift")
CHANCE_VERBS = ("deal", "draw")
SPELLINGS = {
    "board": "tabuleiro",
    "bag": "bolsa saco",
    "market": "pyramid piramide",
    "privileges": "privilegios",
    "royals": "realezas",
}


class Decision(decisions.Decision[R]):
    """The prompt, labels, clicks and refusals of one step, or of one action."""

    game: Rules
    words: "DuelWords"


class ModuleWords(Part[R]):
    """What a module adds to the words of steps that are not its own."""

    game: Rules
    spellings: ClassVar[Mapping[str, str]] = {}
    """Its words in moves and positions, other than verbs, each with its other spellings."""

    def spell(self, typed: Typed) -> Typed:
        """A typed move in standard form, given its words so far."""
        return typed

    def refusal(self, view: View[Position], typed: Typed) -> str | None:
        """The module's rule that a player's move in any step breaks, if it breaks one."""
        return None

    def is_payment(self, was: Position, move: Move) -> bool:
        """Whether the tokens that go in the bag after this move of the module's are told as a price."""
        return False

    def tell_gains(self, was: Position, now: Position) -> list[str]:
        """The sentences on what the mover gained of the module's, from the positions around a move."""
        return []

    def phrase(self, move: Move, phrase: str) -> str:
        """A legal move for the coach, given the words so far."""
        return phrase


class DuelWords(StepWords):
    game: Rules

    def __init__(self, game: Rules, kinds: Iterable[type[decisions.Decision[Any]]]) -> None:
        """`kinds` are the game's own decisions."""
        self.parts: list[ModuleWords[Any]] = parts(game.in_play, "words")
        every = [*((kind, game) for kind in kinds), *decisions_of(game.in_play)]
        super().__init__(game, every, [SPELLINGS, *(part.spellings for part in self.parts)])

    def is_action(self, decision: decisions.Decision[Any]) -> bool:
        return decision.step == "privilege" or super().is_action(decision)  # a power's step has this name too

    def spell(self, text: str) -> Typed:
        typed = super().spell(text)
        if typed and typed[0] in CELL_VERBS:
            cells = [*map(fold, typed[1:])]  # a custom card's id may look like a cell
            return typed[0], *(sorted(cells, key=NUMBER.__getitem__) if {*cells} <= {*NUMBER} else cells)
        for part in self.parts:
            typed = part.spell(typed)
        return typed

    def name_in_play(self, card: str) -> str:
        """What people call a card that can be bought, seen or not."""
        if card in self.game.buyable:
            return self.game.buyable[card].name_in_play()
        return _("a face-down level {level} card").format(level=self.game.shown(card).level)

    def label(self, view: View[Position], move: Move) -> str:
        return _("Done") if move == DONE else super().label(view, move)

    def refusal(self, view: View[Position], words: Typed) -> str | None:
        if words[0] in self.pending(view.position).verbs:
            misspelt = words[0] == DONE and len(words) > 1
        else:
            misspelt = words[0] in CHANCE_VERBS and not view.moves()
        if misspelt:
            return None  # the nearest legal move says more than any rule
        own = (part.refusal(view, words) for part in self.parts if view.moves())
        return next(filter(None, own), None) or super().refusal(view, words)

    # Clicks

    def clicks(self, view: View[Position], move: Move) -> Sequence[str]:
        return () if move == DONE else super().clicks(view, move)

    def meant(self, view: View[Position], parts: Sequence[str]) -> Typed | None:
        if parts[-1] in parts[:-1] and not parts[-1].startswith("held "):
            return None  # a second click puts it back
        if parts[-1].startswith(f"held {view.position.seat}") and view.position.steps[0] == ("action",):
            return None
        return super().meant(view, parts)

    def explain_clicks(self, view: View[Position], parts: Sequence[str]) -> str | None:
        chosen = Counter(parts)
        if any(chosen <= Counter(self.clicks(view, move)) for move in view.moves()):
            return None
        if parts[-1].startswith(UNSEEN):
            return tell_face_down(view, parts[-1])
        meant = self.meant(view, parts)
        if meant is None or " ".join(meant) in view.moves():
            return None if len(parts) > 1 else self.prompt(view)  # a change of mind, not a mistake
        return self.refusal(view, meant) or self.prompt(view)

    def marks(self, before: View[Position], move: Move, after: View[Position]) -> Sequence[str]:
        was, now = before.position, after.position
        old, new = was.me, now.players[was.seat]
        emptied = [
            cell for cell, held, left in zip(CELLS, was.grid, now.grid, strict=True) if held and not left
        ]
        grown = [
            f"{part} {was.seat} {colour}"
            for part, had, has in (("bonus", old.bonuses, new.bonuses), ("held", old.tokens, new.tokens))
            for colour, earlier, later in zip(self.game.palette.names, had, has, strict=False)
            if later > earlier
        ]
        kept, owned = ({*each.royals, *each.reserved, *self.game.module_cards(each)} for each in (old, new))
        setting_up = not was.turn and ("action",) in was.steps
        dealt = move.args if move.verb == "deal" and not setting_up else ()
        return [*emptied, *grown, *sorted(owned - kept), *dealt]

    # The story

    def narrate(self, before: View[Position], move: Move, after: View[Position]) -> str:
        """Most of it is read off the table, since a step with one answer makes no move."""
        was, now = before.position, after.position
        told = [
            "" if move == DONE else self.decision(was, move.verb).tell(was, move, now),
            *self.tell_tokens(was, move, now),
            *(sentence for part in self.parts for sentence in part.tell_gains(was, now)),
            *self.tell_gains(was, now),
        ]
        return " ".join(filter(None, told))

    def tell_tokens(self, was: Position, move: Move, now: Position) -> list[str]:
        lifted = [old for old, new in zip(was.grid, now.grid, strict=True) if old and not new]
        paying = move.verb in ("buy", "pay") or any(part.is_payment(was, move) for part in self.parts)
        flows = [
            (_("It cost {tokens}.") if paying else _("{who} gave back {tokens}."), beyond(now.bag, was.bag)),
            (_("{who} stole {tokens}."), beyond(was.rival.tokens, now.players[1 - was.seat].tokens)),
        ]
        taking = (
            _("{who} spent a privilege on {tokens}.")
            if move.verb == "privilege"
            else _("{who} took {tokens}.")
        )
        flows.insert(1 if paying else 0, (taking, self.game.palette.amounts(lifted)))
        who = name_of(was.seat)
        return [
            words.format(who=who, tokens=self.game.palette.tell(tokens))
            for words, tokens in flows
            if any(tokens)
        ]

    def tell_gains(self, was: Position, now: Position) -> list[str]:
        who, old, new = name_of(was.seat), was.me, now.players[was.seat]
        told = [
            _("{who} reserved {card}.").format(who=who, card=self.name_in_play(card))
            for card in new.reserved[len(old.reserved) :]
        ]
        for _card, colour in new.pairs[len(old.pairs) :]:
            told.append(_("The joker became {colour}.").format(colour=GEMS.named[colour].word(1)))
        for royal in new.royals[len(old.royals) :]:
            told.append(_("{who} gained {gain}.").format(who=who, gain=self.game.royal[royal].name_in_play()))
        for seat in (0, 1):
            if now.players[seat].privileges > was.players[seat].privileges:
                told.append(_("{who} gained {gain}.").format(who=name_of(seat), gain=_("a privilege")))
        if now.steps and now.turn > was.turn and now.seat == was.seat:
            told.append(_("{who} takes another turn.").format(who=who))
        return told

    def verdict(self, view: View[Position]) -> str:
        winner = view.position.me
        best = max(winner.colour_points)
        reached = {
            "points": tell_points(winner.points),
            "crowns": tell_crowns(winner.crowns),
            "colour": _("{points} on {colour} cards").format(
                points=tell_points(best), colour=GEMS[winner.colour_points.index(best)].word(2)
            ),
        }
        return _("They reached {goal}.").format(goal=reached[self.game.victory(winner) or "points"])
