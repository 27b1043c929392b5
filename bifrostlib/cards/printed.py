"""The printed cards. Each effect is the rulebook's own row of icons."""

from bifrostlib.cards.card import Card

GODS = ("Thor", "Odin", "Loki", "Idunn", "Sif", "Freya", "Tyr", "Heimdall", "Baldur", "Frigg")
"""The rulebook names five gods. The other five names, used by six warriors or more, are ours."""

CARDS = (
    Card("Fehu", "ax2", "rune"),
    Card("Uruz", "e", "rune"),
    Card("Thurisaz", "d", "rune"),
    Card("Ansuz", "a", "rune"),
    Card("Raido", "f", "rune"),
    Card("Kenaz", "bGvBc", "rune"),
    Card("Gebo", "l", "rune"),
    Card("Wunjo", "gx2", "rune"),
    Card("Hagalaz", "p", "rune"),
    Card("Naudiz", "cvBax2", "rune"),
    Card("Isa", "s", "rune"),
    Card("Jera", "g", "rune"),
    Card("Eihwaz", "bGvBca", "rune"),
    Card("Pertho", "bx2GtBw", "rune", silence_rest=True),  # only the rulebook's prose silences the rest
    Card("Algiz", "dt", "rune"),
    Card("Sowilo", "ax3", "rune"),
    Card("Tiwaz", "j", "rune"),
    Card("Berkana", "(bw)GtBa", "rune"),
    Card("Ehwaz", "k", "rune"),
    Card("Mannaz", "cvBa", "rune"),
    Card("Laguz", "bGtBw", "rune"),
    Card("Ingwaz", "bAtBw", "rune", silence_rest=True),  # as for Pertho
    Card("Othala", "i", "rune"),
    Card("Dagaz", "h", "rune"),
    Card("Mjölnir", "m", "artefact", copies=4),
    Card("Svalinn", "nFa", "artefact", copies=3),
    Card("Viking", "EmD", "viking", copies=2),
    Card("Valkyrie", "nGyFa", "viking", copies=2),
)
"""Every card but the gods, whose number depends on the number of warriors."""
