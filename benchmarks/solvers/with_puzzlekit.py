"""How each genre is put to puzzlekit."""

from benchmarks.solvers import grids
from benchmarks.solvers.grids import BOTTOM, LEFT, RIGHT, TOP

EMPTY = "-"
LEFT_SIDE_BIT = 4


def _answer(puzzle, name, **source):
    """The text of each cell."""
    import puzzlekit

    rows, cols = grids.span(puzzle)
    source = {"num_rows": rows, "num_cols": cols, "grid": grids.clue_rows(puzzle, EMPTY)} | source
    options = {"time_limit_sec": 3600, "num_search_workers": 1}
    answer = puzzlekit.solve(source, name, options).solution_data["solution_grid"].matrix
    return [text for row in answer for text in row]


def _digits(puzzle, name, **source):
    return [int(text) for text in _answer(puzzle, name, **source) if text != EMPTY]


def _flags(puzzle, name, flag, **source):
    return [int(text == flag) for text in _answer(puzzle, name, **source)]


def _caged(puzzle, name):
    totals = {cage["cells"][0]: str(cage["value"]) for cage in puzzle["marks"]}
    grid = grids.in_rows(puzzle, [totals.get(cell, EMPTY) for cell in range(len(puzzle["cells"]))])
    return _digits(puzzle, name, grid=grid, region_grid=grids.cage_rows(puzzle))


def _kakuro(puzzle):
    rows, cols = (length + 1 for length in grids.span(puzzle))
    down, across = (grids.marks_on(puzzle, side) for side in (TOP, LEFT))
    white = set(map(tuple, puzzle["cells"]))

    def text(row, col):
        sums = f"{down.get((row + 1, col), '')},{across.get((row, col + 1), '')}"
        return "0" if (row, col) in white else EMPTY if sums == "," else sums

    grid = [[text(row - 1, col - 1) for col in range(cols)] for row in range(rows)]
    return _digits(puzzle, "kakuro", num_rows=rows, num_cols=cols, grid=grid)


def _masyu(puzzle):
    ways = _answer(puzzle, "masyu", grid=grids.clue_rows(puzzle, EMPTY, str.lower))
    return grids.joins(puzzle, ["e" in way for way in ways], ["s" in way for way in ways])


def _skyscrapers(puzzle):
    sides = {"cols_top": TOP, "cols_bottom": BOTTOM, "rows_left": LEFT, "rows_right": RIGHT}
    margins = {name: grids.margin(puzzle, side, EMPTY) for name, side in sides.items()}
    return _digits(puzzle, "skyscraper", val=puzzle["rules"]["digits"], diagonal=False, **margins)


def _slitherlink(puzzle):
    sides = _answer(puzzle, "slitherlink")
    return grids.inside_loop(puzzle, [text != EMPTY and int(text) & LEFT_SIDE_BIT > 0 for text in sides])


def _tents(puzzle):
    rows, cols = grids.line_counts(puzzle, str)
    return _flags(
        puzzle, "tent", "o", grid=grids.clue_rows(puzzle, EMPTY, lambda _: "x"), rows=rows, cols=cols
    )


GENRES = {
    "akari": lambda p: _flags(
        p, "akari", "o", grid=grids.clue_rows(p, EMPTY, lambda clue: str(clue).lower())
    ),
    "binairo": lambda p: _flags(p, "binairo", "2", grid=grids.clue_rows(p, EMPTY, "12".__getitem__)),
    "hitori": lambda p: _flags(p, "hitori", "x"),
    "kakuro": _kakuro,
    "kenken": lambda p: _caged(p, "ken_ken"),
    "killer": lambda p: _caged(p, "killer_sudoku"),
    "masyu": _masyu,
    "nonogram": lambda p: _flags(
        p, "nonogram", "x", rows=grids.runs(p, LEFT, str), cols=grids.runs(p, TOP, str)
    ),
    "nurikabe": lambda p: _flags(p, "nurikabe", "x"),
    "skyscrapers": _skyscrapers,
    "slitherlink": _slitherlink,
    "starbattle": lambda p: _flags(
        p, "starbattle", "x", num_stars=p["rules"]["stars"], region_grid=grids.region_rows(p)
    ),
    "sudoku": lambda p: _digits(p, "sudoku"),
    "suguru": lambda p: _digits(p, "suguru", region_grid=grids.region_rows(p)),
    "tents": _tents,
}
