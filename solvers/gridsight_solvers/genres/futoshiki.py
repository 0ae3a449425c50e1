"""Futoshiki's signs."""

import operator

from gridsight_puzzles.genres.futoshiki import Futoshiki
from gridsight_puzzles.marks.sign import smaller_first
from gridsight_puzzles.puzzle import Puzzle, marks_of
from gridsight_solvers.constraints.driver import Driver
from gridsight_solvers.constraints.model import Model
from gridsight_solvers.constraints.numbers import Table
from gridsight_solvers.genres.digits import digit_model


def _model(rulebook: Futoshiki, puzzle: Puzzle) -> Model:
    model = digit_model(rulebook, puzzle)
    for sign in marks_of(puzzle, "sign"):
        model.facts.append(Table("the sign", smaller_first(sign), operator.lt, "sign"))
    return model


solver = Driver(_model, "digits:DigitHinter")
