"""Stable-Baselines3 and Gymnasium."""

import zipfile

import gymnasium
import numpy as np
from gymnasium import spaces
from stable_baselines3 import DQN, PPO, SAC
from stable_baselines3.common.env_util import make_vec_env
from stable_baselines3.common.vec_env import VecNormalize

import tongs
from saving import FOR_DATA, LibraryTest


class Baselines(LibraryTest):
    def test_spaces(self) -> None:
        values = {
            "box": spaces.Box(0, 1, (2,), seed=1),
            "dict": spaces.Dict({"a": spaces.Discrete(2)}, seed=1),
            "tuple": spaces.Tuple([spaces.MultiBinary(2), spaces.MultiDiscrete([2, 3])]),
        }
        self.check_safe(values, FOR_DATA, "gymnasium")

    def test_saved_agents(self) -> None:
        agents = {
            "ppo": PPO("MlpPolicy", "CartPole-v1", n_steps=8, batch_size=8, n_epochs=1),
            "dqn": DQN("MlpPolicy", "CartPole-v1", buffer_size=8, learning_starts=4),
            "sac": SAC("MlpPolicy", "Pendulum-v1", buffer_size=8, learning_starts=6),
        }
        for name, agent in agents.items():
            with self.subTest(name):
                path = self.folder / f"{name}.zip"
                agent.learn(8).save(path)
                # It keeps its policy's class, whose constructor calls what it is given.
                self.check_allowable_file(path)
                with zipfile.ZipFile(path) as archive:
                    archive.extract("policy.pth", self.folder)
                self.check_weights(self.folder / "policy.pth", agent.policy.state_dict())

    def test_a_schedule_of_ones_own_is_bytecode(self) -> None:
        PPO("MlpPolicy", "CartPole-v1", learning_rate=lambda left: left / 100).save(self.folder / "agent.zip")
        self.assertEqual(tongs.scan(self.folder / "agent.zip").verdict, "dangerous")

    def test_statistics(self) -> None:
        environment = VecNormalize(make_vec_env("CartPole-v1"))
        environment.reset()
        environment.step(np.array([0]))
        environment.save(self.folder / "statistics.pkl")
        self.check_safe_file(self.folder / "statistics.pkl", "stable-baselines3", "gymnasium")
        self.check_arrays(self.folder / "statistics.pkl", [environment.obs_rms.mean, environment.obs_rms.var])

    def test_a_replay_buffer(self) -> None:
        agent = DQN("MlpPolicy", gymnasium.make("CartPole-v1"), buffer_size=8).learn(8)
        agent.save_replay_buffer(self.folder / "buffer.pkl")
        self.check_safe_file(self.folder / "buffer.pkl", "stable-baselines3", "gymnasium")
        self.check_arrays(self.folder / "buffer.pkl", [agent.replay_buffer.observations, agent.replay_buffer.actions])
