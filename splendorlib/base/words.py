"""The game in words. What belongs to one step is in `decisions.py`."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, ClassVar, TypeVar

from gamelab import CHANCE, Move, View
from gamelab.i18n import _, name_of
from splendorlib.base.guards import guard_hooks, is_own
from splendorlib.base.position import Player, Position
from splendorlib.base.rules import Rules
from splendorlib.common import decisions
from splendorlib.common.change import Change
from splendorlib.common.decisions import StepWords, Typed
from splendorlib.common.module import Part, decisions_of, parts
from splendorlib.common.payment import beyond
from splendorlib.common.position import SKIP, UNSEEN
from splendorlib.common.shared_steps import tell_absent, tell_face_down, tell_more, tell_shortfall

R = TypeVar("R")
OPTIONAL = {SKIP.verb: "decline pular pula recusar"}
"""For the `spellings` of a module that has a step which may be declined."""


class Decision(decisions.Decision[R]):
    """The prompt, labels, clicks, refusals and story of one step, or of one main action.

    A part of the picture is `bank red`, `held 0 red` (seat 0's tokens), `bonus 0 red`, `player 0`, `deck 2`,
    or the id of a card or a tile. `view.position` is the position as the viewer knows it.

    Attributes:
        step: The name of the step.
        verbs: The first word of its moves, each with its other spellings: `{"trade": "swap trocar"}`.
        any_order: Whether the words after the verb may be typed in any order.
        game: The game.
        rules: The module's rules.
    """

    game: Rules
    words: "BaseWords"


class ModuleWords(Part[R]):
    """What a module adds to the words of steps that are not its own."""

    game: Rules
    spellings: ClassVar[Mapping[str, str]] = {}
    """Its words in moves and positions, other than verbs, each with its other spellings."""

    def refusal(self, view: View[Position], typed: Typed) -> str | None:
        """The module's rule that a move of any step breaks, if it breaks one."""
        return None

    def refuse_card(self, position: Position, card: str) -> str | None:
        """Why the module keeps a market card from the mover, if it does."""
        return None

    def refuse_price(self, me: Player, card: str, refusal: str) -> str:
        """Why a player cannot buy a card that is on offer, given the refusal so far."""
        return refusal

    def refuse_payment(self, me: Player, card: str, refusal: str) -> str:
        """Why some tokens are no way to pay for a card, given the refusal so far."""
        return refusal

    def tell_effects(self, was: Position, move: Move, now: Position, told: list[str]) -> list[str]:
        """The story's sentences on what followed from a move, given those `told` so far.

        A step with a single answer is carried out without a move, so tell it here.
        """
        return told

    def tokens_given(self, was: Position, move: Move, now: Position) -> list[str]:
        """The colour of each token that the mover got with no move for it, so that a cost is told in full."""
        return []

    def rank_reasons(self, reasons: list[str]) -> list[str]:
        """A sentence for each item of `rank`, given those so far. `{best}` and `{next}` are filled in."""
        return reasons

    def reasons(self, change: Change, reasons: list[str]) -> list[str]:
        """The coach's true sentences on what a move gains, the weightiest first, given those so far."""
        return reasons


class BaseWords(StepWords):
    game: Rules

    def __init__(
        self,
        game: Rules,
        kinds: Iterable[type[decisions.Decision[Any]]],
        own: Iterable[ModuleWords[Any]] = (),
    ) -> None:
        """`kinds` are the game's own decisions, and `own` is what a variant adds as a module would."""
        self.parts: list[ModuleWords[Any]] = [*own, *parts(game.in_play, "words")]
        every = [*((kind, game) for kind in kinds), *decisions_of(game.in_play)]
        super().__init__(game, every, [part.spellings for part in self.parts])
        for decision in self.decisions.values():
            guard_hooks(decision, decisions.Decision, but=("tell", "phrase"))  # `None` says nothing there

    def is_action(self, decision: decisions.Decision[Any]) -> bool:
        return super().is_action(decision) or decision.step in self.game.module_actions

    def label(self, view: View[Position], move: Move) -> str:
        return _("Not now") if move == SKIP else super().label(view, move)

    def marks(self, before: View[Position], move: Move, after: View[Position]) -> Sequence[str]:
        return () if move == SKIP else super().marks(before, move, after)

    def explain_clicks(self, view: View[Position], parts: Sequence[str]) -> str | None:
        meant = self.meant(view, parts)
        if meant is None or (len(parts) > 1 and meant[0] != "reserve" and len(meant) <= len(parts)):
            return None if len(parts) > 1 else self.prompt(view)  # a change of mind, not a mistake
        if meant[0] == "buy" and meant[1].startswith(UNSEEN):
            return tell_face_down(view, parts[-1])
        for move in view.moves():
            if move.verb == meant[0] and all(
                move.args.count(word) >= meant.count(word) for word in meant[1:]
            ):
                return None
        if len(set(parts)) > 1 and parts[-1] in parts[:-1] and meant[0] == "take":
            return None  # a second click puts a chosen gem back
        return self.refusal(view, meant)

    # Refusals that several steps share

    def refusal(self, view: View[Position], words: Typed) -> str | None:
        if words == (SKIP,) and view.moves():
            return _("This step is not optional. {task}").format(task=self.prompt(view))
        own = (part.refusal(view, words) for part in self.parts)
        return next(filter(None, own), None) or super().refusal(view, words)

    def refuse_card(self, position: Position, card: str) -> str:
        """Why a card is not on offer. One in a deck and one secretly reserved get the same words."""
        for part in self.parts:
            if refusal := part.refuse_card(position, card):
                return refusal
        return tell_absent(position, card)

    def refuse_price(self, me: Player, card: str) -> str:
        """Why a player cannot pay for a card."""
        refusal = tell_shortfall(self.game, self.game.due(me, card), self.game.purse(me).tokens)
        for part in self.parts:
            refusal = part.refuse_price(me, card, refusal)
        return refusal

    # The story

    def narrate(self, before: View[Position], move: Move, after: View[Position]) -> str:
        game, was, now = self.game, before.position, after.position
        effects = [*self._effects(was, move, now)]
        for part in self.parts:
            effects = part.tell_effects(was, move, now, effects)
        told = effects if move == SKIP else [self._tell(before, move, now), *effects]
        if was.seat < game.players - 1 and game.last_round(now) and not game.last_round(was):
            told.append(_("This round is the last."))
        return " ".join(re.sub(r"\.\.$", ".", each) for each in told if each)  # a name may end in a dot

    def _tell(self, before: View[Position], move: Move, now: Position) -> str:
        """A move of a user's own rules, which nobody has put in a sentence, is told as it is written."""
        was = before.position
        decision = self.decision(was, move.verb)
        is_new = move.verb not in decision.verbs or is_own(type(decision))
        is_untold = type(decision).tell is Decision.tell and before.to_move != CHANCE
        if self.game.has_own_rules and is_new and is_untold:
            return f"{name_of(was.seat)}: {move}."
        return decision.tell(was, move, now)

    def _effects(self, was: Position, move: Move, now: Position) -> Iterator[str]:
        """Tokens spent and a noble's visit, found by comparing positions: they may have needed no move."""
        palette, who, old, new = self.game.palette, name_of(was.seat), was.me, now.players[was.seat]
        given = [colour for part in self.parts for colour in part.tokens_given(was, move, now)]
        taken = palette.amounts([*given, *(move.args if move.verb == "take" else ())])
        held = [a + b for a, b in zip(old.tokens, taken, strict=True)]
        if move.verb == "reserve" and was.bank[-1]:
            held[-1] += 1
        if spent := palette.tell(beyond(held, new.tokens)):
            paid = new.cards != old.cards
            message = _("It cost {tokens}.") if paid else _("{who} gave back {tokens}.")
            yield message.format(who=who, tokens=spent)
        if len(new.nobles) > len(old.nobles):
            yield self.game.noble[new.nobles[-1]].tell_visit(who)

    def verdict(self, view: View[Position]) -> str:
        game, position = self.game, view.position
        ranks = sorted((game.rank(position, seat) for seat in range(game.players)), reverse=True)
        decisive = next((place for place, (a, b) in enumerate(zip(*ranks[:2], strict=True)) if a != b), None)
        if decisive is None:
            reason = _("They are level on points and on every tie-break.")
        else:
            reasons = [*([_(game.goal.goal_verdict)] if game.goal else []), *self.rank_reasons()]
            reason = reasons[decisive].format(best=abs(ranks[0][decisive]), next=abs(ranks[1][decisive]))
        if position.passes >= game.players:
            return _("Nobody could move. {reason}").format(reason=reason)
        return reason

    def rank_reasons(self) -> list[str]:
        """How a win is explained, for each place of `rank` after the goal."""
        reasons = [
            _("Most points: {best} against {next}."),
            _("Level on points, with fewer cards bought: {best} against {next}."),
            _("Level on points and cards, with more nobles: {best} against {next}."),
        ]
        for part in self.parts:
            reasons = part.rank_reasons(reasons)
        return reasons


def tell_cards_lacking(game: Rules, lacking: Sequence[int]) -> list[str]:
    """A sentence on the cards that a tile still asks for, if it asks for any."""
    return [_("In cards, you need {cards}.").format(cards=tell_more(game, lacking))] if any(lacking) else []
