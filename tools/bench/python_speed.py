"""Plays winning movies through the Python package, for python_speed.cpp to time.

The arguments are the game, a folder with a movie for each level, "console" or a kind of
observation, a count of consoles, the frames that each plays in a lap, and a count of laps. The
first lap starts at once, and each line of input starts another. The answer is the number of steps
in that lap.
"""

import copy
import sys
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from sixty import Button, Console

STAGGER_FRAMES = 2048


def read_pads(console: Console, folder: Path) -> dict[int, list[int]]:
    pads = {}
    for movie in folder.iterdir():
        console.load_movie(movie)
        pads[int(movie.stem)] = console.pads[:, 0].tolist()
    return pads


def console_laps(game: str, pads: dict[int, list[int]]) -> Iterator[int]:
    starts = [(Console(game, level=level), list(map(Button, pads[level]))) for level in pads]
    while True:
        for start, movie in starts:
            console = start.copy()
            for buttons in movie:
                console.step(buttons)
        yield sum(map(len, pads.values()))


def vector_laps(
    game: str, pads: dict[int, list[int]], kind: str, count: int, lap_frames: int, lap_count: int
) -> Iterator[int]:
    from sixty.vector import SixtyVectorEnv

    envs = SixtyVectorEnv(
        game,
        count,
        threads=1,
        copy=kind != "ram-in-place",
        level=list(pads),
        observation=kind.removesuffix("-in-place"),
        actions=range(256),
        frame_skip=1,
    )
    # The policy looks up each console's level and frame in the movies.
    longest = max(map(len, pads.values())) + 1
    policy = np.zeros((max(pads) + 1, longest), np.int64)
    for level, movie in pads.items():
        policy[level, : len(movie)] = movie

    # The consoles start at different times, so that a lap has a fair mix of frames and the
    # processor cannot predict one console's branches from its neighbour's.
    delays = np.random.default_rng(60).integers(STAGGER_FRAMES, size=count)
    _, info = envs.reset(seed=60)
    for step in range(STAGGER_FRAMES):
        if (mask := delays == step).any():
            fresh = envs.reset(options={"reset_mask": mask})[1]
            info = {name: np.where(mask, fresh[name], info[name]) for name in ("level", "frame")}
        info = envs.step(policy[info["level"], info["frame"]])[4]

    # A twin plays each lap first, to find the actions, so that only the environment is timed.
    twin = copy.deepcopy(envs)
    laps: list[list[NDArray[np.int64]]] = []
    for _ in range(lap_count):
        laps.append([])
        for _ in range(lap_frames):
            laps[-1].append(policy[info["level"], info["frame"]])
            _, _, terminated, _, info = twin.step(laps[-1][-1])
            assert np.array_equal(terminated, info["won"])
    del twin

    for lap in laps:
        for actions in lap:
            # The last observations are held during the next step, as in a training loop.
            _observations = envs.step(actions)[0]
        yield lap_frames * count


def main(game: str, folder: str, kind: str, count: str, lap_frames: str, lap_count: str) -> None:
    pads = read_pads(Console(game), Path(folder))
    if kind == "console":
        laps = console_laps(game, pads)
    else:
        laps = vector_laps(game, pads, kind, int(count), int(lap_frames), int(lap_count))
    print(next(laps), flush=True)
    for _ in sys.stdin:
        print(next(laps), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
