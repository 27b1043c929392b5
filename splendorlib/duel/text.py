"""Duel's positions as text that a teacher can edit. `docs/duel.md` describes the lines."""

import re
from collections import Counter
from collections.abc import Mapping
from typing import Any

from gamelab import InvalidPosition
from gamelab.core.fields import Fields, read_number, write_fields
from gamelab.core.options import choice
from gamelab.core.spelling import fold, quoted
from gamelab.core.steps import Pending
from gamelab.i18n import _
from splendorlib.common.colours import GEMS
from splendorlib.common.ids import Ids
from splendorlib.common.module import R, parts
from splendorlib.common.notation import listed, meanings
from splendorlib.common.position import UNSEEN, ids_in
from splendorlib.common.text import GAPS, Lines, MarketText, ModuleLines, read_slots, write_slots
from splendorlib.common.totals import by_colour, more_than, total_lines, with_totals
from splendorlib.duel.cards import JOKER
from splendorlib.duel.components import ROYAL_PLACES
from splendorlib.duel.grid import EMPTY, SIDE
from splendorlib.duel.position import PRIVILEGES, Player, Position
from splendorlib.duel.rules import Rules

_IN_LINES = meanings(colour="color cor", crowns="coroas")


class ModuleText(ModuleLines[R]):
    """A module's state in a position's text."""

    game: Rules

    def uses(self, position: Position) -> list[str]:
        """The words of the line `used` that stand for its own state."""
        return []

    def usable(self, position: Position) -> list[str]:
        """What it allows in the line `used`, each as often as it may come."""
        return []

    def read_use(self, word: str, position: Position) -> Position | None:
        """The position with a word that `uses` would write read into its state. `None` for any other."""
        return None

    def missing_deals(self, fields: Fields) -> list[Pending]:
        """The steps in which chance lays out what the text leaves out."""
        return []

    def may_come(self, position: Position, step: Pending, earlier: tuple[Pending, ...], may: bool) -> bool:
        """Whether a pending step makes sense after the earlier ones, given the answer so far."""
        return may


