"""Screenshots of real programs' windows, under Xvfb."""

import os
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import IO

from chat import Shot
from games import Game

Program = Callable[[Game, Random, Path], list[str]]
# Every board is at least this wide, as a share of its window's height.
BOARD_SHARE = 0.6


@contextmanager
def running(
    command: list[str], env: dict[str, str] | None = None
) -> Iterator[IO[bytes]]:
    """Run a program for the length of the block. Yields its output."""
    with subprocess.Popen(command, env=env, stdout=subprocess.PIPE) as process:
        assert process.stdout
        try:
            yield process.stdout
        finally:
            process.terminate()


@contextmanager
def xvfb() -> Iterator[str]:
    """Start a private X server, and yield its display's name."""
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1600x1200x24"]
    with running(command) as output:
        yield f":{int(output.readline())}"


def run(command: str, env: dict[str, str]) -> bytes:
    return subprocess.check_output(command.split(), env=env, timeout=30)


def capture(window: int, env: dict[str, str]) -> bytes:
    """The window as a PNG, once it has stopped changing."""
    previous = b""
    for _ in range(20):
        time.sleep(0.4)
        pixels = run(f"import -silent -window {window} -depth 8 ppm:-", env)
        if pixels == previous:
            command = ["convert", "ppm:-", "-strip", "png24:-"]
            return subprocess.check_output(command, input=pixels)
        previous = pixels
    raise TimeoutError("the window never stopped changing")


def shoot(display: str, program: Program, game: Game, rng: Random) -> Shot:
    height = rng.randint(560, 1000)
    width = height + rng.randint(0, 400)
    with TemporaryDirectory() as home:
        # An empty home and no session bus keep the user's own games and settings out.
        env = {
            "PATH": f"{os.environ['PATH']}:/usr/games",
            "HOME": home,
            "XDG_RUNTIME_DIR": home,
            "DISPLAY": display,
            "LANG": "C.UTF-8",
            "DBUS_SESSION_BUS_ADDRESS": "disabled:",
            "KDE_FORK_SLAVES": "1",
            "NO_AT_BRIDGE": "1",
            "QT_LOGGING_RULES": "*.warning=false",
        }
        run("xdotool mousemove 1599 1199", env)
        with running(program(game, rng, Path(home)), env):
            found = run("xdotool search --sync --onlyvisible --class solo|sudoku", env)
            window = int(found.split()[0])
            run(f"xdotool windowmove {window} 0 0 windowfocus {window}", env)
            run(f"xdotool windowsize {window} {width} {height} sleep 0.5", env)
            if game.selected is not None:
                row, column = divmod(game.selected, game.size)
                run(f"xdotool key Down {'Down ' * row}{'Right ' * column}", env)
            return Shot(capture(window, env), height * BOARD_SHARE)
