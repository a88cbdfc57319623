"""Plays a winning movie through the Python package, for python_speed.cpp to time.

The arguments are the game, the movie, "console" or a kind of observation, and a count of consoles.
Each line of input starts a lap, and the answer is the number of steps in that lap.
"""

import itertools
import sys
from collections.abc import Iterator

from sixty import Button, Console


def console_laps(console: Console, movie: str) -> Iterator[int]:
    console.load_movie(movie)
    pads = [Button(bits) for bits in console.pads[:, 0].tolist()]
    console.load_movie(movie, frames=0)
    start = console.save()
    while True:
        for _ in range(20):
            console.load(start)
            for buttons in pads:
                console.step(buttons)
        yield 20 * len(pads)


def vector_laps(game: str, movie: str, observation: str, count: int) -> Iterator[int]:
    import numpy as np

    from sixty.vector import SixtyVectorEnv

    console = Console(game)
    console.load_movie(movie)
    envs = SixtyVectorEnv(
        game,
        count,
        threads=1,
        level=int(console["start_level"]),
        observation=observation,
        actions=range(256),
        frame_skip=1,
    )
    # Each console plays the movie over and over, with one more step for the reset. They are spread
    # evenly over it in a random order, so a lap has the same mix of frames as the whole movie, and
    # the processor cannot predict one console's branches from its neighbour's.
    pads = np.append(console.pads[:, 0], 0).astype(np.int64)
    delays = np.random.default_rng(60).permutation(count) * len(pads) // count
    rows = [pads[(step - delays) % len(pads)] for step in range(len(pads))]
    envs.reset(seed=60)
    for step, actions in enumerate(rows):
        if (delays == step).any():
            envs.reset(options={"reset_mask": delays == step})
        envs.step(actions)

    steps = max(32, len(pads) // count)
    endless_rows = itertools.cycle(rows)
    while True:
        for actions in itertools.islice(endless_rows, steps):
            # The last results are held, as a training loop would hold them.
            _, _, terminated, _, info = results = envs.step(actions)
        assert np.array_equal(terminated, info["won"]), results
        yield steps * count


def main(game: str, movie: str, kind: str, count: str) -> None:
    if kind == "console":
        laps = console_laps(Console(game), movie)
    else:
        laps = vector_laps(game, movie, kind, int(count))
    print(next(laps), flush=True)
    for _ in sys.stdin:
        print(next(laps), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
