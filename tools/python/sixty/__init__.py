"""Drives the Sixty console from Python. docs/python.md is the manual.

`Console` needs NumPy only for its arrays. The environments are in `sixty.env` and `sixty.vector`,
and importing this package registers them with Gymnasium, if that is installed.
"""

import importlib.util

from sixty import _libraries

_libraries.load_extension()

from sixty._cart import Field, bundled_games
from sixty._console import Button, Console, Solution, State, Trap
from sixty._errors import DesyncError, Error, FaultError, FieldError, InputError, InputWarning
from sixty._native import VERSION

__version__ = VERSION
__all__ = [
    "Button",
    "Console",
    "DesyncError",
    "Error",
    "FaultError",
    "Field",
    "FieldError",
    "InputError",
    "InputWarning",
    "Solution",
    "State",
    "Trap",
    "bundled_games",
]

if importlib.util.find_spec("gymnasium"):
    from sixty.env import register_bundled_games

    register_bundled_games()
