"""Strongholds in words and clicks. The ones on a card are the part `towers A07`."""

from collections.abc import Sequence

from gamelab import Move, View
from gamelab.words import _, name_of
from splendorlib.base.position import Position
from splendorlib.modules.strongholds.rules import STRONGHOLDS, StrongholdRules


class StrongholdWords(StrongholdRules):
    def verbs(self) -> tuple[str, ...]:
        return (*super().verbs(), "place", "move", "remove", "conquer")

    def new_words(self) -> dict[str, str]:
        words = {"place": "colocar", "move": "mover", "remove": "remover", "conquer": "conquistar"}
        return super().new_words() | words | {"strongholds": "fortalezas"}

    def prompt(self, view: View[Position]) -> str:
        if view.position.steps[0] == ("conquest",):
            return _("All your strongholds are on one card. You may conquer it: an extra purchase.")
        if view.position.steps[0] != ("stronghold",):
            return super().prompt(view)
        verbs = {move.verb for move in view.moves()}
        tasks = {
            "place": _("Place a stronghold on a card."),
            "move": _("To move a stronghold, click it and then a card."),
            "remove": _("Click a rival's lone stronghold to send it home."),
        }
        return " ".join(task for verb, task in tasks.items() if verb in verbs)

    def label(self, view: View[Position], move: Move) -> str:
        labels = {
            "place": _("Place a stronghold on {card}"),
            "move": _("Move a stronghold to {card}"),
            "remove": _("Send home the stronghold on {card}"),
            "conquer": _("Conquer {card}"),
        }
        if move.verb in labels:
            return labels[move.verb].format(card=self.card[move.args[-1]].name_in_play())
        return super().label(view, move)

    def clicks(self, view: View[Position], move: Move) -> Sequence[str]:
        if move.verb in ("move", "remove"):
            return [f"towers {move.args[0]}", *move.args[1:]]
        return super().clicks(view, move)

    def meant_by(self, view: View[Position], parts: Sequence[str]) -> tuple[str, ...] | None:
        position, card = view.position, parts[-1].removeprefix("towers ")
        if card in self.card and position.steps[0] == ("conquest",):
            return "conquer", card
        if card not in self.card or position.steps[0] != ("stronghold",):
            return super().meant_by(view, [*parts[:-1], card])
        mine = position.me.pile("strongholds")
        if card != parts[-1]:
            return "move" if card in mine else "remove", card
        return "move" if len(mine) == STRONGHOLDS and card in self.on_offer(position) else "place", card

    def marks(self, before: View[Position], move: Move, after: View[Position]) -> Sequence[str]:
        return (
            move.args[-1:] if move.verb in ("place", "move", "remove") else super().marks(before, move, after)
        )

    def refusal(self, view: View[Position], words: tuple[str, ...]) -> str | None:
        position, (verb, *cards) = view.position, words
        known = bool(cards) and all(card in self.card for card in cards)
        match position.steps[0], verb:
            case ("stronghold",), "place" | "move" | "remove" if known:
                return self.refuse_campaign(position, verb, cards)
            case ("action",), "place" | "move" | "remove":
                return _("Strongholds are placed, moved or removed only after a purchase.")
            case ("action",) | ("conquest",), "conquer":
                return _(
                    "After your action, you may conquer only a card that holds all three of your strongholds."
                )
        return super().refusal(view, words)

    def refuse_campaign(self, position: Position, verb: str, cards: list[str]) -> str | None:
        mine, rivals = position.me.pile("strongholds"), self.rival_strongholds(position)
        if verb == "remove":
            if rivals.count(cards[0]) > 1:
                return _("Two or three strongholds together are safe. Only a lone one can be sent home.")
            return None if cards[0] in rivals else _("No rival stronghold stands on that card.")
        if cards[-1] not in self.on_offer(position):
            return self.refuse_card(position, cards[-1])
        if verb == "place":
            return _("All your strongholds are out. Move one instead.") if len(mine) == STRONGHOLDS else None
        if cards[0] not in mine:
            return _("You have no stronghold on {id} to move.").format(id=cards[0])
        return _("A stronghold that moves must go to another card.")

    def refuse_card(self, position: Position, card: str) -> str:
        if card in self.rival_strongholds(position):
            return _("A rival's stronghold stands on that card, so only they may have it.")
        return super().refuse_card(position, card)

    def tell_move(self, was: Position, move: Move, now: Position) -> str:
        messages = {
            "place": _("{who} placed a stronghold on {card}."),
            "move": _("{who} moved a stronghold to {card}."),
            "remove": _("{who} sent home the stronghold on {card}."),
            "conquer": _("{who} conquered {card}."),
        }
        if move.verb in messages:
            return messages[move.verb].format(
                who=name_of(was.seat), card=self.card[move.args[-1]].name_in_play()
            )
        return super().tell_move(was, move, now)
