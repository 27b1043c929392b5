"""Build an engine, or rush?"""

from gamelab import sweep
from gamelab.experiments import Estimate
from gamelab.experiments.figures import percent, span
from gamelab.words import N_, _
from gems_and_runes.exercises.answers import whole
from gems_and_runes.exercises.checking import exercise, open_question
from gems_and_runes.exercises.verdicts import Verdict, nearly, right, wrong
from splendorlib import Splendor

GAMES, SEED = 2000, 606


def crossover(answer: object, game: Splendor) -> Verdict:
    """The crossover makes the plans level, or at least more nearly so than its neighbours do."""
    target = whole(answer, 3, 30)
    targets = {"target": range(target - 2, target + 3)}
    swept = sweep(game, ["engine", "rusher"], targets, GAMES, SEED, rotate=True, max_turns=150)
    rates = [Estimate(*row) for row in swept.values("bot engine wins")["value", "low", "high"].rows()]
    steps = min(range(5), key=lambda place: abs(rates[place].value - 0.5)) - 2
    found = _("To {target} points, the engine wins {rate} of {games} fresh games.").format(
        target=target, rate=span(rates[2], percent), games=GAMES
    )
    if steps == 0 or rates[2].low <= 0.5 <= rates[2].high:
        return right(found + " " + _("That is as even a contest as these games can show."))
    advice = _("The engine needs a longer game.") if steps > 0 else _("The rush needs a shorter game.")
    return (nearly if abs(steps) == 1 else wrong)(f"{found} {advice}")


@exercise(N_("Replace the three dots with a whole number of points. The first sweep shows where to look."))
def exercise_1(answer: object) -> Verdict:
    return crossover(answer, Splendor(auto_pay=True))


@exercise(N_("Copy the first sweep into a new cell, and give it Splendor(auto_pay=True, gold=0)."))
def exercise_2(answer: object) -> Verdict:
    return crossover(answer, Splendor(auto_pay=True, gold=0))


exercise_3 = open_question(
    N_("Now ask of that game: what tells its players that it is time to stop investing?")
)
