"""The rules of The Counterfeiters, as Duel's hooks.

Its steps are in `buying.py`, `power_steps.py` and `deck_pick.py`.
"""

from collections.abc import Callable, Sequence

from gamelab import Move
from gamelab.core.steps import Step, first
from splendorlib.common.colours import Amounts, Palette
from splendorlib.common.decks import Decks
from splendorlib.common.module import Module
from splendorlib.common.position import UNSEEN, named, put, without
from splendorlib.common.reach import Means
from splendorlib.duel.cards import Royal
from splendorlib.duel.counterfeiters.buying import Buying, without_discounts
from splendorlib.duel.counterfeiters.cards import (
    COUNTERFEITER,
    DISCOUNT_OF,
    NEW_ROYALS,
    WITH_POWER,
    Counterfeiter,
)
from splendorlib.duel.counterfeiters.deck_pick import PRIVATE_STEPS, DeckPick, known_to_rival
from splendorlib.duel.counterfeiters.glass import AT_GLASS, TOKENS
from splendorlib.duel.counterfeiters.power_steps import ANY, PowerSteps
from splendorlib.duel.counterfeiters.powers import ROYAL_POWERS
from splendorlib.duel.counterfeiters.state import Discounts, FaceUp, Owned, Picking, has, owned
from splendorlib.duel.hooks import ModuleRules
from splendorlib.duel.position import Player, Position, Races
from splendorlib.duel.rules import Rules


class CounterfeiterRules(ModuleRules[Rules]):
    def __init__(self, game: Rules, module: Module) -> None:
        super().__init__(game, module)
        self.buying, self.powers = Buying(game), PowerSteps(game)

    # The box, and where its pieces are

    def palette(self, palette: Palette) -> Palette:
        return TOKENS

    def decks(self) -> Decks:
        return {Counterfeiter: COUNTERFEITER.values()}

    def royals(self) -> Sequence[Royal]:
        return NEW_ROYALS

    def set_up(self, position: Position) -> Position:
        steps = (position.steps[0], ("restock",), *position.steps[1:])
        position = position._replace(steps=steps).with_each(Owned())
        return position.with_state(Picking()).with_state(FaceUp()).with_state(Discounts())

    def for_sale(self, position: Position) -> Sequence[str]:
        return [*filter(None, position.state(FaceUp).slots)]

    def owned(self, player: Player) -> Sequence[str]:
        return owned(player)

    def set_aside(self, position: Position) -> Sequence[str]:
        looked_at = [card if card in self.game.card else UNSEEN for card in position.state(Picking).looking]
        return [*looked_at, *UNSEEN * len(self.buying.deck(position))]

    # The turn

    def steps(self) -> dict[str, Step]:
        return self.buying.steps() | self.powers.steps() | DeckPick(self.game).steps()

    def turn_steps(self, steps: tuple[str, ...]) -> tuple[str, ...]:
        place = steps.index("return")
        return (*steps[:place], "powers", *steps[place:])

    def after_action(self, action: Move, position: Position) -> Position:
        match action.verb:
            case "buy" if owned(position.me):
                return first(without_discounts(position), ("discount", action.args[0]))
            case "gold" if has(position.me, "big_reserve"):
                return position._replace(steps=(position.steps[0], ("second",), *position.steps[1:]))
            case "privilege" if has(position.me, "double_privilege"):
                if (card := WITH_POWER["double_privilege"]) not in position.used:
                    return first(position._replace(used=(*position.used, card)), ("more", ANY, "1"))
        return position

    # Prices and limits

    def affordable(self, player: Player, cards: Sequence[str], found: list[str]) -> list[str]:
        return self.buying.affordable(player, cards, found)

    def due(self, position: Position, due: Amounts) -> Amounts:
        for card, colour in position.state(Discounts).taken:
            due = DISCOUNT_OF[card].applied(due, colour)
        return due

    def reserve_size(self, player: Player, size: int) -> int:
        return size + 2 if has(player, "big_reserve") else size

    def counted_tokens(self, player: Player, tokens: Amounts) -> Amounts:
        return put(tokens, AT_GLASS, 0) if has(player, "glass_off_limit") else tokens

    def goals(self, player: Player, goals: Races) -> Races:
        for royal in player.royals:
            if power := ROYAL_POWERS.get(self.game.royal[royal].ability):
                goals = goals[0], goals[1] - power.fewer_crowns, goals[2] - power.fewer_in_a_colour
        return goals

    def best_means(self, means: Means) -> Means:
        """As if glass were free to hold and to spend, and a privilege were doubled."""
        relief = sum(discount.amount * discount.times for discount in DISCOUNT_OF.values())
        return means._replace(limit=means.limit + means.gems["glass"] + 1, relief=relief)

    # The cards that `buy_deck_pick` has shown

    def underneath(self, position: Position, row: int) -> Sequence[str]:
        return [card for card in position.state(Picking).under if self.game.row_of[card] == row]

    def card_dealt(self, card: str, position: Position) -> Position:
        looking, under = position.state(Picking)
        return position.with_state(Picking(looking, without(under, card))) if card in under else position

    def deck_size(self, position: Position, row: int, size: int) -> int:
        """A view pools the unseen ones with their deck, where they must not be counted again."""
        looking, under = position.state(Picking)
        pooled = (looking + under).count(UNSEEN + self.game.deck_names[row])
        return size + len(self.underneath(position, row)) - pooled

    def swap_secrets(self, seat: int | None, swap: Callable[[str], str], position: Position) -> Position:
        looking, under = position.state(Picking)
        if not (looking or under) or (seat is not None and has(position.players[seat], "buy_deck_pick")):
            return position
        return position.with_state(Picking(tuple(map(swap, looking)), tuple(map(swap, under))))

    def as_known(self, observed: Position) -> Position:
        looking, under = observed.state(Picking)
        return observed.with_state(Picking(looking, named(under)))

    def is_private(self, position: Position, played: Move, private: bool) -> bool:
        if position.steps[0][0] in PRIVATE_STEPS:
            return True
        return private and not known_to_rival(position, played.args[0])
