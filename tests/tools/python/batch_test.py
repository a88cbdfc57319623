"""The consoles behind the environments. These tests need no Gymnasium."""

import pickle
import sys
import threading

import numpy as np
import pytest

from sixty import Button, Console, FaultError, FieldError, InputError
from sixty._batch import Batch
from support import CORRIDOR, FAULTY, LEVEL_1, command, python

RIGHT, LEFT, DOWN = 0, 1, 2  # The corridor's actions.


def started(cart, size=1, threads=1, seed=60, **options):
    batch = Batch(cart, size, True, threads, **options)
    batch.seed(seed)
    batch.reset()
    return batch


def play(batch, steps, seed=1):
    """Return everything that random play gives, as bytes."""
    random = np.random.default_rng(seed)
    record = []
    for _ in range(steps):
        *arrays, info = batch.step(random.integers(len(batch.actions), size=batch.size))
        record += [array.tobytes() for array in (*arrays, *info.values())]
    return record


def test_only_new_ground_and_the_ending_are_rewarded():
    batch = started(CORRIDOR, frame_skip=5)
    actions = [RIGHT, RIGHT, LEFT, *[RIGHT] * 6, DOWN, DOWN]
    steps = [batch.step([action]) for action in actions]
    # The last step to the goal has two frames, and the step after an ending only starts again.
    pixels = [5, 5, 0, 0, 5, 5, 5, 5, 2 + 10 * 16, 0, -1 * 16]
    assert [step.rewards[0] * 16 for step in steps] == pixels
    assert [step.info["frame"][0] for step in steps] == [5, 10, 15, 20, 25, 30, 35, 40, 42, 0, 1]
    assert np.flatnonzero([step.terminated for step in steps]).tolist() == [8, 10]
    assert np.flatnonzero([step.info["won"] for step in steps]).tolist() == [8]
    assert (steps[1].info["x"], steps[1].info["distance"]) == (10, 22)


def test_an_episode_is_truncated_at_its_limit():
    batch = started(CORRIDOR, max_episode_steps=3)
    assert [batch.step([LEFT]).truncated[0] for _ in range(8)] == [0, 0, 1, 0] * 2


def test_sticky_actions_and_levels_have_their_odds():
    size = 4000
    batch = started(CORRIDOR, size, level=[1, 2, 2, 2], sticky=0.25, frame_skip=2)
    info = batch.step(np.full(size, RIGHT)).info
    # The player moves once the old buttons let go, so x is 0, 1 or 2. Each bound is 4 deviations.
    assert np.bincount(info["x"]) / size == pytest.approx([1 / 16, 3 / 16, 3 / 4], abs=0.028)
    assert np.mean(info["level"] == 1) == pytest.approx(1 / 4, abs=0.028)
    assert np.array_equal(info["distance"], 32 * info["level"] - info["x"])


def test_each_kind_of_observation_is_what_a_console_shows(tmp_path):
    console = Console("platformer")
    console.load_movie(LEVEL_1, frames=400)
    slots = [f"enemies[{slot}].x" for slot in range(10)]
    expected = [
        ("ram", console.ram),
        ("pixels", console.picture(rgb=False)),
        ("rgb", console.picture()),
        (["hero.vx", "enemies[].x"], [console[name] for name in ["hero.vx", *slots]]),
    ]
    for observation, wanted in expected:
        batch = started("platformer", 2, observation=observation, actions=range(256), frame_skip=1)
        for buttons in console.pads[:, 0]:
            results = batch.step([0, buttons])
        assert np.array_equal(results.observations[1], wanted)
        assert not np.array_equal(results.observations[0], wanted)
    batch.console(1).save_movie(tmp_path / "a.fm2")
    assert command("replay", "platformer", tmp_path / "a.fm2").startswith("400 frames, playing")


@pytest.mark.parametrize(("observation", "size"), [("ram", 2100), ("pixels", 70)])
def test_a_large_batch_on_two_threads_observes_the_same(observation, size):
    actions = np.arange(size) % 4
    large = started("maze", size, threads=2, observation=observation, frame_skip=20)
    small = started("maze", 4, observation=observation, frame_skip=20)
    wanted = small.step(actions[:4]).observations[actions]
    assert np.array_equal(large.step(actions).observations, wanted)


def test_arrays_that_are_kept_never_change():
    batch = started("maze", 3)
    kept = [batch.step([0, 1, 2]).observations[1, :4] for _ in range(5)]
    assert [row.view("<u4")[0] for row in kept] == [4, 8, 12, 16, 20]


def test_results_depend_on_the_seed_and_not_on_threads_or_the_cpu():
    options = {"level": [1, 2, 3], "sticky": 0.25, "max_episode_steps": 20}
    wanted = play(started("platformer", 37, **options), 50)
    assert play(started("platformer", 37, threads=5, **options), 50) == wanted
    assert play(started("platformer", 37, cpu="interpreter", **options), 50) == wanted
    assert play(started("platformer", 37, seed=61, **options), 50) != wanted


