"""How each solver is called. All take a puzzle's JSON, and give each cell's value or None.

The peers run in an environment without gridsight, and we in one without them: so imports are local.
"""

from itertools import product

BLANK = " "


def gridsight(puzzle):
    from gridsight import register
    from gridsight_puzzles.formats.json_format import from_json
    from gridsight_solvers.effort import Effort

    genre = register.genre_named(puzzle["genre"])
    outcome = genre.solver.solve(
        genre.rulebook, genre.rulebook.settle(from_json(puzzle)), Effort(time_limit=3600)
    )
    return outcome.solution.values if outcome.verdict == "solved" else None


def puzzlekit(puzzle):
    import puzzlekit

    grid = _rows(puzzle, "-", str)
    source = {"num_rows": len(grid), "num_cols": len(grid[0]), "grid": grid}
    options = {"time_limit_sec": 3600, "num_search_workers": 1}
    answer = puzzlekit.solve(source, puzzle["genre"], options).solution_data["solution_grid"].matrix
    read = int if puzzle["genre"] == "sudoku" else lambda text: int(text == "x")
    return [read(text) for row in answer for text in row] or None


def multi_puzzle_solver(puzzle):
    import numpy as np
    from puzzle_solver import kropki_solver, nurikabe_solver, sudoku_solver

    if puzzle["genre"] == "nurikabe":
        board = nurikabe_solver.Board(np.array(_rows(puzzle, BLANK, str)))
    elif puzzle["genre"] == "sudoku":
        clues = np.array(_rows(puzzle, BLANK, lambda number: np.base_repr(number, 36).lower()))
        board = sudoku_solver.Board(clues, block_size=tuple(puzzle["rules"]["box"]))
    else:
        board = kropki_solver.Board(*map(np.array, (_rows(puzzle, BLANK, str), *_dot_rows(puzzle))))
        variables = {(place.y, place.x): variable for place, variable in board.model_vars.items()}
        for box in _boxes(puzzle):  # its Kropki has none of its own
            board.model.AddAllDifferent([variables[position] for position in box])
    for solution in board.solve_and_print(verbose=False):
        values = {(place.y, place.x): int(value) for place, value in solution.assignment.items()}
        return [values[tuple(position)] for position in puzzle["cells"]]
    return None


def grilops(puzzle):
    """It is a kit, not a solver: these models are ours, over its grids and regions."""
    import grilops

    rows = _rows(puzzle, None, int)
    shaded = puzzle["genre"] == "nurikabe"
    symbols = grilops.make_number_range_symbol_set(*((0, 1) if shaded else (1, len(rows))))
    grid = grilops.SymbolGrid(grilops.get_rectangle_lattice(len(rows), len(rows[0])), symbols)
    (_grilops_nurikabe if shaded else _grilops_digits)(grid, rows, puzzle)
    if not grid.solve():
        return None
    values = grid.solved_grid()
    return [values[tuple(position)] for position in puzzle["cells"]]


def _grilops_nurikabe(grid, rows, _puzzle):
    from grilops.regions import R, RegionConstrainer
    from z3 import And, Implies, Int, Or

    regions, sea, add = RegionConstrainer(grid.lattice, grid.solver), Int("sea"), grid.solver.add
    black = {point: grid.cell_is(point, 1) for point in grid.lattice.points}
    for point in black:
        region, is_root = regions.region_id_grid[point], regions.parent_grid[point] == R
        add(black[point] == (region == sea))
        if clue := rows[point.y][point.x]:
            add(grid.cell_is(point, 0), is_root, regions.region_size_grid[point] == clue)
        else:
            add(Implies(is_root, black[point]))
        for other in grid.edge_sharing_neighbors(point):
            add(Or(black[point], black[other.location], region == regions.region_id_grid[other.location]))
        block = list(product((point.y, point.y + 1), (point.x, point.x + 1)))
        if block[-1] in black:
            add(~And([black[position] for position in block]))


def _grilops_digits(grid, rows, puzzle):
    from z3 import Distinct, Not, Or

    cells, add, lines = grid.grid, grid.solver.add, range(len(rows))
    units = [[(a, b) for b in lines] for a in lines] + [[(b, a) for b in lines] for a in lines]
    add([Distinct([cells[position] for position in unit]) for unit in units + _boxes(puzzle)])
    add([cell == rows[row][col] for (row, col), cell in cells.items() if rows[row][col]])
    if puzzle["genre"] == "kropki":
        for (down, right), dots in zip(((0, 1), (1, 0)), _dot_rows(puzzle), strict=True):
            for row, col in product(range(len(dots)), range(len(dots[0]))):
                a, b = cells[row, col], cells[row + down, col + right]
                white, black = Or(a == b + 1, b == a + 1), Or(a == 2 * b, b == 2 * a)
                add({"W": white, "B": black, BLANK: Not(Or(white, black))}[dots[row][col]])


def _rows(puzzle, blank, written):
    width = puzzle["cells"][-1][1] + 1
    clues = [blank if clue is None else written(clue) for clue in puzzle["clues"]]
    return [clues[start : start + width] for start in range(0, len(clues), width)]


def _dot_rows(puzzle):
    """The dots between columns, and those between rows."""
    side = puzzle["cells"][-1][1] + 1
    dots = {(a, b): colour[0].upper() for a, b, colour in puzzle.get("dots", ())}

    def grid(rows, cols, stride):
        firsts = [[row * side + col for col in range(cols)] for row in range(rows)]
        return [[dots.get((cell, cell + stride), BLANK) for cell in row] for row in firsts]

    return grid(side, side - 1, 1), grid(side - 1, side, side)


def _boxes(puzzle):
    if not puzzle["rules"].get("box"):
        return []
    height, width = puzzle["rules"]["box"]
    corners = product(range(0, height * width, height), range(0, height * width, width))
    return [list(product(range(top, top + height), range(left, left + width))) for top, left in corners]
