"""How the bots weigh glass and counterfeiters."""

from gamelab import Move
from splendorlib.duel.counterfeiters import glass
from splendorlib.duel.counterfeiters.buying import with_counterfeiter
from splendorlib.duel.counterfeiters.cards import DISCOUNT_OF, POWER_OF
from splendorlib.duel.counterfeiters.powers import USUAL_APPEAL
from splendorlib.duel.counterfeiters.rules import CounterfeiterRules
from splendorlib.duel.counterfeiters.state import owned
from splendorlib.duel.plan import ROYAL, ModuleStrategy, Taste
from splendorlib.duel.position import Player, Position
from splendorlib.duel.rules import royal_steps


def power_worth(player: Player, card: str) -> float:
    """A power is worth less with each card bought, since fewer turns are left to use it."""
    return POWER_OF[card].appeal * max(0.1, 1 - player.card_count / 14)


class CounterfeiterStrategy(ModuleStrategy[CounterfeiterRules]):
    def appeal(self, player: Player, card: str, taste: Taste, appeal: float) -> float:
        if card not in POWER_OF:
            return appeal
        owner = with_counterfeiter(player, card)
        worth = self.planner.race_value(owner, taste) + power_worth(player, card)
        return worth + ROYAL * len(royal_steps(player, owner))

    def wants(self, player: Player, wants: dict[str, list[float]]) -> dict[str, list[float]]:
        more = max((POWER_OF[card].glass_appeal for card in owned(player)), default=0)
        return wants | {"glass": [want + more for want in wants["glass"]]}

    def rate(self, position: Position, move: Move, taste: Taste, rating: float) -> float:
        me, step = position.me, position.steps[0][0]
        match move.verb, move.args:
            case "use", (card, colour):
                return self.rate_discount(position, card, colour)
            case "use", (card,):
                power = POWER_OF[card]
                return power.urge(me) if power.urge else power.appeal
            case "claim", ("deck",):
                return self.planner.race_value(me, taste) + USUAL_APPEAL / 2
            case "claim", (card,):
                return self.planner.appeal(me, card, taste)
            case "look", (_deck, deck):
                return -abs(int(deck) - 1 - me.card_count / 5)
            case "reserve", (card,) if step == "pick":
                return self.planner.appeal(me, card, taste) / (4 + sum(self.game.due(position, card)))
            case "reserve", _ if step == "second":
                return rating - 0.8
        return rating

    def rate_discount(self, position: Position, counterfeiter: str, colour: str) -> float:
        """Worth it when it saves gold, or saves more tokens than it costs."""
        card = position.steps[0][1]
        before, tokens = self.game.due(position, card), self.rules.buying.purse(position.me, card)
        after = DISCOUNT_OF[counterfeiter].applied(before, colour)
        gold_saved = glass.gold_needed(before, tokens) - glass.gold_needed(after, tokens)
        return 2 * gold_saved + sum(before) - sum(after) + (0.5 if colour == "pearl" else 0) - 0.1

    def standing(self, player: Player, standing: float) -> float:
        return standing + sum(power_worth(player, card) for card in owned(player))
