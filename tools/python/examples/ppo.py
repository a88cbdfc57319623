"""Trains Stable-Baselines3's PPO on the platformer's first level, and saves its best run."""

import gymnasium as gym
import numpy as np
from stable_baselines3 import PPO
from stable_baselines3.common import env_util, vec_env

FIELDS = ["hero.x", "hero.y", "hero.vx", "hero.vy", "hero.flight", "pads[0]", "enemies[].x"]
OPTIONS = {"observation": FIELDS, "frame_skip": 8, "sticky": 0.25, "max_episode_steps": 600}


def make():
    def features(seen):  # Waves of x let a small network tell nearby places apart.
        nearest_enemies = sorted((seen[6:] - seen[0]).clip(-128, 128), key=abs)[:2]
        waves = np.sin(seen[0] / (16 * 1.2 ** np.arange(24)))
        return np.float32([*seen[:6], *nearest_enemies, *waves])

    env = gym.make("sixty:Sixty/Platformer-v0", **OPTIONS)
    return gym.wrappers.TransformObservation(env, features, gym.spaces.Box(-1e5, 1e5, (32,)))


def play(name, policy):  # Reports on 100 episodes, and returns the best one's console.
    env, runs = make(), []
    for seed in range(100):
        (seen, _), ends = env.reset(seed=seed), []
        while not any(ends):
            seen, _, *ends, info = env.step(policy(seen))
        runs.append((info["won"], info["x"], env.unwrapped.console()))
    wins, xs, _ = zip(*runs, strict=True)
    print(f"{name}: {sum(wins)} wins, mean x {np.mean(xs):.0f}, furthest x {max(xs)}")
    return max(runs, key=lambda run: (run[0], -run[2].frame if run[0] else run[1]))[2]


envs = vec_env.VecNormalize(env_util.make_vec_env(make, n_envs=32, seed=1), gamma=0.95)
model = PPO("MlpPolicy", envs, n_steps=128, batch_size=512, gamma=0.95, seed=1)
play("Random", lambda _: envs.action_space.sample())
model.learn(2_000_000)
best = play("PPO", lambda seen: model.predict(envs.normalize_obs(seen))[0])
best.save_movie("ppo.fm2", force=True)
