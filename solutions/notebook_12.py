"""What can I know in Bifrost?"""

from gems_and_runes.exercises import check


def my_rule(view):
    """Anything but a god."""
    for card in view.hand:
        if card.type != "god":
            return card
    return None


print(check("12.1", my_rule))
print(check("12.2", "Send calls face up. But then nobody would be surprised by a win."))
