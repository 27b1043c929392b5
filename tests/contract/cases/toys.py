from tests.contract.case import Case
from tests.toys import HighCard, LoadedDice, Nim


def other_hands(state, seat):
    hands, calls = state.position
    return set() if calls == ("stay", "stay") else {card for owner, card in enumerate(hands) if owner != seat}


CASES = [
    Case("nim", Nim(), None),
    Case("loaded-dice", LoadedDice(), None),
    Case("high-card", HighCard(), None, other_hands),
]
