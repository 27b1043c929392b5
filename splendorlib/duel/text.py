"""Duel's positions as text that a teacher can edit. `docs/duel.md` describes the lines."""

import re
from collections import Counter
from collections.abc import Collection, Mapping
from functools import cached_property

from gamelab import InvalidPosition
from gamelab.core.fields import Fields, write_fields
from gamelab.core.options import choice
from gamelab.core.spelling import fold, quoted
from gamelab.core.steps import Pending
from gamelab.words import _
from splendorlib.duel.cards import JOKER
from splendorlib.duel.components import DECKS, ROWS
from splendorlib.duel.grid import EMPTY, NUMBER, SIDE
from splendorlib.duel.position import PRIVILEGES, Player, Position
from splendorlib.duel.rules import Rules
from splendorlib.pieces.colours import GEMS
from splendorlib.pieces.notation import SYNONYMS, Ids, listed, meanings
from splendorlib.pieces.payment import beyond

GAPS = ("-", "–", "—", ".")
ROYAL_PLACES = 4
CELL_VERBS = ("take", "gold", "privilege", "lift")
_SYNONYMS = meanings(
    privilege="privilegio",
    replenish="reabastecer reabastece reabasteca repor",
    draw="sortear sorteia",
    copy="copiar copia copie",
    lift="retirar retira retire",
    steal="roubar rouba roube",
    royal="realeza",
    done="pronto",
    board="tabuleiro",
    bag="bolsa saco",
    market="pyramid piramide",
    privileges="privilegios",
    royals="realezas",
)


def write_slots(slots: tuple[str, ...]) -> str:
    return " ".join(slot or GAPS[0] for slot in slots)


def read_slots(text: str, size: int, ids: Ids, allowed: Collection[str], kind: str) -> tuple[str, ...]:
    slots = tuple("" if word in GAPS else ids.one(word, allowed, kind) for word in listed(text))
    if len(slots) > size:
        raise InvalidPosition(_("This row has room for {size} cards.").format(size=size))
    return slots + ("",) * (size - len(slots))


