"""Can my rule of thumb beat the bots?"""

from random import Random

from gamelab import GameError, Match, simulate
from gamelab.classroom import keep_bot
from gamelab.classroom.bot_source import load, source_of
from gamelab.experiments import Estimate
from gamelab.experiments.figures import percent, span
from gamelab.i18n import N_, _
from gems_and_runes.exercises.answers import function, is_unwritten
from gems_and_runes.exercises.checking import exercise, open_question
from gems_and_runes.exercises.verdicts import Verdict, missing, nearly, right, wrong
from splendorlib import Splendor

GAMES, SEED = 160, 404
GOAL, CLOSE = 0.35, 0.2


@exercise(N_("Replace the three dots with a move. To begin with, try: return saver(view, rng)"))
def exercise_1(answer: object) -> Verdict:
    game, bot = Splendor(auto_pay=True), function(answer)
    try:
        entry, refusal = load(source_of(bot)), ""  # the very code that the league will run
    except GameError as reason:
        entry, refusal = bot, str(reason)
    if is_unwritten(entry, Match(game, seed=SEED).state.view(0), Random(SEED)):
        return missing()
    not_entered = _("This bot is not your entry for the class league.")
    try:
        results = simulate(game, {"mine": entry, "greedy": "greedy"}, GAMES, SEED, rotate=True, max_turns=150)
    except GameError as fault:
        return wrong(f"{fault}\n{not_entered}")
    rate = Estimate(*results.win_rates()["rate", "low", "high"].row(0))
    found = _("Your bot wins {rate} of {games} games against greedy.").format(
        rate=span(rate, percent), games=GAMES
    )
    if refusal or not keep_bot(bot):
        refusal = refusal or _("It could not be saved for the league.")
        return (nearly if rate.value >= CLOSE else wrong)(f"{found} {not_entered} {refusal}")
    if rate.value >= GOAL:
        verdict, advice = right, _("Check again whenever you improve it.")
    elif rate.value >= CLOSE:
        verdict, advice = nearly, _("Could it take gems for several cards at once, or think of the nobles?")
    else:
        verdict, advice = wrong, _("Play against it on a board, and watch for the gems that it wastes.")
    return verdict(f"{found} {advice} " + _("It is now your entry for the class league."))


exercise_2 = open_question(N_("Would a person who had played three games have thought of it too?"))
