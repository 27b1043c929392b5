"""What makes a rune strong?"""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

import polars as pl

from bifrostlib import Bifrost, Card
from gamelab import (
    CHANCE,
    Match,
    simulate,
)
from gamelab.experiments.figures import percent, span
from gamelab.words import N_, _
from gems_and_runes.exercises.answers import (
    expect,
)
from gems_and_runes.exercises.checking import exercise, open_question
from gems_and_runes.exercises.verdicts import Verdict, missing, nearly, right, wrong

GAMES, SEED, COPIES = 300, 1313, 6
FAIR, TOO_STRONG = 0.25, 0.38
TAKEN = {card.effect: card.name for card in (*Bifrost().deck_list(), Card("Envoy", "named trade god twice"))}


def dealt(call: Card) -> Callable[[Match], list[bool]]:
    def measure(match: Match) -> list[bool]:
        opening: Any = next(state for state in match.states if state.to_move != CHANCE)
        return [call in opening.view(seat).hand for seat in range(match.game.players)]

    return measure


@exercise(N_('Write an effect for your card, such as "invoke 2 and act".'))
def exercise_1(answer: object) -> Verdict:
    card = replace(expect(answer, Card, _("a card, made with Card(name, effect)")), copies=COPIES)
    if card.effect == Card("Starter", "look").effect:
        return missing()
    if card.effect in TAKEN:
        return wrong(_("{card} does that already. Invent something new.").format(card=TAKEN[card.effect]))
    game = Bifrost(players=4, add=card)
    results = simulate(game, "greedy", GAMES, SEED, max_turns=100, measure={"dealt": dealt(card)})
    rate = results.mean(pl.when(pl.col("dealt")).then("win"), "seats")
    found = _(
        "With {copies} copies in the deck, those who were dealt it won {rate}, over {games} battles."
    ).format(copies=COPIES, rate=span(rate, percent), games=GAMES)
    if rate.value > TOO_STRONG:
        return nearly(found + " " + _("It decides too many battles on the deal. Make it do less."))
    if rate.low > FAIR:
        return right(found + " " + _("It is clearly strong, and does not ruin the game. Print it below."))
    advice = _("That is not clearly above a fair quarter. What is scarce in this game?")
    return (nearly if rate.value > FAIR else wrong)(f"{found} {advice}")


exercise_2 = open_question(
    N_("Bots cannot tell you what is fun. Print it, and watch the faces at the table.")
)
