"""Make a labelled set of Sudoku screenshots to measure the picture reader on.

    python3 tools/screenshots/make.py FOLDER target/release/sudoku-bot

Writes the pictures and `grids.tsv`: a file name, a tab, and the large digits row by
row, with `.` for a blank. A seed fixes the labels and the looks, though a running
clock in a program's window may differ.

Needs Python 3.11, its `playwright` package, and these Debian packages:

    chromium imagemagick xvfb xdotool sgt-puzzles gnome-sudoku ksudoku
    fonts-roboto-unhinted fonts-open-sans fonts-lato fonts-cantarell
    fonts-quicksand fonts-comfortaa fonts-cabin fonts-oxygen fonts-noto-core
    fonts-karla fonts-firacode

The saved games suit Debian 12's versions: GNOME Sudoku 43 and KSudoku 22.12.
"""

import argparse
from functools import partial
from pathlib import Path
from random import Random

import chat
import desktop
import games
import programs
import web


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("folder", type=Path, help="where to write the set")
    parser.add_argument("bot", type=Path, help="the sudoku-bot executable")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    args.folder.mkdir(parents=True, exist_ok=True)

    with (
        web.browser() as pages,
        desktop.xvfb() as display,
        (args.folder / "grids.tsv").open("w", buffering=1) as labels,
    ):
        # Name, count, the weights of 9x9, 6x6 and 4x4, and how to take a picture.
        origins = [
            ("web", 150, [90, 6, 4], partial(web.shoot, pages)),
            ("solo", 30, [70, 18, 12], partial(desktop.shoot, display, programs.solo)),
            ("gnome", 30, [1, 0, 0], partial(desktop.shoot, display, programs.gnome)),
            (
                "ksudoku",
                30,
                [9, 0, 1],
                partial(desktop.shoot, display, programs.ksudoku),
            ),
        ]
        for origin, count, weights, shoot in origins:
            for number in range(count):
                name = f"{origin}-{number:03}"
                rng = Random(f"{args.seed} {name}")
                size = rng.choices([9, 6, 4], weights)[0]
                game = games.deal(args.bot.resolve(), rng, size)
                path = chat.save(shoot(game, rng), args.folder / name, rng)
                labels.write(f"{path.name}\t{game.label}\n")
            print(f"{origin}: {count} pictures")


if __name__ == "__main__":
    main()
