"""Any game as a PettingZoo environment. It needs the extra `rl`."""

from importlib.util import find_spec

from gamelab.i18n import _

if find_spec("pettingzoo") is None:
    message = _('gamelab.rl needs PettingZoo. In the project\'s folder, run: pip install -e ".[rl]"')
    raise ModuleNotFoundError(message, name="pettingzoo")

from gamelab.rl.environment import GameEnv

__all__ = ["GameEnv"]
