"""Star Battle."""

from gridsight_puzzles.genres.starbattle import StarBattle
from gridsight_puzzles.marks.token import Star
from gridsight_puzzles.puzzle import Puzzle
from gridsight_solvers.constraints.counts import Between
from gridsight_solvers.constraints.driver import Driver
from gridsight_solvers.constraints.model import Model, yes_or_no_cells
from gridsight_solvers.genres.symbols import never_touching


def _model(rulebook: StarBattle, puzzle: Puzzle) -> Model:
    model, stars = yes_or_no_cells(len(puzzle.board)), puzzle.rules.stars or 1
    model.rules += (
        Between(name, cells, cells, stars, stars) for name, cells in rulebook.units(puzzle).items()
    )
    model.rules += never_touching(puzzle.board, f"{Star(rulebook, puzzle).noun}s", range(len(puzzle.board)))
    if len(set(puzzle.regions)) != puzzle.board.span[0]:  # a solver would take an age to count this out
        model.rules.append(Between("the rule that there are as many regions as rows", (), (), 1, 1))
    return model


solver = Driver(_model, "symbols:SymbolHinter")
