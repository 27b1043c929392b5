"""The coach on a board: its hints, its review, and the report that shows them."""
