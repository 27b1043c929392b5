"""What the rest of a turn should bring if a card is played: its effect, then the send, then the refill."""

from typing import NamedTuple

from bifrostlib.bots.appraisal import UNKNOWN_CALL, Appraisal
from bifrostlib.bots.styles import LAST_COPY
from bifrostlib.cards.deck import any_of
from bifrostlib.language.tree import Action, Choice, Part, Repeat, Test, Then, children, verbs
from bifrostlib.rules.position import without

# In the units of `Appraisal`, and tuned with its weights.
PLAYING = 1.0  # a card that is neither played nor sent only blocks the hand
EXTRA_ACTION = 0.53
REVERSING = -0.24
BARGAINING = 0.2
SHUFFLING = -4.0  # in draws: the silenced pile thins the gods of Valhalla
RESTOCKING = 0.2
SENDABLE = 0.6  # the chance that a new card is one to send


class Prospect(NamedTuple):
    """What to expect of the turn so far."""

    worth: float = 0
    growth: float = 0
    """By how many cards the hand has grown."""
    drawn: float = 0
    """How many cards have left Valhalla."""
    sends: float = 1
    """1 while the send is still to come, and then 0."""

    def plus(self, worth: float, growth: float = 0, drawn: float = 0) -> "Prospect":
        return Prospect(self.worth + worth, self.growth + growth, self.drawn + drawn, self.sends)


class Forecast:
    """The turn in which `card` is played, or in which nothing is."""

    def __init__(self, appraisal: Appraisal, card: str | None) -> None:
        self.appraisal, self.card = appraisal, card
        self.battle, self.seat, self.deck = appraisal.battle, appraisal.seat, appraisal.deck
        self.hand = without(appraisal.hand, card) if card else appraisal.hand
        self.recipient = self.battle.recipient(self.seat)
        self.god_odds = sum(appraisal.count.drawn.values())
        self.gods_in_a_draw = sum(odds * appraisal.worth(god) for god, odds in appraisal.count.drawn.items())

    def worth(self) -> float:
        """What the whole turn is worth."""
        turn = Prospect(sends=("send", self.seat) in self.battle.steps)
        if self.card:
            turn = turn.plus(PLAYING - self.appraisal.worth(self.card))
            if action := self.deck[self.card].tree.action:
                turn = self._after(action, turn)
        if turn.sends and self.hand and self.recipient is not None:
            cost = self.appraisal.least_cost(self.hand, self.recipient)
            relief = min(1, max(0, turn.growth)) * (SENDABLE if cost < LAST_COPY / 2 else 1)
            turn = turn.plus(relief * max(0, cost - UNKNOWN_CALL) - cost, growth=-1)
        return self._invoke(turn, max(0, self.battle.game.hand_size - len(self.hand) - turn.growth)).worth

    def _after(self, part: Part, turn: Prospect) -> Prospect:
        match part:
            case Action():
                return self._action(part, turn)
            case Choice(options):
                return max(self._after(option, turn) for option in options)
            case Test():
                return self._test(part, self._after(part.subject, turn))
            case Then(first, second):
                after = self._after(first, turn)
                return turn if after == turn else self._after(second, after)
        for child in children(part) * (part.times if isinstance(part, Repeat) else 1):
            turn = self._after(child, turn)
        return turn

    def _test(self, test: Test, turn: Prospect) -> Prospect:
        """Cards that lie face up are known. Those below them count by their odds."""
        if not test.then:
            return turn
        top, looks = self.battle.top, test.subject.times if isinstance(test.subject, Repeat) else 1
        found = [card for card in (top if test.until else top[:looks]) if self.deck[card].type == test.type]
        odds = self.god_odds if test.type == "god" else (1 - self.god_odds) * self._share(test.type)
        if test.until:
            found, lucky = found[:1], float(not found and odds > 0 and bool(self.battle.valhalla))
        else:
            lucky = odds * min(max(0, looks - len(top)), len(self.battle.valhalla))
        hits, uses = len(found) + lucky, verbs(test.then)
        if test.type == "god" and "keep" in uses:
            by_luck = lucky and lucky * self.gods_in_a_draw / odds
            return turn.plus(sum(map(self.appraisal.worth, found)) + by_luck, hits, looks)
        turn = turn.plus(0, drawn=len(found) * ("discard" in uses))
        once = self._after(test.then, turn)
        return Prospect(*[old + hits * (new - old) for old, new in zip(turn, once, strict=True)])

    def _share(self, kind: str) -> float:
        """A type's share of the cards that are not gods."""
        calls = self.deck.without_gods()
        return sum(card.copies for card in calls if card.type == kind) / sum(card.copies for card in calls)

    def _invoke(self, turn: Prospect, cards: float = 1) -> Prospect:
        top = self.battle.top
        end = max(turn.drawn, min(turn.drawn + cards, len(top) + len(self.battle.valhalla)))
        face_up = sum(
            self.appraisal.worth(card) * max(0, min(place + 1, end) - max(place, turn.drawn))
            for place, card in enumerate(top)
        )
        face_down = max(0, end - max(turn.drawn, len(top)))
        a_draw = self.gods_in_a_draw + (1 - self.god_odds) * UNKNOWN_CALL
        return turn.plus(face_up + face_down * a_draw, end - turn.drawn, end - turn.drawn)

    def _action(self, action: Action, turn: Prospect) -> Prospect:
        appraisal, battle, hand = self.appraisal, self.battle, self.hand
        gift = battle.received if battle.received and battle.received.card in hand else None
        gods = sum(card in appraisal.gods for card in hand)
        match action.verb:
            case "invoke" | "keep":
                return self._invoke(turn)
            case "silence" if cards := self.deck.fitting[any_of(action.type)].intersection(hand):
                return turn.plus(-min(appraisal.loss(card, hand) for card in cards), growth=-1)
            case "act" if len(hand) > max(gods, len(appraisal.gods) + 1):
                return turn.plus(EXTRA_ACTION, growth=-1)
            case "give back" if gift:
                other = appraisal.given_by(gift.sender, action.type, but="" if action.type else gift.card)
                return turn.plus(other - appraisal.loss(gift.card, hand))
            case "pass on" if gift and turn.sends and self.recipient is not None:
                cost = appraisal.cost(gift.card, hand, self.recipient)
                return turn.plus(appraisal.given_by(gift.sender) - cost)._replace(sends=0)
            case "all pass":
                others = battle.others(self.seat)
                return turn.plus(appraisal.given_by(others[-1]) - appraisal.least_cost(hand, others[0]))
            case "reverse":
                return turn.plus(REVERSING)
            case "shuffle":
                return turn.plus(SHUFFLING * self.gods_in_a_draw if len(battle.valhalla) > 1 else RESTOCKING)
            case "bargain" if gods > len(appraisal.gods):
                return turn.plus(BARGAINING)
            case "pillage" | "freeze" | "look" | "blind trade" | "named trade" | "like trade":
                steals = action.verb == "pillage"
                nearby = battle.within_reach(self.seat, action.sides)
                if targets := [other for other in nearby if len(battle.hands[other]) > steals]:
                    return turn.plus(max(appraisal.aimed(action, other, hand) for other in targets), steals)
        return turn
