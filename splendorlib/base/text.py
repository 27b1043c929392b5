"""Positions as text that a teacher can edit. `docs/splendor.md` describes the lines."""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import Any

from gamelab import InvalidPosition
from gamelab.core.fields import Fields, write_fields
from gamelab.core.spelling import fold, quoted, suggestion
from gamelab.core.steps import Pending
from gamelab.i18n import _
from splendorlib.base.decisions import DECISIONS
from splendorlib.base.guards import is_own
from splendorlib.base.own_lines import read_own_lines, write_own_lines
from splendorlib.base.position import Player, Position
from splendorlib.base.rules import Rules
from splendorlib.common.colours import Palette
from splendorlib.common.ids import Ids
from splendorlib.common.module import R, parts
from splendorlib.common.notation import listed
from splendorlib.common.position import ids_in, put
from splendorlib.common.text import Lines, MarketText, ModuleLines
from splendorlib.common.totals import by_colour, more_than, total_lines, with_totals

OVER = "over"


class ModuleText(ModuleLines[R]):
    """A module's state as others read it: in a position's text, and in a view."""

    game: Rules

    def still_to_deal(self, position: Position, fields: Fields) -> int:
        """How many `invite` steps to add, to deal those of its tiles that the text leaves out."""
        return 0

    def follow_ups(self, position: Position, steps: list[Pending]) -> list[Pending]:
        """The steps that the line `next` may list before the usual ones, in order, given those so far."""
        return steps

    def may_lead(self, position: Position, steps: tuple[Pending, ...]) -> bool:
        """Whether `next` may begin with these steps, for a sequence that `follow_ups` cannot describe."""
        return False

    def reserve_room(self, position: Position, seat: int) -> int:
        """How many cards above the limit a seat's reserve may hold just now."""
        return 0

    def if_unnamed(self) -> str:
        """What a player loses under its rules if their cards are given only as totals."""
        return ""

    def table_extras(self, position: Position) -> dict[str, Any]:
        """Further attributes of a view, by name."""
        return {}

    def player_extras(self, position: Position, seat: int) -> dict[str, Any]:
        """Further attributes of a player in a view, by name."""
        return {}


