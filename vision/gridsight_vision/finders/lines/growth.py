"""Grows a seed: survey the lattice around the cells so far, judge it, refit the warp, and go round again."""

from collections.abc import Iterator

import numpy as np

from gridsight_puzzles.board import Board
from gridsight_vision.arrays import Mask
from gridsight_vision.finders.lines.boards import is_board, is_strip_of_keys, seams
from gridsight_vision.finders.lines.cells import Verdict
from gridsight_vision.finders.lines.lattice import Window
from gridsight_vision.finders.lines.pyramid import Pyramid
from gridsight_vision.finders.lines.seeds import Seed
from gridsight_vision.finders.lines.survey import Survey
from gridsight_vision.finders.lines.warp import Warp
from gridsight_vision.grid import Grid

_MARGIN = 2.1
"""How many pitches beyond the cells a round looks. The warp's guess holds no further."""
_MOST_ROUNDS = 30
_LEAST_TRACED = 0.55
"""The share of the sides between sure cells that must show a line. Gaps in print show few."""
_FEWEST_LINES = 6
"""A warp needs as many."""


def grow(seed: Seed, pyramid: Pyramid) -> Iterator[Grid]:
    """The boards on a seed's lattice: usually one, and none if the patches met by chance."""
    verdict = _settle(seed, pyramid)
    if verdict is not None:
        window, parting = verdict.window, seams(verdict)
        parts = window.regions(window.between(verdict.cells) & ~parting)
        for part in np.unique(parts[verdict.cells]):
            cells = parts == part
            lines = verdict.lines & ~parting & window.around(cells)
            if lines.sum() >= _FEWEST_LINES and is_board(verdict, cells):
                yield _grid(window, cells, Warp.fit(verdict.survey.anchors(lines)))


def _settle(seed: Seed, pyramid: Pyramid) -> Verdict | None:
    """The verdict of the first round that finds nothing new."""
    lattice, seeded, anchors = seed.placed()
    known = sure = promising = seeded
    history: set[tuple[bytes, int]] = set()
    for _ in range(_MOST_ROUNDS):
        window = Window(lattice, promising, _MARGIN)
        survey = Survey(pyramid, window, Warp.fit(anchors), *map(window.mask, (known, sure, seeded)))
        if survey.traced[survey.inner].mean() < _LEAST_TRACED or is_strip_of_keys(survey):
            return None
        verdict = Verdict(survey)
        if verdict.lines.sum() < _FEWEST_LINES:
            return None
        reached = verdict.promising | window.mask(promising)
        known, promising = window.positions[verdict.cells], window.positions[reached]
        sure = window.positions[(verdict.cells & survey.closed) | survey.seeded]
        state = known.tobytes(), int(window.box(reached).sum())
        if state in history:
            break
        history.add(state)
        anchors = survey.anchors(verdict.lines | verdict.leads)
    return verdict


def _grid(window: Window, cells: Mask, warp: Warp) -> Grid:
    lattice = window.lattice
    x, y = window.centres[cells].round(3).T
    positions = window.positions[cells][np.lexsort((x, y))]
    origin = positions.min(axis=0)
    if lattice.tiling == "triangle":
        origin[0] -= origin.sum() % 2  # an odd shift would turn every triangle about
    board = Board(lattice.tiling, tuple(map(tuple, (positions - origin).tolist())), turned=lattice.turned)
    return Grid(board, warp(lattice.corners(positions)))
