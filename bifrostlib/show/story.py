"""The story of a battle, as one seat saw it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby

from bifrostlib.language.explain import describe, one_of_type
from bifrostlib.language.tree import children, verbs
from bifrostlib.rules import race
from bifrostlib.rules.battle import Rules
from bifrostlib.rules.position import HIDDEN, Position
from bifrostlib.rules.steps import seat_in
from bifrostlib.rules.table import Table
from bifrostlib.show.phrases import Phrases
from gamelab import Move, View
from gamelab.words import N_, _, name_of

_SENTENCES = {
    ("draw", "deal"): N_("{who} invoked {card}."),
    ("flip", "deal"): N_("{actor} revealed {card}."),
    ("act", "play"): N_("{who} played {card}."),
    ("send", "send"): N_("{who} sent {card} to {whom}."),
    ("silence", "silence"): N_("{who} silenced {card}."),
    ("silence", "pass"): N_("{who} had nothing to silence."),
    ("forage", "pass"): N_("{who} chose not to pillage."),
    ("defend", "defend"): N_("{who} defended with {card}."),
    ("defend", "deflect"): N_("{who} deflected it with {card}."),
    ("defend", "pass"): N_("{who} did not defend."),
    ("steal", "steal"): N_("{actor} took {card} from {who}."),
    ("replace", "give"): N_("{who} took the call back, and gave {card} to {actor}."),
    ("replace", "pass"): N_("{who} had nothing to give instead."),
    ("resend", "give"): N_("{who} gave {card} to {actor}."),
    ("give", "give"): N_("{who} gave {card} to {actor}."),
    ("pay", "give"): N_("{who} gave {card} to {actor}."),
    ("pick", "give"): N_("{who} picked {card} to pass."),
    ("offer", "offer"): N_("{who} offered {card} to {whom}."),
    ("offer", "pass"): N_("{who} dropped the trade."),
    ("ask", "pass"): N_("{who} dropped the trade."),
    ("bargain", "target"): N_("{who} turned to {whom}."),
    ("haggle", "pass"): N_("{who} withdrew the offer."),
    ("reply", "accept"): N_("{who} accepted."),
    ("reply", "decline"): N_("{who} declined."),
}
"""By step and verb."""


class Story(Rules):
    def narrate(self, before: View[Position], move: Move, after: View[Position]) -> str:
        was, now = before.position, after.position
        if was.active is None and move.verb == "deal":
            return ""
        effects = [*self.tell_piles(was, move, now), *self.tell_table(was, move, now)]
        if before.seat is not None and (surprises := _surprises(was, move, now, before.seat)):
            effects.append(
                _("{who} got {cards}.").format(who=name_of(before.seat), cards=Phrases(self).cards(surprises))
            )
        is_spent = move.verb == "play" and not (effects or now.playing)
        if is_spent and not verbs(self.deck[move.args[0]].tree.action) & {"act", "look", "reveal"}:
            effects.append(_("Nothing came of it."))
        return " ".join(filter(None, [self.tell_move(was, move), *effects]))

    def retell(self, sentences: Sequence[str]) -> str:
        """Name a warrior once for all that they do in a row, and count what they do again and again."""
        names = sorted((f"{name_of(seat)} " for seat in range(self.players)), key=len, reverse=True)

        def subject(sentence: str) -> str:
            return next((name for name in names if sentence.startswith(name)), "")

        told = []
        for who, deeds in groupby(" ".join(sentences).removesuffix(".").split(". "), key=subject):
            runs = [(deed.removeprefix(who), len(list(same))) for deed, same in groupby(deeds)]
            clauses = [deed if times == 1 else f"{deed} (×{times})" for deed, times in runs]
            told.append(who + (", " if who else ". ").join(clauses))
        return ". ".join(told) + "."

    def tell_move(self, was: Position, move: Move) -> str:
        table, words, (name, *arguments) = Table(self, *was), Phrases(self), was.steps[0]
        seat = arguments[0] if arguments else table.actor
        who, whom = name_of(seat), table.actor
        match name, move.verb:
            case _, "lay":
                message = _("{who} laid down.") if was.laid else _("{who} quietly laid down a winning hand.")
                return message.format(who=name_of(seat_in(move)))
            case _, "ask":
                return _("{who} asked for {what}.").format(who=who, what=one_of_type(move.args[0]))
            case _, "tell":
                return _("{who} had none, and held only {types}.").format(
                    who=who, types=words.types(move.args)
                )
            case _, "propose":
                return words.terms(was)
            case _, "choose":
                option = children(table.card.tree.parts[arguments[1]])[int(move.args[0]) - 1]
                return _("{who} chose: {option}.").format(who=who, option=describe(option))
            case "aim", _ if verbs(table.card.tree.parts[arguments[1]]) == {"look"}:
                return _("{who} looked at the hand of {whom}.").format(who=who, whom=name_of(seat_in(move)))
            case "offer", "offer" if move.args[1:]:
                return _("{who} offered {card} to {whom}.").format(
                    who=who, card=one_of_type(move.args[1]), whom=name_of(arguments[1])
                )
            case "offer", _:
                whom = arguments[1]
            case "send", _:
                whom = table.recipient(seat) or 0
            case "bargain", "target":
                whom = seat_in(move)
        sentence = _SENTENCES.get((name, move.verb))
        card = words.card(move.args[0]) if move.args else ""
        return (
            _(sentence).format(who=who, whom=name_of(whom), actor=name_of(table.actor), card=card)
            if sentence
            else ""
        )

    def tell_piles(self, was: Position, move: Move, now: Position) -> Iterator[str]:
        """What followed from a move is read off the table, since a step that asks nothing makes no move."""
        words, name = Phrases(self), was.steps[0][0]
        played = move.args[0] if move.verb == "play" else was.playing
        was_shuffled = len(now.valhalla) > len(was.valhalla) - (move.verb == "deal")
        if was_shuffled:
            yield _("The silenced calls were shuffled into Valhalla.")
            return
        gone = Counter(was.top + (move.args if name == "flip" else ())) - Counter(now.top)
        silenced = Counter(now.silenced[len(was.silenced) :]) - Counter([played] * (not now.playing))
        silenced -= Counter(move.args if move.verb in ("silence", "defend", "deflect") else ())
        if silenced:
            yield _("To the silenced pile: {cards}.").format(cards=words.cards(silenced.elements()))
        if taken := gone - silenced:
            who = name_of(was.steps[0][1] if move.verb == "defend" else was.active or 0)
            yield _("{who} took {cards}, face up.").format(who=who, cards=words.cards(taken.elements()))
        if (was.valhalla or was.top) and not (now.valhalla or now.top):
            yield _("Valhalla is empty.")

    def tell_table(self, was: Position, move: Move, now: Position) -> Iterator[str]:
        actor = name_of(was.active or 0)
        if now.direction != was.direction:
            yield _("The order of play was reversed.")
        for seat in sorted({*was.frozen} ^ {*now.frozen}):
            lost = (
                _("{who} was frozen, and missed a turn.")
                if self.isa == "turn"
                else _("{who} was frozen, and takes no action.")
            )
            yield (lost if seat in was.frozen else _("{who} is now frozen.")).format(who=name_of(seat))
        if move.verb != "send" and len(now.waiting) > len(was.waiting):
            whom = name_of(now.waiting[-1].recipient)
            yield _("{who} passed the received call on to {whom}.").format(who=actor, whom=whom)
        if now.steps and now.steps[0][0] == "defend":
            yield _("{who} raided {whom}.").format(who=actor, whom=name_of(now.steps[0][1]))

    def verdict(self, view: View[Position]) -> str:
        position = view.position
        won = (
            _("The deal gave them {count} different gods.")
            if position.active is None
            else _("They hold {count} different gods.")
        )
        lost = _("{who} was the last to lay down, and loses.").format(
            who=name_of(race.outcome(position).loser)
        )
        return (
            f"{won.format(count=len(self.deck.gods.intersection(position.hands[position.laid[0]])))} {lost}"
        )


def _surprises(was: Position, move: Move, now: Position, seat: int) -> list[str]:
    """The cards that lay face down on their way to this seat, and have now arrived."""

    def hidden(position: Position) -> int:
        return sum(p.recipient == seat and p.card == HIDDEN for p in position.offered + position.waiting)

    if hidden(now) >= hidden(was):
        return []
    arrived, mover = Counter(now.hands[seat]), was.steps[0][1:2]
    if move.verb == "give" and mover == (seat,):
        arrived.update(move.args)
    elif move.verb == "send" and mover != (seat,):
        arrived.subtract(move.args)
    return list((arrived - Counter(was.hands[seat])).elements())
