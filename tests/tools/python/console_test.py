import copy
import pickle
import re
import shutil
import threading
import wave
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

import sixty
from sixty import Button, Console, FaultError, FieldError, InputError, InputWarning
from support import CORRIDOR, FAULTY, LEVEL_1, RELEASED, SOURCE, command, python


class NamedConsole(Console):
    name = ""


def running(**options):
    console = NamedConsole("platformer", level=1, **options)
    console.step(Button.RIGHT, frames=20)
    console.step(Button.RIGHT | Button.A, frames=10)
    return console


def test_the_versions_agree():
    assert command("--version").split()[1] == sixty.__version__


def test_a_console_needs_neither_numpy_nor_gymnasium():
    python(
        "import sys; sys.modules['numpy'] = sys.modules['gymnasium'] = None\n"
        "from sixty import Button, Console\n"
        "console = Console('platformer', level=1)\n"
        "console.step()\n"
        "ground = console['hero.y']\n"
        "console.step(Button.A, frames=5)\n"
        "assert console['hero.y'] < ground"
    )


def test_every_bundled_game_opens_and_draws():
    assert {"platformer", "maze", "sumo"} <= set(sixty.bundled_games())
    for game in sixty.bundled_games():
        console = Console(game)
        console.step(frames=60)
        assert len(np.unique(console.picture(rgb=False))) > 2


def test_fields_read_as_the_trace_prints_them():
    names = ["hero.x", "hero.vy", "hero.facing", "enemies[0].x", "score", "hero.flight"]
    rows = command("replay", "platformer", LEVEL_1, "--trace", ",".join(names)).splitlines()[2:]
    console = Console("platformer")
    for frame, row in zip(console.replay(LEVEL_1), rows, strict=True):
        values = row.split(",")
        assert [frame, *(console[name] for name in names[:-1])] == list(map(float, values[:-1]))
        assert console.text("hero.flight") == values[-1]
    assert (type(console["score"]), type(console["hero.x"])) == (int, float)
    assert console.outcome == "won"


def test_buttons_have_the_bits_of_an_nes_pad():
    console = Console("sumo", level=1)
    console.step(Button.A | Button.RIGHT, Button.START | Button.UP, frames=2)
    assert (console["pads[0]"], console["pads[1]"]) == (0b1000_0001, 0b0001_1000)
    assert console.pads.tolist() == [[0x81, 0x18]] * 2


def test_a_write_lands_where_the_ram_map_says():
    console = running()
    offset = int(re.search(r"^(\w+) +24\.8 +hero\.x ", command("ram", "platformer"), re.M)[1], 16)
    assert console.fields["hero.x"][:5] == ("hero.x", offset, "24.8", -(2**23), 2**23 - 1 / 256)
    console["hero.x"] = -100.2
    assert console.ram[offset : offset + 4].view("<i4")[0] == round(-100.2 * 256)
    console["power"] = "lantern"
    assert console["power"] == console.fields["power"].labels.index("lantern")

    ram = console.ram.copy()
    ram[console.fields["lives"].offset] = 77
    console.ram = ram
    assert console["lives"] == 77
    with pytest.raises(ValueError, match="read-only"):
        console.ram[0] = 1


def test_the_picture_and_the_sound_are_the_command_lines(tmp_path):
    png, wav = tmp_path / "a.png", tmp_path / "a.wav"
    command("replay", "platformer", LEVEL_1, "--frames", 300, "--screenshot", png, "--wav", wav)
    recorded = Console("platformer")
    recorded.load_movie(LEVEL_1, frames=300)
    console = Console("platformer", level=1, sound=True)
    sound = []
    for pads in recorded.pads:
        console.step(*pads)
        sound.append(console.sound())
    with Image.open(png) as image, wave.open(str(wav)) as samples:
        assert np.array_equal(console.picture(), image.convert("RGB"))
        assert np.concatenate(sound).tobytes() == samples.readframes(10**6)

    twin = console.copy()
    console.step(frames=2)
    twin.step()
    twin.step()
    assert np.array_equal(console.sound()[800:], twin.sound())


@pytest.mark.parametrize(
    "duplicate",
    [
        Console.copy,
        copy.copy,
        copy.deepcopy,
        lambda console: pickle.loads(pickle.dumps(console, 0)),
    ],
)
def test_a_copy_goes_its_own_way(duplicate):
    console = running(sound=True)
    console.name = "first"
    twin = duplicate(console)
    assert (type(twin), twin.name) == (NamedConsole, "first")
    twin.step(Button.LEFT, frames=9)
    assert (console.frame, twin.frame) == (30, 39)
    console.step(Button.LEFT, frames=9)
    assert np.array_equal(console.ram, twin.ram)
    assert np.array_equal(console.sound(), twin.sound())
    assert np.array_equal(console.pads, twin.pads)


def test_a_state_loads_in_any_console_of_its_game(tmp_path):
    console = running()
    console["lives"] = 9
    console.save_state(tmp_path / "a.state")
    assert "30" in command("info", tmp_path / "a.state")
    loaders = [
        lambda other: other.load(console.save()),
        lambda other: other.load(pickle.loads(pickle.dumps(console.save()))),
        lambda other: other.load_state(tmp_path / "a.state"),
    ]
    for load in loaders:
        other = Console("platformer", level=5, cpu="interpreter")
        load(other)
        assert (other.frame, other.ram.tobytes()) == (30, console.ram.tobytes())
        with pytest.raises(InputError, match="another game"):
            load(Console("maze"))


