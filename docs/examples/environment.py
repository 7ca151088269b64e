"""A PettingZoo environment: at each turn, an agent picks one of its best moves by equity."""

from typing import ClassVar

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from chevalet import GameState, Lexicon, Rules
from chevalet.bots import EquityBot, to_arrays

CHOICES = 10


class Scrabble(AECEnv):
    metadata: ClassVar = {"name": "scrabble_v0", "render_modes": ["ansi"]}
    render_mode = "ansi"

    def __init__(self):
        super().__init__()
        self.possible_agents = ["player_0", "player_1"]
        self._actions = spaces.Discrete(CHOICES)
        # The board, the rack, the unseen tiles, the lead, and the equity of each choice.
        seen = spaces.Box(-2000, 2000, (225 + 27 + 27 + 1 + CHOICES,), np.float32)
        mask = spaces.Box(0, 1, (CHOICES,), np.int8)
        self._observations = spaces.Dict({"observation": seen, "action_mask": mask})
        self._chance = np.random.default_rng()

    def action_space(self, agent):
        return self._actions

    def observation_space(self, agent):
        return self._observations

    def reset(self, seed=None, options=None):
        self._chance = self._chance if seed is None else np.random.default_rng(seed)
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0)
        self._cumulative_rewards = dict(self.rewards)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict(self.terminations)
        self.infos = {agent: {} for agent in self.agents}
        self._go_to(GameState.new(Rules(), Lexicon.french(), seed=self._chance.bytes(16)))

    def observe(self, agent):
        seat = self.possible_agents.index(agent)
        arrays, scores = to_arrays(self.game.view(seat)), self.game.scores
        equities = [choice.equity for choice in self.choices if seat == self.game.turn]
        tiles = list(arrays.board + arrays.rack + arrays.unseen)
        seen = [
            *tiles,
            scores[seat] - scores[1 - seat],
            *equities,
            *[0] * (CHOICES - len(equities)),
        ]
        mask = np.arange(CHOICES) < len(equities)
        return {"observation": np.array(seen, np.float32), "action_mask": mask.astype(np.int8)}

    def step(self, action):
        if self.terminations[self.agent_selection]:
            self._was_dead_step(action)
            return
        self._go_to(self.game.apply(self.choices[action]))
        if outcome := self.game.outcome:
            for seat, agent in enumerate(self.agents):
                self.rewards[agent] = (seat in outcome.winners) - (1 - seat in outcome.winners)
                self.terminations[agent] = True
            self._accumulate_rewards()

    def render(self):
        return str(self.game)

    def close(self):
        pass

    def _go_to(self, game):
        self.game, self.agent_selection = game, self.possible_agents[game.turn]
        self.choices = EquityBot().rank(game.view(game.turn), count=CHOICES)
