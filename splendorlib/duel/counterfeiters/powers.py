"""The powers of counterfeiters and of the new royals.

A new discount needs only a record here, and so does a power that is made of the steps in `rules.py`.
One that is always at work also needs a hook there.
"""

from collections.abc import Callable
from dataclasses import dataclass

from gamelab import svg
from gamelab.decks.columns import Option
from gamelab.i18n import N_, _
from splendorlib.common.art import gems
from splendorlib.common.art.icons import GREY, colour_wheel, counter
from splendorlib.common.colours import GEMS, GOLD
from splendorlib.common.powers import Power
from splendorlib.duel.art import CROWN, ONE_COLOUR, SCROLL
from splendorlib.duel.counterfeiters.art import CARD, EYE, MASK, row, sign, trade
from splendorlib.duel.counterfeiters.glass import AT_GLASS, GLASS, TOKENS, Discount
from splendorlib.duel.position import Player
from splendorlib.duel.powers import POWERS as JEWEL_POWERS

USUAL_APPEAL = 11


@dataclass(frozen=True, kw_only=True)
class CounterfeiterPower(Power):
    """A lasting power. One that has `steps` is bought after the main action, once a turn.

    Args:
        appeal: What the greedy bot gives for it at the start of a game.
        discount: What it offers in a purchase.
        crowns: How many its card is worth.
        label: The English words on the button that buys its steps.
        glass: What its steps cost a player in glass.
        privilege: Whether they cost a privilege too.
        urge: How good buying them looks to the greedy bot, against 0 for not doing so. By default, `appeal`.
        glass_appeal: How much more that bot wants glass once it has the power.
    """

    appeal: int = USUAL_APPEAL
    discount: Discount | None = None
    crowns: int = 0
    label: str = ""
    glass: Callable[[Player], int] = lambda player: 1
    privilege: bool = False
    urge: Callable[[Player], float] | None = None
    glass_appeal: float = 0

    @property
    def timing(self) -> str:
        """When it works: "purchase", "end_of_turn", "on_gain" or "standing"."""
        if self.discount or self.steps:
            return "purchase" if self.discount else "end_of_turn"
        return "on_gain" if self.crowns else "standing"

    def tell(self) -> str:
        """What it does, in the display language. A discount's text may name its `{colour}`."""
        colour = TOKENS.named[self.discount.colours[0]].word(2) if self.discount else ""
        return _(self.text).format(colour=colour)

    def option(self) -> Option:
        return Option(self.name, self.tell(), self.spellings)


@dataclass(frozen=True, kw_only=True)
class RoyalPower(Power):
    """The power of a new royal.

    Args:
        fewer_crowns: How many fewer crowns its owner needs to win.
        fewer_in_a_colour: How many fewer points in one colour.
    """

    fewer_crowns: int = 0
    fewer_in_a_colour: int = 0


def _fake(name: str, text: str, discount: Discount, appeal: int = USUAL_APPEAL) -> CounterfeiterPower:
    gained = gems.pip(TOKENS.named[discount.colours[0]], discount.amount, 10)
    if len(discount.colours) > 1:
        gained = colour_wheel(10) + svg.at(0, 0, counter(GREY, str(discount.amount)), scale=0.85)
    icon = trade(
        gems.pip(GLASS, discount.glass, 10), gained, f"×{discount.times}" if discount.times > 1 else ""
    )
    return CounterfeiterPower(name, text, icon=icon, appeal=appeal, discount=discount, glass_appeal=0.4)


_GLASS = gems.pip(GLASS, 1, 10)
_GLASS_AND_SCROLL = svg.at(-4, -5, SCROLL, scale=0.8) + svg.at(3, 4, _GLASS, scale=0.85)
_FAKE_GEM = N_("When buying, pay 1 glass for 2 {colour}, up to twice.")

