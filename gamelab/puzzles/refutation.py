"""Why a move does not solve a puzzle, in words that the solver has checked."""

from gamelab.core.presentation import Words
from gamelab.core.values import CHANCE
from gamelab.i18n import _, all_of, name_of
from gamelab.lessons.stage import History, sentences
from gamelab.puzzles.proof import Proof


def refutation(proof: Proof, tried: History, seat: int) -> str:
    """`tried` ends with the move that gave up the win. The words follow one line to its end."""
    line, gamble, chose_again = tried, False, False
    while not proof.is_over(line) and line.state.to_move in (seat, CHANCE):
        deals = (proof.after(line, move) for move, odds in line.state.chances() if odds)
        gamble, chose_again = gamble or any(map(proof.wins, deals)), chose_again or line.state.to_move == seat
        line = proof.refuted(line)
    before_reply = line
    while not (proof.is_over(line) or proof.solver_decides(line)):
        line = proof.refuted(line)
    verdict = _("That leaves the win to luck.") if gamble else _("That gives up the sure win.")
    reply = line.since(before_reply).story(seat)
    reply = reply and _("It can be answered: {reply}").format(reply=reply)
    if proof.is_over(line):
        return sentences(verdict, reply if line.state.outcome else "", _ending(line, seat))
    replies = (proof.after(before_reply, move) for move in before_reply.state.moves())
    if not (gamble or chose_again) and all(proof.wins(each) is False for each in replies):
        return _("That is too slow: whichever move your rival picks, nothing is then sure to win in time.")
    return sentences(verdict, reply, _("Then nothing is sure to win in time."))


def _ending(line: History, seat: int) -> str:
    state = line.state
    if state.outcome is None:
        scores = state.game.scores(state.position)
        message = (
            _("Your turns can run out with a score of {score}, and no win.")
            if scores
            else _("Your turns can run out with no win.")
        )
        return message.format(score=f"{scores[seat]:g}" if scores else "")
    if seat in state.outcome.winners or not state.outcome.winners:
        return _("The game can end with no clear winner.")
    winners = all_of(map(name_of, state.outcome.winners))
    return sentences(
        _("In the end, {who} can win.").format(who=winners), Words.of(state.game).verdict(state.view(seat))
    )
