"""Games for real programs. Each function returns the command to open one."""

import json
from pathlib import Path
from random import Random

from games import BOXES, Game


def write(path: Path, text: str) -> str:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    return str(path)


def solo(game: Game, rng: Random, home: Path) -> list[str]:
    moves = [("R", cell, digit) for cell, digit in game.entries.items()]
    moves += [("P", cell, d) for cell, marks in game.marks.items() for d in marks]
    shape = "{}x{}".format(*BOXES[game.size])
    fields = [
        ("SAVEFILE", "Simon Tatham's Portable Puzzle Collection"),
        ("VERSION", "1"),
        ("GAME", "Solo"),
        ("PARAMS", shape),
        ("CPARAMS", shape),
        ("DESC", "_".join(game.givens).replace(".", "a")),
        ("NSTATES", str(len(moves) + 1)),
        ("STATEPOS", str(len(moves) + 1)),
    ]
    for kind, cell, digit in moves:
        row, column = divmod(cell, game.size)
        fields.append(("MOVE", f"{kind}{column},{row},{digit}"))
    text = "".join(f"{key:8}:{len(value)}:{value}\n" for key, value in fields)
    return ["sgt-solo", write(home / "game", text)]


def solo_killer(game: Game, rng: Random, _home: Path) -> list[str]:
    """A puzzle of Solo's own making, as is the jigsaw."""
    return ["sgt-solo", "{}x{}k#{}".format(*BOXES[game.size], rng.getrandbits(32))]


def solo_jigsaw(game: Game, rng: Random, _home: Path) -> list[str]:
    return ["sgt-solo", f"{game.size}j#{rng.getrandbits(32)}"]


def gnome(game: Game, rng: Random, home: Path) -> list[str]:
    cells = [
        {
            "position": divmod(cell, game.size),
            "value": int(digit.replace(".", "0")),
            "fixed": game.givens[cell] != ".",
            "earmarks": [int(mark) for mark in game.marks.get(cell, "")],
        }
        for cell, digit in enumerate(game.label)
    ]
    saved = {
        "difficulty_category": "Medium Difficulty",
        "time_elapsed": rng.uniform(0, 1800),
        "cells": cells,
    }
    write(home / ".local/share/gnome-sudoku/savefile", json.dumps(saved))
    write(
        home / ".config/glib-2.0/settings/keyfile",
        f"[org/gnome/Sudoku]\nhighlighter={rng.choice(['true', 'false'])}\n",
    )
    theme = rng.choice(["Adwaita", "Adwaita:dark"])
    return ["env", f"GTK_THEME={theme}", "GSETTINGS_BACKEND=keyfile", "gnome-sudoku"]


def ksudoku(game: Game, rng: Random, home: Path) -> list[str]:
    # KSudoku numbers its cells column by column.
    order = sorted(range(game.size**2), key=lambda cell: cell % game.size)
    letters = str.maketrans(".123456789", "_bcdefghij")
    values = "".join(game.givens[cell] for cell in order).translate(letters)
    solution = "".join(game.solution[cell] for cell in order).translate(letters)
    events = ""
    for index, cell in enumerate(order):
        if cell in game.entries:
            events += f'<simple-event index="{index}" value="{game.entries[cell]}"/>'
        elif cell in game.marks:
            bits = (int(str(d + 1) in game.marks[cell]) for d in range(game.size))
            markers = "".join(map(str, bits))
            events += f'<simple-event index="{index}" markers="{markers}"/>'
    text = f"""<ksudoku><game msecs-elapsed="{rng.randrange(1_800_000)}">
<puzzle><graph order="{game.size}" type="sudoku"/>
<values>{values}</values><solution>{solution}</solution></puzzle>
<history>{events}</history></game></ksudoku>"""
    theme = rng.choice(["default", "abstraction", "ksudoku_scrible"])
    write(home / ".config/ksudokurc", f"[Themes]\ntheme=themes/{theme}.desktop\n")
    return ["ksudoku", write(home / "game.xml", text)]
