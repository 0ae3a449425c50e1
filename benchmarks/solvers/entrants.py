"""How each solver is called. All take a puzzle's JSON, and give each cell's value, the lines, or None.

The peers run in an environment without gridsight, and we in one without them: so imports are local.
"""

from itertools import product

from benchmarks.solvers import with_multi_puzzle_solver, with_puzzlekit
from benchmarks.solvers.grids import BLANK, boxes, clue_rows, dot_rows


def gridsight(puzzle):
    from gridsight import register
    from gridsight_puzzles.formats.json_format import from_json
    from gridsight_solvers.effort import Effort

    genre = register.genre_named(puzzle["genre"])
    outcome = genre.solver.solve(
        genre.rulebook, genre.rulebook.settle(from_json(puzzle)), Effort(time_limit=3600)
    )
    return (outcome.solution.values or outcome.solution.lines) if outcome.verdict == "solved" else None


def puzzlekit(puzzle):
    return with_puzzlekit.GENRES[puzzle["genre"]](puzzle) or None


def multi_puzzle_solver(puzzle):
    return with_multi_puzzle_solver.GENRES[puzzle["genre"]](puzzle) or None


def grilops(puzzle):
    """It is a kit, not a solver: these models are ours, over its grids and regions."""
    import grilops

    rows = clue_rows(puzzle, None, int)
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
    add([Distinct([cells[position] for position in unit]) for unit in units + boxes(puzzle)])
    add([cell == rows[row][col] for (row, col), cell in cells.items() if rows[row][col]])
    if puzzle["genre"] == "kropki":
        for (down, right), dots in zip(((0, 1), (1, 0)), dot_rows(puzzle), strict=True):
            for row, col in product(range(len(dots)), range(len(dots[0]))):
                a, b = cells[row, col], cells[row + down, col + right]
                white, black = Or(a == b + 1, b == a + 1), Or(a == 2 * b, b == 2 * a)
                add({"W": white, "B": black, BLANK: Not(Or(white, black))}[dots[row][col]])
