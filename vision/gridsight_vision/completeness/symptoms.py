"""Puts into words whatever suggests that a clue, or some cells, are out of sight."""

from collections.abc import Iterable, Iterator

import numpy as np
from numpy.typing import ArrayLike

from gridsight_puzzles.outcome import Doubt
from gridsight_puzzles.wording import MOST_NAMED, some_of
from gridsight_vision.arrays import Floats, median
from gridsight_vision.completeness.corner_dots import measure_corner_dots
from gridsight_vision.completeness.line_strengths import LineStrengths, measure_lines
from gridsight_vision.completeness.obstacles import obstructed_places
from gridsight_vision.completeness.remnants import remnants
from gridsight_vision.detectors.borders import outer_sides
from gridsight_vision.networks import CROP, read_glyphs
from gridsight_vision.observation import Observation, once

CHECK = "check that all of it was found."

_WASHED_OUT = 0.7
"""Glare that takes a clue leaves less than this share of the lines round it."""
_GONE = 0.4
"""The share of a line's usual ink below which there is a gap in it."""
_RUNS_ON = 0.3
"""The share of a line's usual ink that a line beyond the board has at least."""
_OVERDRAWN = 1.3
"""A heavier line counts for no more than this, so that it cannot make up for its cell's faint ones."""
_THINNED = 0.55
"""An outline that keeps this share of its weight is whole, however thin the lines within are."""
_WHOLE_ROW = 0.7
"""Lines that run on from this share of a row's cells are a lost row."""
_HEAVY = 2.0
"""A line with this many times the usual ink was drawn to stand out."""
_BOLD_SHARE = 0.1
"""With this share of heavy lines within a board, lines are the puzzle's or the player's to draw."""
_FLUSH, _LOPSIDED = 0.25, 0.25
"""Pitches: a margin too narrow to show what lies beyond, and how much wider the opposite one then is."""
_BLIND, _UNEVEN = 0.6, 0.2
"""Pitches: a margin that shows neither the next dots nor a whole clue, and how much wider the others are."""
_CLIPPED = 0.1
"""Pitches. The finder places a corner nearer than this."""
_EVEN, _GLARE = 3, 40
"""Grey levels: what an evenly lit page varies by, and what glare adds where it may have hidden a cell."""
_LEGIBLE = 0.9


def hidden_parts(observation: Observation, cells: list[int], with_clues: bool = True) -> list[Doubt]:
    """Doubts that the board of these cells is all in sight. They name cells by their index in `cells`.

    Without `with_clues`, only cells that may be lost are sought.
    """
    names, board = observation.grid.only(cells).board.names, observation.grid.with_rim.board
    numbers = {cell: number for number, cell in enumerate(cells)}
    doubts, mentioned = [], set[int]()
    for places, message in _symptoms(observation, cells, with_clues):
        # A hole, or a place beyond the board, is named by the cells beside it.
        near = {
            cell for place in places for cell in ([place] if place in numbers else board.neighbours[place])
        }
        concerned = sorted(numbers[cell] for cell in near if cell in numbers)
        if concerned and mentioned.isdisjoint(near):
            doubts.append(
                Doubt(tuple(concerned), message.format(some_of([names[n] for n in concerned], MOST_NAMED)))
            )
            mentioned |= near.union(*(board.neighbours[cell] for cell in near))
    return doubts


def open_ends(observation: Observation) -> list[int]:
    """The outermost cells where the picture clips the board, or where its lines run on."""
    spokes = [cell for cell, ink in measure_lines(observation).spokes.items() if _WASHED_OUT < ink < _HEAVY]
    is_clipped = (observation.sampler.margins < -2 * _CLIPPED).any()
    runs_on = len(spokes) >= _WHOLE_ROW * min(observation.grid.board.span)
    return spokes * runs_on + (_cut_off(observation, has_lines=True) if is_clipped else [])


def _symptoms(
    observation: Observation, cells: list[int], with_clues: bool
) -> Iterator[tuple[Iterable[int], str]]:
    """Places as `with_rim` numbers them, and what is amiss there. The plainest come first."""
    covered = set(obstructed_places(observation))
    lines, dots = measure_lines(observation), measure_corner_dots(observation)
    if with_clues:
        yield covered.intersection(cells), "Something covers {}, and may hide a clue."
    yield covered.difference(cells), f"Something lies against the board at {{}}: {CHECK}"
    is_plain = not _has_bold_lines(observation, lines, cells)
    gaps = _gaps_in_outline(observation, lines) if is_plain else []
    is_enclosed = lines.outline_weight > _HEAVY and is_plain and not gaps
    cut_off = _cut_off(observation, has_lines=not (dots and np.isnan(lines.strengths).all()))
    if not (is_enclosed and _show_their_outline(observation, lines, cut_off)):
        yield cut_off, f"The picture ends at {{}}, where the board may run on: {CHECK}"
    if is_plain and with_clues:
        yield _washed_out(observation, lines), "The lines round {} are washed out, and a clue may be too."
    yield cells_in_glare(observation), f"Glare lies on the board's outline at {{}}: {CHECK}"
    yield gaps, f"Part of the board's outline is missing at {{}}: {CHECK}"
    yield _running_on(observation, lines), f"Lines run on beyond {{}}, and so may the board: {CHECK}"
    if dots:
        yield dots.faded, "A dot at the corner of {} is missing, and a clue may be too."
        yield dots.beyond, f"Dots run on beyond {{}}, and so may the board: {CHECK}"
    if not is_enclosed:
        yield remnants(observation), f"Part of another cell shows beside {{}}: {CHECK}"
        yield _numbers_beyond(observation), f"Numbers stand just outside the board, beside {{}}: {CHECK}"


