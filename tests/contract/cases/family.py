"""Every setting of the modules, Marvel and Pokémon, at every player count."""

from collections import Counter
from itertools import combinations, product

from splendorlib import Marvel, Pokemon, Splendor
from splendorlib.modules.options import EDITIONS
from splendorlib.splendor.game import MODULES
from tests.contract.case import Case
from tests.contract.cases import splendor
from tests.splendorlib import states

MIXES = [mix for size in range(5) for mix in combinations(MODULES, size)]


def components(state):
    position, found = state.position, splendor.components(state)
    found["nobles"] += len(states.cities(position))
    for player in position.players:
        found.update(states.discarded(player) + states.evolved(player))
        found["nobles"] += len(states.cities(player) + states.claimed(player))
        assert len(states.strongholds(player)) <= 3
    owners = Counter(card for player in position.players for card in {*states.strongholds(player)})
    assert owners <= Counter(position.face_up())
    assert sum(states.avengers(player) for player in position.players) <= 1
    return found


def secrets(state, seat):
    return splendor.secrets(state, seat) | {
        card for card, owner in states.under(state.position) if owner != seat
    }


def case(name, game, thorough=False, max_turns=200):
    return Case(name, game, components, secrets, thorough, max_turns)


CASES = [
    case("family-all-modules", Splendor(2, modules=MODULES), thorough=True),
    case("family-2017", Splendor(2, modules=MODULES[1:], edition="2017", extra_nobles=True), thorough=True),
    case("family-marvel-2", Marvel(), thorough=True),
    case("family-pokemon-2", Pokemon(), thorough=True),
    case("family-modules-article", Splendor.as_in_article(modules=MODULES, copy_doubles=True)),
    *(case(f"family-{kind.__name__.lower()}-article", kind.as_in_article()) for kind in (Marvel, Pokemon)),
    *(case(f"family-{kind.__name__.lower()}-{n}", kind(n)) for kind in (Marvel, Pokemon) for n in (3, 4)),
    *(
        case(
            f"family-{'+'.join(mix) or 'none'}-{edition}-{n}",
            Splendor(n, modules=mix, edition=edition),
            max_turns=60,
        )
        for mix, edition, n in product(MIXES, EDITIONS, (2, 3, 4))
    ),
]
