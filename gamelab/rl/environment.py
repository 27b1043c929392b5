"""`GameEnv`: a game behind PettingZoo's turn-by-turn interface."""

import operator
import secrets
from collections.abc import Callable, Iterable
from random import Random
from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from gamelab.core.chance import MASK, derive
from gamelab.core.errors import GameError, IllegalMove, InvalidOption
from gamelab.core.game import Bot, Game, starting_state
from gamelab.core.options import choice, whole_number
from gamelab.core.spelling import quoted
from gamelab.core.state import State, View
from gamelab.i18n import _, one_of
from gamelab.matches.match import Match
from gamelab.rl.actions import PartialMove
from gamelab.rl.encoding import Encoding, Features, Observation
from gamelab.rl.observations import LARGEST

MOST_REDEALS = 1000


class GameEnv(AECEnv[str, Observation, Any]):  # type: ignore[misc]
    """A game, or a state, for agents called "player_0", "player_1" and so on. Chance plays by itself.

    An action is a word of a move, so a decision may take a few steps. An observation is made from the
    agent's view: from its position, or from what `features(view)` returns. `words` adds to the vocabulary.
    """

    def __init__(
        self,
        game: Game[Any] | State,
        *,
        max_turns: int = 500,
        features: Features | None = None,
        words: Iterable[object] = (),
        render_mode: str | None = None,
    ) -> None:
        self._start = start = starting_state(game)
        self._max_turns = whole_number("max_turns", max_turns, start.turn + 1)
        self.render_mode = None if render_mode is None else choice("render_mode", render_mode, ("ansi",))
        name = f"{start.game.name.lower()}_v{start.game.rules_version}"
        self.metadata = {"name": name, "render_modes": ["ansi"], "is_parallelizable": False}
        self._encoding = Encoding(start, features, tuple(map(str, words)))
        self.words = self._encoding.vocabulary.words
        """The word of each action. The empty one ends a move that could go on; spare actions follow."""
        self.feature_names = self._encoding.names
        """What each entry of an observation counts."""
        self.possible_agents = [f"player_{seat}" for seat in range(start.game.players)]
        actions = self._encoding.vocabulary.size
        self.action_spaces = {agent: spaces.Discrete(actions) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(-LARGEST, LARGEST, (len(self.feature_names),), np.float32),
                action_mask=spaces.Box(0, 1, (actions,), np.int8),
            )
            for agent in self.possible_agents
        }
        self._next_seed = secrets.randbits(53)
        self.reset()

    def action_space(self, agent: str) -> spaces.Space[Any]:
        """An agent's `Discrete` space: an action for each of `words`, and the spare ones."""
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        """An agent's `Dict` space, of "observation" and "action_mask"."""
        return self.observation_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Deal as `Match(game, seed)` does. A game that the deal alone decides is dealt again."""
        if seed is not None:
            self._next_seed = whole_number("seed", seed, -MASK, MASK)
        for _deal in range(MOST_REDEALS):
            self.match = Match(self._start, self._next_seed)
            self._next_seed = derive(self._next_seed, "episode") >> 11
            if not self.match.state.outcome:
                break
        else:
            raise InvalidOption(_("This game is over before anyone has moved."))
        self.agents = list(self.possible_agents)
        self.rewards, self._cumulative_rewards = (
            dict.fromkeys(self.agents, 0.0),
            dict.fromkeys(self.agents, 0.0),
        )
        self.terminations, self.truncations = (
            dict.fromkeys(self.agents, False),
            dict.fromkeys(self.agents, False),
        )
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._skip_agent_selection = None
        self._await_decision()

    def observe(self, agent: str) -> Observation:
        """The observation vector and action mask of that agent's view."""
        seat = self.possible_agents.index(choice("agent", agent, self.possible_agents))
        state = self.match.state
        return self._encoding.observe(state.view(seat), self._partial if seat == state.to_move else None)

    def step(self, action: Any) -> None:
        """Add the action's word to the current agent's move, and play the move once it is complete.

        A masked action raises `IllegalMove`. After the end, each agent steps once with `None`.
        """
        if not self.agents:
            raise GameError(_("The game is over."))
        if self._partial is None:
            self._was_dead_step(action)
            return
        moves = self._add_word(self._partial, action)
        if len(moves) == 1:
            self.match.play(moves[0])
            self._await_decision()

    def render(self) -> str | None:
        """With `render_mode="ansi"`, the moves so far as a spectator saw them."""
        return "\n".join(self.match.log(None)) if self.render_mode else None

    def close(self) -> None:
        """There is nothing to release."""

    def bot(self, policy: Callable[[Observation], Any]) -> Bot:
        """A policy, `policy(observation) -> action`, as a bot for boards and experiments."""

        def learner(view: View[Any], _rng: Random) -> Any:
            partial = PartialMove(view.moves())
            while len(moves := self._add_word(partial, policy(self._encoding.observe(view, partial)))) > 1:
                pass
            return moves[0]

        return learner

    def _add_word(self, partial: PartialMove, action: Any) -> tuple[Any, ...]:
        allowed = self._encoding.vocabulary.actions(partial.next_words())
        try:
            word = allowed[operator.index(np.asarray(action).item())]  # a batch of one is an action too
        except (TypeError, ValueError):
            message = _("An action is one whole number, not {action}.")
            raise IllegalMove(message.format(action=quoted(repr(action)))) from None
        except KeyError:
            listed = one_of(f"{number} ({word!r})" for number, word in allowed.items())
            message = _("The action {action} is masked out. Choose {allowed}.")
            raise IllegalMove(message.format(action=action, allowed=listed)) from None
        return partial.add_word(word)

    def _await_decision(self) -> None:
        state = self.match.state
        self._partial: PartialMove | None = None
        if state.outcome:
            self.terminations = dict.fromkeys(self.agents, True)
            self.rewards = dict(zip(self.agents, _rewards(state), strict=True))
            self._accumulate_rewards()
        elif state.turn >= self._max_turns:
            self.truncations = dict.fromkeys(self.agents, True)
        else:
            self._partial = PartialMove(state.moves())
            self.agent_selection = self.possible_agents[state.to_move or 0]

    def __repr__(self) -> str:
        sizes = f"{self._encoding.vocabulary.size} actions, {len(self.feature_names)} features"
        return f"<GameEnv of {self._start.game!r}: {sizes}>"


def _rewards(state: State) -> list[float]:
    """A sole winner gets 1, and the rewards sum to 0. Alone, a player gets 1 or -1."""
    assert state.outcome
    players = state.game.players
    if players == 1:
        return [1.0 if state.outcome.winners else -1.0]
    return [(share * players - 1) / (players - 1) for share in state.outcome.shares(players)]
