"""The analysis board, and the board that follows a real game."""

from widgets.analysis.widget import AnalysisBoard, FollowBoard

__all__ = ["AnalysisBoard", "FollowBoard"]