class Text(MarketText[Rules]):
    def __init__(self, game: Rules, synonyms: Mapping[str, str]) -> None:
        super().__init__(game)
        self.synonyms = synonyms
        self.parts: list[ModuleText[Any]] = parts(game.in_play, "text")

    def placed(self, position: Position) -> set[str]:
        return super().placed(position).union(ids_in(position.states))

    # Writing

    def write(self, position: Position) -> str:
        return write_fields(self.lines(position))

    def lines(self, position: Position) -> Lines:
        """Every line that a position can have. An empty value is left out."""
        lines: Lines = {"turn": position.turn, "player": position.seat + 1, "bag": ""}
        for row in range(SIDE):
            cells = position.grid[SIDE * row : SIDE * (row + 1)]
            lines[f"board {row + 1}"] = " ".join(f"{colour or GAPS[0]:5}" for colour in cells).rstrip()
        lines |= self.market_lines(position) | {"royals": write_slots(position.royals)}
        for part in self.parts:
            lines |= part.table_lines(position)
        for seat, player in enumerate(position.players):
            lines |= {f"player {seat + 1} {name}": text for name, text in self.player_lines(player).items()}
        lines |= self.deck_lines(position)
        lines["used"] = " ".join([*position.used, *(use for p in self.parts for use in p.uses(position))])
        lines["extra turn"] = "yes" if position.extra_turn else ""
        usual = position.steps == self.game.turn_of(position.me)
        lines["next"] = "" if usual else ", ".join(map(" ".join, position.steps)) or "over"
        return lines

    def player_lines(self, player: Player) -> Lines:
        paired = {card: f"{card}={colour}" for card, colour in player.pairs}
        return {
            "tokens": self.game.palette.write(player.tokens),
            "privileges": player.privileges or "",
            "cards": " ".join(paired.get(card, card) for card in player.cards),
            "reserved": self.write_reserve(player),
            "royals": " ".join(player.royals),
            **total_lines(
                player,
                bonuses=GEMS.write(player.bonuses),
                points=player.points,
                crowns=player.crowns,
                colour_points=GEMS.write(player.colour_points),
            ),
            **{name: value for part in self.parts for name, value in part.player_lines(player).items()},
        }

    # Reading

    def read(self, text: str) -> Position:
        start = self.game.initial()
        fields = Fields(text, self.lines(start), {**self.synonyms, **_IN_LINES})
        ids = self.reader(fields)
        me, rival = (self.read_player(fields, ids, f"player {seat + 1}", start.me) for seat in (0, 1))
        turn = fields.number("turn")
        position = start._replace(
            players=(me, rival), turn=turn, seat=fields.number("player", turn % 2 + 1, 1, 2) - 1
        )
        position = self.read_table(self.read_tokens(position, fields), fields, ids)
        position = position._replace(decks=self.read_decks(position, fields, ids))
        position = self.read_turn(position, fields, ids)
        self.check_counts(position, fields)
        for part in self.parts:
            part.check(position, fields)
        for seat in (0, 1):
            self.check_player(position, fields, seat)
        return self.game.settle(position)

    def read_player(self, fields: Fields, ids: Ids, who: str, player: Player) -> Player:
        with fields.line(f"{who} cards") as text:
            for word in listed(re.sub(r"\s*=\s*", "=", text)):
                name, paired, colour = word.partition("=")
                card = ids.one(name, self.game.card, _("a card"))
                player = self.game.with_card(player, card)
                if paired and self.game.card[card].bonus != JOKER:
                    raise InvalidPosition(_("{id} is no joker, so it cannot be paired.").format(id=card))
                if paired:
                    colour = choice(_("colour"), GEMS.synonyms.get(colour, colour), GEMS.names)
                    player = self.game.with_bonus(player, card, colour)
        with fields.line(f"{who} royals") as text:
            for royal in ids.many(text, self.game.royal, _("a royal")):
                player = self.game.with_royal(player, royal)
        with fields.line(f"{who} reserved") as text:
            reserved, secret = self.read_reserve(text, ids)
        with fields.line(f"{who} tokens") as text:
            tokens = self.game.palette.read(text)
        privileges = fields.number(f"{who} privileges", high=PRIVILEGES)
        player = player._replace(tokens=tokens, privileges=privileges, reserved=reserved, secret=secret)
        for part in self.parts:
            player = part.read_player(fields, ids, who, player)
        return self.read_totals(fields, who, player)

    def read_totals(self, fields: Fields, who: str, named: Player) -> Player:
        player = named._replace(
            bonuses=by_colour(fields, f"{who} bonuses", GEMS, named.bonuses),
            colour_points=by_colour(fields, f"{who} colour points", GEMS, named.colour_points),
            crowns=named.crowns + more_than(fields, f"{who} crowns", named.crowns),
        )
        least = named.points + sum(player.colour_points) - sum(named.colour_points)
        with fields.line(f"{who} points") as text:
            if text and read_number(text) in range(named.points, least):
                message = _("The points by colour make {count} already.")
                raise InvalidPosition(message.format(count=least))
        player = player._replace(
            points=max(least, named.points + more_than(fields, f"{who} points", named.points))
        )
        with fields.line(f"{who} cards"):
            for card, colour in player.pairs:
                jokers = sum(self.game.card[each].bonus_count for each, its in player.pairs if its == colour)
                if player.bonuses[GEMS.number[colour]] <= jokers:
                    raise InvalidPosition(_("{id} has no card of that colour to pair with.").format(id=card))
        return with_totals(fields, who, named, player)

    def read_tokens(self, position: Position, fields: Fields) -> Position:
        """The board. The bag holds whatever is neither on it nor with a player."""
        grid, bag = list[str](), self.game.all_tokens
        for row in range(SIDE):
            with fields.line(f"board {row + 1}") as text:
                words = self.game.palette.spell_out(listed(text)) or [GAPS[0]] * SIDE
                if len(words) != SIDE:
                    raise InvalidPosition(_("A row of the board has 5 cells. Write - for an empty one."))
                bag = self.taken_from(
                    bag, self.game.palette.read(" ".join(word for word in words if word not in GAPS))
                )
                grid += [EMPTY if word in GAPS else word for word in words]
        for seat, player in enumerate(position.players):
            with fields.line(f"player {seat + 1} tokens"):
                bag = self.taken_from(bag, player.tokens)
        with fields.line("bag") as text:
            if text and self.game.palette.read(text) != bag:
                message = _("The bag holds what is not on the board or with a player, which is {tokens}.")
                raise InvalidPosition(message.format(tokens=self.game.palette.tell(bag) or _("nothing")))
        return position._replace(grid=tuple(grid), bag=bag)

    def read_table(self, position: Position, fields: Fields, ids: Ids) -> Position:
        market = self.read_market(fields, ids)
        unclaimed = tuple("" if royal in ids.placed else royal for royal in position.royals)
        with fields.line("royals", write_slots(unclaimed)) as text:
            royals = read_slots(text, ROYAL_PLACES, ids, self.game.royal, _("a royal"))
        position = position._replace(market=market, royals=royals)
        for part in self.parts:
            position = part.read_table(fields, ids, position)
        return position

    def read_decks(self, position: Position, fields: Fields, ids: Ids) -> tuple[tuple[str, ...], ...]:
        """A deck's line with nothing after its colon counts as left out."""
        decks = [*super().read_decks(position, fields, ids)]
        for row, rest in enumerate(self._unplaced(position)):
            with fields.line(f"deck {self.game.deck_names[row]}") as text:
                decks[row] = decks[row] if text else rest
        return tuple(decks)

    def read_used(self, position: Position, text: str) -> Position:
        allowed = Counter(use for part in self.parts for use in part.usable(position))
        allowed = Counter([] if self.game.free_order else ["replenish"]) + allowed
        spelling = {fold(use): use for use in allowed}
        used = [spelling[choice(_("use"), word, spelling)] for word in listed(text)]
        if repeated := Counter(used) - allowed:
            raise InvalidPosition(_("{use} cannot be used that often.").format(use=next(iter(repeated))))
        for word in used:
            read = (part.read_use(word, position) for part in self.parts)
            position = next(filter(None, read), position._replace(used=(*position.used, word)))
        return position

    def read_turn(self, position: Position, fields: Fields, ids: Ids) -> Position:
        """How far the present turn has come."""
        with fields.line("used") as text:
            position = self.read_used(position, ids.spelt_out(text))
        with fields.line("extra turn", "no") as text:
            again = choice(_("answer"), fold(text), ("yes", "no", "sim", "nao")) in ("yes", "sim")
        position = position._replace(extra_turn=again)
        with fields.line("next") as text:
            if fold(text) == "over" and not self.game.victory(position.me):
                raise InvalidPosition(_("The game is not over here."))
            if text and fold(text) != "over":
                pending = map(listed, ids.spelt_out(text).split(","))
                steps = tuple(tuple(self.game.id_spelt.get(word, word) for word in step) for step in pending)
                self.check_steps(position._replace(steps=steps))
                return position._replace(steps=steps)
        for seat in (position.seat, 1 - position.seat):
            if self.game.victory(position.players[seat]):
                return position._replace(seat=seat, steps=())
        return position._replace(steps=(*self.missing_deals(fields), *self.game.turn_of(position.me)))

    def missing_deals(self, fields: Fields) -> list[Pending]:
        """Chance supplies what a position leaves out."""
        deals = [("refill",), *(step for part in self.parts for step in part.missing_deals(fields))]
        deals += [] if "royals" in fields else [("invite",)] * self.game.royals_dealt
        return deals if any(f"board {row + 1}" in fields for row in range(SIDE)) else [*deals, ("fill",)]

    def check_steps(self, position: Position) -> None:
        """The steps are the rest of a turn, after whatever the last move brought on."""
        turn = self.game.whole_turn
        lead = next((place for place, step in enumerate(position.steps) if step in turn), 0)
        rest = position.steps[lead:]
        if not (rest == turn[-len(rest) :] and len(rest) > 1):
            message = _("These steps cannot come next here. A whole turn is: {steps}.")
            raise InvalidPosition(message.format(steps=", ".join(self.game.turn_steps())))
        for place, step in enumerate(position.steps[:lead]):
            may = self.may_come(position, step, position.steps[:place])
            for part in self.parts:
                may = part.may_come(position, step, position.steps[:place], may)
            if not may:
                raise InvalidPosition(
                    _("The step {step} cannot come here.").format(step=quoted(" ".join(step)))
                )

    def may_come(self, position: Position, step: Pending, earlier: tuple[Pending, ...]) -> bool:
        """Whether a step makes sense in this position, after the earlier ones."""
        me = position.me
        match step:
            case ("pay", card):
                buyable = card in self.game.for_sale(position) and card not in me.secret
                return not earlier and buyable and bool(self.game.answers(position, step))
            case ("draw", deck):
                return not earlier and f"reserve deck {deck}" in self.game.reservations(position)
            case ("identify", deck):
                return earlier.count(step) < me.secret.count(UNSEEN + deck)
            case ("copy",):
                return (
                    bool(me.cards)
                    and self.game.newest_colour(me) == JOKER
                    and any(me.bonuses)
                    and set(earlier) <= {("refill",)}
                )
            case ("take_matching",):
                return bool(me.cards)
            case (name,):
                return name in self.game.kinds and name not in ("pay", "draw", "identify")
        return False

    def check_player(self, position: Position, fields: Fields, seat: int) -> None:
        player, who = position.players[seat], f"player {seat + 1}"
        moving = seat == position.seat and bool(position.steps)
        with fields.line(f"{who} privileges"):
            if player.privileges and position.spare_privileges < 0:
                raise InvalidPosition(_("The game has only 3 privileges."))
        with fields.line(f"{who} reserved"):
            if len(player.reserved) > (limit := self.game.reserve_size(player)):
                raise InvalidPosition(_("A reserve holds at most {limit} cards.").format(limit=limit))
        with fields.line(f"{who} tokens"):
            if not moving and self.game.excess(position._replace(seat=seat)) > 0:
                message = _("Between turns, a player holds at most {limit} tokens.")
                raise InvalidPosition(message.format(limit=self.game.token_limit))
        with fields.line(f"{who} cards"):
            if seat != position.seat and self.game.victory(player):
                raise InvalidPosition(_("This player would have won already."))
            settled = player.cards[:-1] if moving and ("copy",) in position.steps else player.cards
            for card in settled:
                if self.game.card[card].bonus == JOKER and card not in dict(player.pairs):
                    raise InvalidPosition(_("Give the joker its colour, as in {id}=red.").format(id=card))
