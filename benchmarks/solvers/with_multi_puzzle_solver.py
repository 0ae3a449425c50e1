"""How each genre is put to multi-puzzle-solver."""

from importlib import import_module

import numpy as np

from benchmarks.solvers import grids
from benchmarks.solvers.grids import BLANK, BOTTOM, LEFT, RIGHT, TOP

NO_CLUE = -1


def _board(name, *rows, **settings):
    return getattr(import_module("puzzle_solver"), f"{name}_solver").Board(*map(np.array, rows), **settings)


def _answer(puzzle, board, default=0):
    """What its first solution says of each cell."""
    for solution in board.solve_and_print(verbose=False):
        values = {(place.y, place.x): value for place, value in solution.assignment.items()}
        return [values.get(tuple(position), default) for position in puzzle["cells"]]
    return []


def _clues(puzzle, written=str):
    return grids.clue_rows(puzzle, BLANK, written)


def _values(puzzle, name, *rows, **settings):
    return [int(value) for value in _answer(puzzle, _board(name, *rows, **settings))]


def _akari(puzzle):
    board = _board("light_up", _clues(puzzle, lambda clue: str(clue).replace("X", "W")))
    return [int(value) for value in _answer(puzzle, board)]


def _binairo(puzzle):
    clues = _clues(puzzle, "WB".__getitem__)
    return _values(puzzle, "binairo", clues, force_unique=puzzle["rules"]["unique_lines"])


def _futoshiki(puzzle):
    side, _ = grids.span(puzzle)
    rows = np.full((2 * side - 1,) * 2, BLANK)
    rows[::2, ::2] = _clues(puzzle)
    for sign in puzzle.get("marks", ()):
        row, col = np.add(*(puzzle["cells"][cell] for cell in sign["cells"]))
        rows[row, col] = {"<": "∧", ">": "∨"}[sign["value"]] if row % 2 else sign["value"]
    return _values(puzzle, "unequal", rows)


def _hashi(puzzle):
    """It counts each island's bridges to the right, left, down and up."""
    counts = _answer(puzzle, _board("bridges", _clues(puzzle)), (0,) * 4)
    lines = []
    for cell, (right, _, down, _) in enumerate(counts):
        for count, step in ((right, 1), (down, grids.span(puzzle)[1])):
            islands = (other for other in range(cell + step, len(counts), step) if puzzle["clues"][other])
            lines += [(cell, next(islands))] * count if count else []
    return lines


def _kakuro(puzzle):
    """It fails on a row or column with no white cell, so the board is moved into the corner."""
    puzzle = puzzle | {"cells": (puzzle["cells"] - np.min(puzzle["cells"], axis=0)).tolist()}
    rows = np.full(grids.span(puzzle), "#")
    rows[tuple(np.transpose(puzzle["cells"]))] = BLANK

    def sums(side, axis):
        lines = [[] for _ in range(rows.shape[axis])]
        for position, total in sorted(grids.marks_on(puzzle, side).items()):
            lines[position[axis]].append(total)
        return lines

    return _values(puzzle, "kakuro", rows, row_sums=sums(LEFT, 0), col_sums=sums(TOP, 1))


def _kenken(puzzle):
    labels = (f"{cage['value']}".replace("x", "*") for cage in puzzle["marks"])
    targets = [("+", int(label)) if label.isdigit() else (label[-1], int(label[:-1])) for label in labels]
    results = {f"d{number}": target for number, target in enumerate(targets)}
    return _values(puzzle, "keen", grids.cage_rows(puzzle, "d"), block_results=results)


def _killer(puzzle):
    totals = {str(number): cage["value"] for number, cage in enumerate(puzzle["marks"])}
    return _sudoku(puzzle, killer=(np.array(grids.cage_rows(puzzle)), totals))


def _kropki(puzzle):
    board = _board("kropki", _clues(puzzle), *grids.dot_rows(puzzle))
    variables = {(place.y, place.x): variable for place, variable in board.model_vars.items()}
    for box in grids.boxes(puzzle):  # its Kropki has none of its own
        board.model.AddAllDifferent([variables[position] for position in box])
    return _answer(puzzle, board)


def _masyu(puzzle):
    ways = _answer(puzzle, _board("pearl", _clues(puzzle)), "")
    return grids.joins(puzzle, ["R" in way for way in ways], ["D" in way for way in ways])


def _nonogram(puzzle):
    return _values(puzzle, "nonograms", top=grids.runs(puzzle, TOP, int), side=grids.runs(puzzle, LEFT, int))


def _numberlink(puzzle):
    """It colours the cells, and none of its paths runs beside itself."""
    colours, (_, width) = _answer(puzzle, _board("connect_the_dots", _clues(puzzle))), grids.span(puzzle)
    rightward = [(cell + 1) % width and a == colours[cell + 1] for cell, a in enumerate(colours)]
    return grids.joins(puzzle, rightward, [a == b for a, b in zip(colours, colours[width:], strict=False)])


def _margins(puzzle, *sides):
    return (grids.margin(puzzle, side, NO_CLUE, int) for side in sides)


def _slitherlink(puzzle):
    sides = _answer(puzzle, _board("slitherlink", _clues(puzzle)), "")
    rows = (zip(["", *row], row, strict=False) for row in grids.in_rows(puzzle, sides))
    return grids.inside_loop(puzzle, ["R" in before or "L" in own for row in rows for before, own in row])


def _sudoku(puzzle, **settings):
    clues = _clues(puzzle, lambda number: np.base_repr(number, 36).lower())
    return _values(puzzle, "sudoku", clues, block_size=tuple(puzzle["rules"]["box"]), **settings)


GENRES = {
    "akari": _akari,
    "binairo": _binairo,
    "futoshiki": _futoshiki,
    "hashi": _hashi,
    "hitori": lambda p: _values(p, "singles", _clues(p)),
    "kakuro": _kakuro,
    "kenken": _kenken,
    "killer": _killer,
    "kropki": _kropki,
    "masyu": _masyu,
    "nonogram": _nonogram,
    "numberlink": _numberlink,
    "nurikabe": lambda p: _values(p, "nurikabe", _clues(p)),
    "skyscrapers": lambda p: _values(p, "towers", _clues(p), *_margins(p, TOP, BOTTOM, RIGHT, LEFT)),
    "slitherlink": _slitherlink,
    "starbattle": lambda p: _values(p, "star_battle", grids.region_rows(p), star_count=p["rules"]["stars"]),
    "sudoku": _sudoku,
    "sudoku-x": lambda p: _sudoku(p, unique_diagonal=True),
    "suguru": lambda p: _values(p, "suguru", grids.region_rows(p), _clues(p)),
    "tents": lambda p: _values(p, "tents", _clues(p), *grids.line_counts(p, int)),
}
