"""What the modules and variants keep, read from any position of the family."""

from splendorlib.base.powers.rules import Holdings
from splendorlib.marvel.rules import AvengersTile
from splendorlib.modules.cities.rules import Cities
from splendorlib.modules.strongholds.rules import Strongholds
from splendorlib.modules.trading_posts.rules import Underneath
from splendorlib.pokemon.rules import Trainer


def _reader(kind, field):
    def read(holder):
        return getattr(next((state for state in holder.states if type(state) is kind), kind()), field)

    return read


cities, strongholds, under = (
    _reader(Cities, "tiles"),
    _reader(Strongholds, "cards"),
    _reader(Underneath, "cards"),
)
claimed, discarded = _reader(Holdings, "claimed"), _reader(Holdings, "discarded")
evolved, avengers = _reader(Trainer, "evolved"), _reader(AvengersTile, "held")
