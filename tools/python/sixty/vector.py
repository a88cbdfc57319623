"""A Gymnasium vector environment that steps all its consoles in one native call."""

from __future__ import annotations

from collections.abc import Sequence
from copy import deepcopy
from typing import Any, Self, SupportsIndex, Unpack

import numpy as np
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from sixty._batch import INFO_NAMES, Batch, Options, Results, named_rows
from sixty._cart import StrPath
from sixty._console import Console
from sixty._errors import InputError
from sixty.env import metadata_of, reset_options, spaces_of

__all__ = ["SixtyVectorEnv"]

_MASK_NAMES = [f"_{name}" for name in INFO_NAMES]


class SixtyVectorEnv(VectorEnv[NDArray[Any], ArrayLike, NDArray[Any]]):
    """Many consoles, stepped on threads and without the GIL.

    With the same options and seed, it gives what a SyncVectorEnv of SixtyEnv gives, on any number
    of threads. By default it uses each core that it has enough work for. With `copy=False`, RAM
    observations are a read-only view of the consoles, which the next step or reset changes.
    """

    def __init__(
        self,
        cart: StrPath,
        num_envs: int = 1,
        *,
        threads: int | None = None,
        copy: bool = True,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        render_mode: str | None = None,
        **options: Unpack[Options],
    ) -> None:
        self.autoreset_mode = AutoresetMode(autoreset_mode)
        resets_on_next_step = self.autoreset_mode == AutoresetMode.NEXT_STEP
        self._batch = Batch(cart, num_envs, resets_on_next_step, threads, copy, **options)
        self.num_envs = self._batch.size
        self._full_masks = np.ones((len(INFO_NAMES), self.num_envs), np.bool_)
        self.actions = self._batch.actions
        self.fields = self._batch.fields
        self.single_observation_space, self.single_action_space = spaces_of(self._batch)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self.metadata = metadata_of(self._batch, render_mode)
        self.metadata["autoreset_mode"] = self.autoreset_mode
        self.render_mode = render_mode

    def reset(
        self,
        *,
        seed: int | Sequence[int | None] | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[NDArray[Any], dict[str, Any]]:
        """Start new episodes. The options are "level" and Gymnasium's "reset_mask"."""
        options = reset_options(options, ["level", "reset_mask"])
        mask = np.asarray(options.get("reset_mask", np.ones(self.num_envs, np.bool_)))
        if mask.dtype != np.bool_ or mask.shape != (self.num_envs,):
            raise InputError(f"reset_mask: must be an array of {self.num_envs} booleans")
        self._batch.seed(seed, mask)
        super().reset(seed=seed if isinstance(seed, int) else None)
        results = self._batch.reset(mask, options.get("level"))
        return results.observations, _masked(results.info, mask)

    def step(
        self, actions: ArrayLike
    ) -> tuple[NDArray[Any], NDArray[Any], NDArray[Any], NDArray[Any], dict[str, Any]]:
        """Play one action on each console, and reset those that end as `autoreset_mode` says."""
        results = self._batch.step(actions)
        info: dict[str, Any] = results.info
        final: dict[str, Any] = {}
        if self.autoreset_mode is AutoresetMode.SAME_STEP:
            ended = results.terminated | results.truncated
            if ended.any():
                final = _final_info(results, ended)
                self._batch.reset_in_place(ended, results)
        info.update(final)
        info.update(named_rows(_MASK_NAMES, self._full_masks.copy()))
        return results.observations, results.rewards, results.terminated, results.truncated, info

    def render(self) -> tuple[NDArray[np.uint8], ...] | None:  # type: ignore[override]
        """Return each console's picture as RGB, if there is a render mode."""
        if not self.render_mode:
            return None
        return tuple(self._batch.render(index) for index in range(self.num_envs))

    def console(self, index: SupportsIndex) -> Console:
        """Return a new Console that has played one console's episode so far."""
        return self._batch.console(index)

    def close_extras(self, **kwargs: Any) -> None:
        """End the worker threads."""
        # Gymnasium also closes an environment whose constructor failed.
        if hasattr(self, "_batch"):
            self._batch.stop_threads()

    def __copy__(self) -> Self:
        # A shallow copy would step the same consoles.
        return deepcopy(self)


def _masked(info: dict[str, NDArray[Any]], mask: NDArray[np.bool_]) -> dict[str, Any]:
    """Lay out the values as Gymnasium does, with a mask beside each and zeros outside it."""
    masked = {name: values * mask for name, values in info.items()}
    return masked | {f"_{name}": mask.copy() for name in info}


def _final_info(results: Results, ended: NDArray[np.bool_]) -> dict[str, Any]:
    observations = np.full(len(ended), None, object)
    for index in np.flatnonzero(ended):
        observations[index] = results.observations[index].copy()
    return {
        "final_obs": observations,
        "_final_obs": ended.copy(),
        "final_info": _masked(results.info, ended),
        "_final_info": ended.copy(),
    }
