"""Matches: games being played, and the records and transcripts that store them."""
