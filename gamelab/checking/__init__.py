"""Does a game keep the promises that boards, bots and experiments rely on?

The same checks run on a student's game, through `check_game`, and on ours, in `tests/contract`.
"""

from gamelab.checking.checker import check_game
from gamelab.checking.report import Failure, Report

__all__ = ["Failure", "Report", "check_game"]