POWERS = {
    power.name: power
    for power in (
        *(_fake(f"fake_{gem}", _FAKE_GEM, Discount(1, 2, (gem,), times=2)) for gem in GEMS.names),
        _fake(
            "fake_pearl",
            N_("When buying, pay 1 glass for 1 pearl."),
            Discount(1, 1, ("pearl",), times=1),
            appeal=12,
        ),
        _fake(
            "fake_any",
            N_("When buying, pay 1 glass for any 1 gem, up to twice."),
            Discount(1, 1, GEMS.names, times=2),
        ),
        _fake(
            "fake_triple",
            N_("When buying, pay 2 glass for 3 gems of one colour."),
            Discount(2, 3, GEMS.names, times=1),
            appeal=12,
        ),
        CounterfeiterPower(
            "buy_royal",
            N_("After your action, take a royal for 1 glass, plus 1 for each royal that you own."),
            icon=trade(
                _GLASS + svg.at(8, -9, sign("+", 12)),
                svg.circle(0, 0, 11, fill="#6d3459") + svg.at(0, 0, CROWN, scale=0.8),
            ),
            steps=(("buy_royal",),),
            label=N_("Buy a royal"),
            glass=lambda player: 1 + len(player.royals),
            appeal=40,
            glass_appeal=0.9,
        ),
        CounterfeiterPower(
            "buy_extra_turn",
            N_("After your action, pay 1 glass and 1 privilege for another turn."),
            icon=trade(_GLASS_AND_SCROLL, JEWEL_POWERS["extra_turn"].icon),
            steps=(("buy_extra_turn",),),
            label=N_("Buy another turn"),
            privilege=True,
            appeal=20,
            glass_appeal=0.4,
        ),
        CounterfeiterPower(
            "buy_steal",
            N_("After your action, pay 1 glass and 1 privilege to steal a token."),
            icon=trade(_GLASS_AND_SCROLL, JEWEL_POWERS["steal"].icon),
            steps=(("buy_steal",),),
            label=N_("Steal a token"),
            privilege=True,
            urge=lambda player: 1 if player.tokens[AT_GLASS] else -1,
        ),
        CounterfeiterPower(
            "buy_deck_pick",
            N_("After your action, pay 2 glass to see the top 3 cards of a deck and reserve one."),
            icon=trade(gems.pip(GLASS, 2, 10), CARD + EYE),
            steps=(("buy_deck_pick",),),
            label=N_("Look into a deck"),
            glass=lambda player: 2,
            urge=lambda player: 0.5 if player.tokens[AT_GLASS] >= 2 and not player.reserved else -1,
        ),
        CounterfeiterPower(
            "double_privilege",
            N_("Your first privilege of each turn brings 2 tokens."),
            icon=trade(SCROLL, counter(GREY, "2")),
            appeal=18,
        ),
        CounterfeiterPower(
            "better_matching",
            N_("A card that takes a token of its colour takes 2, or any 1 but gold."),
            icon=trade(counter(GREY, "+"), row(counter(), counter(GREY, "+"), step=8)),
        ),
        CounterfeiterPower(
            "big_reserve",
            N_("Your reserve holds 2 more cards, and one gold may reserve 2."),
            icon=row(CARD, CARD, sign("+2"), step=18),
        ),
        CounterfeiterPower(
            "glass_off_limit",
            N_("Your glass does not count towards the token limit."),
            icon=row(gems.gem(GLASS, 10), sign("="), sign("0", 17), step=18),
        ),
        CounterfeiterPower(
            "two_crowns",
            N_("It is worth 2 crowns."),
            icon=svg.at(0, 0, row(CROWN, CROWN), scale=1.25),
            crowns=2,
            appeal=0,
        ),
    )
}

ROYAL_POWERS = {
    power.name: power
    for power in (
        RoyalPower(
            "free_reserve",
            N_("Reserve a card, without gold."),
            icon=row(sign("+"), CARD, step=15),
            steps=(("free_reserve",),),
            appeal=3,
        ),
        RoyalPower(
            "take_gold",
            N_("Take a gold from the board."),
            icon=row(sign("+"), gems.gem(GOLD, 9), step=17),
            steps=(("take_gold",),),
            appeal=6,
        ),
        RoyalPower(
            "take_one_kind",
            N_("Take up to 4 tokens of one kind from the board, but no gold."),
            icon=row(*[counter()] * 3, counter(GREY, "="), step=11),
            steps=(("take_one_kind",),),
            appeal=10,
        ),
        RoyalPower(
            "draw_two",
            N_("Draw 2 tokens from the bag."),
            icon=row(counter(GREY, "?"), counter(GREY, "?"), step=17),
            steps=(("draw_two",),),
            appeal=7,
        ),
        RoyalPower(
            "free_counterfeiter",
            N_("Take a counterfeiter for nothing."),
            icon=row(sign("+"), MASK, step=20),
            steps=(("free_counterfeiter",),),
            appeal=10,
        ),
        RoyalPower(
            "win_nine_colour",
            N_("You need 1 point fewer in one colour to win."),
            icon=row(ONE_COLOUR, sign("−1")),
            fewer_in_a_colour=1,
        ),
        RoyalPower(
            "win_nine_crowns",
            N_("You need 1 crown fewer to win."),
            icon=row(CROWN, sign("−1")),
            fewer_crowns=1,
        ),
        RoyalPower(
            "take_any_three",
            N_("Take up to 3 tokens from the board, but no gold."),
            icon=row(*(counter(TOKENS[number].hue) for number in (1, 2, 3)), step=16),
            steps=(("take_any_three",),),
            appeal=14,
        ),
    )
}
