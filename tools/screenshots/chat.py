"""Scale and recompress a screenshot as chat apps do."""

import math
import struct
import subprocess
from dataclasses import dataclass
from pathlib import Path
from random import Random

MIN_BOARD_WIDTH = 250


@dataclass(frozen=True)
class Shot:
    png: bytes
    board_width: float  # In pixels; a lower bound will do.


def save(shot: Shot, stem: Path, rng: Random) -> Path:
    """Write the shot as an untouched PNG, or as a smaller JPEG or WebP."""
    path = stem.with_suffix(rng.choice([".png", ".jpg", ".jpg", ".webp"]))
    if path.suffix == ".png":
        path.write_bytes(shot.png)
        return path
    longer = max(struct.unpack(">II", shot.png[16:24]))
    least = math.ceil(longer * MIN_BOARD_WIDTH / shot.board_width)
    side = max(rng.randint(600, 1600), least)
    command = ["convert", "png:-", "-resize", f"{side}x{side}>", "-strip"]
    command += ["-sampling-factor", "4:2:0", "-quality", str(rng.randint(60, 90))]
    subprocess.run([*command, str(path)], input=shot.png, check=True)
    return path
