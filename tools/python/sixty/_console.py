"""One console, stepped a frame at a time."""

from __future__ import annotations

import enum
import operator
import os
import warnings
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Self, cast

from sixty import _native
from sixty._cart import Cart, Field, StrPath
from sixty._errors import InputError, InputWarning

# The methods that return arrays import NumPy themselves, so that the rest works without it.
if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

PICTURE_SHAPE = (240, 256)
RGB_SHAPE = (*PICTURE_SHAPE, 3)


class Button(enum.IntFlag):
    """The buttons of a pad. Join those that are held together with `|`."""

    NONE = 0
    A = 1
    B = 2
    SELECT = 4
    START = 8
    UP = 16
    DOWN = 32
    LEFT = 64
    RIGHT = 128


class State:
    """A moment of a run, with the input that led to it. It never changes, and can be pickled."""

    __slots__ = ("_saved",)

    def __init__(self, saved: _native.SavedSession) -> None:
        """Wrap a native state. To get a State, call `Console.save`."""
        self._saved = saved

    def __deepcopy__(self, memo: object) -> State:
        return self

    def __reduce__(self) -> tuple[Callable[..., State], tuple[object, ...]]:
        return _unpickle_state, self._saved.pickled()

    def __repr__(self) -> str:
        return f"<State at frame {self._saved.frames()}>"


def _unpickle_state(state: bytes, movie: bytes, frames: int) -> State:
    return State(_native.SavedSession(state, movie, frames))


@dataclass(frozen=True)
class Trap:
    """A place where a player gets stuck, and a console that is stuck there."""

    kind: str
    x: int
    y: int
    console: Console


@dataclass(frozen=True)
class Solution:
    """What the solver found. `console` is at the end of the win, or of the best attempt."""

    ending: str
    percent: int
    states: int
    console: Console
    traps: tuple[Trap, ...]
    traps_complete: bool

    @property
    def solved(self) -> bool:
        """Whether the goal was reached."""
        return self.ending == "won"


