"""Which way is up? The glyphs say: few of them look right when turned."""

import math
from collections.abc import Iterator

import numpy as np

from gridsight_vision.arrays import Floats, Pixels
from gridsight_vision.grid import Grid
from gridsight_vision.networks import CROP, DOT, EMPTY, SHADED, Glyph, Ocr, read_glyphs
from gridsight_vision.observation import Observation
from gridsight_vision.sampling import Sampler

_TURNS = {"square": 4, "hex": 12}
_WITNESSES = 12
"""How many marked cells are tried each way up."""
_PLAINLY_UPRIGHT = 0.8
"""The mean belief in upright glyphs at which other turns are not worth trying."""
_SYMMETRIC = ("0", "1", "6", "8", "9", "X", "Z")
"""These look like glyphs when upside down too."""
_TURNED = 0.03
"""The odds, before looking, that a picture is on its side or upside down in one given way."""
_DISBELIEF = 0.05
"""No one glyph counts for more than 1 in 20: it may be a smudge."""
_WORTH_OFFERING = 0.01


def upright_views(
    picture: Pixels, grid: Grid, ocr: Ocr, is_upright: bool = False
) -> Iterator[tuple[Observation, float]]:
    """The evidence for each likely way up, with its probability, best first. The user may know already."""
    sampler = Sampler(picture, grid)
    as_shown = Observation(sampler, grid, ocr)
    glyphs = as_shown.first_glance
    written = [cell for cell, glyph in enumerate(glyphs) if _is_written(glyph)]
    # A small glyph on its side may pass for a dot or a scribble.
    witnesses = _spread(written) + _spread(
        [c for c, glyph in enumerate(glyphs) if glyph.text in (SHADED, DOT)]
    )
    if is_upright or not witnesses or _are_plainly_upright([glyphs[cell] for cell in written]):
        yield as_shown, 1.0
        return
    probabilities = _probabilities(sampler, grid.only(witnesses[:_WITNESSES]))
    for rank, steps in enumerate(np.argsort(-probabilities, kind="stable").tolist()):
        if probabilities[steps] > _WORTH_OFFERING:
            view = Observation(sampler, grid.rotated(steps), ocr) if steps else as_shown
            # Turned the wrong way, another game's marks may pass for clues, but not for upright ones.
            if rank == 0 or steps == 0 or _uprightness(view.first_glance) > 0.5:
                yield view, float(probabilities[steps])


def _is_written(glyph: Glyph) -> bool:
    return glyph.text not in (EMPTY, SHADED, DOT)


def _uprightness(glyphs: list[Glyph]) -> float:
    return float(np.mean([glyph.upright for glyph in glyphs if _is_written(glyph)] or [0]))


def _are_plainly_upright(glyphs: list[Glyph]) -> bool:
    is_telling = any(glyph.text not in _SYMMETRIC for glyph in glyphs)
    return is_telling and _uprightness(glyphs) > _PLAINLY_UPRIGHT


def _spread(cells: list[int]) -> list[int]:
    return cells[:: math.ceil(len(cells) / _WITNESSES) or 1]


def _probabilities(sampler: Sampler, witnesses: Grid) -> Floats:
    turns = _TURNS.get(witnesses.board.tiling, 1)
    crops = np.concatenate([sampler.cells(witnesses.rotated(steps), CROP) for steps in range(turns)])
    beliefs = np.reshape([glyph.upright for glyph in read_glyphs(crops)], (turns, -1))
    odds = np.prod(beliefs + _DISBELIEF, axis=1) * np.where(np.arange(turns), _TURNED, 1)
    return np.asarray(odds / odds.sum())
