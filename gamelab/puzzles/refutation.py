"""Why a move does not solve a puzzle, in words that the solver has checked."""

from gamelab.core.values import CHANCE
from gamelab.lessons.stage import Trail, sentences
from gamelab.puzzles.proof import Proof
from gamelab.words import _, all_of, name_of


def refutation(proof: Proof, tried: Trail, seat: int) -> str:
    """`tried` ends with the move that gave up the win. The words follow one line to its end."""
    line, gamble = tried, False
    while not proof.is_over(line) and line.state.to_move in (seat, CHANCE):
        gamble = gamble or any(
            proof.wins(proof.after(line, move)) for move, odds in line.state.chances() if odds
        )
        line = proof.refuted(line)
    before_reply = line
    while not (proof.is_over(line) or proof.solver_decides(line)):
        line = proof.refuted(line)
    reply = line.since(before_reply).story(seat)
    tries_again = proof.solver_decides(line)
    while not proof.is_over(line):
        line = proof.refuted(line)
    return sentences(
        _("That leaves the win to luck.") if gamble else _("That gives up the sure win."),
        reply and _("It can be answered: {reply}").format(reply=reply),
        _("Then nothing is sure to win in time.") if tries_again else _ending(line, seat),
    )


def _ending(line: Trail, seat: int) -> str:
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
        _("In the end, {who} can win.").format(who=winners), state.game.verdict(state.view(seat))
    )
