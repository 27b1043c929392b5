"""The game in words: what to do now, what just happened, and why it ended as it did."""

from gamelab import Move, View
from gamelab.words import _, name_of, ngettext, one_of
from splendorlib.duel.cards import tell_crowns, tell_points
from splendorlib.duel.grid import NUMBER
from splendorlib.duel.position import Position
from splendorlib.duel.rules import earns_a_privilege
from splendorlib.duel.show.refusals import Refusals
from splendorlib.pieces.colours import GEMS
from splendorlib.pieces.payment import beyond


class Story(Refusals):
    def option_labels(self) -> dict[str, str]:
        return {
            "target": _("Points to win"),
            "crown_target": _("Crowns to win"),
            "colour_target": _("Points in one colour to win"),
            "token_limit": _("Token limit"),
            "reserve_limit": _("Reserve limit"),
            "auto_pay": _("Spend gold last, without asking"),
            "free_order": _("Privileges and replenishing at any moment"),
            "privilege_takes_gold": _("A privilege may take gold"),
        }

    def prompt(self, view: View[Position]) -> str:
        position = view.position
        match position.steps[0][0]:
            case "reserve":
                return _("Choose a card to reserve, from the pyramid or the top of a deck.")
            case "pay":
                return _("Choose how to pay {due}.").format(due=self.palette.tell(self.bill(position)))
            case "copy":
                return _("Choose which of your bonuses the joker copies.")
            case "take_matching":
                return _("Your card's ability: take a token from the board.")
            case "steal":
                return _("Choose a token to take from your rival.")
            case "royal":
                return _("Your crowns bring you a royal. Choose one.")
            case "afterwards":
                return _("You may still spend a privilege or replenish.")
            case "return":
                excess = self.excess(position.me)
                return ngettext(
                    "You may keep {limit} tokens. Give back {count} of yours.",
                    "You may keep {limit} tokens. Give back {count} of yours, one at a time.",
                    excess,
                ).format(limit=self.token_limit, count=excess)
        return self.prompt_action({move.verb for move in view.moves()})

    def prompt_action(self, verbs: set[str]) -> str:
        if "pass" in verbs:
            return _("You cannot take, reserve or buy anything, so pass.")
        actions = {
            "take": _("take up to 3 tokens in a line"),
            "gold": _("take a gold to reserve"),
            "buy": _("buy a card"),
        }
        possible = one_of(words for verb, words in actions.items() if verb in verbs)
        if not possible:
            return _("You cannot take, reserve or buy anything, so you must replenish the board.")
        return _("You may {actions}.").format(actions=possible)

    def label(self, view: View[Position], move: Move) -> str:
        position = view.position
        match move.verb, move.args:
            case (("take" | "lift"), cells):
                taken = [position.grid[NUMBER[cell]] for cell in cells]
                generous = move.verb == "take" and earns_a_privilege(taken)
                message = _("Take {tokens}, giving a privilege") if generous else _("Take {tokens}")
                label = message.format(tokens=self.tell(taken))
                return f"{label} ({cells[0]})" if len(cells) == 1 else label
            case "privilege", (cell,):
                return _("Spend a privilege on {cell}").format(cell=cell)
            case "gold", (cell,):
                return _("Take the gold on {cell} and reserve").format(cell=cell)
            case "reserve", ("deck", deck):
                return _("Reserve {card}").format(card=_("the top card of deck {deck}").format(deck=deck))
            case "reserve", (card,):
                return _("Reserve {card}").format(card=self.name_in_play(card))
            case "buy", (card,):
                return _("Buy {card}").format(card=self.name_in_play(card))
            case "royal", (royal,):
                return self.royal[royal].describe()
            case "copy", (colour,):
                return _("Make it {colour}").format(colour=self.word(colour))
        labels = {
            "pay": _("Pay {tokens}"),
            "steal": _("Steal {tokens}"),
            "return": _("Give back {tokens}"),
            "replenish": _("Replenish"),
            "done": _("Done"),
            "pass": _("Pass"),
        }
        return labels[move.verb].format(tokens=self.tell(move.args))

    def tell(self, tokens: list[str] | tuple[str, ...]) -> str:
        return self.palette.tell(self.palette.amounts(tokens))

    def name_in_play(self, card: str) -> str:
        if card in self.card:
            return self.card[card].name_in_play()
        return _("a face-down level {level} card").format(level=self.shown(card).level)

    def narrate(self, before: View[Position], move: Move, after: View[Position]) -> str:
        """Most of it is read off the table, since a step with one answer makes no move."""
        was, now = before.position, after.position
        told = [
            self.tell_move(was, move),
            *self.tell_tokens(was, move, now),
            *self.tell_gains(was, move, now),
        ]
        return " ".join(filter(None, told))

    def tell_move(self, was: Position, move: Move) -> str:
        who = name_of(was.seat)
        match move.verb:
            case "buy":
                return _("{who} bought {card}.").format(who=who, card=self.name_in_play(move.args[0]))
            case "replenish":
                return _("{who} replenished the board.").format(who=who)
            case "pass":
                return _("{who} could do nothing, and passed.").format(who=who)
        return ""

    def tell_tokens(self, was: Position, move: Move, now: Position) -> list[str]:
        lifted = [old for old, new in zip(was.grid, now.grid, strict=True) if old and not new]
        paying = move.verb in ("buy", "pay", "use") or was.steps[0][0] == "discount"
        flows = [
            (_("It cost {tokens}.") if paying else _("{who} gave back {tokens}."), beyond(now.bag, was.bag)),
            (_("{who} stole {tokens}."), beyond(was.rival.tokens, now.players[1 - was.seat].tokens)),
        ]
        taking = (
            _("{who} spent a privilege on {tokens}.")
            if move.verb == "privilege"
            else _("{who} took {tokens}.")
        )
        flows.insert(int(paying), (taking, self.palette.amounts(lifted)))
        who = name_of(was.seat)
        return [
            words.format(who=who, tokens=self.palette.tell(tokens)) for words, tokens in flows if any(tokens)
        ]

    def tell_gains(self, was: Position, move: Move, now: Position) -> list[str]:
        who, old, new = name_of(was.seat), was.me, now.players[was.seat]
        told = [
            _("{who} reserved {card}.").format(who=who, card=self.name_in_play(card))
            for card in new.reserved[len(old.reserved) :]
        ]
        for _card, colour in new.pairs[len(old.pairs) :]:
            told.append(_("The joker became {colour}.").format(colour=self.word(colour)))
        for royal in new.royals[len(old.royals) :]:
            told.append(_("{who} gained {gain}.").format(who=who, gain=self.royal[royal].name_in_play()))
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
        return _("They reached {goal}.").format(goal=reached[self.victory(winner) or "points"])