def test_a_state_of_an_earlier_release_loads_whole_on_its_cartridge(tmp_path):
    console = running()
    console.save_state(tmp_path / "new.state")
    old = RELEASED / "platformer/game.state"
    console.load_state(old)
    # A state's RAM follows 12 bytes of header.
    assert console.ram.tobytes() == old.read_bytes()[12:][:2048]
    assert "hero.stance" not in console
    console.load_state(tmp_path / "new.state")
    assert console.ram.tobytes() == running().ram.tobytes()
    assert "hero.stance" in console


def x_after_walking(console):
    console.step(Button.RIGHT, frames=20)
    return console["x"]


def test_a_pickle_carries_its_cartridge_to_another_process(tmp_path):
    command("pack", CORRIDOR, "-o", tmp_path / "a.cart")
    console = Console(tmp_path / "a.cart", level=2)
    (tmp_path / "a.cart").unlink()
    console.step(Button.RIGHT, frames=3)
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        assert pool.submit(x_after_walking, console).result() == 23
    assert len(pickle.dumps(running())) < 10_000


def test_a_path_is_never_a_bundled_name(tmp_path, monkeypatch):
    shutil.copytree(CORRIDOR, tmp_path / "maze")
    monkeypatch.chdir(tmp_path)
    assert Console(Path("./maze")).title == "Corridor"
    with pytest.warns(InputWarning, match="is the bundled game"):
        assert Console("maze").title != "Corridor"


def test_a_fault_stops_the_console_and_its_movie_repeats_it(tmp_path):
    console = Console(FAULTY)
    console.step(frames=2)
    with pytest.raises(FaultError) as raised:
        console.step(1, frames=5)
    with pytest.raises(FaultError):
        console.step()
    assert pickle.loads(pickle.dumps(console)).frame == 2
    console.save_movie(tmp_path / "a.fm2")
    assert command("replay", FAULTY, tmp_path / "a.fm2", status=1) == str(raised.value)
    console.load(console.save())
    console.step()
    assert console.frame == console["frame"] == 3


def test_threads_can_share_a_console():
    console = Console("maze", level=1)
    threads = [
        threading.Thread(target=lambda: [console.step() for _ in range(5000)]) for _ in range(4)
    ]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert console.frame == console["frame"] == 20_000


@pytest.mark.parametrize(
    ("cart", "options"),
    [
        ("platformre", {}),
        (str(LEVEL_1), {}),
        (str(SOURCE / "LICENSE"), {}),
        (str(SOURCE / "docs"), {}),
        ("a" * 300, {}),
        ("maze", {"level": 99}),
        ("platformer", {"jump": "none"}),
        ("maze", {"cpu": "fast"}),
    ],
    ids=range(8),
)
def test_a_bad_start_has_the_command_lines_message(cart, options):
    flags = [f"--{name}={value}" for name, value in options.items()]
    with pytest.raises(InputError) as raised:
        Console(cart, **options)
    assert str(raised.value) == command("solve", cart, *flags, status=2).removeprefix("--")


def test_a_mistyped_field_gets_a_suggestion():
    with pytest.raises(FieldError, match=r'^maze: there is no RAM field "scor"\. Did you mean'):
        Console("maze")["scor"]
    assert "score" in Console("maze")


@pytest.mark.parametrize(
    ("statement", "error", "message"),
    [
        ("c.step(256)", InputError, 'buttons: "256" is not a whole number from 0 to 255'),
        ("c.step(0, -1)", InputError, "buttons2"),
        ("c.step(2**70)", InputError, "buttons"),
        ("c.step('A')", TypeError, "buttons: must be a whole number, not str"),
        ("c.step(frames=1.0)", TypeError, "frames"),
        ("c.step(frames=-1)", InputError, "frames"),
        ("c[3]", TypeError, "must be a string"),
        ("c['a\\0b']", InputError, "null"),
        ("c['\\udc80']", UnicodeError, "surrogate"),
        ("c['lives'] = 256", InputError, 'lives: "256" is not a whole number from 0 to 255'),
        ("c['lives'] = 1.5", InputError, "whole number"),
        ("c['lives'] = None", TypeError, "must be a number"),
        ("c['lives'] = 'many'", InputError, "no named values"),
        ("c['power'] = 'bug'", InputError, 'Did you mean "big"'),
        ("c['hero.x'] = float('nan')", InputError, "not a number"),
        ("c.ram = bytes(5)", InputError, "has 5 bytes"),
        ("c.ram = np.zeros(2048)", InputError, "has 16384 bytes"),
        ("c.sound()", InputError, "sound=True"),
        ("c.load(c)", TypeError, "must be a State"),
        ("c.load_state(LEVEL_1)", InputError, "is not a save state"),
        ("c.load_movie(None)", TypeError, "PathLike"),
        ("c.load_movie(b'\\xff.fm2')", InputError, r"\\xff.fm2"),
        ("c.load_movie(LEVEL_1, frames=10**6)", InputError, "has 2214"),
        ("Console('a\\0b')", ValueError, "null"),
        ("Console('maze', level=0)", InputError, "from 1 to"),
        ("Console('maze', level='1')", TypeError, "level"),
    ],
)
def test_bad_input_raises_and_changes_nothing(statement, error, message):
    console = running()
    before = console.ram.tobytes()
    with pytest.raises(error, match=message):
        exec(statement, globals(), {"c": console})
    assert (console.frame, console.ram.tobytes()) == (30, before)


def test_any_bytes_are_safe_to_step_and_draw():
    random = np.random.default_rng(60)
    for game in ("platformer", "maze", "sumo"):
        console = Console(game, sound=True)
        for _ in range(50):
            console.ram = random.bytes(2048)
            console.step(Button.A, frames=3)
            assert console.picture(rgb=False).max() < 64
