"""Can my rule of thumb beat the bots?"""

from gems_and_runes.exercises import check


def missing(card, me):
    return {
        colour: max(0, cost - me.bonuses[colour] - me.tokens[colour]) for colour, cost in card.cost.items()
    }


def appeal(card, view):
    """A card's points, and a half for each noble that it brings nearer."""
    return (
        card.points + sum(noble.cost[card.bonus] > view.me.bonuses[card.bonus] for noble in view.nobles) / 2
    )


def wanted(view):
    """How much each colour is needed, by all the cards at once. The nearer a card is, the more it counts."""
    want = dict.fromkeys(view.me.tokens, 0)
    for card in view.market:
        gems = missing(card, view.me)
        turns = max(sum(gems.values()) / 3, 0.8 * max(gems.values()))
        for colour in filter(gems.get, gems):
            want[colour] += (1 + appeal(card, view)) / (1 + turns) ** 4
    return want


def my_bot(view, rng):
    cards, want = {card.id: card for card in view.market + view.me.reserved}, wanted(view)

    def liking(move):
        if move.verb == "buy":
            card = cards[move.args[0]]
            spent = sum(max(0, cost - view.me.bonuses[colour]) for colour, cost in card.cost.items())
            return 2, appeal(card, view) - 0.15 * spent
        if move.verb == "take":
            return 1, sum(want[colour] for colour in move.args)
        return 0, -want[move.args[0]] if move.verb == "return" else rng.random()

    return max(view.moves(), key=liking)


print(check("4.1", my_bot))
print(check("4.2", "Taking gems that suit several cards at once. I had expected the nobles to matter more."))
