"""A case is a picture with the truth about it.

A seed and a genre always give the same case. A seed alone picks its genre too, so its case changes when a
genre is added: a test that relies on one picture names the genre.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random

from benchmarks.kami_levels import SCREEN
from benchmarks.synthetic.drawing.kami_screens import draw_screen, random_screen
from benchmarks.synthetic.drawing.photographs import photograph
from benchmarks.synthetic.drawing.pictures import beside, draw
from benchmarks.synthetic.drawing.random_style import printed, random_style
from benchmarks.synthetic.drawing.typefaces import BUILT_IN, Typeface
from benchmarks.synthetic.puzzles import SETTERS, played, random_puzzle
from benchmarks.synthetic.setters.kami import SQUARES, random_level
from gridsight_puzzles.outcome import Solution
from gridsight_puzzles.puzzle import Puzzle, Rules
from gridsight_vision.arrays import Floats, Pixels

GENRES = (*SETTERS, "kami")


PLAYED = 0.25
"""The share of games that are in progress."""


ANSWERED = 0.1
"""The share of bare figures with the solution printed beside them."""


LEAST_CLUES = 4
"""With fewer to compare them with, a person could not tell a player's digits from clues."""


@dataclass(frozen=True, eq=False)
class Case:
    image: Pixels
    centres: Floats
    puzzle: Puzzle
    solution: Solution | None
    """None in KAMI, where any win will do."""
    answer_centres: Floats | None = None
    """Where the solution is printed, if it is."""


def genre_of(seed: int, is_photograph: bool = False) -> str:
    """The genres take turns. KAMI is never printed."""
    return GENRES[seed % len(SETTERS if is_photograph else GENRES)]


def case(seed: int, typefaces: Sequence[Typeface] = (BUILT_IN,), genre: str = "") -> Case:
    """A screenshot. By default it is the same on every machine."""
    genre, rng = genre or genre_of(seed), Random(seed)
    if genre not in SETTERS:
        image, puzzle, centres = random_kami(rng)
        return Case(image, centres, puzzle, None)
    puzzle, solution = random_puzzle(genre, rng)
    style = random_style(puzzle, rng, typefaces)
    if style.chrome == "none" and rng.random() < ANSWERED:
        answer = played(puzzle, solution, rng, share=1)
        figure = draw(puzzle, rng, style)
        image, answer_centres = beside(figure, draw(answer, rng, style), style)
        return Case(image, figure.centres, puzzle, solution, answer_centres)
    is_clear = not puzzle.rules.digits or sum(clue is not None for clue in puzzle.clues) >= LEAST_CLUES
    if rng.random() < PLAYED and is_clear:
        puzzle = played(puzzle, solution, rng, rng.uniform(0.15, 0.6), mistakes=rng.choice((0, 0, 1)))
    return Case(*draw(puzzle, rng, style), puzzle, solution)


def photographed_case(seed: int, typefaces: Sequence[Typeface] = (BUILT_IN,), genre: str = "") -> Case:
    """A photograph of a printed puzzle, of any genre but KAMI."""
    rng = Random(seed)
    puzzle, solution = random_puzzle(genre or genre_of(seed, is_photograph=True), rng)
    style = printed(random_style(puzzle, rng, typefaces))
    return Case(*photograph(*draw(puzzle, rng, style), rng), puzzle, solution)


def random_kami(rng: Random) -> tuple[Pixels, Puzzle, Floats]:
    """A screenshot, its puzzle, and the centres of its cells."""
    puzzle = random_level(rng, SCREEN if rng.random() < 0.75 else SQUARES)
    screen = random_screen(rng, puzzle.board.tiling)
    image, centres = draw_screen(puzzle, screen, rng)
    return image, (replace(puzzle, rules=Rules()) if screen.toolbar == "none" else puzzle), centres
