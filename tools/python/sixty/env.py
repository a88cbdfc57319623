"""A Gymnasium environment for any cartridge."""

from __future__ import annotations

import copy
import operator
import warnings
from typing import Any, Self, SupportsIndex, Unpack

import gymnasium
import numpy as np
from gymnasium.spaces import Box, Discrete
from numpy.typing import NDArray

from sixty._batch import Batch, Options, Results
from sixty._cart import StrPath, bundled_games
from sixty._console import Console
from sixty._errors import InputError

__all__ = ["SixtyEnv", "register_bundled_games"]

_FRAMES_PER_SECOND = 60
# With the default frame skip, this is half an hour of play.
_REGISTERED_EPISODE_STEPS = 27_000


class SixtyEnv(gymnasium.Env[NDArray[Any], SupportsIndex]):
    """One console. An episode is one life on one level, and an action holds some buttons.

    docs/python.md lists the options. `actions` gives the buttons of each action, and `fields` the
    name of each value in an observation of RAM fields.
    """

    metadata = {"render_modes": ["rgb_array"], "render_fps": 15}  # noqa: RUF012

    def __init__(
        self, cart: StrPath, *, render_mode: str | None = None, **options: Unpack[Options]
    ) -> None:
        self._batch = Batch(cart, 1, False, 1, **options)
        self.actions = self._batch.actions
        self.fields = self._batch.fields
        self.observation_space, self.action_space = spaces_of(self._batch)
        self.metadata = metadata_of(self._batch, render_mode)
        self.render_mode = render_mode

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[NDArray[Any], dict[str, Any]]:
        """Start an episode. `options={"level": 3}` chooses its level."""
        level = reset_options(options, ["level"]).get("level")
        self._batch.seed(seed)
        super().reset(seed=None if seed is None else operator.index(seed))
        results = self._batch.reset(level=level)
        return results.observations[0], _first_info(results)

    def step(self, action: SupportsIndex) -> tuple[NDArray[Any], float, bool, bool, dict[str, Any]]:
        """Hold an action's buttons for `frame_skip` frames, or until the episode ends."""
        try:
            index = operator.index(action)
        except TypeError:
            kind = type(action).__name__
            raise TypeError(f"action: must be a whole number, not {kind}") from None
        results = self._batch.step((index,))
        return (
            results.observations[0],
            results.rewards.item(),
            results.terminated.item(),
            results.truncated.item(),
            _first_info(results),
        )

    def render(self) -> NDArray[np.uint8] | None:  # type: ignore[override]
        """Return the picture as RGB, if there is a render mode."""
        return self._batch.render(0) if self.render_mode else None

    def console(self) -> Console:
        """Return a new Console that has played this episode so far, to inspect or to save."""
        return self._batch.console(0)

    def __copy__(self) -> Self:
        # A shallow copy would step the same console.
        return copy.deepcopy(self)


def register_bundled_games() -> None:
    """Register an id such as "Sixty/Platformer-v0" for each game. `import sixty` calls this."""
    # pip rules out an old Gymnasium, but a build folder may meet one, and Console must still work.
    if not hasattr(gymnasium.vector, "AutoresetMode"):
        warnings.warn("Sixty's environments need Gymnasium 1.2 or later", stacklevel=2)
        return
    for game in bundled_games():
        gymnasium.register(
            f"Sixty/{game.title()}-v0",
            entry_point="sixty.env:SixtyEnv",
            vector_entry_point="sixty.vector:SixtyVectorEnv",
            max_episode_steps=_REGISTERED_EPISODE_STEPS,
            kwargs={"cart": game},
        )


def spaces_of(batch: Batch) -> tuple[Box, Discrete[Any]]:
    """Return one console's observation space and action space."""
    least, most = batch.bounds()
    return Box(least, most, dtype=least.dtype.type), Discrete(len(batch.actions))


def metadata_of(batch: Batch, render_mode: str | None) -> dict[str, Any]:
    """Check the render mode, and return the metadata for this frame skip."""
    if render_mode is not None and render_mode not in SixtyEnv.metadata["render_modes"]:
        raise InputError(f'render_mode: there is no mode "{render_mode}". Use "rgb_array"')
    return {**SixtyEnv.metadata, "render_fps": _FRAMES_PER_SECOND / batch.frame_skip}


def reset_options(options: dict[str, Any] | None, known: list[str]) -> dict[str, Any]:
    """Return the options of a reset, unless one is unknown."""
    for name in options or {}:
        if name not in known:
            raise InputError(f'reset: there is no option "{name}". Use one of: {", ".join(known)}')
    return options or {}


def _first_info(results: Results) -> dict[str, Any]:
    return {name: values.item() for name, values in results.info.items()}
