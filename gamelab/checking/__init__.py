"""Checks that a game behaves as boards, bots and experiments need it to.

The same checks run on a student's game, through `check_game`, and on ours, in `tests/contract`.
"""

from gamelab.checking.checker import check_game
from gamelab.checking.report import Failure, Report

__all__ = ["Failure", "Report", "check_game"]
