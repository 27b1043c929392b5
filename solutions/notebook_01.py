"""How do I play Splendor?"""

from gamelab.puzzles import puzzles_for
from gems_and_runes.exercises import check
from splendorlib import Splendor

attempt = next(puzzle for puzzle in puzzles_for(Splendor()) if puzzle.turns == 2).start()
while not attempt.solved:
    print(attempt.suggestion())
    attempt.play(attempt.suggestion())
print(check("1.1", attempt))

# With a small purse, a dear card must wait until bonuses pay for most of it.
print(check("1.2", Splendor(players=2, token_limit=4)))

print(check("1.3", "Whether to buy one more cheap card, or to start saving for one with points."))
