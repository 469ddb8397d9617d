"""Web pages that imitate Sudoku apps and sites."""

from pathlib import Path
from random import Random

from games import BOXES, Game

# The classifier must not be trained on any of these.
FONTS = (
    "Roboto",
    "Open Sans",
    "Lato",
    "Cantarell",
    "Quicksand",
    "Comfortaa",
    "Cabin",
    "Oxygen-Sans",
    "Noto Sans",
    "Noto Serif",
    "Karla",
    "Fira Code",
)
COLOURS = "page paper ink thin thick shade entry wrong accent"
THEMES = (
    "#ffffff #ffffff #344861 #bec6d4 #344861 #eaeef4 #325aaf #e55c6c #3a7be0",
    "#ffffff #ffffff #000000 #979797 #121212 #dfdfdf #5a5a5a #d0021b #d98e04",
    "#f4f5f7 #ffffff #333333 #e6e6e6 #b4b4b4 #ececec #1976d2 #e53935 #1976d2",
    "#f3e9d2 #fbf5e6 #4a3520 #d3c09b #7a5c38 #e9dab8 #1d6a4a #c0392b #a8642a",
    "#e8f4f1 #ffffff #16332e #a5d6cc #1c8f7c #d5ece7 #2458c4 #d32f2f #1c8f7c",
    "#ffffff #fdfbff #2b2140 #d5c8f0 #7a58c8 #ece5fa #6a3fc8 #e0245e #7a58c8",
    "#121212 #1e1e1e #e8e8e8 #3a3a3a #8a8a8a #303030 #7ab4ff #ff6b6b #2f6fd0",
    "#1b1e27 #2a2e3b #b6bccb #191b22 #050608 #363b4b #6c9ff0 #f0707c #3562b8",
    "#000000 #000000 #ffffff #444444 #dddddd #262626 #ffc857 #ff5252 #b36b00",
    "#0d1b2a #13263b #e0e9f2 #27445f #4a90c2 #1d3752 #62d6c4 #ff7a85 #17877a",
)
# The chance of each look in page.css.
LOOKS = {
    "alternate": 0.2,
    "banner": 0.4,
    "bold": 0.25,
    "borderless": 0.2,
    "discs": 0.12,
    "highlight": 0.6,
    "keys": 0.6,
    "outlined": 0.2,
    "pointed": 0.15,
    "ringed": 0.08,
    "rounded": 0.35,
    "shaded": 0.2,
    "strong": 0.45,
    "twins": 0.4,
}


def cages(game: Game, rng: Random) -> dict[int, str]:
    """For each cell, its part of a killer's cage. The cages are dominoes and single cells."""
    html: dict[int, str] = {}
    for cell in range(game.size**2):
        if cell in html:
            continue
        steps = [(1, "right", "left"), (game.size, "bottom", "top")]
        step, here, there = rng.choice(steps)
        other, total = cell + step, int(game.solution[cell])
        is_beside = step > 1 or other % game.size > 0
        if is_beside and other < game.size**2 and other not in html:
            total += int(game.solution[other])
            html[other] = f'<i class="cage" style="{there}:0;border-{there}:0"></i>'
            style = f"{here}:0;border-{here}:0"
        else:
            style = ""
        html[cell] = f'<i class="cage" style="{style}"><b>{total}</b></i>'
    return html


def cell_html(game: Game, cell: int, cage: str) -> str:
    digit = game.label[cell]
    classes = {
        "given": game.givens[cell] != ".",
        "entry": cell in game.entries,
        # Some apps point a mistake out, and some don't.
        "wrong": digit not in (".", game.solution[cell]) and cell % 2 == 0,
        "selected": cell == game.selected,
    }
    if game.selected is not None:
        pairs = zip(game.houses(cell), game.houses(game.selected), strict=True)
        classes["peer"] = any(a == b for a, b in pairs)
        classes["twin"] = digit != "." and digit == game.label[game.selected]
    if digit == ".":
        marks = game.marks.get(cell, "")
        slots = "".join(f'<div class="n{digit}">{digit}</div>' for digit in marks)
        content = f'<div class="marks">{slots}</div>'
    else:
        content = f"<span>{digit}</span>"
    names = " ".join(name for name, applies in classes.items() if applies)
    return f'<div class="cell {names}">{cage}{content}</div>'


def board_html(game: Game, cages: dict[int, str]) -> str:
    across = BOXES[game.size][0]
    html = ""
    for box in range(game.size):
        cells = (i for i in range(game.size**2) if game.houses(i)[2] == box)
        html += f'<div class="box {"odd" if sum(divmod(box, across)) % 2 else ""}">'
        html += "".join(cell_html(game, i, cages.get(i, "")) for i in cells) + "</div>"
    return f'<div id="board">{html}</div>'


def variables(game: Game, rng: Random, board: int, phone: bool) -> str:
    values = dict(zip(COLOURS.split(), rng.choice(THEMES).split(), strict=True))
    discs = [(values["thin"], values["ink"]), (values["accent"], "white")]
    values["disc"], values["on-disc"] = rng.choice(discs)
    values["high"], values["wide"] = map(str, BOXES[game.size])
    values["keys"] = str(rng.choice([game.size, 5]) if phone else 3)
    values["board"] = f"{board}px"
    values["box-gap"] = f"{rng.choice([1, 2, 2, 3])}px"
    digit = rng.uniform(0.5, 0.76) if rng.random() < 0.8 else rng.uniform(0.3, 0.5)
    mark = min(rng.uniform(0.21, 0.3), 0.68 * digit)
    values["digit"] = f"{board / game.size * digit:.1f}px"
    values["mark"] = f"{board / game.size * mark:.1f}px"
    return ";".join(f"--{name}:{value}" for name, value in values.items())


def page_html(game: Game, variant: str, rng: Random, board: int, phone: bool) -> str:
    """A whole page, whose board is `board` CSS pixels wide."""
    looks = [look for look, chance in LOOKS.items() if rng.random() < chance]
    looks += rng.choices(["lines", "tiles", "cards"], [7, 2, 1])
    looks += rng.choices(["table", "line", "corners"], [6, 2, 2])
    looks += ["phone"] if phone else []
    font = f"{rng.choice([300, 400, 400, 500, 600, 700])} 15px '{rng.choice(FONTS)}'"
    title = rng.choice(["Sudoku", "Daily Sudoku", f"Puzzle {rng.randint(1, 9999)}"])
    links = "New game<br>Daily challenge<br>Statistics<br>Top 100"
    keys = "".join(f"<div>{digit + 1}</div>" for digit in range(game.size))
    grid = board_html(game, cages(game, rng) if variant == "killer" else {})
    return f"""<!doctype html>
<style>{Path(__file__).with_suffix(".css").read_text()}</style>
<body class="{" ".join(looks)}"
  style="font:{font};{variables(game, rng, board, phone)}">
<header><b>{title}</b><span>Menu</span></header>
<nav style="margin-top:{rng.randint(0, 50)}px"><span>Medium</span>
  <span>Mistakes: {rng.randint(0, 2)}/3</span>
  <span>{rng.randint(0, 39):02}:{rng.randint(0, 59):02}</span></nav>
<main>{f"<aside>{links}</aside>" if rng.random() < 0.6 else ""}{grid}
  <div class="controls">
    <div class="tools"><b>Undo</b><b>Erase</b><b>Notes</b><b>Hint</b></div>
    <div class="pad">{keys}</div></div></main>"""