class Text(MarketText[Rules]):
    def __init__(self, game: Rules, synonyms: Mapping[str, str], own: Iterable[ModuleText[Any]] = ()) -> None:
        """`own` is what a variant adds, as a module would."""
        super().__init__(game)
        self.synonyms = synonyms
        self.parts: list[ModuleText[Any]] = [*own, *parts(game.in_play, "text")]

    def table_extras(self, position: Position) -> dict[str, Any]:
        return _merged(part.table_extras(position) for part in self.parts)

    def player_extras(self, position: Position, seat: int) -> dict[str, Any]:
        return _merged(part.player_extras(position, seat) for part in self.parts)

    def placed(self, position: Position) -> set[str]:
        held = (ids_in(player.states) for player in position.players)
        return super().placed(position).union(ids_in(position.states), *held)

    # Writing

    def write(self, position: Position) -> str:
        lines = self.lines(position)
        if not self.game.has_own_rules:
            return write_fields(lines)
        try:
            start = self.game.initial()
            fields = self.fields(write_fields(lines), start)
            read = self.read_table(fields, self.reader(fields), start)
            text = write_fields(lines | write_own_lines(self.game.palette, position, read))
            if lost := _difference(position, self.read(text)):
                raise InvalidPosition(_("No line holds {what}.").format(what=lost))
        except InvalidPosition as error:
            message = _("This position cannot be written as text, as it would not be read back. {reason}")
            advice = _("Add every state in set_up. A ModuleText can write lines of its own, and allow steps.")
            raise InvalidPosition(f"{message.format(reason=error)} {advice}") from None
        return text

    def lines(self, position: Position) -> Lines:
        lines: Lines = {"turn": position.turn, "player": "", "bank": "", **self.market_lines(position)}
        lines["nobles"] = " ".join(position.nobles) or ("none" if self.game.noble else "")
        scores = self.game.scores(position._replace(steps=self.game.whole_turn))
        for number, (player, score) in enumerate(zip(position.players, scores, strict=True), start=1):
            totals = total_lines(player, bonuses=self.game.palette.write(player.bonuses), points=score)
            lines |= {
                f"player {number} {name}": text for name, text in (self.player_lines(player) | totals).items()
            }
        lines |= self.deck_lines(position)
        lines["passes"] = position.passes or ""
        pending = ", ".join(" ".join(map(str, step)) for step in position.steps)
        is_usual = position.steps == self.game.turn_of(position.me) and not self.own_setting_up(position)
        is_implied = is_usual and not self.game.ending(position)  # an extra turn may put the end off
        lines["next"] = "" if is_implied else pending or OVER
        return lines | _merged(part.table_lines(position) for part in self.parts)

    def player_lines(self, player: Player) -> Lines:
        return {
            "tokens": self.game.palette.write(player.tokens),
            "cards": " ".join(player.cards),
            "reserved": self.write_reserve(player),
            "nobles": " ".join(player.nobles),
            **_merged(part.player_lines(player) for part in self.parts),
        }

    # Reading

    def read(self, text: str) -> Position:
        start = self.game.initial()
        fields = self.fields(text, start)
        ids = self.reader(fields)
        position = self.read_table(fields, ids, start)
        if self.game.has_own_rules:
            position = read_own_lines(self.game.palette, fields, position)
        position = position._replace(decks=self.read_decks(position, fields, ids))
        with fields.line("next") as pending:
            position = position._replace(steps=self.read_steps(position, ids.spelt_out(pending), fields))
            self.check_steps(position)
        self.check(position, fields)
        return self.game.settle(position)

    def fields(self, text: str, start: Position) -> Fields:
        own = write_own_lines(self.game.palette, start, start) if self.game.has_own_rules else {}
        return Fields(text, self.lines(start) | own, self.synonyms)

    def read_table(self, fields: Fields, ids: Ids, position: Position) -> Position:
        """All but the decks, which hold what is left, and the pending steps."""
        game, market = self.game, self.read_market(fields, ids)
        with fields.line("nobles") as text:
            nobles = ids.many(text, game.noble, _("a noble"))
        for seat in range(game.players):
            player = self.read_player(fields, ids, f"player {seat + 1}", position.players[seat])
            with fields.line(f"player {seat + 1} tokens"):
                bank = self.taken_from(position.bank, player.tokens)
            position = position._replace(players=put(position.players, seat, player), bank=bank)
        with fields.line("bank") as text:
            if text and game.palette.read(text) != position.bank:
                message = _("The bank holds what the players do not, which is {tokens}.")
                raise InvalidPosition(message.format(tokens=game.palette.tell(position.bank) or _("nothing")))
        turn, passes = self.read_turn(fields), fields.number("passes", high=game.players)
        position = position._replace(market=market, nobles=nobles, turn=turn, passes=passes)
        for part in self.parts:
            position = part.read_table(fields, ids, position)
        for seat, score in enumerate(game.scores(position)):
            position = position.with_player(
                seat, self.read_totals(fields, seat, position.players[seat], score)
            )
        return position

    def read_turn(self, fields: Fields) -> int:
        """`player` says who is to move, for someone who has not counted the turns."""
        players = self.game.players
        turn = fields.number("turn", fields.number("player", 1, 1, players) - 1)
        with fields.line("player"):
            if fields.number("player", turn % players + 1, 1, players) != turn % players + 1:
                message = _("After {turn} turns, player {number} is to move.")
                raise InvalidPosition(message.format(turn=turn, number=turn % players + 1))
        return turn

    def read_totals(self, fields: Fields, seat: int, named: Player, score: int) -> Player:
        who, gems = f"player {seat + 1}", Palette(self.game.palette[:-1])
        bonuses = by_colour(fields, f"{who} bonuses", gems, named.bonuses)
        points = named.points + more_than(fields, f"{who} points", score)
        return with_totals(fields, who, named, named._replace(bonuses=bonuses, points=points))

    def read_player(self, fields: Fields, ids: Ids, who: str, player: Player) -> Player:
        game = self.game
        with fields.line(f"{who} tokens") as text:
            player = player._replace(tokens=game.palette.read(text))
        with fields.line(f"{who} cards") as text:
            for card in ids.many(text, game.card, _("a card")):
                player = game.with_card(player, card)
        with fields.line(f"{who} nobles") as text:
            for noble in ids.many(text, game.noble, _("a noble")):
                player = game.with_noble(player, noble)
        with fields.line(f"{who} reserved") as text:
            reserved, secret = self.read_reserve(text, ids)
        player = player._replace(reserved=reserved, secret=secret)
        for part in self.parts:
            player = part.read_player(fields, ids, who, player)
        return player

    def read_steps(self, position: Position, text: str, fields: Fields) -> tuple[Pending, ...]:
        game = self.game
        if fold(text) == OVER and not game.ending(position):
            raise InvalidPosition(_("The game is not over here."))
        if text and fold(text) != OVER:
            return tuple(self.read_step(step) for step in text.split(","))
        if game.ending(position):
            return ()
        # A text that does not mention the nobles leaves them to chance.
        nobles = 0 if "nobles" in fields else game.nobles_dealt() - len(game.nobles_taken(position))
        tiles = nobles + sum(part.still_to_deal(position, fields) for part in self.parts)
        return (
            ("refill",),
            *[("invite",)] * tiles,
            *self.own_setting_up(position),
            *game.turn_of(position.me),
        )

    @cached_property
    def own_steps(self) -> set[str]:
        """The names of the steps that a user's own rules add. Only those rules know when one can be due."""
        kinds = self.game.step_kinds().items() if self.game.has_own_rules else ()
        return {name for name, step in kinds if is_own(step.do)} - {each.step for each in DECISIONS} - {"end"}

    def own_setting_up(self, position: Position) -> list[Pending]:
        """Those of them that come before the first turn, unless the table shows that they have been done."""
        if not self.own_steps:
            return []
        start = self.game.initial()
        untouched = all(state in position.states for state in start.states if is_own(type(state)))
        before = start.steps[: -len(self.game.whole_turn)]
        return [step for step in before if step[0] in self.own_steps] if untouched else []

    def read_step(self, text: str) -> Pending:
        name, *args = listed(text) or [""]
        name = next((step for step in self.own_steps if fold(step) == name), name)
        if name not in self.game.kinds:
            message = _("{name} is not a step.").format(name=quoted(name))
            raise InvalidPosition(message + suggestion(name, self.game.kinds))
        return name, *(self.game.id_spelt.get(arg, arg) for arg in args)

    # Checking

    def check_steps(self, position: Position) -> None:
        """The steps are the rest of a turn, after whatever the last move brought on."""
        steps, turn = position.steps, self.game.whole_turn
        start = next(
            (start for start in range(len(turn)) if steps[start - len(turn) :] == turn[start:]), None
        )
        if steps and (start is None or not self.may_lead(position, steps[: start - len(turn)])):
            message = _("These steps cannot come next here. A whole turn is: {steps}.")
            raise InvalidPosition(message.format(steps=", ".join(self.game.turn_steps())))

    def may_lead(self, position: Position, steps: tuple[Pending, ...]) -> bool:
        """Whether these steps can stand before the usual ones."""
        game, steps = self.game, tuple(step for step in steps if step[0] not in self.own_steps)
        if ("action",) in position.steps:
            unknown = game.turn_of(position.me)[: -len(game.whole_turn)]
            return not Counter(step for step in steps if step not in {("refill",), ("invite",)}) - Counter(
                unknown
            )
        match steps:
            case [(step, card)] if card in game.card and step == game.card[card].payment_step:
                return may_be_paying(game, position, card)
            case [("draw", deck)]:
                return f"reserve deck {deck}" in game.reservations(position)
        follow_ups = [*game.after_purchase]
        for part in self.parts:
            follow_ups = part.follow_ups(position, follow_ups)
        in_order = iter(follow_ups)
        return all(step in in_order for step in steps) or any(p.may_lead(position, steps) for p in self.parts)

    def check(self, position: Position, fields: Fields) -> None:
        """What can be judged only once every line is read."""
        game = self.game
        self.check_counts(position, fields)
        may_still_return = ("return",) in position.steps and ("action",) not in position.steps
        for seat, player in enumerate(position.players):
            room = game.reserve_limit + sum(part.reserve_room(position, seat) for part in self.parts)
            with fields.line(f"player {seat + 1} reserved"):
                if len(player.reserved) > room:
                    message = _("A reserve holds at most {limit} cards.")
                    raise InvalidPosition(message.format(limit=game.reserve_limit))
            with fields.line(f"player {seat + 1} tokens"):
                returning = may_still_return and seat == position.seat
                if game.excess(position._replace(turn=seat)) > 0 and not returning:
                    message = _("Between turns, a player holds at most {limit} tokens.")
                    raise InvalidPosition(message.format(limit=game.limit_for(player)))
        for part in self.parts:
            part.check(position, fields)


def may_be_paying(game: Rules, position: Position, card: str) -> bool:
    """Whether the mover could have just chosen to buy that card."""
    return card not in position.me.secret and f"buy {card}" in game.purchases(position)


def _difference(position: Position, read: Position) -> str:
    """The first thing in a position that is not in the one read from its text, as Python writes it."""
    pairs: list[tuple[Any, Any]] = [*zip(position.players, read.players, strict=True), (position, read)]
    for one, other in pairs:
        for name, value, found in zip(one._fields, one, other, strict=True):
            if value != found or (name == "states" and repr(value) != repr(found)):
                return f"{name}={value!r}"
    return ""


def _merged(tables: Iterable[Mapping[str, Any]]) -> dict[str, Any]:
    return {name: value for table in tables for name, value in table.items()}
