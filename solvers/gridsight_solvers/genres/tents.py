"""Tents."""

from gridsight_puzzles.genres.tents import Tents, trees
from gridsight_puzzles.places import line_from, place_name
from gridsight_puzzles.puzzle import Puzzle, marks_of
from gridsight_solvers.constraints.counts import Between, Quota
from gridsight_solvers.constraints.driver import Driver
from gridsight_solvers.constraints.model import Model, yes_or_no_cells
from gridsight_solvers.constraints.pairs import Pairing
from gridsight_solvers.genres.symbols import never_touching


def _model(rulebook: Tents, puzzle: Puzzle) -> Model:
    board, model = puzzle.board, yes_or_no_cells(len(puzzle.board))
    beside = {t: tuple(c for c in board.neighbours[t] if puzzle.clues[c] is None) for t in trees(puzzle)}
    pitches = {cell for cells in beside.values() for cell in cells}
    elsewhere = tuple(cell for cell in range(len(board)) if cell not in pitches)
    model.rules.append(Between("the rule that a tent is beside a tree", elsewhere, elsewhere, 0, 0))
    for tree, cells in beside.items():
        model.rules.append(Between(f"the tree in {board.names[tree]}", (tree,), cells, 1, len(cells)))
    model.rules += never_touching(board, "tents", pitches)
    model.rules.append(Pairing("that each tree has its own tent", (), tuple(beside.values())))
    for _, place, total in marks_of(puzzle, "outside"):
        line = line_from(board, place)
        open_cells = tuple(cell for cell in line if cell in pitches)
        model.facts.append(
            Quota(f"the {total} at {place_name(board, place)}", line, open_cells, int(total or 0))
        )
    return model


solver = Driver(_model, "symbols:SymbolHinter")
