"""The consoles behind both environments. It needs NumPy, but not Gymnasium."""

from __future__ import annotations

import operator
import secrets
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple, SupportsIndex, TypedDict

import numpy as np
from numpy.typing import ArrayLike, NDArray

from sixty import _native
from sixty._cart import Cart, StrPath
from sixty._console import PICTURE_SHAPE, RGB_SHAPE, Button, Console, wrap_session
from sixty._errors import InputError

INFO_NAMES = (*_native.FACT_NAMES, "won")
_SHAPES = {"ram": (2048,), "pixels": PICTURE_SHAPE, "rgb": RGB_SHAPE}


class Options(TypedDict, total=False):
    """The keyword arguments that both environments take. `Batch` has their defaults."""

    level: int | Iterable[int]
    jump: str | None
    observation: str | Iterable[str]
    actions: Iterable[int] | None
    frame_skip: int
    sticky: float
    max_episode_steps: int | None
    cpu: str
    allow_outside: bool


class Results(NamedTuple):
    """What a step or a reset gives. Each array has an entry for each console."""

    observations: NDArray[Any]
    rewards: NDArray[np.float64]
    terminated: NDArray[np.bool_]
    truncated: NDArray[np.bool_]
    info: dict[str, NDArray[Any]]


class Batch:
    """Episodes of one game on many consoles. Its pickle holds each one as it stands."""

    def __init__(
        self,
        cart: StrPath,
        num_envs: int,
        autoreset: bool,
        threads: int | None,
        copy: bool = True,
        /,
        *,
        level: int | Iterable[int] = 1,
        jump: str | None = None,
        observation: str | Iterable[str] = "ram",
        actions: Iterable[int] | None = None,
        frame_skip: int = 4,
        sticky: float = 0.0,
        max_episode_steps: int | None = None,
        cpu: str = "auto",
        allow_outside: bool = False,
    ) -> None:
        self._cart = Cart.open(cart, cpu, allow_outside)
        self._observation = (
            observation if isinstance(observation, str) else self._expand(observation)
        )
        self._options: dict[str, object] = {
            "num_envs": num_envs,
            "autoreset": autoreset,
            "threads": threads,
            "shares_ram": not copy and self._observation == "ram",
            "levels": _levels(level),
            "jump": jump,
            "actions": [] if actions is None else _listed(actions, "actions"),
            "frame_skip": frame_skip,
            "sticky": sticky,
            "max_episode_steps": max_episode_steps,
        }
        self._make_consoles()
        self.size = operator.index(num_envs)
        self.frame_skip = operator.index(frame_skip)
        self.actions = tuple(Button(bits) for bits in self._native.actions())
        self.fields = () if isinstance(self._observation, str) else tuple(self._observation)
        self._dtype = np.dtype(np.float32 if self.fields else np.uint8)
        self._shape = (len(self.fields),) if self.fields else _SHAPES[str(observation)]
        self.seed(secrets.randbits(64))

    def _make_consoles(self) -> None:
        self._native = _native.Batch(self._cart.native, self._observation, self._options)
        self._ram = np.asarray(memoryview(self._native)) if self._options["shares_ram"] else None

    def _expand(self, names: Iterable[str]) -> list[str]:
        """Replace each name such as "enemies[].x" with that of each slot."""
        expanded = []
        for name in _listed(names, "observation"):
            slots = self._cart.native.fields_matching(name) if isinstance(name, str) else []
            expanded += slots or [name]
        return expanded

    def bounds(self) -> tuple[NDArray[Any], NDArray[Any]]:
        """Return the least and the greatest observation of one console."""
        if self.fields:
            fields = [self._cart.fields[name] for name in self.fields]
            return (
                np.array([field.least for field in fields], self._dtype),
                np.array([field.most for field in fields], self._dtype),
            )
        most = 63 if self._observation == "pixels" else 255
        return np.zeros(self._shape, self._dtype), np.full(self._shape, most, self._dtype)

    def seed(
        self, seed: int | Sequence[int | None] | None, mask: NDArray[np.bool_] | None = None
    ) -> None:
        """Seed each console from a list, or with `seed` plus its index. None changes nothing."""
        if seed is None:
            return
        if not isinstance(seed, Iterable | SupportsIndex):
            raise TypeError(f"seed: must be a whole number, not {type(seed).__name__}")
        seeds = seed if isinstance(seed, Iterable) else range(seed, seed + self.size)
        if len(seeds) != self.size:
            raise InputError(f"seed: has {len(seeds)} entries, where it needs {self.size}")
        numbers = [None if entry is None else operator.index(entry) for entry in seeds]
        if any(number is not None and number < 0 for number in numbers):
            raise InputError("seed: cannot be negative")
        for index, number in enumerate(numbers):
            if number is not None and (mask is None or mask[index]):
                self._native.seed(index, number % 2**64)

    def reset(self, mask: NDArray[np.bool_] | None = None, level: int | None = None) -> Results:
        """Start a new episode on each console, or on those that the mask picks."""
        arrays = self._new_arrays()
        mask = np.ones(self.size, np.bool_) if mask is None else np.array(mask, np.bool_)
        return self._results(self._native.reset(mask, level, True, arrays), *arrays)

    def reset_in_place(self, mask: NDArray[np.bool_], results: Results) -> None:
        """Reset the consoles that the mask picks, and replace their observations and info."""
        arrays = self._new_arrays()
        fresh = self._results(self._native.reset(mask, None, False, arrays), *arrays)
        if self._ram is None:
            results.observations[mask] = fresh.observations[mask]
        for name, values in results.info.items():
            values[mask] = fresh.info[name][mask]

    def step(self, actions: ArrayLike) -> Results:
        """Play one action, which is an index into `self.actions`, on each console."""
        actions = np.asarray(actions)
        if actions.dtype.kind not in "iu":
            raise TypeError(f"actions: must be whole numbers, not {actions.dtype}")
        if actions.shape != (self.size,):
            raise InputError(f"actions: has shape {actions.shape}, where it needs ({self.size},)")
        arrays = self._new_arrays()
        block = self._native.step(np.ascontiguousarray(actions, np.int64), arrays)
        return self._results(block, *arrays)

    def _new_arrays(self) -> tuple[NDArray[np.float64], NDArray[np.bool_], NDArray[np.int64]]:
        return (
            np.empty(self.size, np.float64),
            np.empty((3, self.size), np.bool_),
            np.empty((len(_native.FACT_NAMES), self.size), np.int64),
        )

    def _results(
        self,
        block: _native.ObservationBlock,
        rewards: NDArray[np.float64],
        flags: NDArray[np.bool_],
        facts: NDArray[np.int64],
    ) -> Results:
        info = named_rows(_native.FACT_NAMES, facts)
        info["won"] = flags[2]
        observations = self._ram
        if observations is None:
            observations = np.ndarray((self.size, *self._shape), self._dtype, memoryview(block))
        return Results(observations, rewards, flags[0], flags[1], info)

    def console(self, index: SupportsIndex) -> Console:
        """Return a new Console that has played one console's episode so far."""
        return wrap_session(self._cart, self._native.session(index))

    def render(self, index: int) -> NDArray[np.uint8]:
        """Draw one console's picture as RGB."""
        picture = np.empty(RGB_SHAPE, np.uint8)
        self._native.render(index, picture)
        return picture

    def stop_threads(self) -> None:
        """End the worker threads, until a step needs them again."""
        self._native.stop_threads()

    def __getstate__(self) -> dict[str, Any]:
        return {**vars(self), "_native": self._native.pickled(), "_ram": None}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self._make_consoles()
        for index, (episode, pads) in enumerate(state["_native"]):
            self._native.restore(index, episode, pads)


def named_rows(names: Sequence[str], rows: NDArray[Any]) -> dict[str, NDArray[Any]]:
    """Give each row of the array a name."""
    # A loop over the array itself would end in an IndexError, which is slow to make.
    return {name: rows[index] for index, name in enumerate(names)}


def _listed(values: Iterable[Any], name: str) -> list[Any]:
    # A Button can be iterated too, which would make a list of the buttons that it joins.
    if isinstance(values, str | int) or not isinstance(values, Iterable):
        raise TypeError(f"{name}: must be a list, not {type(values).__name__}")
    if not (listed := list(values)):
        raise InputError(f"{name}: is an empty list. Give at least one entry")
    return listed


def _levels(level: int | Iterable[int]) -> list[Any]:
    if isinstance(level, Iterable) and not isinstance(level, str):
        return _listed(level, "level")
    return [level]
