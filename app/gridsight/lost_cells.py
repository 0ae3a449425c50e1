"""Many genres need a full square, so a board that is nearly one has probably lost a part."""

from gridsight_puzzles.board import Board

_MOST_LOST = 0.05
"""Of a rectangle's cells. With more gone, the outline is likelier to be meant."""
_SMALLEST = 4
"""The side of the smallest square that puzzles are set on."""


def seemingly_lost(board: Board) -> str:
    """A sentence, or nothing."""
    if board.tiling != "square" or max(board.span) < _SMALLEST:
        return ""
    rows, cols = board.span
    lost = rows * cols - len(board)
    if lost > max(_MOST_LOST * rows * cols, 1):
        return ""
    if abs(rows - cols) == 1:
        line = "row" if rows < cols else "column"
        return f"A {line} seems to be missing: {rows} rows and {cols} columns were found."
    if lost:
        return (
            f"{'A cell seems' if lost == 1 else f'{lost} cells seem'} to be missing from its {rows}×{cols}."
        )
    return ""
