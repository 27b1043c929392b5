"""Tiny games, written as a student would write them."""

from typing import NamedTuple

from gamelab import CHANCE, Game, Outcome


class Nim(Game):
    players = 2

    def initial(self):
        return (7, 0)

    def to_move(self, position):
        return position[1]

    def moves(self, position):
        return [f"take {n}" for n in (1, 2, 3) if n <= position[0]]

    def play(self, position, move):
        return (position[0] - int(move[-1]), 1 - position[1])

    def outcome(self, position):
        return Outcome(winners=(1 - position[1],)) if position[0] == 0 else None


class Race(NamedTuple):
    places: tuple = (0, 0)
    seat: int = 0
    rolling: bool = False


class LoadedDice(Game):
    """Walk one step, or throw a loaded die. Its moves are not all text."""

    players = 2

    def __init__(self, goal=10):
        self.goal = goal

    def initial(self):
        return Race()

    def to_move(self, race):
        return CHANCE if race.rolling else race.seat

    def moves(self, race):
        return [0, 1, 4] if race.rolling else ["walk", "roll"]

    def chances(self, race):
        return [(0, 0.5), (1, 0.2), (4, 0.3)]

    def play(self, race, move):
        if move == "roll":
            return race._replace(rolling=True)
        places = list(race.places)
        places[race.seat] += 1 if move == "walk" else move
        return Race(tuple(places), 1 - race.seat)

    def scores(self, race):
        return race.places

    def outcome(self, race):
        return Outcome(winners=(1 - race.seat,)) if max(race.places) >= self.goal else None


class HighCard(Game):
    """Each is dealt a secret card, then stays or folds. The higher card wins unless it folded."""

    players = 2
    DECK = ("card-a", "card-b", "card-c", "card-d", "card-e")

    def initial(self):
        return ((), ())

    def to_move(self, position):
        hands, calls = position
        return CHANCE if len(hands) < 2 else len(calls)

    def moves(self, position):
        hands, _calls = position
        return (
            [f"deal {card}" for card in self.DECK if card not in hands]
            if len(hands) < 2
            else ["stay", "fold"]
        )

    def play(self, position, move):
        hands, calls = position
        return ((*hands, move[5:]), calls) if len(hands) < 2 else (hands, (*calls, move))

    def outcome(self, position):
        hands, calls = position
        if "fold" in calls:
            return Outcome(winners=(2 - len(calls),), reason="fold")
        return Outcome(winners=(hands.index(max(hands)),), reason="showdown") if len(calls) == 2 else None

    def observe(self, position, seat):
        hands, calls = position
        return (
            position
            if calls == ("stay", "stay")
            else (tuple(c if s == seat else "?" for s, c in enumerate(hands)), calls)
        )

    def sample(self, observed, seat, rng):
        hands, calls = observed
        unseen = rng.sample([card for card in self.DECK if card not in hands], hands.count("?"))
        return (tuple(unseen.pop() if card == "?" else card for card in hands), calls)

    def seen_as(self, position, move, seat):
        return "deal ?" if move.startswith("deal") and len(position[0]) != seat else move


class Raffle(Game):
    """Each seat takes one to three tickets, and one ticket wins. The first seat gets `gift` more."""

    def __init__(self, players=2, gift=0):
        self.players, self.gift = players, gift

    def initial(self):
        return ()

    def to_move(self, position):
        return len(position) if len(position) < self.players else CHANCE

    def moves(self, position):
        return (1, 2, 3) if len(position) < self.players else range(self.players)

    def chances(self, position):
        tickets = (position[0] + self.gift, *position[1:])
        return [(seat, count / sum(tickets)) for seat, count in enumerate(tickets)]

    def play(self, position, move):
        return (*position, move)

    def outcome(self, position):
        return Outcome(position[-1:]) if len(position) > self.players else None
