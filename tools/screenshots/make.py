"""Make a labelled set of Sudoku screenshots to measure the picture reader on.

    python3 tools/screenshots/make.py FOLDER target/release/sudoku-bot

Writes the pictures and `grids.tsv`, whose columns `docs/performance.md` describes.
A seed fixes the labels and the looks, though a running clock in a program's window
may differ.

Needs Python 3.11, its `playwright` package, and these Debian packages:

    chromium imagemagick xvfb xdotool sgt-puzzles gnome-sudoku ksudoku
    fonts-roboto-unhinted fonts-open-sans fonts-lato fonts-cantarell
    fonts-quicksand fonts-comfortaa fonts-cabin fonts-oxygen fonts-noto-core
    fonts-karla fonts-firacode

The saved games suit Debian 12's versions: GNOME Sudoku 43 and KSudoku 22.12.
"""

import argparse
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random

import chat
import desktop
import games
import programs
import web

Shoot = Callable[[games.Game, Random], chat.Shot]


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
        window = partial(partial, desktop.shoot, display)
        # Name, count, the weights of 9x9, 6x6 and 4x4, and how to take a picture.
        origins: list[tuple[str, int, list[int], Shoot]] = [
            ("web", 150, [90, 6, 4], partial(web.shoot, pages, "classic")),
            ("web-killer", 10, [1, 0, 0], partial(web.shoot, pages, "killer")),
            ("solo", 30, [70, 18, 12], window(programs.solo)),
            ("solo-killer", 6, [4, 1, 0], window(programs.solo_killer)),
            ("solo-jigsaw", 8, [4, 1, 0], window(programs.solo_jigsaw)),
            ("gnome", 30, [1, 0, 0], window(programs.gnome)),
            ("ksudoku", 30, [9, 0, 1], window(programs.ksudoku)),
        ]
        labels.write("file\tcells\tgivens\tnotes\tkind\n")
        for origin, count, weights, shoot in origins:
            variant = origin.partition("-")[2]
            for number in range(count):
                name = f"{origin}-{number:03}"
                rng = Random(f"{args.seed} {name}")
                size = rng.choices([9, 6, 4], weights)[0]
                game = games.deal(args.bot.resolve(), rng, size)
                path = chat.save(shoot(game, rng), args.folder / name, rng)
                # A variant is refused, so its digits do not matter.
                columns = [game.label, game.givens, game.notes, "screenshot"]
                if variant:
                    columns = ["", "", "", f"screenshot+{variant}"]
                labels.write("\t".join([path.name, *columns]) + "\n")
            print(f"{origin}: {count} pictures")


if __name__ == "__main__":
    main()
