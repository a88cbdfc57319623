"""Paths, and the command line, which is the judge of the package."""

import os
import subprocess
import sys
from pathlib import Path

SOURCE = Path(__file__).parents[3]
GOLDEN = SOURCE / "tests/golden"
RELEASED = SOURCE / "tests/released/1.0.0"
CORRIDOR = SOURCE / "tests/games/corridor"
FAULTY = SOURCE / "tests/games/faulty"
LEVEL_1 = GOLDEN / "platformer/level-1/movie.fm2"
EXECUTABLE = os.environ.get("SIXTY", SOURCE / "build/sixty")


def command(*arguments, status=0):
    """Run `sixty`, and return its output, or its message if it should fail."""
    run = subprocess.run([EXECUTABLE, *map(str, arguments)], capture_output=True, text=True)
    assert run.returncode == status, run.stderr
    return run.stdout if status == 0 else run.stderr.splitlines()[0].removeprefix("sixty: ")


def python(script):
    """Run a script in a new interpreter, where a crash or a hang cannot end the tests."""
    run = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, timeout=200
    )
    assert run.returncode == 0, run.stderr
    return run.stdout
