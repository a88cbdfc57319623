"""The package's exceptions. Their messages are the command line's."""


class Error(Exception):
    """The base of Sixty's own exceptions."""


class InputError(Error, ValueError):
    """A file or an argument is bad. The command line would exit with status 2."""


class FieldError(InputError, KeyError):
    """The game has no RAM field of that name."""

    # KeyError would put the message in quotes.
    __str__ = Exception.__str__


class FaultError(Error, RuntimeError):
    """The game's program broke one of the console's rules."""


class DesyncError(Error, RuntimeError):
    """RAM differs from a movie's sync record."""


class InputWarning(UserWarning):
    """A file opened, but the command line would have said something about it."""
