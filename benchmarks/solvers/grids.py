"""A puzzle's JSON as the rows and lists that peers take, and their answers as ours."""

from itertools import product

BLANK = " "
TOP, RIGHT, BOTTOM, LEFT = range(4)


def span(puzzle):
    return tuple(max(axis) + 1 for axis in zip(*puzzle["cells"], strict=True))


def in_rows(puzzle, items):
    _, width = span(puzzle)
    return [items[start : start + width] for start in range(0, len(items), width)]


def clue_rows(puzzle, blank, written=str):
    return in_rows(puzzle, [blank if clue is None else written(clue) for clue in puzzle["clues"]])


def region_rows(puzzle):
    return in_rows(puzzle, [str(region) for region in puzzle["regions"]])


def cage_rows(puzzle, prefix=""):
    """Each cell is named for its cage's place among the marks."""
    names = {cell: f"{prefix}{n}" for n, cage in enumerate(puzzle["marks"]) for cell in cage["cells"]}
    return in_rows(puzzle, [names[cell] for cell in sorted(names)])


def marks_on(puzzle, side):
    """By the position of their cell."""
    marks = (mark for mark in puzzle.get("marks", ()) if mark.get("side") == side)
    return {tuple(puzzle["cells"][mark["cells"][0]]): mark["value"] for mark in marks}


def margin(puzzle, side, blank, written=str):
    """The clue at one end of each row or column."""
    axis = int(side in (TOP, BOTTOM))
    clues = {position[axis]: written(value) for position, value in marks_on(puzzle, side).items()}
    return [clues.get(line, blank) for line in range(span(puzzle)[axis])]


def line_counts(puzzle, written):
    """Of the rows, and of the columns. Each may stand at either end of its line."""
    ends = ([margin(puzzle, side, 0, int) for side in pair] for pair in ((LEFT, RIGHT), (TOP, BOTTOM)))
    return [[written(count) for count in map(max, *pair)] for pair in ends]


def runs(puzzle, side, written):
    return margin(puzzle, side, [], lambda text: [written(run) for run in str(text).split() if run != "0"])


def dot_rows(puzzle):
    """The dots between columns, and those between rows."""
    side, _ = span(puzzle)
    dots = {(a, b): colour[0].upper() for a, b, colour in puzzle.get("dots", ())}

    def grid(rows, cols, stride):
        firsts = [[row * side + col for col in range(cols)] for row in range(rows)]
        return [[dots.get((cell, cell + stride), BLANK) for cell in row] for row in firsts]

    return grid(side, side - 1, 1), grid(side - 1, side, side)


def boxes(puzzle):
    if not puzzle["rules"].get("box"):
        return []
    height, width = puzzle["rules"]["box"]
    corners = product(range(0, height * width, height), range(0, height * width, width))
    return [list(product(range(top, top + height), range(left, left + width))) for top, left in corners]


def inside_loop(puzzle, has_left_side):
    """A cell is inside when the loop passes an odd number of times on its left."""
    return [sum(row[: col + 1]) % 2 for row in in_rows(puzzle, has_left_side) for col in range(len(row))]


def joins(puzzle, rightward, downward):
    """Lines between neighbours, from whether each cell has one to the right and one down."""
    steps = ((1, rightward), (span(puzzle)[1], downward))
    return [(cell, cell + step) for step, flags in steps for cell, flag in enumerate(flags) if flag]
