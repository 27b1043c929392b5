"""Buying a power after the main action, and the steps that bring tokens and royals."""

from gamelab import Move
from gamelab.core.steps import Step, first
from splendorlib.common.colours import Amounts
from splendorlib.common.position import move
from splendorlib.duel.counterfeiters.cards import POWER_OF
from splendorlib.duel.counterfeiters.glass import AT_GLASS
from splendorlib.duel.counterfeiters.state import has, owned
from splendorlib.duel.grid import NUMBER, cell_moves
from splendorlib.duel.position import Player, Position
from splendorlib.duel.rules import BAG, DONE, Rules, or_done

ANY = "any"
"""In the step `more`, a token of any kind but gold."""


def glass_for(player: Player, card: str) -> Amounts:
    """What it costs a player in tokens to use a counterfeiter after the main action."""
    return (*[0] * AT_GLASS, POWER_OF[card].glass(player))


class PowerSteps:
    def __init__(self, game: Rules) -> None:
        self.game = game

    def steps(self) -> dict[str, Step]:
        game = self.game
        return {
            "powers": Step(self.use_power, self.power_choices),
            "spend": Step(lambda position, payment, card: game.spend(position, payment), self.payments),
            "buy_royal": Step(self.buy_royal, game.royal_choices),
            "buy_extra_turn": Step(game.earn_extra_turn),
            "buy_steal": Step(game.steal, game.thefts),
            "take_matching": Step(self.take_matching, self.matching_tokens),
            "more": Step(self.take_more, self.more_tokens),
            "second": Step(self.reserve_second, lambda position: or_done(game.reservations(position))),
            "free_reserve": Step(lambda position: first(position, ("reserve",), ("refill",))),
            "take_gold": Step(game.take_token, lambda position: self.tokens(position, "gold")),
            "take_one_kind": Step(self.take_first_of_a_kind, self.tokens),
            "take_any_three": Step(self.take_first_of_three, self.tokens),
            "draw_two": Step(lambda position: first(position, ("grab",), ("grab",))),
            "grab": Step(self.draw_from_the_bag, game.in_the_bag, source=lambda position: BAG),
        }

    # After the main action

    def payments(self, position: Position, card: str) -> list[Move]:
        return self.game.ways_to_hand_over(glass_for(position.me, card), position.me.tokens)

    def would_work(self, position: Position, card: str) -> bool:
        """Whether the first step of a counterfeiter's power has anything to do now."""
        name, *args = POWER_OF[card].steps_for(card)[0]
        step = self.game.kinds[name]
        return bool(step.ask(position, *args) if step.ask else step.do(position, *args) != position)

    def power_choices(self, position: Position) -> list[Move]:
        me = position.me
        if not any(me.tokens[AT_GLASS:]):
            return []
        return or_done(
            [
                move("use", card)
                for card in sorted(owned(me))
                if POWER_OF[card].steps
                and card not in position.used
                and (me.privileges or not POWER_OF[card].privilege)
                and self.payments(position, card)
                and self.would_work(position, card)
            ]
        )

    def use_power(self, position: Position, choice: Move) -> Position:
        if choice == DONE:
            return position
        card = choice.args[0]
        if POWER_OF[card].privilege:
            position = position.spending_privilege()
        position = position._replace(used=(*position.used, card))
        return first(position, ("spend", card), *POWER_OF[card].steps_for(card), ("powers",))

    # Royals

    def buy_royal(self, position: Position, choice: Move) -> Position:
        return first(self.game.take_royal(position, choice), ("invite",))

    # Tokens, and a second card for one gold

    def tokens(self, position: Position, kind: str = ANY) -> list[Move]:
        """A move for each token of that kind on the board."""
        return cell_moves("lift", position.grid, self.game.palette.names[:-1] if kind == ANY else (kind,))

    def more_tokens(self, position: Position, kind: str, most: str) -> list[Move]:
        return or_done(self.tokens(position, kind)) if int(most) else []

    def take_more(self, position: Position, choice: Move, kind: str, most: str) -> Position:
        if choice == DONE:
            return position
        return first(self.game.take_token(position, choice), ("more", kind, str(int(most) - 1)))

    def take_first_of_a_kind(self, position: Position, choice: Move) -> Position:
        return self.take_more(position, choice, position.grid[NUMBER[choice.args[0]]], "4")

    def take_first_of_three(self, position: Position, choice: Move) -> Position:
        return self.take_more(position, choice, ANY, "3")

    def matching_tokens(self, position: Position) -> list[Move]:
        better = has(position.me, "better_matching")
        return self.tokens(position) if better else self.game.matching_tokens(position)

    def take_matching(self, position: Position, choice: Move) -> Position:
        colour = position.grid[NUMBER[choice.args[0]]]
        if has(position.me, "better_matching") and colour == self.game.newest_colour(position.me):
            position = first(position, ("more", colour, "1"))
        return self.game.take_token(position, choice)

    def draw_from_the_bag(self, position: Position, drawn: Move) -> Position:
        return position.spending(-count for count in self.game.palette.amounts(drawn.args))

    def reserve_second(self, position: Position, choice: Move) -> Position:
        return position if choice == DONE else self.game.reserve(position, choice)
