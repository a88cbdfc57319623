"""Loads the extension module, on a machine that may lack the libraries that it was built with.

An installed package carries a copy of each. The machine's own come first, because a process has
only one library of each name, and other packages may need a newer one than the copy.
"""

import ctypes
import importlib
from collections.abc import Callable
from pathlib import Path

_COPIES = Path(__file__).with_name("libraries")


def _load_with_copies(load: Callable[[], object], tried: set[Path]) -> None:
    try:
        load()
    except (ImportError, OSError) as error:
        # The dynamic linker's message starts with the name of the library that it could not find.
        copy = _COPIES / str(error).partition(":")[0]
        if copy in tried or copy.parent != _COPIES or not copy.is_file():
            raise
        tried.add(copy)
        _load_with_copies(lambda: ctypes.CDLL(str(copy)), tried)
        _load_with_copies(load, tried)


def load_extension() -> None:
    """Import `sixty._native`."""
    try:
        _load_with_copies(lambda: importlib.import_module("sixty._native"), set())
    except ModuleNotFoundError as error:
        raise ImportError(
            f"{_COPIES.parent}: has not been built for this version of Python. Install it with "
            "pip, or configure the build with -DPython_EXECUTABLE=PATH"
        ) from error
