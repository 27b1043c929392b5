"""Is my own game any good?"""

from gamelab import Game, Outcome
from gems_and_runes.exercises import check

# A dig adds (1 + 2 + 3 + 4 + 5) / 6 gems on average, and loses the bag one time in six.
print(check("16.1", 15))


class Ends(Game):
    """Take a coin from either end of the row. The richer player wins."""

    players = 2

    def __init__(self, head_start=0):
        self.head_start = head_start

    def initial(self):
        return (3, 9, 1, 2, 8, 4), (0, self.head_start)

    def to_move(self, position):
        return len(position[0]) % 2

    def moves(self, position):
        return ["left", "right"]

    def play(self, position, move):
        row, purses = position
        coin, rest = (row[0], row[1:]) if move == "left" else (row[-1], row[:-1])
        first, second = purses
        return rest, (first + coin, second) if self.to_move(position) == 0 else (first, second + coin)

    def scores(self, position):
        return position[1]

    def outcome(self, position):
        row, purses = position
        return None if row else Outcome([seat for seat in (0, 1) if purses[seat] == max(purses)])


print(check("16.2", Ends()))
print(check("16.3", (Ends(), Ends(head_start=2), "beginner")))
print(check("16.4", "The second player starts with 2 because the first picks first. It costs one more rule."))