def _has_bold_lines(observation: Observation, lines: LineStrengths, cells: list[int]) -> bool:
    kept, across = set(cells), observation.grid.board.across
    is_within = np.array(
        [[cell in kept and other in kept for other in row] for cell, row in enumerate(across)]
    )
    return bool((lines.strengths[is_within].min(axis=1) > _HEAVY).sum() > _BOLD_SHARE * is_within.sum())


def _washed_out(observation: Observation, lines: LineStrengths) -> list[int]:
    """The cells that show no clue, and whose lines are faint, or in good part gone."""
    middles = lines.strengths[..., 1:-1].mean(axis=2)
    told = (~np.isnan(middles)).sum(axis=1)
    means = np.nansum(middles.clip(max=_OVERDRAWN), axis=1) / np.maximum(told, 1)
    is_judged = told >= 2
    if not is_judged.any():
        return []
    # Dashes, and thin lines rounded to pixels, vary by themselves.
    is_faint = means < _WASHED_OUT - median(np.abs(means[is_judged] - median(means[is_judged])))
    is_legible = np.array([glyph.legibility > _LEGIBLE for glyph in observation.glyphs])
    is_broken = (_halves(lines) < _GONE / 2).sum(axis=(1, 2)) > 2
    return _where(is_judged & ((is_faint & ~is_legible) | is_broken))


def cells_in_glare(observation: Observation) -> list[int]:
    """Where light spills across the outline of an evenly lit board. A fill would keep to one side."""
    _, inside, outside = observation.borders
    is_outer = outer_sides(observation.grid.board)
    page, paper = median(outside[is_outer]), median(inside)
    if np.mean(np.abs(outside[is_outer] - page) < _EVEN) < 0.5:
        return []
    return _where((is_outer & (outside > page + _GLARE) & (inside > paper + _GLARE)).any(axis=1))


def _gaps_in_outline(observation: Observation, lines: LineStrengths) -> list[int]:
    """Where a cell was lost, the outline is gone, or is as thin as the lines within."""
    least = max(_GONE, min(lines.outline_weight**-0.5, _THINNED)) if lines.outline_weight > _HEAVY else _GONE
    return _where(((_halves(lines) < least).any(axis=2) & outer_sides(observation.grid.board)).any(axis=1))


def _show_their_outline(observation: Observation, lines: LineStrengths, cells: list[int]) -> bool:
    strengths = lines.strengths[cells][outer_sides(observation.grid.board)[cells]]
    return bool((strengths > _GONE).sum() >= strengths.size / 2)


def _running_on(observation: Observation, lines: LineStrengths) -> list[int]:
    # A heavy outline's own corners reach a little way out, but with less than half its weight.
    least = lines.outline_weight / 2 if lines.outline_weight > _HEAVY else _RUNS_ON
    cells = [cell for cell, strength in lines.spokes.items() if strength > least]
    # A rectangle has lost a whole row or nothing. A few strokes beside it are a caption's.
    board = observation.grid.board
    return [] if board.is_rectangle and len(cells) < _WHOLE_ROW * min(board.span) else cells


def _halves(lines: LineStrengths) -> Floats:
    """[cell, side, half]. A dash or a gap between two is shorter than half a side."""
    return np.asarray(lines.strengths.reshape(*lines.strengths.shape[:2], 2, -1).mean(axis=3))


def _cut_off(observation: Observation, has_lines: bool) -> list[int]:
    """The cells at an edge of the picture. A deliberate crop is even, and clips no cell."""
    grid, margins = observation.grid, observation.sampler.margins
    is_cut = (margins < -_CLIPPED) | ((margins < _FLUSH) & (margins[::-1] > margins + _LOPSIDED))
    # Dots leave no stubs, nor do lines that are cut at their ends. All that tells then is one narrow margin.
    blind = _CLIPPED if has_lines else _BLIND
    is_cut |= (margins < blind) & (margins < np.sort(margins, axis=None)[1] - _UNEVEN)
    extents = np.array([-grid.polygons.min(axis=1), grid.polygons.max(axis=1)]) / grid.pitch
    is_outermost = extents > extents.max(axis=1, keepdims=True) - _FLUSH
    return _where((is_outermost & is_cut[:, None]).any(axis=(0, 2)))


@once
def _numbers_beyond(observation: Observation) -> list[int]:
    glyphs = read_glyphs(observation.sampler.cells(observation.grid.rim, CROP))
    return [
        place
        for place, glyph in enumerate(glyphs, len(observation.grid.board))
        if glyph.text.isdecimal() and glyph.legibility > _LEGIBLE
    ]


def _where(mask: ArrayLike) -> list[int]:
    return list(np.flatnonzero(mask).tolist())
