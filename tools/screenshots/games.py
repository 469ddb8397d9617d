"""Games in progress, made from the bot's puzzles."""

import subprocess
from dataclasses import dataclass
from pathlib import Path
from random import Random

# Box height and width for each grid size.
BOXES = {9: (3, 3), 6: (2, 3), 4: (2, 2)}


@dataclass(frozen=True)
class Game:
    """A position. Cells are numbered row by row, and `.` is a blank."""

    size: int
    givens: str
    solution: str
    entries: dict[int, str]
    marks: dict[int, str]
    selected: int | None

    @property
    def label(self) -> str:
        """The large digits on the board, mistakes included."""
        return "".join(self.entries.get(i, d) for i, d in enumerate(self.givens))

    @property
    def notes(self) -> str:
        """Each cell's pencil marks, between commas."""
        return ",".join(self.marks.get(i, "") for i in range(self.size**2))

    def houses(self, cell: int) -> tuple[int, int, int]:
        """The cell's row, column and box."""
        high, wide = BOXES[self.size]
        row, column = divmod(cell, self.size)
        return row, column, row // high * high + column // wide


def run_bot(bot: Path, arguments: str, stdin: str = "") -> str:
    command = [str(bot), *arguments.split()]
    return subprocess.check_output(command, input=stdin, text=True).strip()


def deal(bot: Path, rng: Random, size: int) -> Game:
    """Generate a puzzle and play some of it, not always correctly."""
    level = rng.choice(["easy", "medium"]) if size == 9 else "easy"
    options = f"--seed {rng.getrandbits(32)} --size {size}x{size} --difficulty {level}"
    givens = run_bot(bot, f"generate {options}")
    solution = run_bot(bot, "solve --lines", givens)
    digits = "123456789"[:size]

    blanks = [i for i, digit in enumerate(givens) if digit == "."]
    rng.shuffle(blanks)
    played = int(len(blanks) * rng.choice([0, 0, 0.1, 0.25, 0.5, 0.8]))
    entries = {i: solution[i] for i in blanks[:played]}
    if entries and rng.random() < 0.35:
        entries[blanks[0]] = rng.choice(digits.replace(solution[blanks[0]], ""))

    marked = rng.choice([0, 0, 0.3, 1])
    marks = {
        i: "".join(sorted({solution[i], *rng.sample(digits, rng.randint(0, 4))}))
        for i in blanks[played:]
        if rng.random() < marked
    }
    selected = rng.randrange(size * size) if rng.random() < 0.7 else None
    return Game(size, givens, solution, entries, marks, selected)
