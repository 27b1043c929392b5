"""How the bots weigh glass, counterfeiters and the new royals."""

from gamelab import Move
from splendorlib.duel.counterfeiters import glass
from splendorlib.duel.counterfeiters.cards import COUNTERFEITER
from splendorlib.duel.counterfeiters.glass import DISCOUNTS
from splendorlib.duel.counterfeiters.rules import CounterfeiterRules, discount_uses, has
from splendorlib.duel.position import Player, Position
from splendorlib.duel.rules import royal_steps
from splendorlib.duel.strategy import ROYAL, Plan, Strategy, Taste

POWER = {"buy_royal": 40, "buy_extra_turn": 20, "double_privilege": 18, "fake_triple": 12, "fake_pearl": 12}
"""What a power is worth at the start of a game, where that differs from `USUAL_POWER`."""
USUAL_POWER = 11
NEW_ROYAL = {
    "free_reserve": 3,
    "take_gold": 6,
    "take_one_kind": 10,
    "draw_two": 7,
    "free_counterfeiter": 10,
    "take_any_three": 14,
}


class CounterfeiterStrategy(CounterfeiterRules, Strategy):
    def power_worth(self, player: Player, card: str) -> float:
        """A power is worth less with each card bought, since fewer turns are left to use it."""
        if COUNTERFEITER[card].crowns:
            return 0
        return POWER.get(COUNTERFEITER[card].ability, USUAL_POWER) * max(0.1, 1 - len(player.cards) / 14)

    def appeal(self, player: Player, card: str, taste: Taste) -> float:
        if card in self.card:
            return super().appeal(player, card, taste)
        owner = self.employing(player, card)
        return (
            self.promise(owner, taste)
            + self.power_worth(player, card)
            + ROYAL * len(royal_steps(player, owner))
        )

    def plan(self, position: Position, taste: Taste) -> Plan:
        plan, me = super().plan(position, taste), position.me
        if discount_uses(me.extras) or has(me, "buy_royal") or has(me, "buy_extra_turn"):
            plan.wants["glass"] = [
                want + (0.9 if has(me, "buy_royal") else 0.4) for want in plan.wants["glass"]
            ]
        return plan

    def rate_answer(self, position: Position, plan: Plan, move: Move, taste: Taste) -> float:
        me = position.me
        match move.verb, move.args:
            case "use", (card, colour):
                return self.rate_discount(position, COUNTERFEITER[card].ability, colour)
            case "use", (card,):
                ability, real = COUNTERFEITER[card].ability, self.palette.counts(me.tokens)["glass"]
                if ability == "buy_deck_pick":
                    return 0.5 if real >= 2 and not me.reserved else -1
                return POWER.get(ability, 1) if ability != "buy_steal" or real else -1
            case "claim", (card,):
                return (
                    self.promise(me, taste) + USUAL_POWER / 2
                    if card == "deck"
                    else self.appeal(me, card, taste)
                )
            case "look", (_deck, deck):
                return -abs(int(deck) - 1 - len(me.cards) / 5)
            case "reserve", (card,) if position.steps[0][0] == "pick":
                return self.appeal(me, card, taste) / (4 + sum(self.due(position, card)))
            case "reserve", _ if position.steps[0][0] == "second":
                return super().rate_answer(position, plan, move, taste) - 0.8
        return super().rate_answer(position, plan, move, taste)

    def rate_discount(self, position: Position, power: str, colour: str) -> float:
        """Worth it when it saves gold, or saves more tokens than it costs."""
        card = position.steps[0][1]
        before, tokens = self.due(position, card), self.purse(position.me, card)
        after = DISCOUNTS[power].applied(before, colour)
        gold_saved = glass.gold_needed(before, tokens) - glass.gold_needed(after, tokens)
        return 2 * gold_saved + sum(before) - sum(after) + 0.5 * (colour == "pearl") - 0.1

    def royal_appeal(self, position: Position, royal: str) -> float:
        return NEW_ROYAL.get(self.royal[royal].ability) or super().royal_appeal(position, royal)

    def standing(self, position: Position, seat: int) -> float:
        player = position.players[seat]
        return super().standing(position, seat) + sum(
            self.power_worth(player, card) for card in player.extras
        )