def test_a_pickle_goes_on_from_the_middle_of_its_episodes():
    batch = started("platformer", 5, level=[1, 2], sticky=0.5, max_episode_steps=15)
    batch.reset(np.arange(5) == 2, level=9)
    play(batch, 10)
    twin = pickle.loads(pickle.dumps(batch))
    assert np.array_equal(twin.console(2).ram, batch.console(2).ram)
    assert play(twin, 40) == play(batch, 40)


def test_a_fault_on_a_worker_is_raised_and_a_reset_recovers():
    batch = started(FAULTY, 8, threads=4)
    with pytest.raises(FaultError, match="faulty"):
        batch.step([0] * 7 + [1])
    assert batch.console(7).pads[:, 0].tolist() == [1]
    batch.reset()
    assert batch.step([0] * 8).info["frame"].tolist() == [4] * 8


def test_python_runs_during_a_step_but_cannot_touch_the_batch():
    batch = started("maze", 2, frame_skip=600, cpu="interpreter")
    done = threading.Event()
    stepper = threading.Thread(target=lambda: [play(batch, 1) for _ in iter(done.is_set, True)])
    interval = sys.getswitchinterval()
    sys.setswitchinterval(0.0001)
    stepper.start()
    try:
        with pytest.raises(RuntimeError, match="in use by another thread"):
            while stepper.is_alive():
                batch.stop_threads()
    finally:
        done.set()
        stepper.join()
        sys.setswitchinterval(interval)


def test_a_forked_child_can_step_or_drop_a_batch_that_has_threads():
    python(
        "import os, warnings; from sixty._batch import Batch\n"
        "warnings.simplefilter('ignore')\n"
        "used, dropped = (Batch('maze', 8, True, 4) for _ in range(2))\n"
        "used.reset(), dropped.reset()\n"
        "child = os.fork()\n"
        "assert used.step([0] * 8).info['frame'].tolist() == [4] * 8\n"
        "del dropped\n"
        "assert child == 0 or os.waitpid(child, 0)[1] == 0"
    )


def test_python_can_exit_while_a_daemon_thread_steps():
    python(
        "import threading, time; from sixty._batch import Batch\n"
        "batch, stepping = Batch('maze', 8, True, 2), threading.Event()\n"
        "def work(batch=batch):\n"
        "    batch.reset()\n"
        "    while True:\n"
        "        batch.step([0] * 8), stepping.set()\n"
        "threading.Thread(target=work, daemon=True).start()\n"
        "stepping.wait()"
    )


@pytest.mark.parametrize(
    ("options", "error", "message"),
    [
        ({"level": []}, InputError, "level: is an empty list"),
        ({"level": [1, 99]}, InputError, "there is no level 99"),
        ({"level": None}, TypeError, "level"),
        ({"level": "1"}, TypeError, "level"),
        ({"observation": "pixel"}, InputError, 'Did you mean "pixels"'),
        ({"observation": ["scor"]}, FieldError, 'Did you mean "score"'),
        ({"observation": ["none[].x"]}, FieldError, "there is no RAM field"),
        ({"observation": [1]}, TypeError, "must be a string"),
        ({"observation": None}, TypeError, "observation"),
        ({"actions": [256]}, InputError, "from 0 to 255"),
        ({"actions": Button.A | Button.B}, TypeError, "must be a list"),
        ({"frame_skip": 0}, InputError, "frame_skip"),
        ({"sticky": float("nan")}, InputError, "sticky"),
        ({"max_episode_steps": 0}, InputError, "max_episode_steps"),
        ({"size": 10**9}, InputError, "num_envs"),
        ({"size": 6000, "observation": "rgb"}, InputError, "at most 5825"),
        ({"threads": 0}, InputError, "threads"),
        ({"seed": -1}, InputError, "negative"),
        ({"seed": [1, 2]}, InputError, "has 2 entries"),
        ({"seed": 1.5}, TypeError, "seed"),
    ],
)
def test_a_bad_option_is_named(options, error, message):
    with pytest.raises(error, match=message):
        started("maze", **options)


@pytest.mark.parametrize(
    ("actions", "error"),
    [
        ([0, 4], InputError),
        ([0, -1], InputError),
        ([0], InputError),
        ([[0, 0]], InputError),
        ([0.0, 1.0], TypeError),
        (None, TypeError),
    ],
)
def test_bad_actions_step_no_console(actions, error):
    batch = started(CORRIDOR, 2)
    with pytest.raises(error, match="action"):
        batch.step(actions)
    assert batch.step(np.zeros(4, np.uint8)[::2]).info["frame"].tolist() == [4, 4]
