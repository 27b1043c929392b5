"""Altair charts of matches and experiments. They show offline, and change no setting of Altair's."""

from gamelab.charts.estimates import comparison, narrowing, win_rates
from gamelab.charts.games import game_length, score_race
from gamelab.charts.theme import styled

__all__ = ["comparison", "game_length", "narrowing", "score_race", "styled", "win_rates"]
