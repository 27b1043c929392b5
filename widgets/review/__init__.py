"""The coach on a board. Every board has `Coaching`; `Review` is a board that opens with its review."""
