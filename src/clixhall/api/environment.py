"""A PettingZoo environment (turn by turn) with action masks. Needs the `rl` extra."""

from random import Random
from typing import Any, ClassVar

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from clixhall.ai import MOST_ROUNDS
from clixhall.api import encoding
from clixhall.api.games import Game
from clixhall.api.loading import Library
from clixhall.api.sights import Choice
from clixhall.language import InputError, say

Observation = dict[str, NDArray[Any]]


def env(
    a: str = "random:300", b: str = "random:300", *, map: str = "random", rules: str = "2021",
    most_rounds: int = MOST_ROUNDS, database: str | None = None, render_mode: str | None = None,
) -> Any:  # fmt: skip
    """`a` and `b` are as for `Library.force`. What is random is drawn afresh at each reset."""
    return OrderEnforcingWrapper(_Environment((a, b), map, rules, most_rounds, database, render_mode))


class _Environment(AECEnv):  # type: ignore[misc]  # PettingZoo has no types
    metadata: ClassVar[dict[str, Any]] = {
        "name": "clixhall_v0",
        "render_modes": ["ansi"],
        "is_parallelizable": False,
    }

    def __init__(
        self, forces: tuple[str, str], game_map: str, rules: str, most_rounds: int, database: str | None,
        render_mode: str | None,
    ) -> None:  # fmt: skip
        super().__init__()
        self._forces, self._map, self._rules, self._most_rounds = forces, game_map, rules, most_rounds
        self._library, self._random, self.render_mode = Library(database), Random(), render_mode
        self.possible_agents = ["player_0", "player_1"]
        self._actions: dict[str, spaces.Space[Any]] = {
            agent: spaces.Discrete(encoding.ACTIONS) for agent in self.possible_agents
        }
        self._observations = {
            agent: spaces.Dict(
                observation=spaces.Box(0, encoding.HIGHEST, encoding.SHAPE, np.int8),
                action_mask=spaces.Box(0, 1, (encoding.ACTIONS,), np.int8),
            )
            for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self._observations[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self._actions[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._random = Random(int(seed))
        draw, library = self._random.getrandbits, self._library
        forces = [library.force(each, seed=draw(64), rules=self._rules) for each in self._forces]
        self.game = Game(forces, library.map(self._map, seed=draw(64)), rules=self._rules, seed=draw(64))
        self.agents = list(self.possible_agents)
        self.agent_selection = self.agents[0]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self._settle()

    def _settle(self) -> None:
        game = self.game
        is_cut_short = not game.is_over and game.round > self._most_rounds
        self.terminations = dict.fromkeys(self.agents, game.is_over)
        self.truncations = dict.fromkeys(self.agents, is_cut_short)
        self._choices: dict[int, Choice] = {} if is_cut_short else encoding.numbered(game.choices())
        if game.seat is not None:
            self.agent_selection = self.possible_agents[game.seat]
        self.infos = {agent: {"asks": game.asks} for agent in self.agents}

    def choice(self, action: int) -> Choice:
        """What a number stands for now."""
        if action not in self._choices:
            raise InputError(
                say("Action {number} is not legal now; see the action mask.", number=str(action))
            )
        return self._choices[action]

    def step(self, action: int | None) -> None:
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        self.game.play(self.choice(-1 if action is None else int(action)))
        self._cumulative_rewards[agent] = 0.0
        if (winner := self.game.winner) is not None:
            self.rewards = {each: 1.0 if seat == winner else -1.0 for seat, each in enumerate(self.agents)}
        self._settle()
        self._accumulate_rewards()

    def observe(self, agent: str) -> Observation:
        seat, mask = self.possible_agents.index(agent), np.zeros(encoding.ACTIONS, np.int8)
        if seat == self.game.seat:
            mask[list(self._choices)] = 1
        return {"observation": encoding.planes(self.game, seat), "action_mask": mask}

    def render(self) -> str | None:
        return "\n".join(self.game.log()) if self.render_mode == "ansi" else None

    def close(self) -> None:
        self._library.close()
