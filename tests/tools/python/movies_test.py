import json
import pickle

import pytest

from sixty import Button, Console, DesyncError, InputError, InputWarning
from support import CORRIDOR, LEVEL_1, RELEASED, command, python


def verdict_on(console, cart, path):
    console.save_movie(path)
    verdict = json.loads(command("replay", cart, path, "--json"))
    assert (verdict["frames"], verdict["unchecked_frames"]) == (console.frame, 0)
    return verdict


@pytest.mark.parametrize("name", ["a.fm2", "a.bk2"])
def test_a_run_with_loads_and_a_reset_saves_as_a_movie(tmp_path, name):
    console = Console("platformer", level=2)
    console.step(Button.RIGHT, frames=50)
    state = console.save()
    console["lives"] = 1
    console.step(Button.LEFT, frames=70)
    console.load(state)
    console.press_reset()
    console.step(Button.RIGHT | Button.A, Button.B, frames=9)
    verdict_on(console, "platformer", tmp_path / name)
    trace = command("replay", "platformer", tmp_path / name, "--trace", "hero.x")
    assert trace.splitlines()[-1] == f"60,{console.text('hero.x')}"


def test_a_poked_run_is_refused(tmp_path):
    console = Console("platformer", level=1)
    console["lives"] = 9
    console.step(frames=5)
    for refused in (lambda: console.save_movie(tmp_path / "a.fm2"), console.solve):
        with pytest.raises(InputError, match="RAM was written"):
            refused()
    assert not list(tmp_path.iterdir())


def test_a_file_is_replaced_only_by_force(tmp_path):
    path = tmp_path / "a.fm2"
    path.write_text("precious")
    console = Console("maze")
    for save in (console.save_movie, console.save_state):
        with pytest.raises(InputError, match="already exists"):
            save(path)
    assert path.read_text() == "precious"
    console.save_movie(path, force=True)
    assert path.read_text().startswith("version 3")


def test_a_run_of_over_a_day_plays_on_but_is_no_movie(tmp_path):
    console = Console("sumo")
    console.step(frames=24 * 60 * 60 * 60)
    console.step()
    assert pickle.loads(pickle.dumps(console)).frame == 5_184_001
    with pytest.raises(InputError, match="past a movie's limit"):
        console.save_movie(tmp_path / "a.fm2")


def test_a_movie_can_be_continued_and_keeps_its_notes(tmp_path):
    (tmp_path / "a.fm2").write_text(LEVEL_1.read_text().replace("\n", "\ncomment A note\n", 1))
    console = Console("platformer", level=7)
    console.load_movie(tmp_path / "a.fm2", frames=100)
    console.step(Button.LEFT, frames=5)
    assert verdict_on(console, "platformer", tmp_path / "b.fm2")["frames"] == 105
    assert "comment A note\n" in (tmp_path / "b.fm2").read_text()


def test_a_desync_stops_on_the_frame_that_the_command_line_names():
    console = Console("platformer")
    with pytest.warns(InputWarning, match="another start"), pytest.raises(DesyncError) as raised:
        console.load_movie(LEVEL_1, level=2)
    assert str(raised.value) == f"{LEVEL_1}: desync at frame 1: RAM differs from the recording"
    assert console.frame == 1
    with pytest.warns(InputWarning):
        console.load_movie(LEVEL_1, level=2, ignore_sync=True)
    assert console.frame == 2214


def test_a_damaged_movie_has_the_command_lines_message(tmp_path):
    (tmp_path / "a.fm2").write_text("version 3\n|0|nonsense\n|0|........|||\n")
    for path in (tmp_path / "a.fm2", tmp_path / "missing.fm2"):
        with pytest.raises(InputError) as raised:
            Console("maze").load_movie(path)
        assert str(raised.value) == command("replay", "maze", path, status=2)


def test_a_movie_of_an_earlier_release_plays_on_its_cartridge(tmp_path):
    console = Console("platformer")
    console.load_movie(RELEASED / "platformer/movie.fm2", frames=600)
    assert "hero.stance" not in console
    verdict_on(pickle.loads(pickle.dumps(console)), "platformer", tmp_path / "a.fm2")
    console.load_movie(LEVEL_1)
    assert "hero.stance" in console


def test_the_solver_wins_from_where_the_console_is(tmp_path):
    console = Console("platformer", level=1)
    console.load_movie(LEVEL_1, frames=1900)
    solution = console.solve(hold=8, seconds=3600)
    assert (solution.solved, solution.percent, console.frame) == (True, 100, 1900)
    assert solution.console.pads[:1900].tolist() == console.pads.tolist()
    assert verdict_on(solution.console, "platformer", tmp_path / "a.fm2")["outcome"] == "won"


def test_the_solver_takes_goals_and_finds_traps():
    console = Console(CORRIDOR, level=1)
    assert console.solve(until="x >= 10", seconds=3600).console["x"] == 10
    solution = console.solve(traps=True, seconds=3600)
    assert solution.traps_complete
    assert {(trap.kind, trap.y, trap.console["stuck"]) for trap in solution.traps} == {
        ("stuck", 100, 1)
    }
    console.step(Button.UP)
    solution = console.solve(seconds=3600)
    assert (solution.solved, solution.ending) == (False, "out_of_states")


@pytest.mark.parametrize(
    ("name", "value"),
    [("hold", 0), ("threads", 257), ("seconds", -1), ("memory", 1), ("until", "scor > 1")],
)
def test_a_bad_solver_option_has_the_command_lines_message(name, value):
    with pytest.raises(InputError) as raised:
        Console("maze", level=1).solve(**{name: value})
    assert str(raised.value) in command("solve", "maze", f"--{name}={value}", status=2)


@pytest.mark.parametrize("call", ["solve(fastest=True, seconds=3600)", "step(frames=5_000_000)"])
def test_ctrl_c_interrupts_a_long_call(call):
    # The timer counts processor time, so it goes off during the call however busy the machine is.
    assert "interrupted" in python(
        "import signal, sixty\n"
        "console = sixty.Console('maze', level=1, cpu='interpreter')\n"
        "signal.signal(signal.SIGVTALRM, signal.default_int_handler)\n"
        "try:\n"
        "    signal.setitimer(signal.ITIMER_VIRTUAL, 0.1)\n"
        f"    console.{call}\n"
        "except KeyboardInterrupt:\n"
        "    assert console.frame < 5_000_000\n"
        "    console.step()\n"
        "    print('interrupted')"
    )