class Console:
    """A running game, and the input that it has been given.

    `cart` is a bundled game's name, a .cart file or a source folder. `level`, `jump`, `cpu` and
    `allow_outside` are the command line's options. With no level, the game starts at its title
    screen. Mixing sound costs far more than the rules do, so it happens only with `sound=True`.
    """

    def __init__(
        self,
        cart: StrPath,
        *,
        level: int | None = None,
        jump: str | None = None,
        sound: bool = False,
        cpu: str = "auto",
        allow_outside: bool = False,
    ) -> None:
        self._cart = Cart.open(cart, cpu, allow_outside)
        self._session = _native.Session(self._cart.native, level, jump, bool(sound))

    def step(self, buttons: int = 0, buttons2: int = 0, *, frames: int = 1) -> None:
        """Hold these buttons on pads 1 and 2 for a number of frames."""
        self._session.step(buttons, buttons2, frames)

    def press_reset(self) -> None:
        """Play one frame with the console's Reset button pressed."""
        self._session.press_reset()

    @property
    def title(self) -> str:
        """The cartridge's title."""
        return self._cart.native.title()

    @property
    def levels(self) -> range:
        """The numbers of the cartridge's levels."""
        return range(1, self._cart.native.levels() + 1)

    @property
    def frame(self) -> int:
        """The number of frames in this run."""
        return self._session.frames()

    @property
    def outcome(self) -> str:
        """How the run stands: "playing", "won" or "lost"."""
        return self.text("outcome")

    @property
    def fields(self) -> Mapping[str, Field]:
        """The game's RAM fields, by name."""
        return self._cart.fields

    def __contains__(self, name: object) -> bool:
        return name in self.fields

    def __getitem__(self, name: str) -> float:
        """Read a RAM field: a float if it is fixed-point, such as a position, and else an int."""
        return self._session.read(name)

    def __setitem__(self, name: str, value: float | str) -> None:
        """Write a number, or the name of an enum's value, to a RAM field."""
        self._session.write(name, value)

    def text(self, name: str) -> str:
        """Return a field as `sixty replay --trace` prints it, which for an enum is its name."""
        return self._session.read_text(name)

    @property
    def ram(self) -> NDArray[np.uint8]:
        """A read-only copy of the 2,048 bytes of RAM. Assign a changed copy to write them."""
        import numpy as np

        return np.frombuffer(self._session.ram(), np.uint8)

    @ram.setter
    def ram(self, ram: NDArray[np.uint8] | bytes | bytearray) -> None:
        self._session.write_ram(memoryview(cast("bytes", ram)).tobytes())

    @property
    def pads(self) -> NDArray[np.uint8]:
        """The buttons that were held on each frame of this run, with a column for each pad."""
        import numpy as np

        return np.frombuffer(self._session.pads(), np.uint8).reshape(-1, 2)

    def picture(self, *, rgb: bool = True) -> NDArray[np.uint8]:
        """Draw this frame, as 240 x 256 x 3 RGB or else as 240 x 256 colour numbers."""
        import numpy as np

        picture = np.empty(RGB_SHAPE if rgb else PICTURE_SHAPE, np.uint8)
        self._session.copy_picture(picture, bool(rgb))
        return picture

    def sound(self) -> NDArray[np.int16]:
        """Return the sound of the last step: 800 samples for each of its frames, at 48 kHz."""
        import numpy as np

        if not self._session.has_sound():
            raise InputError("sound: this console mixes none. Open it with sound=True")
        return np.frombuffer(self._session.sound(), np.int16).copy()

    def save(self) -> State:
        """Return the present state, which any console of this game can load."""
        return State(self._session.save())

    def load(self, state: State) -> None:
        """Go to a saved state. The run's input becomes the state's."""
        if not isinstance(state, State):
            raise TypeError(f"state: must be a State, not {type(state).__name__}")
        self._session.load(state._saved)

    def copy(self) -> Self:
        """Return an independent console at the same moment of the same run."""
        twin = type(self).__new__(type(self))
        vars(twin).update(vars(self), _session=self._session.copy())
        return twin

    def save_state(self, path: StrPath, *, force: bool = False) -> None:
        """Write a .state file, as the window does."""
        _protect(path, force)
        self._session.save_state(path)

    def load_state(self, path: StrPath) -> None:
        """Go to the state in a .state file."""
        replayed = self._session.load_state(path)
        self._follow_release()
        if replayed:
            text = f"{path}: is from another version of the game, so its input was replayed"
            warnings.warn(text, InputWarning, stacklevel=2)

    def save_movie(self, path: StrPath, *, force: bool = False) -> None:
        """Write this run, with its sync record, as FM2 or, if the name ends in .bk2, as BK2."""
        _protect(path, force)
        self._session.save_movie(path)

    def load_movie(
        self,
        path: StrPath,
        *,
        frames: int | None = None,
        level: int | None = None,
        jump: str | None = None,
        ignore_sync: bool = False,
    ) -> None:
        """Start again as the movie does, and play it all, or only that many frames."""
        replay = _native.Replay(self._session, path, level, jump, bool(ignore_sync))
        count = replay.frames() if frames is None else operator.index(frames)
        if not 0 <= count <= replay.frames():
            raise InputError(f"frames: is {count}, but {path} has {replay.frames()}")
        self._start(replay)
        replay.advance(count)

    def replay(
        self,
        path: StrPath,
        *,
        level: int | None = None,
        jump: str | None = None,
        ignore_sync: bool = False,
    ) -> Iterator[int]:
        """Start again as the movie does. The iterator plays a frame, and yields its number."""
        replay = _native.Replay(self._session, path, level, jump, bool(ignore_sync))
        self._start(replay)

        def play() -> Iterator[int]:
            for frame in range(1, replay.frames() + 1):
                replay.advance(1)
                yield frame

        return play()

    def _start(self, replay: _native.Replay) -> None:
        for text in replay.notices():
            warnings.warn(text, InputWarning, stacklevel=3)
        self._session = replay.session()
        self._follow_release()

    def _follow_release(self) -> None:
        # A movie or a state from an earlier release plays on that release's cartridge.
        if self._session.cart() is not self._cart.native:
            self._cart = Cart(self._session.cart(), self._cart.cpu)

    def solve(
        self,
        *,
        hold: int = 1,
        until: str | None = None,
        traps: bool = False,
        fastest: bool = False,
        seconds: float = 60,
        memory: int = 800,
        threads: int | None = None,
    ) -> Solution:
        """Search on from this frame, as `sixty solve --from` does. This console stays as it is."""
        cart = self._cart
        ending, percent, states, end, found, traps_complete = _native.solve(
            self._session, hold, threads, seconds, memory, until, bool(traps), bool(fastest)
        )
        return Solution(
            ending,
            percent,
            states,
            wrap_session(cart, end),
            tuple(Trap(kind, x, y, wrap_session(cart, stuck)) for kind, x, y, stuck in found),
            traps_complete,
        )

    def __copy__(self) -> Self:
        return self.copy()

    def __getstate__(self) -> dict[str, Any]:
        return {**vars(self), "_session": (self._session.has_sound(), self.save())}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        sound, saved = state["_session"]
        self._session = _native.Session(self._cart.native, None, None, sound)
        self.load(saved)

    def __repr__(self) -> str:
        return f"<Console {self.title!r} at frame {self.frame}>"


def wrap_session(cart: Cart, session: _native.Session) -> Console:
    """Make a Console of a native session."""
    console = Console.__new__(Console)
    console._cart = cart
    console._session = session
    return console


def _protect(path: StrPath, force: bool) -> None:
    if not force and os.path.isfile(os.fspath(path)):
        raise InputError(
            f"{path}: already exists. Give another name, or add force=True to replace it"
        )
