"""Simon Tatham's puzzles, which set their own games and draw them on a screen or for print."""

import os
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random
from typing import NamedTuple

import gridsight
from benchmarks.synthetic.setters.minesweeper import opened
from gridsight import Board, Puzzle

SITE = "https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js"
BACKGROUNDS = ("ffffff", "e6e6e6", "fdf6e3", "dbe8f4", "d5d2c8", "e3f0dd")


class Program(NamedTuple):
    name: str
    presets: tuple[str, ...]
    inks: tuple[int, ...] = ()
    """The numbers of the colours that a dark theme must make light. Without them it has no dark theme."""
    can_print: bool = True


PROGRAMS = {
    "sudoku": Program("solo", ("3x3db", "3x3di", "2x3db", "3x4db"), (2, 3)),
    "jigsaw": Program("solo", ("9jdb", "7jdb", "6jdb"), (2, 3)),
    "sudoku-x": Program("solo", ("3x3xdb", "2x3xdb")),
    "killer": Program("solo", ("3x3ka", "2x3ka")),
    "kenken": Program("keen", ("4de", "5dn", "6dn", "7dn"), (1,)),
    "futoshiki": Program("unequal", ("4de", "5dk", "6de", "7dk"), (1, 2)),
    "skyscrapers": Program("towers", ("4de", "5dh", "6de"), (1,)),
    "slitherlink": Program("loopy", ("7x7t0de", "10x10t0dn", "6x9t0dh")),
    "hashi": Program("bridges", ("7x7i30e10m2d1", "10x10i30e10m2d1", "12x9i25e10m2d0"), (1,)),
    "akari": Program("lightup", ("7x7b20s4d0", "10x10b20s2d1", "12x9b25s2d0")),
    "hitori": Program("singles", ("5x5de", "6x6dk", "8x8dk", "10x10de")),
    "masyu": Program("pearl", ("6x6de", "8x8dt", "10x8de")),
    "tents": Program("tents", ("8x8de", "10x10dt", "7x9de")),
    "binairo": Program("unruly", ("6x6de", "8x8dn", "10x10de")),
    "shikaku": Program("rect", ("7x7", "9x9", "11x8", "13x13")),
    "nonogram": Program("pattern", ("10x10", "15x15", "8x12"), can_print=False),
    "minesweeper": Program("mines", ("9x9", "16x16", "12x10"), can_print=False),
}


class Game(NamedTuple):
    program: Program
    description: str
    puzzle: Puzzle


def random_game(genre: str, rng: Random) -> Game:
    program = PROGRAMS[genre]
    preset = rng.choice(program.presets)
    if genre == "minesweeper":
        return Game(program, *_minefield(preset, rng))
    command = [f"sgt-{program.name}", "--generate", "1", f"{preset}#{rng.getrandbits(32)}"]
    description = subprocess.check_output(command, text=True).strip()
    [read] = gridsight.read(f"{SITE}/{program.name}.html#{description}")
    return Game(program, description, read.puzzle)


def _minefield(size: str, rng: Random) -> tuple[str, Puzzle]:
    """Mines hides the layouts that it sets, so it is given one, with a first tap that opens a third or so."""
    cols, rows = map(int, size.split("x"))
    board = Board.rectangle(rows, cols)
    while True:
        tap, *mines = rng.sample(range(len(board)), len(board) // 7)
        puzzle = opened(board, set(mines), [tap])
        if 0.25 < puzzle.clues.count(None) / len(board) < 0.75:
            bits = "".join("01"[cell in mines] for cell in range(len(board) + -len(board) % 4))
            return f"{size}:{tap % cols},{tap // cols},u{int(bits, 2):0{len(bits) // 4}x}", puzzle


@contextmanager
def virtual_display() -> Iterator[str]:
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1920x1600x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()


def save_screenshot(game: Game, path: Path, display: str, rng: Random) -> None:
    name, inks = game.program.name, game.program.inks
    colours = {0: rng.choice(BACKGROUNDS)}
    if inks and rng.random() < 0.35:
        colours = {0: "23272e"} | dict.fromkeys(inks, "dcdfe4")
    settings = {f"{name.upper()}_COLOUR_{number}": colour for number, colour in colours.items()}
    settings[f"{name.upper()}_TILESIZE"] = str(
        rng.randint(44, 90) if _has_small_print(game) else rng.randint(26, 72)
    )
    environment = os.environ | settings | {"DISPLAY": display, "NO_AT_BRIDGE": "1"}
    command = [f"sgt-{name}", "--screenshot", path, game.description]
    subprocess.run(command, env=environment, check=True, capture_output=True, timeout=60)


def _has_small_print(game: Game) -> bool:
    return any(mark.kind == "cage" for mark in game.puzzle.marks)


def save_pdf(game: Game, path: Path) -> None:
    command = [f"sgt-{game.program.name}", "--print", "1x1"]
    postscript = subprocess.check_output(command, input=f"{game.description}\n".encode())
    subprocess.run(["ps2pdf", "-", path], input=postscript, check=True)
