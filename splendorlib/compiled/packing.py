"""From the rules library's games and positions to the core's records."""

from collections.abc import Iterable
from functools import lru_cache

from gamelab.core.chance import text_key
from splendorlib.base.position import Position
from splendorlib.base.rules import Rules
from splendorlib.common.position import UNSEEN
from splendorlib.compiled import layout, limits
from splendorlib.compiled.layout import BACK, GAP, SLOTS, Box, Keys, Run, Table

STEPS = {
    "action": layout.ACTION,
    "pay": layout.PAY,
    "refill": layout.REFILL,
    "return": layout.RETURN,
    "noble": layout.NOBLE,
    "end": layout.END,
}


def packed(amounts: Iterable[int]) -> int:
    return int.from_bytes(bytes(amounts), "little")


def mask(bits: Iterable[int]) -> int:
    return sum(1 << bit for bit in bits)


class Packer:
    """Numbers the pieces of one game, and packs its positions."""

    def __init__(self, game: Rules) -> None:
        limits.check_game(game)
        self.deck_names, self.decks = game.deck_names, game.initial().decks
        self.cards = {"": GAP} | {UNSEEN + name: 64 * row + BACK for row, name in enumerate(game.deck_names)}
        for row, deck in enumerate(self.decks):
            self.cards |= {card: 64 * row + place for place, card in enumerate(deck)}
        self.nobles = {noble: number for number, noble in enumerate(game.noble)}
        self.box = box = Box.new()
        box.players, box.target, box.token_limit = game.players, game.target, game.token_limit
        box.reserve_limit, box.auto_pay, box.noble_tiebreak = (
            game.reserve_limit,
            game.auto_pay,
            game.noble_tiebreak,
        )
        for card in game.card.values():
            number = self.cards[card.id]
            box.cost[number], box.points[number] = packed(game.cost[card.id]), card.points
            box.bonus[number] = game.palette.number[card.bonus]
        for noble, number in self.nobles.items():
            box.noble_cost[number], box.noble_points[number] = (
                packed(game.cost[noble]),
                game.noble[noble].points,
            )

    def table(self, position: Position) -> Table:
        """A state's position, or a view's: there, the cards that the viewer has not seen become backs."""
        limits.check_position(position)
        table, market = Table.new(), sum(position.market, ())
        table.bank, table.turn = packed(position.bank), position.turn
        table.seat, table.passes = position.seat, position.passes
        table.decks = [mask(self.cards[card] & BACK for card in deck) for deck in position.decks]
        table.market = [self.cards[card] for card in market]
        table.face_up = mask(slot for slot, card in enumerate(market) if card)
        table.noble_count = len(position.nobles)
        table.nobles[: len(position.nobles)] = [self.nobles[noble] for noble in position.nobles]
        backs = 0
        for seat, player in enumerate(position.players):
            reserved, secret = player.reserved, player.secret
            if seat == position.seat and position.steps and position.steps[0][0] == "draw":
                coming = UNSEEN + position.steps[0][1]
                reserved, secret = (*reserved, coming), (*secret, coming)
            backs += packed(secret.count(UNSEEN + name) for name in self.deck_names)
            table.players[seat] = (  # type: ignore[call-overload]
                *(packed(player.tokens), packed(player.bonuses), player.points),
                *(len(player.cards), len(player.nobles), len(reserved)),
                mask(index for index, card in enumerate(reserved) if card in secret),
                [self.cards[card] for card in reserved] + [GAP] * (limits.RESERVE - len(reserved)),
            )
        table.backs = backs
        self._pack_steps(table, position)
        return table

    @staticmethod
    def _pack_steps(table: Table, position: Position) -> None:
        names = [step[0] for step in position.steps]
        table.steps = sum(bit for name, bit in STEPS.items() if name in names)
        if "action" in names and "refill" in names[: names.index("action")]:
            table.owed = mask(range(SLOTS)) ^ table.face_up
        if "pay" in names:
            table.buying = (*sum(position.market, ()), *position.me.reserved).index(position.steps[0][1])

    def run(self, position: Position) -> Run:
        """All of a run that follows from its starting position. The seed and the bots are left at zero."""
        run = Run.new()
        run.box, run.start, run.keys = self.box, self.table(position), self._keys()
        placed = {*position.nobles, *(noble for player in position.players for noble in player.nobles)}
        run.uninvited = mask(number for noble, number in self.nobles.items() if noble not in placed)
        run.invitations = min(position.steps.count(("invite",)), len(self.nobles) - len(placed))
        return run

    def _keys(self) -> Keys:
        keys = Keys.new()
        keys["deal"], keys["bot"] = text_key("deal"), text_key("bot")  # type: ignore[index]
        piles = {f"deck {name}": deck for name, deck in zip(self.deck_names, self.decks, strict=True)}
        for pile, (source, pieces) in enumerate((piles | {"nobles": tuple(self.nobles)}).items()):
            keys.sources[pile] = text_key(source)
            keys.pieces[pile, : len(pieces)] = [text_key(f"deal {piece}") for piece in pieces]
        return keys


@lru_cache(maxsize=64, typed=True)  # a subclass may be equal to its parent, and yet have other rules
def packer_for(game: Rules) -> Packer:
    return Packer(game)
