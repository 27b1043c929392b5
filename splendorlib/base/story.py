"""The game in words: what to do now, what just happened, and why it ended as it did."""

import re

from gamelab import Move, View
from gamelab.words import _, name_of, ngettext
from splendorlib.base.position import Position
from splendorlib.base.rules import Rules
from splendorlib.pieces.payment import beyond


class Story(Rules):
    def option_labels(self) -> dict[str, str]:
        return {
            "players": _("Number of players"),
            "target": _("Points to win"),
            "token_limit": _("Most tokens in hand"),
            "reserve_limit": _("Most cards in reserve"),
            "gems": _("Tokens of each colour"),
            "gold": _("Wild tokens"),
            "auto_pay": _("Pay without asking"),
            "noble_tiebreak": _("Tiles break the last tie"),
        }

    def prompt(self, view: View[Position]) -> str:
        position = view.position
        match position.steps[0]:
            case ("pay", card):
                return _("Choose how to pay {due}.").format(
                    due=self.palette.tell(self.due(position.me, card))
                )
            case ("return",):
                return ngettext(
                    "You may keep {limit} tokens. Give back {count} of yours.",
                    "You may keep {limit} tokens. Give back {count} of yours, one at a time.",
                    self.excess(position),
                ).format(limit=self.token_limit, count=self.excess(position))
            case ("noble",):
                return _("Several nobles would visit you. Choose one.")
        task = self.prompt_action({move.verb for move in view.moves()})
        return _("Last round! {task}").format(task=task) if self.last_round(position) else task

    def prompt_action(self, verbs: set[str]) -> str:
        if verbs == {"pass"}:
            return _("You cannot take, reserve or buy anything, so pass.")
        if "take" not in verbs:
            return _("The bank has no gems. Choose a card.")
        if "buy" in verbs:
            return _("Take 3 different gems or 2 alike, buy a glowing card, or reserve one.")
        if "reserve" in verbs:
            return _("Take 3 different gems or 2 alike, or choose a card to reserve.")
        return _("Take 3 different gems or 2 alike.")

    def label(self, view: View[Position], move: Move) -> str:
        match move.verb:
            case "take":
                return _("Take {tokens}").format(tokens=self.tell_tokens(move))
            case "pay":
                return _("Pay {tokens}").format(tokens=self.tell_tokens(move))
            case "return":
                return _("Give back {tokens}").format(tokens=self.tell_tokens(move))
            case "reserve":
                return _("Reserve the top card, unseen") if move.args[0] == "deck" else _("Reserve")
            case "buy":
                due = self.palette.tell(self.due(view.position.me, move.args[0]))
                return _("Buy for {tokens}").format(tokens=due) if due else _("Buy for free")
            case "noble":
                return _("The noble of {cards}").format(cards=self.palette.tell(self.cost[move.args[0]]))
        return _("Pass") if move.verb == "pass" else str(move)

    def tell_tokens(self, move: Move) -> str:
        return self.palette.tell(self.palette.amounts(move.args))

    def narrate(self, before: View[Position], move: Move, after: View[Position]) -> str:
        was, now = before.position, after.position
        told = [self.tell_move(was, move, now), *self.tell_effects(was, move, now)]
        if was.seat < self.players - 1 and self.last_round(now) and not self.last_round(was):
            told.append(_("This round is the last."))
        return " ".join(
            re.sub(r"\.\.$", ".", sentence) for sentence in told if sentence
        )  # a name may end in a dot

    def tell_move(self, was: Position, move: Move, now: Position) -> str:
        who = name_of(was.seat)
        match move.verb, move.args:
            case "take", _:
                return _("{who} took {tokens}.").format(who=who, tokens=self.tell_tokens(move))
            case "reserve", (card, *deck):
                what = (
                    _("the top card of deck {deck}").format(deck=self.deck_title(deck[0]))
                    if deck
                    else self.card[card].name_in_play()
                )
                message = (
                    _("{who} reserved {card} and got 1 {wild}.")
                    if was.bank[-1]
                    else _("{who} reserved {card}.")
                )
                return message.format(who=who, card=what, wild=self.palette[-1].word(1))
            case "buy", (card,):
                return _("{who} bought {card}.").format(who=who, card=self.card[card].name_in_play())
            case "deal", (card,) if was.steps[0][0] == "draw" and card in self.card:
                return _("It is {card}.").format(card=self.card[card].name_in_play())
            case "pass", _:
                return _("{who} could do nothing, and passed.").format(who=who)
        return ""

    def tell_effects(self, was: Position, move: Move, now: Position) -> list[str]:
        """What followed from a move. It is read off the table, since a step with one answer makes no move."""
        who, old, new = name_of(was.seat), was.me, now.players[was.seat]
        taken = self.palette.amounts(move.args if move.verb == "take" else ())
        held = [a + b for a, b in zip(old.tokens, taken, strict=True)]
        held[-1] += move.verb == "reserve" and was.bank[-1] > 0
        told = []
        if spent := self.palette.tell(beyond(held, new.tokens)):
            paid = new.cards != old.cards
            message = _("It cost {tokens}.") if paid else _("{who} gave back {tokens}.")
            told.append(message.format(who=who, tokens=spent))
        if len(new.nobles) > len(old.nobles):
            told.append(self.tell_visit(who, new.nobles[-1]))
        return told

    def tell_visit(self, who: str, noble: str) -> str:
        return _("A noble visited {who}, bringing {points} points.").format(
            who=who, points=self.noble[noble].points
        )

    def verdict(self, view: View[Position]) -> str:
        position = view.position
        ranks = sorted((self.rank(position, seat) for seat in range(self.players)), reverse=True)
        decisive = next((place for place, (a, b) in enumerate(zip(*ranks[:2], strict=True)) if a != b), None)
        if decisive is None:
            reason = _("They are level on points and on every tie-break.")
        else:
            reason = self.rank_reasons()[decisive].format(
                best=abs(ranks[0][decisive]), next=abs(ranks[1][decisive])
            )
        return (
            _("Nobody could move. {reason}").format(reason=reason)
            if position.passes >= self.players
            else reason
        )

    def rank_reasons(self) -> tuple[str, ...]:
        """How a win is explained, for each place of `rank` that can decide it."""
        return (
            _("Most points: {best} against {next}."),
            _("Level on points, with fewer cards bought: {best} against {next}."),
            _("Level on points and cards, with more nobles: {best} against {next}."),
        )
