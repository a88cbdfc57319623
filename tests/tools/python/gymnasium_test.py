"""The environments, judged by Gymnasium's own checker and vector environment."""

import copy
import pickle
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

import numpy as np
import pytest

import sixty
from sixty import Button
from support import CORRIDOR, SOURCE, python

gym = pytest.importorskip("gymnasium")

from gymnasium.utils.env_checker import check_env, data_equivalence  # noqa: E402
from gymnasium.vector import AutoresetMode  # noqa: E402

from sixty.env import SixtyEnv  # noqa: E402
from sixty.vector import SixtyVectorEnv  # noqa: E402

PLATFORMER = "Sixty/Platformer-v0"
VARIED = {
    "level": [1, 2, 3],
    "actions": [Button.RIGHT | Button.B, Button.RIGHT | Button.A],
    "sticky": 0.25,
    "max_episode_steps": 25,
    "frame_skip": 16,
}


@pytest.mark.parametrize("game", sixty.bundled_games())
@pytest.mark.parametrize("observation", ["ram", "pixels", "rgb", ["frame", "pads[]"]], ids=str)
def test_each_bundled_game_passes_check_env(game, observation):
    env = gym.make(f"Sixty/{game.title()}-v0", observation=observation, sticky=0.25)
    check_env(env.unwrapped)


def test_a_source_folder_passes_check_env():
    check_env(SixtyEnv(CORRIDOR, level=[1, 2]), skip_render_check=True)


def test_an_id_can_import_the_package():
    python(f"import gymnasium; gymnasium.make('sixty:{PLATFORMER}').reset()")


def test_an_old_gymnasium_gets_a_warning_and_no_environments():
    python(
        "import gymnasium, pytest; del gymnasium.vector.AutoresetMode\n"
        "with pytest.warns(UserWarning, match='1.2 or later'): import sixty\n"
        f"assert '{PLATFORMER}' not in gymnasium.registry"
    )


@pytest.mark.parametrize("mode", AutoresetMode)
@pytest.mark.parametrize("copies", [True, False])
def test_the_vector_environment_gives_what_gymnasiums_own_does(mode, copies):
    ours = gym.make_vec(PLATFORMER, 6, autoreset_mode=mode, threads=3, copy=copies, **VARIED)
    theirs = gym.make_vec(PLATFORMER, 6, "sync", {"autoreset_mode": mode}, **VARIED)
    assert isinstance(ours, SixtyVectorEnv)
    assert ours.observation_space == theirs.observation_space
    assert ours.action_space == theirs.action_space

    def same(call):
        result = call(ours)
        assert data_equivalence(result, call(theirs), exact=True)
        return result

    same(lambda envs: envs.reset(seed=60))
    ours.action_space.seed(60)
    endings = np.zeros(2)
    for _ in range(150):
        actions = ours.action_space.sample()
        _, _, terminated, truncated, _ = same(lambda envs, actions=actions: envs.step(actions))
        endings += terminated.sum(), truncated.sum()
        ended = terminated | truncated
        if mode == AutoresetMode.DISABLED and ended.any():
            same(lambda envs, ended=ended: envs.reset(options={"reset_mask": ended}))
    assert endings.all()
    mask = np.arange(6) % 2 == 0
    same(lambda envs: envs.reset(seed=[1, 2, None, 4, 5, 6], options={"reset_mask": mask}))
    same(lambda envs: envs.reset())
    same(lambda envs: envs.reset(options={"level": 9}))


def test_uncopied_ram_is_a_read_only_view_that_outlives_its_environment():
    envs = SixtyVectorEnv("maze", 3, copy=False, frame_skip=1)
    ram, _ = envs.reset(seed=60)
    twin = pickle.loads(pickle.dumps(envs))
    envs.step([0, 1, 2])
    twin.step([0, 1, 2])
    twins_ram = twin.step([0, 1, 2])[0]
    with pytest.raises(ValueError, match="read-only"):
        ram[0, 0] = 9
    del envs, twin
    # RAM starts with the count of frames.
    assert ram[:, 0].tolist() == [1, 1, 1]
    assert twins_ram[:, 0].tolist() == [2, 2, 2]


def test_uncopied_pictures_are_still_new_arrays():
    envs = SixtyVectorEnv("maze", 2, copy=False, observation="rgb")
    first, second = envs.reset()[0], envs.step([0, 0])[0]
    assert np.array_equal(second[1], envs.console(1).picture())
    assert not np.shares_memory(first, second)


def rollout(env):
    env.action_space.seed(60)
    steps = []
    for _ in range(60):
        steps.append(env.step(env.action_space.sample()))
        if isinstance(env, gym.Env) and any(steps[-1][2:4]):
            env.reset()
    return steps


@pytest.mark.parametrize("method", ["spawn", "fork"])
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_environments_go_on_in_a_process_pool(method):
    envs = [gym.make(PLATFORMER, **VARIED), gym.make_vec(PLATFORMER, 3, threads=2, **VARIED)]
    for env in envs:
        env.reset(seed=1)
        rollout(env)
    with ProcessPoolExecutor(1, get_context(method)) as pool:
        assert data_equivalence(list(pool.map(rollout, envs)), list(map(rollout, envs)), exact=True)


@pytest.mark.parametrize("duplicate", [copy.copy, copy.deepcopy])
def test_a_copy_is_independent_and_outlives_a_close(duplicate):
    for env in SixtyEnv("maze", sticky=0.5), SixtyVectorEnv("maze", 3, threads=2, sticky=0.5):
        env.reset()
        twin = duplicate(env)
        wanted = rollout(env)
        env.close()
        assert data_equivalence(rollout(twin), wanted, exact=True)
        assert data_equivalence(rollout(twin), rollout(env), exact=True)


def test_unseeded_environments_differ():
    levels = [SixtyVectorEnv("platformer", 64, level=[1, 2]).reset()[1]["level"] for _ in range(2)]
    assert not np.array_equal(*levels)


def test_rendering_shows_the_episodes_console():
    env = SixtyEnv("maze", render_mode="rgb_array")
    envs = SixtyVectorEnv("maze", 2, render_mode="rgb_array")
    for each in env, envs:
        each.reset(seed=1)
        rollout(each)
    assert np.array_equal(env.render(), env.console().picture())
    assert np.array_equal(envs.render()[1], envs.console(1).picture())


def test_misuse_is_refused():
    env = pickle.loads(pickle.dumps(SixtyEnv(CORRIDOR)))
    envs = SixtyVectorEnv(CORRIDOR, 2, autoreset_mode=AutoresetMode.DISABLED)
    mask = np.array([True, False])
    for call in lambda: env.step(0), env.console, lambda: envs.reset(options={"reset_mask": mask}):
        with pytest.raises(gym.error.ResetNeeded, match="has not started"):
            call()
    for each, down in (env, 2), (envs, [0, 2]):
        each.reset()
        each.step(down)
        with pytest.raises(gym.error.ResetNeeded, match="has ended"):
            each.step(down)
    with pytest.raises(TypeError, match="action"):
        env.step(1.0)
    for call in (
        lambda: env.reset(options={"levle": 1}),
        lambda: env.reset(options={"level": 3}),
        lambda: envs.reset(options={"reset_mask": [1, 0]}),
        lambda: envs.console(2),
        lambda: SixtyEnv("maze", render_mode="ansi"),
    ):
        with pytest.raises(sixty.InputError):
            call()


def test_the_manuals_examples_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    blocks = (SOURCE / "docs/python.md").read_text().split("```python\n")[1:]
    assert blocks
    for block in blocks:
        python(block.partition("```")[0])
