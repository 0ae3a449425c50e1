"""Draws a folder of pictures, each with its source and its true puzzle in a JSON file of the same name."""

import json
import shutil
import subprocess
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random

import numpy as np
from PIL import Image, ImageOps
from playwright.sync_api import Page, sync_playwright

import gridsight
from benchmarks.foreign import pages, pzpr, tatham, themes
from benchmarks.synthetic.drawing.photographs import photograph
from benchmarks.synthetic.puzzles import SETTERS
from benchmarks.synthetic.setters import kami
from gridsight import Puzzle
from gridsight_puzzles.formats.json_format import to_json

OFFLINE = ["--no-first-run", "--disable-gpu", "--disable-background-networking", "--disable-component-update"]
PHOTOGRAPHED = 1 / 3
PDF_DPI = 200


def draw_all(folder: Path, genres: Sequence[str], count: int, seed: int) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    with (
        tatham.virtual_display() as display,
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=shutil.which("chromium"), args=OFFLINE) as browser,
    ):
        tab = browser.new_page()
        for genre in genres:
            for number, (source, is_photographed) in enumerate(_plan(genre, count, seed)):
                rng = Random(f"{seed} {genre} {number}")
                path = folder / f"{genre}-{number:02}-{source}.{'pdf' if source.endswith('pdf') else 'png'}"
                while not _is_fair(puzzle := _draw(genre, source, path, rng, tab, display)):
                    pass
                path = _photographed(path, rng) if is_photographed else path
                label = {"file": path.name, "source": source, "photograph": is_photographed}
                path.with_suffix(".json").write_text(json.dumps(label | {"puzzle": to_json(puzzle)}))


def _plan(genre: str, count: int, seed: int) -> Iterator[tuple[str, bool]]:
    """Each picture's source, and whether it is photographed. The sources that draw a genre take turns."""
    if genre == "kami":  # it is never printed
        yield from [("html-screen", False)] * count
        return
    program = tatham.PROGRAMS.get(genre)
    printers = ["sgt-pdf"] * bool(program and program.can_print) + ["pzpr"] * (genre in pzpr.SETTERS)
    others = ["sgt-screen"] * bool(program)
    flat = ["html-screen", *others, *printers, "html-pdf", "html-screen", *others, "html-print"]
    photographs = round(PHOTOGRAPHED * count)
    turns = ((flat, count - photographs, False), ([*printers, "html-print"], photographs, True))
    for sources, many, is_photographed in turns:
        yield from ((sources[(seed + turn) % len(sources)], is_photographed) for turn in range(many))


def _draw(genre: str, source: str, path: Path, rng: Random, tab: Page, display: str) -> Puzzle:
    if source.startswith("sgt"):
        game = tatham.random_game(genre, rng)
        if source == "sgt-pdf":
            tatham.save_pdf(game, path)
        else:
            tatham.save_screenshot(game, path, display, rng)
        return game.puzzle
    if source == "pzpr":
        puzzle = pzpr.random_puzzle(genre, rng)
        page = pages.bare(pzpr.svg(puzzle, rng))
    elif genre == "kami":
        puzzle = kami.random_level(rng, rng.choice((kami.SCREEN, kami.SCREEN, kami.SQUARES)))
        page = pages.kami_page(puzzle, rng)
    else:
        puzzle = SETTERS[genre](rng)[0]
        theme = rng.choice(themes.SCREENS if source == "html-screen" else themes.PRINTED)
        page = pages.page(puzzle, themes.varied(theme, rng), rng)
    zoom = 1 if path.suffix == ".pdf" else page.density
    tab.set_viewport_size({"width": round(page.width * zoom), "height": 300})
    tab.set_content(f'<!doctype html><html style="zoom:{zoom}">{page.html}')
    if path.suffix == ".pdf":
        tab.pdf(path=path, format="A4", print_background=True)
    else:
        tab.screenshot(path=path, full_page=True)
    return puzzle


def _is_fair(puzzle: Puzzle) -> bool:
    """Whether it has an answer to judge by. A minefield may have no certain cell."""
    return gridsight.solve(puzzle)[0].status == "solved"


def _photographed(path: Path, rng: Random) -> Path:
    """Replaces the file. A whole sheet is first cut down to its ink, as someone would frame it."""
    if path.suffix == ".pdf":
        command = [
            "gs",
            "-q",
            "-sDEVICE=png16m",
            f"-r{PDF_DPI}",
            "-dTextAlphaBits=4",
            "-dGraphicsAlphaBits=4",
        ]
        subprocess.run([*command, "-o", path.with_suffix(".sheet"), path], check=True)
        sheet = Image.open(path.with_suffix(".sheet").replace(path))
        image = ImageOps.expand(sheet.crop(ImageOps.invert(sheet).getbbox()), PDF_DPI // 4, "white")
    else:
        image = Image.open(path).convert("RGB")
    pixels, _ = photograph(np.asarray(image), np.zeros((1, 2)), rng)
    path.unlink()
    path = path.with_name(f"{path.stem}-photo.jpg")
    Image.fromarray(pixels).save(path, quality=92)
    return path
