"""Finds what lies on a board and is no part of it: a sticker, a touch indicator, a finger, a banner.

Such a thing is solid, and its edge ignores the lattice. A tint or a player's fill follows its cell's sides,
pencil is grainy, and a shadow keeps the paper's hue. Lengths are in cell widths.
"""

from typing import NamedTuple

import cv2
import numpy as np

from gridsight_vision.arrays import (
    Floats,
    Ints,
    Pixels,
    extremes,
    median,
    median_colour,
    strength,
)
from gridsight_vision.completeness.blobs import SAME_COLOUR, SPAN, VIEW, Blob, disc, lattice_about
from gridsight_vision.detectors.vertices import DOTTED
from gridsight_vision.grid import CELL_WIDTHS, Grid
from gridsight_vision.networks import OTHER, SHADED
from gridsight_vision.observation import Observation, once

_CELL = 24
"""Pixels, when solid colour is sought."""
_MIDDLE = slice(_CELL // 4, -_CELL // 4)
_SOLID = 0.29
"""A disc of this width fits in no stroke of a glyph, and in no player's dot."""
_RIPPLE = 0.35
"""Solid colour varies by less than this share of its contrast with the paper."""
_FAINTEST = 10
"""In RGB levels: the least contrast that is not JPEG's doing."""
_UNEVEN_LIGHT = 20
"""In RGB levels: what the light on a photographed page changes by, from one place to the next."""
_VIVID = 90
"""In RGB levels between a colour's own channels. Pencil has none, and a pen's scribble averages less."""
_STRAY_EDGE = 0.5
"""The length of edge off the lattice that no rounded corner or dot accounts for."""
_BEFORE_THE_DOTS = 0.55
"""A board of dots has no outline. What lies this close would hide the next row of dots, and its clues."""
_PATTERN = 3
"""This many alike, each in its own cell, are a player's marks or the game's pieces."""
_GRAIN = 0.015
"""Pencil strokes, however dense, vary by more than this share of their contrast."""
_CRISP = 0.8
_EVEN, _EVEN_SHARE = 1, 0.33
"""On a screen or a scan, that share of the cells are within so many grey levels. In a photograph, few are."""
_DEEPEST_SHADE, _TINGE = 0.35, 26
"""The least share of the light that a shadow leaves, and the RGB levels by which it may shift a hue."""


class Solid(NamedTuple):
    place: int
    """A cell, or after the cells a place of the rim, as `with_rim` numbers them."""
    colour: Floats
    contrast: float
    papers: Ints
    """[way, RGB]: what the place might look like bare."""
    is_alone: bool
    """At most half of the places beside it have its colour. In a shadow, more do."""


@once
def obstructed_places(observation: Observation) -> list[int]:
    """The cells where something foreign may hide part of a clue, and the places of the rim where it lies."""
    places = observation.grid.with_rim
    axes = places.frames * CELL_WIDTHS[places.board.tiling]
    is_evenly_lit = _is_evenly_lit(observation)
    solids = [
        solid
        for solid in _solids(observation, places, axes)
        if not _backs_a_glyph(observation, solid)
        if is_evenly_lit or (solid.is_alone and solid.contrast > _UNEVEN_LIGHT) or not _may_be_light(solid)
    ]
    if not solids:
        return []
    chosen = [solid.place for solid in solids]
    views = observation.sampler.patches(places.centres[chosen], SPAN * axes[chosen], VIEW, VIEW)
    small, large = list[Solid](), list[Solid]()
    for solid, view in zip(solids, views, strict=True):
        blob = Blob(view, solid.colour, solid.contrast, lattice_about(places.board, solid.place))
        if solid.place >= len(observation.grid.board):
            if _lies_against(observation, solid, blob, is_evenly_lit):
                large.append(solid)
        elif _is_foreign(observation, solid, blob, is_evenly_lit):
            (small if blob.is_confined else large).append(solid)
    covered = {solid.place for solid in small if len(_like(solid, small, SAME_COLOUR)) < _PATTERN}
    for solid in large:
        # A cell in the middle of a large thing shows no edge, but has its colour.
        parts = places.board.clusters(_like(solid, solids, 2 * _FAINTEST))
        covered |= next(part for part in parts if solid.place in part)
    return sorted(covered)


def _solids(observation: Observation, places: Grid, axes: Floats) -> list[Solid]:
    """For each place that has one, the solid colour about its middle that is least like paper."""
    views = observation.sampler.patches(places.centres, axes, _CELL, _CELL)
    fills = median_colour(views[:, 3:-3:3, 3:-3:3])
    papers = _papers(observation, places, fills)
    # Most places show bare paper, which is quickly told.
    lowest, highest = extremes(views[:, _MIDDLE, _MIDDLE])
    unlike = np.maximum(strength(lowest[:, None] - papers), strength(highest[:, None] - papers)).min(axis=1)
    suspects = np.flatnonzero(
        (unlike > _FAINTEST * (1 - _RIPPLE)) & observation.sampler.shows(places.centres)
    )
    if not len(suspects):
        return []
    colours, ripples = _local_colours(views[suspects])
    contrasts = strength(colours[:, None] - papers[suspects, :, None]).min(axis=1)
    worth = np.where(contrasts > _FAINTEST, contrasts - ripples / _RIPPLE, 0)
    solids = []
    for suspect in np.flatnonzero(worth.max(axis=1) > 0):
        place, best = int(suspects[suspect]), worth[suspect].argmax()
        colour, contrast = colours[suspect, best], float(contrasts[suspect, best])
        beside = fills[list(places.board.neighbours[place])]
        is_alone = bool((strength(beside - colour) > contrast / 2).mean() >= 0.5)
        solids.append(Solid(place, colour, contrast, papers[place], is_alone))
    return solids


def _local_colours(views: Pixels) -> tuple[Ints, Ints]:
    """For each [view, pixel] of the middles: the colour of a small disc there, and how much it varies."""
    column = views.reshape(-1, _CELL, 3)
    # What is drawn on a sticker, such as a face, does not make it less solid.
    plain = cv2.medianBlur(column, 5)
    column = np.where(
        strength(cv2.absdiff(plain, np.roll(plain, 1, axis=2)))[..., None] > _VIVID, plain, column
    )
    highest, lowest = (
        extreme(column, disc(_SOLID * _CELL)).reshape(views.shape)[:, _MIDDLE, _MIDDLE].astype(np.int16)
        for extreme in (cv2.dilate, cv2.erode)
    )
    return ((highest + lowest) // 2).reshape(len(views), -1, 3), strength(highest - lowest).reshape(
        len(views), -1
    )


def _papers(observation: Observation, places: Grid, fills: Floats) -> Ints:
    """[place, way, RGB]: the usual colour of the cells or the rim, all over and nearby.

    The rim may also be like the cells beside it: a narrow margin is paper, though the table shows all round.
    """
    count = len(observation.grid.board)
    is_cell = np.arange(len(fills)) < count
    overall = np.where(is_cell[:, None], fills[_bare_cell(observation)], median(fills[count:], axis=0))
    across = np.array(
        [
            [place if other is None else other for other in row]
            for place, row in enumerate(places.board.across)
        ]
    )
    is_alike = (is_cell[across] == is_cell[:, None]) & (across != np.arange(len(fills))[:, None])
    nearby = median(np.where(is_alike[..., None], fills[across], overall[:, None]), axis=1)
    beside = np.where(is_cell[:, None], nearby, nearby[across.min(axis=1)])
    return np.stack([overall, nearby, beside], axis=1).astype(np.int16)


def _bare_cell(observation: Observation) -> int:
    """One that shows the usual paper, even if a player has filled in most of them."""
    by_ink = np.argsort(observation.fills if observation.is_dark else -observation.fills).tolist()
    # A clue may stand on a tint.
    by_ink = [cell for cell in by_ink if not observation.glyphs[cell].text.isalnum()] or by_ink
    return int(by_ink[len(by_ink) // 3])


def _is_evenly_lit(observation: Observation) -> bool:
    paper = observation.fills[_bare_cell(observation)]
    return bool(np.mean(np.abs(observation.fills - paper) < _EVEN) > _EVEN_SHARE)


def _backs_a_glyph(observation: Observation, solid: Solid) -> bool:
    if solid.place >= len(observation.grid.board):
        return False
    glyph = observation.glyphs[solid.place]
    is_behind = abs(observation.fills[solid.place] - solid.colour.mean()) < 2 * _FAINTEST
    return bool(is_behind and glyph.legibility > _CRISP)


def _is_foreign(observation: Observation, solid: Solid, blob: Blob, is_evenly_lit: bool) -> bool:
    # A sticker may just fill its cell, but no fill has a picture on it.
    is_pictured = observation.glyphs[solid.place].text == OTHER and np.ptp(solid.colour) > _VIVID
    is_stray = _ignores_the_lattice(solid, blob, is_evenly_lit) and not _is_pencil(observation, solid, blob)
    return bool(is_stray or is_pictured)


def _ignores_the_lattice(solid: Solid, blob: Blob, is_evenly_lit: bool) -> bool:
    is_no_shadow = is_evenly_lit or (solid.contrast > _UNEVEN_LIGHT and (blob.is_cut_out or blob.is_confined))
    if is_no_shadow and blob.is_disc:
        return True
    if not _may_be_light(solid):
        return blob.stray_edge(sharp_only=False) > _STRAY_EDGE
    is_darker = bool(solid.colour.sum() < solid.papers[0].sum())
    return (is_evenly_lit or blob.is_cut_out) and blob.stray_edge(sharp_only=is_darker) > _STRAY_EDGE


def _lies_against(observation: Observation, solid: Solid, blob: Blob, is_evenly_lit: bool) -> bool:
    if _may_be_light(solid) and not ((is_evenly_lit or blob.is_cut_out) and blob.stray_edge(sharp_only=True)):
        return False
    count, across = len(observation.grid.board), observation.grid.with_rim.board.across[solid.place]
    sides = np.array([other is not None and other < count for other in across])
    return blob.reaches(sides, _BEFORE_THE_DOTS if observation.dotted_share > DOTTED else 0)


def _may_be_light(solid: Solid) -> bool:
    """Whether shade or glare could have made its colour of the paper's."""
    shares = (solid.colour.sum() + 1) / (solid.papers.sum(axis=1, keepdims=True) + 1)
    is_likely = np.minimum(shares, 1 / shares)[:, 0] > _DEEPEST_SHADE
    return bool((is_likely & (strength(solid.colour - shares * solid.papers) < _TINGE)).any())


def _is_pencil(observation: Observation, solid: Solid, blob: Blob) -> bool:
    is_scribble = observation.glyphs[solid.place].text == SHADED
    return bool(is_scribble and np.ptp(solid.colour) < _VIVID and blob.grain > _GRAIN)


def _like(solid: Solid, others: list[Solid], levels: float) -> list[int]:
    """The places of those that have much its colour."""
    return [other.place for other in others if strength(other.colour - solid.colour) < levels]