class Text(Rules):
    @cached_property
    def synonyms(self) -> Mapping[str, str]:
        return SYNONYMS | _SYNONYMS | self.palette.synonyms

    @cached_property
    def ids(self) -> dict[str, str]:
        """Every id, by the way that it is typed."""
        return {fold(piece): piece for piece in self.cost}

    def spell(self, text: str) -> tuple[str, ...]:
        words = self.palette.spell_out(super().spell(text))
        on_the_board = bool(words) and words[0] in CELL_VERBS
        order = NUMBER if on_the_board else self.palette.number
        if all(word in order for word in words[1:]):
            words[1:] = sorted(words[1:], key=order.__getitem__)
        return tuple(words if on_the_board else [*words[:1], *(self.ids.get(w, w) for w in words[1:])])

    # Writing

    def write_position(self, position: Position) -> str:
        return write_fields(self.lines(position))

    def lines(self, position: Position) -> dict[str, object]:
        """Every line that a position can have. An empty value is left out."""
        lines: dict[str, object] = {"turn": position.turn, "player": position.seat + 1, "bag": ""}
        for row in range(SIDE):
            cells = position.grid[SIDE * row : SIDE * (row + 1)]
            lines[f"board {row + 1}"] = " ".join(f"{colour or GAPS[0]:5}" for colour in cells).rstrip()
        lines |= {f"market {DECKS[row]}": write_slots(position.market[row]) for row in (2, 1, 0)}
        lines |= self.table_lines(position)
        for seat, player in enumerate(position.players):
            lines |= {f"player {seat + 1} {name}": text for name, text in self.player_lines(player).items()}
        for deck, cards, rest in zip(DECKS, position.decks, self.unplaced(position), strict=True):
            lines[f"deck {deck}"] = "" if cards == rest else " ".join(cards) or "none"
        lines["used"] = " ".join(position.used)
        lines["extra turn"] = "yes" if position.again else ""
        usual = position.steps == self.whole_turn
        lines["next"] = "" if usual else ", ".join(map(" ".join, position.steps)) or "over"
        return lines

    def table_lines(self, position: Position) -> dict[str, object]:
        return {"royals": write_slots(position.royals)}

    def player_lines(self, player: Player) -> dict[str, object]:
        paired = {card: f"{card}={colour}" for card, colour in player.pairs}
        hidden = {card: f"({card})" for card in player.secret}
        return {
            "tokens": self.palette.write(player.tokens),
            "privileges": player.privileges or "",
            "cards": " ".join(paired.get(card, card) for card in player.cards),
            "reserved": " ".join(hidden.get(card, card) for card in player.reserved),
            "royals": " ".join(player.royals),
        }

    def placed(self, position: Position) -> set[str]:
        """The jewel cards that are not in the shuffled part of a deck."""
        me, rival = position.players
        return {*position.face_up(), *me.cards, *me.reserved, *rival.cards, *rival.reserved}

    def unplaced(self, position: Position) -> list[tuple[str, ...]]:
        placed = self.placed(position)
        return [tuple(c for c in self.cards_of(row)[0] if c not in placed) for row in range(len(DECKS))]

    def cards_of(self, row: int) -> tuple[list[str], str]:
        """A deck's cards, and what to call one of them in an error."""
        kind = _("a card of deck {deck}").format(deck=DECKS[row])
        return [card for card in self.card if self.row_of[card] == row], kind

    # Reading

    def read_position(self, text: str) -> Position:
        start = self.initial()
        fields, ids = Fields(text, self.lines(start), self.synonyms), Ids()
        me, rival = (self.read_player(fields, ids, f"player {seat + 1}", start.me) for seat in (0, 1))
        turn = fields.number("turn")
        position = start._replace(
            players=(me, rival), turn=turn, seat=fields.number("player", turn % 2 + 1, 1, 2) - 1
        )
        position = self.read_table(self.read_tokens(position, fields), fields, ids)
        decks = self.unplaced(position)
        for row, deck in enumerate(DECKS):
            with fields.line(f"deck {deck}") as cards:
                decks[row] = tuple(sorted(ids.many(cards, *self.cards_of(row)))) if cards else decks[row]
        position = self.read_turn(position._replace(decks=tuple(decks)), fields)
        for seat in (0, 1):
            self.check_player(position, fields, seat)
        return self.settle(position)

    def read_player(self, fields: Fields, ids: Ids, who: str, player: Player) -> Player:
        with fields.line(f"{who} cards") as text:
            for word in listed(re.sub(r"\s*=\s*", "=", text)):
                name, paired, colour = word.partition("=")
                card = ids.one(name, self.card, _("a card"))
                player = self.owning(player, card)
                if paired and self.card[card].bonus != JOKER:
                    raise InvalidPosition(_("{id} is no joker, so it cannot be paired.").format(id=card))
                if paired:
                    colour = choice(_("colour"), GEMS.synonyms.get(colour, colour), GEMS.names)
                    player = self.colouring(player, card, colour)
            for card, colour in player.pairs:
                if all(self.card[other].bonus != colour for other in player.cards):
                    raise InvalidPosition(_("{id} has no card of that colour to pair with.").format(id=card))
        with fields.line(f"{who} royals") as text:
            for royal in ids.many(text, self.royal, _("a royal")):
                player = self.hosting(player, royal)
        with fields.line(f"{who} reserved") as text:
            groups = re.split(r"\(([^()]*)\)", text)  # every second group was in brackets
            if re.search("[()]", "".join(groups)):
                raise InvalidPosition(_("Write a card that others have not seen in brackets, as in (A07)."))
            cards = [ids.many(group, self.card, _("a card")) for group in groups]
        with fields.line(f"{who} tokens") as text:
            tokens = self.palette.read(text)
        privileges = fields.number(f"{who} privileges", high=PRIVILEGES)
        return player._replace(
            tokens=tokens, privileges=privileges, reserved=sum(cards, ()), secret=sum(cards[1::2], ())
        )

    def read_tokens(self, position: Position, fields: Fields) -> Position:
        """The board. The bag holds whatever is neither on it nor with a player."""
        grid, bag = list[str](), self.all_tokens

        def take_out(tokens: tuple[int, ...]) -> tuple[int, ...]:
            if any(lacking := beyond(tokens, bag)):
                message = _("The game does not have that many tokens: {tokens} too many.")
                raise InvalidPosition(message.format(tokens=self.palette.tell(lacking)))
            return beyond(bag, tokens)

        for row in range(SIDE):
            with fields.line(f"board {row + 1}") as text:
                words = self.palette.spell_out(listed(text)) or [GAPS[0]] * SIDE
                if len(words) != SIDE:
                    raise InvalidPosition(_("A row of the board has 5 cells. Write - for an empty one."))
                bag = take_out(self.palette.read(" ".join(word for word in words if word not in GAPS)))
                grid += [EMPTY if word in GAPS else word for word in words]
        for seat, player in enumerate(position.players):
            with fields.line(f"player {seat + 1} tokens"):
                bag = take_out(player.tokens)
        with fields.line("bag") as text:
            if text and self.palette.read(text) != bag:
                message = _("The bag holds what is not on the board or with a player, which is {tokens}.")
                raise InvalidPosition(message.format(tokens=self.palette.tell(bag) or _("nothing")))
        return position._replace(grid=tuple(grid), bag=bag)

    def read_table(self, position: Position, fields: Fields, ids: Ids) -> Position:
        market = []
        for row, (deck, size) in enumerate(ROWS.items()):
            with fields.line(f"market {deck}") as text:
                market.append(read_slots(text, size, ids, *self.cards_of(row)))
        unclaimed = tuple("" if royal in ids.placed else royal for royal in position.royals)
        with fields.line("royals", write_slots(unclaimed)) as text:
            royals = read_slots(text, ROYAL_PLACES, ids, self.royal, _("a royal"))
        return position._replace(market=tuple(market), royals=royals)

    def read_turn(self, position: Position, fields: Fields) -> Position:
        """How far the present turn has come."""
        with fields.line("used") as text:
            allowed = Counter(self.usable(position))
            spelling = {fold(use): use for use in allowed}
            used = tuple(spelling[choice(_("use"), word, spelling)] for word in listed(text))
            if repeated := Counter(used) - allowed:
                raise InvalidPosition(_("{use} cannot be used that often.").format(use=next(iter(repeated))))
        with fields.line("extra turn", "no") as text:
            again = choice(_("answer"), fold(text), ("yes", "no", "sim", "nao")) in ("yes", "sim")
        position = position._replace(used=used, again=again)
        with fields.line("next") as text:
            if fold(text) == "over" and not self.victory(position.me):
                raise InvalidPosition(_("The game is not over here."))
            if text and fold(text) != "over":
                steps = tuple(tuple(self.ids.get(w, w) for w in listed(step)) for step in text.split(","))
                self.check_steps(position._replace(steps=steps))
                return position._replace(steps=steps)
        for seat in (position.seat, 1 - position.seat):
            if self.victory(position.players[seat]):
                return position._replace(seat=seat, steps=())
        return position._replace(steps=(*self.missing_deals(position, fields), *self.whole_turn))

    def usable(self, position: Position) -> list[str]:
        """What the line `used` may hold, each as often as it may."""
        return [] if self.free_order else ["replenish"]

    def missing_deals(self, position: Position, fields: Fields) -> list[Pending]:
        """Chance supplies what a position leaves out."""
        board_given = any(f"board {row + 1}" in fields for row in range(SIDE))
        return [("refill",)] if board_given else [("refill",), ("fill",)]

    def check_steps(self, position: Position) -> None:
        """The steps are the rest of a turn, after whatever the last move brought on."""
        turn = self.whole_turn
        lead = next((place for place, step in enumerate(position.steps) if step in turn), 0)
        rest = position.steps[lead:]
        if not (rest == turn[-len(rest) :] and len(rest) > 1):
            message = _("These steps cannot come next here. A whole turn is: {steps}.")
            raise InvalidPosition(message.format(steps=", ".join(self.turn_steps())))
        for place, step in enumerate(position.steps[:lead]):
            if not self.may_come(position, step, position.steps[:place]):
                raise InvalidPosition(
                    _("The step {step} cannot come here.").format(step=quoted(" ".join(step)))
                )

    def may_come(self, position: Position, step: Pending, earlier: tuple[Pending, ...]) -> bool:
        """Whether a step makes sense in this position, after the earlier ones."""
        me = position.me
        match step:
            case ("pay", card):
                buyable = card in self.for_sale(position) and card not in me.secret
                return not earlier and buyable and bool(self.payments(position, card))
            case ("draw", deck):
                return not earlier and f"reserve deck {deck}" in self.reservations(position)
            case ("copy",):
                return (
                    bool(me.cards)
                    and self.newest_colour(me) == JOKER
                    and any(me.bonuses)
                    and set(earlier) <= {("refill",)}
                )
            case ("take_matching",):
                return bool(me.cards)
            case (name,):
                return name in self.kinds and name not in ("pay", "draw")
        return False

    def check_player(self, position: Position, fields: Fields, seat: int) -> None:
        player, who = position.players[seat], f"player {seat + 1}"
        moving = seat == position.seat and bool(position.steps)
        with fields.line(f"{who} privileges"):
            if player.privileges and position.spare_privileges < 0:
                raise InvalidPosition(_("The game has only 3 privileges."))
        with fields.line(f"{who} reserved"):
            if len(player.reserved) > (limit := self.reserve_size(player)):
                raise InvalidPosition(_("A reserve holds at most {limit} cards.").format(limit=limit))
        with fields.line(f"{who} tokens"):
            if not moving and self.excess(player) > 0:
                message = _("Between turns, a player holds at most {limit} tokens.")
                raise InvalidPosition(message.format(limit=self.token_limit))
        with fields.line(f"{who} cards"):
            if seat != position.seat and self.victory(player):
                raise InvalidPosition(_("This player would have won already."))
            settled = player.cards[:-1] if moving and ("copy",) in position.steps else player.cards
            for card in settled:
                if self.card[card].bonus == JOKER and card not in dict(player.pairs):
                    raise InvalidPosition(_("Give the joker its colour, as in {id}=red.").format(id=card))
