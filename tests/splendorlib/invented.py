"""Decks with powers in them."""

from dataclasses import replace
from random import Random

from gamelab.experiments import reprice
from splendorlib import Marvel, Pokemon, Splendor
from splendorlib.common.card_powers import OWN, WILD
from splendorlib.splendor.game import MODULES


def with_power(card, power, rng):
    """The card with that power, a number and a colour at random, and whatever else the power asks."""
    colours = [card.wild.name if word == WILD else word for word in power.colours or [OWN]]
    colours += card.palette.names * power.names_a_gem
    changes = {
        "ability": power.name,
        "ability_count": rng.randint(1, min(power.most, 2 if power.paid_in_cards else 3)),
        "ability_colour": rng.choice(colours),
        "bonus": power.bonus or card.bonus,
        "points": 0 if power.gold else card.points,
        "cost": {} if power.paid_in_cards else card.cost,
    }
    if power.bonus and card.bonus_count > 1:
        changes["bonus_count"] = 1
    return replace(card, **changes)


def mixed(game, seed):
    """The game with a power on about half of its cards. Each power that it offers is on two at least."""
    rng, cards = Random(seed), [*game.deck_list()]
    powers = [*cards[0].powers.values()]
    chosen = [*powers, *powers, *rng.choices(rng.sample(powers, 4), k=16)]
    for place, power in zip(rng.sample(range(len(cards)), len(chosen)), chosen, strict=True):
        cards[place] = with_power(cards[place], power, rng)
    return game.with_deck(cards)


def giving(game, cards, ability, count=1, colour=OWN, **changes):
    return reprice(
        game, cards.split(), ability=ability, ability_count=count, ability_colour=colour, **changes
    )


HOSTS = {
    "two": Splendor(),
    "four": Splendor(4, auto_pay=True, token_limit=6),
    "2017": Splendor(3, edition="2017", modules=["cities", "trading_posts"]),
    "modules": Splendor(modules=MODULES[1:], target=25),
    "article": Splendor.as_in_article(3, modules=MODULES, copy_doubles=True),
    "marvel": Marvel(),
    "marvel-article": Marvel.as_in_article(3),
    "pokemon": Pokemon(),
    "pokemon-article": Pokemon.as_in_article(3),
}
