"""Positions as text that a teacher can edit. `docs/splendor.md` describes the lines."""

import re

from gamelab import InvalidPosition
from gamelab.core.fields import Fields, write_fields
from gamelab.core.spelling import fold, quoted, suggestion
from gamelab.core.steps import Pending
from gamelab.words import _
from splendorlib.base.position import Player, Position
from splendorlib.base.rules import Rules
from splendorlib.pieces.notation import Ids, listed
from splendorlib.pieces.payment import beyond

GAP = "-"
OVER = "over"


class Text(Rules):
    def write_position(self, position: Position) -> str:
        return write_fields(self.lines(position))

    def lines(self, position: Position) -> dict[str, object]:
        """Every line that a position can have. An empty value is left out."""
        lines: dict[str, object] = {"turn": position.turn, "bank": ""}
        for deck, slots in reversed([*zip(self.deck_names, position.market, strict=True)]):
            lines[f"market {deck}"] = " ".join(card or GAP for card in slots)
        lines["nobles"] = " ".join(position.nobles) or "none"
        for number, player in enumerate(position.players, start=1):
            lines |= {f"player {number} {name}": value for name, value in self.player_lines(player).items()}
        for name, deck_now, rest in zip(
            self.deck_names, position.decks, self._unplaced(position), strict=True
        ):
            lines[f"deck {name}"] = "" if deck_now == rest else " ".join(deck_now) or "none"
        lines["passes"] = position.passes or ""
        pending = ", ".join(" ".join(step) for step in position.steps)
        lines["next"] = "" if position.steps == self.whole_turn else pending or OVER
        return lines

    def player_lines(self, player: Player) -> dict[str, object]:
        return {
            "tokens": self.palette.write(player.tokens),
            "cards": " ".join(player.cards),
            "reserved": " ".join(f"({card})" if card in player.secret else card for card in player.reserved),
            "nobles": " ".join(player.nobles),
        }

    def placed(self, position: Position) -> set[str]:
        """The cards that are somewhere other than in a deck."""
        return {*position.face_up(), *(card for p in position.players for card in p.cards + p.reserved)}

    def _unplaced(self, position: Position) -> list[tuple[str, ...]]:
        placed = self.placed(position)
        return [tuple(card for card in deck if card not in placed) for deck in self.initial().decks]

    def read_position(self, text: str) -> Position:
        fields, ids = Fields(text, self.lines(self.initial()), self.synonyms), Ids()
        position = self._read_decks(self.read_table(fields, ids), fields, ids)
        with fields.line("next") as pending:
            position = position._replace(steps=self._read_steps(position, pending, fields))
            self.check_steps(position)
        self.check_position(position, fields)
        return self.settle(position)

    def read_table(self, fields: Fields, ids: Ids) -> Position:
        """All but the decks, which hold what is left, and the pending steps."""
        position = self.initial()
        market = tuple(self._read_row(fields, ids, row) for row in range(len(self.deck_names)))
        with fields.line("nobles") as text:
            nobles = ids.many(text, self.noble, _("a noble"))
        for seat in range(self.players):
            player = self.read_player(fields, ids, f"player {seat + 1}", position.players[seat])
            with fields.line(f"player {seat + 1} tokens"):
                if any(lacking := beyond(player.tokens, position.bank)):
                    message = _("The game does not have that many tokens: {tokens} too many.")
                    raise InvalidPosition(message.format(tokens=self.palette.tell(lacking)))
            position = position._replace(turn=seat).with_me(player, bank=beyond(position.bank, player.tokens))
        with fields.line("bank") as text:
            if text and self.palette.read(text) != position.bank:
                message = _("The bank holds what the players do not, which is {tokens}.")
                raise InvalidPosition(message.format(tokens=self.palette.tell(position.bank) or _("nothing")))
        turn, passes = fields.number("turn"), fields.number("passes", high=self.players)
        return position._replace(market=market, nobles=nobles, turn=turn, passes=passes)

    def _cards_of(self, row: int) -> tuple[list[str], str]:
        cards = [card for card in self.card if self.row_of[card] == row]
        return cards, _("a card of deck {deck}").format(deck=self.deck_names[row])

    def _read_row(self, fields: Fields, ids: Ids, row: int) -> tuple[str, ...]:
        deck = self.deck_names[row]
        size = self.row_sizes()[deck]
        with fields.line(f"market {deck}") as text:
            slots = [
                "" if word in (GAP, "–", "—") else ids.one(word, *self._cards_of(row))
                for word in listed(text)
            ]
            if len(slots) > size:
                raise InvalidPosition(_("This row has room for {size} cards.").format(size=size))
        return (*slots, *[""] * (size - len(slots)))

    def read_player(self, fields: Fields, ids: Ids, who: str, player: Player) -> Player:
        with fields.line(f"{who} tokens") as text:
            player = player._replace(tokens=self.palette.read(text))
        with fields.line(f"{who} cards") as text:
            for card in ids.many(text, self.card, _("a card")):
                player = self.owning(player, card)
        with fields.line(f"{who} nobles") as text:
            for noble in ids.many(text, self.noble, _("a noble")):
                player = self.hosting(player, noble)
        with fields.line(f"{who} reserved") as text:
            reserved = ids.many(re.sub("[()]", " ", text), self.card, _("a card"))
            bracketed = listed(" ".join(re.findall(r"\(([^()]*)\)", text)))
            if re.search("[()]", re.sub(r"\([^()]*\)", "", text)):
                raise InvalidPosition(_("Write a card that others have not seen in brackets, as in (A07)."))
        return player._replace(
            reserved=reserved, secret=tuple(card for card in reserved if fold(card) in bracketed)
        )

    def _read_decks(self, position: Position, fields: Fields, ids: Ids) -> Position:
        decks = self._unplaced(position)
        for row, name in enumerate(self.deck_names):
            with fields.line(f"deck {name}") as text:
                if f"deck {name}" in fields:
                    decks[row] = tuple(sorted(ids.many(text, *self._cards_of(row))))
        return position._replace(decks=tuple(decks))

    def _read_steps(self, position: Position, text: str, fields: Fields) -> tuple[Pending, ...]:
        if fold(text) == OVER and not self.ending(position):
            raise InvalidPosition(_("The game is not over here."))
        if text and fold(text) != OVER:
            return tuple(self._read_step(step) for step in text.split(","))
        if self.ending(position):
            return ()
        return (("refill",), *[("invite",)] * self.still_to_invite(position, fields), *self.whole_turn)

    def still_to_invite(self, position: Position, fields: Fields) -> int:
        """A text that does not mention the nobles leaves them to chance."""
        visited = sum(len(player.nobles) for player in position.players)
        return 0 if "nobles" in fields else self.nobles_dealt() - visited

    def _read_step(self, text: str) -> Pending:
        name, *args = listed(text) or [""]
        if name not in self.kinds:
            raise InvalidPosition(
                _("{name} is not a step.").format(name=quoted(name)) + suggestion(name, self.kinds)
            )
        spelling = {fold(piece): piece for piece in self.cost}
        return name, *(spelling.get(arg, arg) for arg in args)

    def check_steps(self, position: Position) -> None:
        """The steps are the rest of a turn, after whatever the last move brought on."""
        steps, turn = position.steps, self.whole_turn
        start = next(
            (start for start in range(len(turn)) if steps[start - len(turn) :] == turn[start:]), None
        )
        if steps and (start is None or not self.may_lead(position, steps[: start - len(turn)])):
            example = ", ".join(self.turn_steps())
            message = _("These steps cannot come next here. A whole turn is: {steps}.")
            raise InvalidPosition(message.format(steps=example))

    def may_lead(self, position: Position, steps: tuple[Pending, ...]) -> bool:
        """Whether these steps can stand before the usual ones."""
        me, acted = position.me, ("action",) not in position.steps
        match steps:
            case [("pay", card)]:
                return acted and card not in me.secret and f"buy {card}" in self.purchases(position)
            case [("draw", deck)]:
                return acted and f"reserve deck {deck}" in self.reservations(position)
        return not steps or (not acted and set(steps) <= {("refill",), ("invite",)})

    def reserve_room(self, position: Position, seat: int) -> int:
        return self.reserve_limit

    def check_position(self, position: Position, fields: Fields) -> None:
        """What can be judged only once every line is read."""
        may_still_return = ("return",) in position.steps and ("action",) not in position.steps
        for seat, player in enumerate(position.players):
            with fields.line(f"player {seat + 1} reserved"):
                if len(player.reserved) > self.reserve_room(position, seat):
                    message = _("A reserve holds at most {limit} cards.")
                    raise InvalidPosition(message.format(limit=self.reserve_limit))
            with fields.line(f"player {seat + 1} tokens"):
                if self.excess(position._replace(turn=seat)) > 0 and not (
                    may_still_return and seat == position.seat
                ):
                    message = _("Between turns, a player holds at most {limit} tokens.")
                    raise InvalidPosition(message.format(limit=self.token_limit))
