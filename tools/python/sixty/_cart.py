"""Opens games, and carries them between processes."""

from __future__ import annotations

import os
import warnings
from collections.abc import Callable, Mapping
from functools import cached_property
from pathlib import Path
from types import MappingProxyType
from typing import NamedTuple

from sixty import _native
from sixty._errors import InputWarning

StrPath = str | os.PathLike[str]

_BUNDLED_FOLDER = Path(__file__).absolute().with_name("roms")


class Field(NamedTuple):
    """One number in RAM, as `sixty ram` describes it."""

    name: str
    offset: int
    type: str
    least: float
    most: float
    labels: tuple[str, ...]
    meaning: str


def bundled_games() -> list[str]:
    """Return the names of the games that come with Sixty."""
    return _native.Opener(_BUNDLED_FOLDER, "auto", False).bundled_names()


class Cart:
    """An open game. Its pickle holds the whole cartridge, unless the game is bundled."""

    def __init__(self, native: _native.Cart, cpu: str) -> None:
        self.native = native
        self.cpu = cpu

    @classmethod
    def open(cls, cart: StrPath, cpu: str, allow_outside: bool) -> Cart:
        """Open a CART, and pass on the packer's warnings."""
        opener = _native.Opener(_BUNDLED_FOLDER, cpu, bool(allow_outside))
        # Path drops the "./" that tells a folder from the bundled game of the same name.
        if isinstance(cart, os.PathLike) and os.fspath(cart) in opener.bundled_names():
            cart = f"./{os.fspath(cart)}"
        try:
            return cls(opener.open(cart), cpu)
        finally:
            for text in opener.warnings():
                warnings.warn(text, InputWarning, stacklevel=3)

    @cached_property
    def fields(self) -> Mapping[str, Field]:
        """The game's RAM fields, in the order of their addresses."""
        return MappingProxyType({row[0]: Field(*row) for row in self.native.fields()})

    def __deepcopy__(self, memo: object) -> Cart:
        return self

    def __reduce__(self) -> tuple[Callable[..., Cart], tuple[object, ...]]:
        native = self.native
        contents = native.rules_hash() if native.is_bundled() else native.image()
        return _unpickle_cart, (native.name(), contents, self.cpu)


def _unpickle_cart(name: bytes, contents: int | bytes, cpu: str) -> Cart:
    opener = _native.Opener(_BUNDLED_FOLDER, cpu, False)
    if isinstance(contents, int):
        return Cart(opener.open_bundled(name, contents), cpu)
    return Cart(opener.open_image(name, contents), cpu)
