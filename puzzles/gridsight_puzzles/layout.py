"""Lays a board out as rows of words. Only the order of the words counts, never the space between them.

On squares and triangles all rows are equally long. On hexagons each row is centred on the one above.
"""

from collections import defaultdict
from collections.abc import Sequence

from gridsight_puzzles.board import Board, Position, Tiling
from gridsight_puzzles.errors import BadInputError

HOLE = "_"
MAX_WORDS = 400_000
"""Cells and holes together."""
JOINTS = " ╵╶└╷│┌├╴┘─┴┐┤┬┼"
"""Indexed by the arms that meet: 1 up, 2 right, 4 down, 8 left."""
_GRAPH_ROW = 10


def _spot(tiling: Tiling, turned: bool, position: Position) -> tuple[int, int]:
    """The line that a position is written on, and how far along. Hexagons stand two apart."""
    a, b = position
    if tiling == "hex":
        return (2 * b + a, a) if turned else (b, 2 * a + b)
    return (b, a) if turned else (a, b)


def _position(tiling: Tiling, turned: bool, line: int, along: int) -> Position:
    if tiling == "hex":
        return (along, (line - along) // 2) if turned else ((along - line) // 2, line)
    return (along, line) if turned else (line, along)


def positions(tiling: Tiling, turned: bool, origin: Position, lengths: Sequence[int]) -> list[list[Position]]:
    """Where each word lies, in rows of these lengths whose first word is at `origin`."""
    top, left = _spot(tiling, turned, origin)
    step = 2 if tiling == "hex" else 1
    starts = [left + (lengths[0] - length if tiling == "hex" else 0) for length in lengths]
    return [
        [_position(tiling, turned, top + row, start + step * word) for word in range(length)]
        for row, (start, length) in enumerate(zip(starts, lengths, strict=True))
    ]


def rows_of(board: Board, margin: int = 0) -> list[list[Position]]:
    """The positions to write: the cells, the holes that keep them in place, and `margin` more at each end."""
    if board.tiling == "graph":
        return [list(board.cells[start : start + _GRAPH_ROW]) for start in range(0, len(board), _GRAPH_ROW)]
    lines = defaultdict(list)
    for line, along in (_spot(board.tiling, board.turned, position) for position in board.cells):
        lines[line].append(along)
    left, right = min(map(min, lines.values())), max(map(max, lines.values()))
    heights = range(min(lines), max(lines) + 1)
    if len(heights) * (right - left + 1) > MAX_WORDS:
        raise BadInputError("text cannot hold cells that lie so far apart; use JSON")
    if board.tiling == "hex":
        axis = (left + right) // 2
        reaches = [max((abs(x - axis) for x in lines[line]), default=(line + axis) % 2) for line in heights]
        left, lengths = axis - reaches[0] - 2 * margin, [reach + 1 + 2 * margin for reach in reaches]
    else:
        left, lengths = left - margin, [right - left + 1 + 2 * margin] * len(heights)
    origin = _position(board.tiling, board.turned, heights[0], left)
    return positions(board.tiling, board.turned, origin, lengths)


def worded(
    board: Board, rows: list[list[Position]], words: Sequence[str], hole: str = HOLE
) -> list[list[str]]:
    """`rows`, with each cell's word in its place."""
    return [[words[board.index[at]] if at in board.index else hole for at in row] for row in rows]


def aligned(board: Board, rows: list[list[str]]) -> list[str]:
    """Spaces the words so that the rows look like the board."""
    width = max(len(word) for row in rows for word in row)
    if board.tiling != "hex":
        return [" ".join(word.rjust(width) for word in row).rstrip() for row in rows]
    half, longest = max(width // 2 + 1, 3 if board.turned else 2), max(map(len, rows))
    gap = " " * (2 * half - width)
    return [
        (" " * half * (longest - len(row)) + gap.join(word.rjust(width) for word in row)).rstrip()
        for row in rows
    ]


def ruled(board: Board, words: Sequence[str], area_of: Sequence[int]) -> list[str]:
    """Squares, with a line around each area. Only the gaps that hold a line take up room."""
    (top, left), (height, span) = board.origin, board.span
    areas = dict(zip(board.cells, area_of, strict=True))
    rows, cols = range(top, top + height + 1), range(left, left + span + 1)
    above = {(r, c) for r in rows for c in cols if areas.get((r - 1, c)) != areas.get((r, c))}
    before = {(r, c) for r in rows for c in cols if areas.get((r, c - 1)) != areas.get((r, c))}
    ruled_rows, ruled_cols = {r for r, _ in above}, {c for _, c in before}
    width = max(map(len, words))

    def rule(r: int, c: int) -> str:
        arms = ((r - 1, c) in before, (r, c) in above, (r, c) in before, (r, c - 1) in above)
        dash = "─" if arms[1] else " "
        joint = JOINTS[sum(arm << bit for bit, arm in enumerate(arms))] + dash
        return joint * (c in ruled_cols) + dash * (width + 1)

    def cell(r: int, c: int) -> str:
        word = words[board.index[r, c]] if (r, c) in board.index else ""
        return ("│ " if (r, c) in before else "  ") * (c in ruled_cols) + f"{word:>{width}} "

    drawn = [(r, draw) for r in rows for draw in (rule, cell) if draw is cell or r in ruled_rows]
    return ["".join(draw(r, c) for c in cols).rstrip() for r, draw in drawn[:-1]]


def as_lines(board: Board, words: Sequence[str]) -> list[str]:
    """A word for each cell, laid out like the board, with its holes left blank."""
    return aligned(board, worded(board, rows_of(board), words, hole=" "))
