"""Screenshots of web pages, all from one headless Chromium."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from random import Random

from playwright.sync_api import Page, sync_playwright

from chat import Shot
from games import Game
from page import page_html

# Width and height in CSS pixels, and the device's pixel ratio.
PHONES = ((360, 740, 2), (375, 667, 2), (390, 844, 3), (412, 892, 2.625))
DESKTOPS = ((1280, 720, 1), (1366, 768, 1), (1536, 864, 1.25), (1920, 1080, 1))
FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking"]


@contextmanager
def browser() -> Iterator[dict[float, Page]]:
    """Start Chromium, and open a page for each pixel ratio."""
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(
            executable_path=shutil.which("chromium"),
            args=FLAGS,
            chromium_sandbox=os.geteuid() != 0,
        )
        ratios = {ratio for _, _, ratio in PHONES + DESKTOPS}
        yield {ratio: chromium.new_page(device_scale_factor=ratio) for ratio in ratios}


def shoot(pages: dict[float, Page], variant: str, game: Game, rng: Random) -> Shot:
    phone = rng.random() < 0.6
    width, height, ratio = rng.choice(PHONES if phone else DESKTOPS)
    if phone:
        board = width - rng.randint(4, 40)
    else:
        board = rng.randint(height // 2, height - 170)
    page = pages[ratio]
    page.set_viewport_size({"width": width, "height": height})
    page.set_content(page_html(game, variant, rng, board, phone))
    return Shot(page.screenshot(), board * ratio)
