"""A player's shading among scattered counts: scribbles, and cells filled in."""

from dataclasses import replace

import numpy as np

from gridsight_puzzles.board import Board
from gridsight_puzzles.puzzle import BLACK
from gridsight_vision.arrays import Floats, quantile
from gridsight_vision.detectors.borders import outer_sides
from gridsight_vision.networks import DOT, EMPTY, SHADED, Glyph
from gridsight_vision.observation import Observation
from gridsight_vision.readers.contents import Contents, is_clue
from gridsight_vision.reading import Choice, ranked

_PATTERN = 3
"""This many marks of a kind are no accident."""
_CRISP = 0.7
"""Print is sure, upright and not by hand, with at least this probability for all three at once."""
_DISTRUST = 3
"""With this power, a mark that is half as crisp as print keeps an eighth of its odds of being a clue."""
_UNSHADED = 0.75
"""The quantile of the cells on the outline that stands for a bare one."""
_FILLED = 0.8
"""A filled cell has less than this share of its neighbours' lightness. An app's highlight has more."""
_MOSTLY = 0.65
"""Of a patch's border. A shadow on the board's corner also darkens the page beyond the other half."""
_FILLED_BESIDE_CLUES = 0.55
"""Some apps grey all undecided cells, so with only clues beside it, it takes more."""


def without_scribbles(contents: Contents, glyphs: list[Glyph]) -> Contents:
    """On a board with crisp print and a player's scribbles, what only resembles a clue is one of those."""
    crispness = [glyph.probability * glyph.upright * (1 - glyph.handwritten) for glyph in glyphs]
    printed = sum(
        is_clue(best.mark) and crisp > _CRISP
        for (best, *_), crisp in zip(contents.choices, crispness, strict=True)
    )
    if min(printed, sum(glyph.text == SHADED for glyph in glyphs)) < _PATTERN:
        return contents
    return Contents(tuple(map(_discounted, contents.choices, crispness)), unreadable=())


def _discounted(choice: Choice, crispness: float) -> Choice:
    trust = min(crispness / _CRISP, 1) ** _DISTRUST
    lost = (1 - trust) * sum(probability for mark, probability in choice if is_clue(mark))
    kept = [(mark, probability * trust if is_clue(mark) else probability) for mark, probability in choice]
    return ranked([*kept, (choice[0].mark._replace(kind="clue", value=None), lost)])


def with_filled_cells(contents: Contents, filled: list[bool]) -> Contents:
    def blackened(choice: Choice) -> Choice:
        return ranked(
            (mark._replace(kind="entry", value=BLACK) if mark.value is None else mark, p)
            for mark, p in choice
        )

    pairs = zip(contents.choices, filled, strict=True)
    return replace(
        contents, choices=tuple(blackened(choice) if is_filled else choice for choice, is_filled in pairs)
    )


def filled_cells(observation: Observation) -> set[int]:
    """Patches of blank cells that darken just at their borders. A shadow's edge ignores the lines."""
    board, shares = observation.grid.board, _lightness_shares(observation)
    blank = {cell for cell, glyph in enumerate(observation.glyphs) if glyph.text in (EMPTY, DOT)}
    alike = [(a, b) for a, b in board.edges if _FILLED < shares[a, board.across[a].index(b)] < 1 / _FILLED]
    filled: set[int] = set()
    for patch in Board.graph(len(board), alike).clusters(blank):
        sides = [
            (other, shares[cell, side]) for cell in patch for side, other in enumerate(board.across[cell])
        ]
        border = [(other, share) for other, share in sides if other not in patch]
        if any(other in blank for other, _ in border):
            darker = [share < _FILLED for other, share in border if other is None or other in blank]
        else:
            darker = [share < _FILLED_BESIDE_CLUES for _, share in border]
        if np.mean(darker) > _MOSTLY:
            filled |= patch
    return filled


def _lightness_shares(observation: Observation) -> Floats:
    """[cell, side]: the cell's lightness over what lies across, with a dark theme made light."""
    _, inside, outside = observation.borders
    shares = (256 - inside) / (256 - outside) if observation.is_dark else (inside + 1) / (outside + 1)
    is_outer = outer_sides(observation.grid.board)
    # The page need not be the colour of the cells.
    shares[is_outer] /= quantile(shares[is_outer], _UNSHADED)
    return np.asarray(shares)
