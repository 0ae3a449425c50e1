"""Reads a grid puzzle from a picture, solves it and draws the answer on the picture.

Only the names here are public.
"""

from gridsight.api import check, export, hint, read, solve, solve_many
from gridsight.options import Options
from gridsight.results.result import Result
from gridsight_puzzles.board import Board
from gridsight_puzzles.errors import BadInputError
from gridsight_puzzles.outcome import Doubt, Hint, Move, Solution, Step
from gridsight_puzzles.places import Place
from gridsight_puzzles.puzzle import Dot, Mark, Puzzle, Rules, Swatch

__version__ = "0.2.0"
__all__ = [
    "BadInputError",
    "Board",
    "Dot",
    "Doubt",
    "Hint",
    "Mark",
    "Move",
    "Options",
    "Place",
    "Puzzle",
    "Result",
    "Rules",
    "Solution",
    "Step",
    "Swatch",
    "check",
    "export",
    "hint",
    "read",
    "solve",
    "solve_many",
]
