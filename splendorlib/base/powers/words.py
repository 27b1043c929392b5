"""What powers add to the refusal of a price, to the story and to the coach's reasons."""

from collections.abc import Iterator, Sequence

from gamelab import Move
from gamelab.i18n import _, all_of, name_of, ngettext
from splendorlib.base.position import Player, Position
from splendorlib.base.powers.decisions import tell_discard_cost
from splendorlib.base.powers.rules import GOLD_CARD, Holdings, PowerRules
from splendorlib.base.words import ModuleWords
from splendorlib.common.change import Change
from splendorlib.common.position import UNSEEN, put

BRING_TOKENS = frozenset(["take_token", "steal_token"])
LEAD_TO_THOSE = BRING_TOKENS | {"pay", "discard", "copy", "free"}


class PowerWords(ModuleWords[PowerRules]):
    spellings = {
        "copies": "copias",
        "discarded": "descartadas",
        "claimed": "reivindicados",
        "turns": "turnos",
        GOLD_CARD: f"{GOLD_CARD} goldcards gold-card cartaouro",
    }

    def refuse_price(self, me: Player, card: str, refusal: str) -> str:
        if card in self.rules.paid_in_cards:
            return tell_discard_cost(self.rules, card)
        if not self.rules.has_the_cards_for(me, card):
            return _("A copy card needs something to copy. Buy a card with a bonus first.")
        return refusal + " " + _("That counts your gold cards.") if self.rules.gold_cards(me) else refusal

    def tell_effects(self, was: Position, move: Move, now: Position, told: list[str]) -> list[str]:
        def names(cards: Sequence[str]) -> str:
            return all_of(self.game.card[card].name_in_play() for card in cards)

        old, new, who = was.me.state(Holdings), now.players[was.seat].state(Holdings), name_of(was.seat)
        gained = [card for card in now.players[was.seat].cards if card not in was.me.cards]
        own = []
        if discarded := new.discarded[len(old.discarded) :]:
            own.append(_("{who} discarded {cards}.").format(who=who, cards=names(discarded)))
        if free := gained if was.steps[0][0] in ("copy", "free") else gained[1:]:  # the first was bought
            own.append(_("{who} took {cards} for free.").format(who=who, cards=names(free)))
        for copy in new.copies:
            if copy not in old.copies:
                own.append(
                    _("The copy became {colour}.").format(colour=self.game.palette[copy.colour].word(1))
                )
        if {*new.claimed} - {*old.claimed}:
            own.append(_("{who} set a noble aside.").format(who=who))
        return [*own, *told, *self._tell_tokens(was, move, now), *self._tell_gains(was, now)]

    def _tell_gains(self, was: Position, now: Position) -> Iterator[str]:
        rules, who = self.rules, name_of(was.seat)
        if (points := rules.points_for_cards(now.players[was.seat]) - rules.points_for_cards(was.me)) > 0:
            yield ngettext(
                "Abilities brought {who} {count} more point.",
                "Abilities brought {who} {count} more points.",
                points,
            ).format(who=who, count=points)
        acts_again = (
            now.turn == was.turn and now.steps[:1] == (("action",),) and ("action",) not in was.steps[1:]
        )
        if acts_again and "extra_turn" in rules.steps_brought:
            yield _("{who} takes another turn.").format(who=who)

    def _tell_tokens(self, was: Position, move: Move, now: Position) -> Iterator[str]:
        sources: dict[int | None, list[str]] = {}
        for each in self._unasked(was, move, now):
            seat = self.rules.victim(was, each) if each.verb == "steal" else None
            sources.setdefault(seat, []).append(each.args[0])
        for seat, colours in sources.items():
            message = _("{who} took {tokens}.") if seat is None else _("{who} stole {tokens} from {rival}.")
            tokens = self.game.palette.tell_names(colours)
            yield message.format(who=name_of(was.seat), tokens=tokens, rival=name_of(seat or 0))

    def tokens_given(self, was: Position, move: Move, now: Position) -> list[str]:
        return [each.args[0] for each in self._unasked(was, move, now)]

    def _unasked(self, was: Position, move: Move, now: Position) -> Iterator[Move]:
        """The takes and thefts that followed a move, with no choice. A payment hides them, so replay it."""
        game, gained = self.game, {*now.players[was.seat].cards} - {*was.me.cards}
        may_lead = was.steps[0][0] in LEAD_TO_THOSE or gained.intersection(move.args)
        if not (may_lead and BRING_TOKENS & self.rules.steps_brought):
            return
        position, answers = self._revealed(was, gained), [move]
        while len(answers) < 2:
            (name, *args), rest = position.steps[0], position._replace(steps=position.steps[1:])
            position = game.kinds[name].do(rest, *answers, *args) if answers else rest
            if (step := position.steps[0])[0] not in LEAD_TO_THOSE:
                return
            answers = [*game.answers(position, step)]
            if step[0] in BRING_TOKENS and len(answers) == 1:
                yield answers[0]

    def _revealed(self, was: Position, gained: set[str]) -> Position:
        """With a card that the viewer had not seen, and that the move has shown, in its place."""
        reserved = was.me.reserved
        for card in gained - {*was.face_up(), *reserved}:
            if (unseen := UNSEEN + self.game.card[card].deck) in reserved:
                reserved = put(reserved, reserved.index(unseen), card)
        return was.with_me(was.me._replace(reserved=reserved))

    def reasons(self, change: Change, reasons: list[str]) -> list[str]:
        again = all(end.steps and end.turn == change.before.turn for end in change.ends)
        was_due = any(end.steps and end.turn == change.before.turn for end in change.idle_ends)
        return [_("It gives you another turn."), *reasons] if again and not was_due else reasons
