"""Which way is up, and is the picture mirrored? The glyphs say: few of them look right any other way."""

import math
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from gridsight_puzzles.board import Board
from gridsight_puzzles.outcome import Doubt
from gridsight_vision.arrays import Floats, Pixels
from gridsight_vision.detectors.blocks import has_legible_sums
from gridsight_vision.detectors.disc_text import show_no_turn
from gridsight_vision.detectors.lettering import lettering_about
from gridsight_vision.detectors.stacks import deep_stacks
from gridsight_vision.grid import Grid
from gridsight_vision.networks import (
    BLANK,
    CROP,
    DOT,
    EMPTY,
    FIGURES,
    OTHER,
    SHADED,
    Glyph,
    read_glyphs,
    read_shapes,
)
from gridsight_vision.observation import Observation
from gridsight_vision.residue import findings_of
from gridsight_vision.sampling import Sampler

_TURNED, _ONLY_MIRRORED, _MIRRORED_AND_TURNED = 0.03, 0.02, 0.005
"""Odds beside a picture that is the right way up. A front camera mirrors, and seldom turns as well."""


class Pose(NamedTuple):
    """One way that a board may lie in its picture."""

    steps: int
    """As `Grid.rotated` counts them."""
    is_mirrored: bool = False

    def of(self, grid: Grid) -> Grid:
        return (grid.mirrored() if self.is_mirrored else grid).rotated(self.steps)

    @property
    def prior(self) -> float:
        """Its odds before looking."""
        if self.is_mirrored:
            return _MIRRORED_AND_TURNED if self.steps else _ONLY_MIRRORED
        return _TURNED if self.steps else 1


AS_SHOWN = Pose(0)
_POSES = {
    "square": [Pose(steps, is_mirrored) for is_mirrored in (False, True) for steps in range(4)],
    "hex": [*map(Pose, range(12)), Pose(0, is_mirrored=True), Pose(6, is_mirrored=True)],
    "triangle": [*map(Pose, range(0, 12, 3)), Pose(0, is_mirrored=True)],
}
_WITNESSES, _LETTERS = 12, 16
"""How many marked cells, and how many letters, are tried in each pose."""
_PLAINLY_UPRIGHT = 0.8
"""The mean belief in upright glyphs at which other poses are not worth trying."""
_TWO_FACED = ("0", "1", "6", "8", "9", "X", "Y", "Z", "a", "b", "d", "e")
"""These look like glyphs when upside down or mirrored too."""
_DISBELIEF = 0.05
"""No one glyph counts for more than 1 in 20: it may be a smudge."""
_WORTH_OFFERING = 0.01
"""A pose that is less likely than this is not read."""
_ENOUGH = 4
"""This many glyphs leave no need to look further."""
_FEW_GLYPHS, _LARGEST = 0.12, 400
"""A share of the cells, and the most cells that are worth reading four times."""
_LARGEST_BARE = 144
"""The same, where the cells hold marks, and there are no cages or blocks that those could belong to."""
_UNTOLD_TURN = 0.3
"""The odds of a turn in which small print can be read, when it could not be as the picture stands."""
_LEGIBLE = 0.9
_ALIKE, _NEARLY_ALL = 0.8, 0.74
"""A correlation, and a share of the witnesses."""
_PLAIN_FIGURE = 0.05
"""With no more than this probability of being none, a mark is a figure."""
_NEAR, _FAR = 1.2, 5
"""Pitches beyond the board: to its outside clues, and to its title."""
_UNSURE = 0.1
"""In a close call the other poses have this probability, or the glyphs alone give the best these odds."""

_MIRRORED = Doubt((), "The picture seems to be mirrored. It was read, and its cells named, as in a mirror.")
_EITHER_WAY = Doubt(
    (), "The writing about the board suggests that the picture is turned or mirrored. Check it."
)


def upright_views(as_shown: Observation, is_upright: bool = False) -> Iterator[tuple[Observation, float]]:
    """The evidence for each likely pose, with its probability, best first. The user may know the way up."""
    grid = as_shown.grid
    poses = [pose for pose in _POSES.get(grid.board.tiling, ()) if not (is_upright and pose.steps)]
    odds = _odds(as_shown, poses) if poses else None
    if odds is None:
        yield as_shown, 1.0
        return
    probabilities = odds * [pose.prior for pose in poses]
    probabilities /= probabilities.sum()
    best = int(probabilities.argmax())
    is_close = odds[best] < _UNSURE * odds.max() or (best > 0 and probabilities[best] < 1 - _UNSURE)
    for index in np.argsort(-probabilities, kind="stable").tolist():
        if probabilities[index] > _WORTH_OFFERING:
            pose = poses[index]
            is_unsure = is_close and _may_be_a_net(grid.board)
            doubts = (_MIRRORED,) if pose.is_mirrored else (_EITHER_WAY,) if is_unsure else ()
            is_new = pose != AS_SHOWN or doubts
            view = replace(as_shown, grid=pose.of(grid), doubts=doubts) if is_new else as_shown
            # Turned the wrong way, another game's marks may pass for clues, but not for upright ones.
            if index in (best, 0) or _uprightness(view.first_glance) > 0.5:
                yield view, float(probabilities[index])


def other_views(as_shown: Observation, is_upright: bool) -> Iterator[tuple[Observation, float]]:
    """Each quarter turn of a board that has only small print, where glyphs cannot tell which way is up."""
    if as_shown.grid.board.tiling == "square" and _has_only_small_print(as_shown):
        yield as_shown, 1.0
        for steps in range(1, 1 if is_upright else 4):
            yield replace(as_shown, grid=as_shown.grid.rotated(steps)), _UNTOLD_TURN


def _has_only_small_print(observation: Observation) -> bool:
    glyphs = observation.first_glance
    plain = sum(_legibility(glyph) > _LEGIBLE and _is_written(glyph) for glyph in glyphs)
    inked = sum(glyph is not BLANK for glyph in glyphs)
    is_empty = sum(map(_is_written, glyphs)) < _FEW_GLYPHS * len(glyphs) / 2
    most = _LARGEST if is_empty or findings_of(observation) else _LARGEST_BARE
    return plain < _FEW_GLYPHS * len(glyphs) < inked and len(glyphs) <= most


def _odds(as_shown: Observation, poses: list[Pose]) -> Floats | None:
    """How well each pose suits the glyphs. None if nothing speaks against the picture as it is."""
    grid, glyphs = as_shown.grid, as_shown.first_glance
    written = [cell for cell, glyph in enumerate(glyphs) if _is_written(glyph)]
    is_plain = _are_plainly_upright([glyphs[cell] for cell in written])
    if is_plain and (len(written) >= _ENOUGH or not _may_be_a_net(grid.board)):
        return None
    if grid.board.tiling == "square" and has_legible_sums(as_shown):
        return None
    if not _may_be_a_net(grid.board) and show_no_turn(as_shown):
        return None
    if deep_stacks(as_shown):
        return None
    odds = None
    if grid.board.tiling == "square" and sum(glyphs[cell].upright > 0.5 for cell in written) < _ENOUGH:
        letters = lettering_about(
            as_shown.sampler.picture, grid, _FAR if _may_be_a_net(grid.board) else _NEAR, _LETTERS
        )
        shown = read_glyphs(letters)
        if len(_legible(shown)) > _ENOUGH and _uprightness(shown) > _PLAINLY_UPRIGHT:
            return None
        odds = _by_lettering(letters, shown, poses, _may_be_a_net(grid.board))
    # A small glyph on its side may pass for a dot or a scribble.
    marks = [cell for cell, glyph in enumerate(glyphs) if glyph.text in (SHADED, DOT)]
    if grid.board.tiling == "square":  # a player's crosses look the same in every pose
        written = [cell for cell in written if glyphs[cell].text != "X"]
    if witnesses := _without_figures(as_shown, (_spread(written) + _spread(marks))[:_WITNESSES]):
        by_cells = _by_cells(as_shown.sampler, grid.only(witnesses), poses)
        return odds if by_cells is None else by_cells * (1 if odds is None else odds)
    return odds


def _without_figures(observation: Observation, cells: list[int]) -> list[int]:
    """A tent or a moon looks like some glyph in some pose."""
    nothing = read_shapes(observation.crops[cells]).figures[:, FIGURES.index("none")] if cells else ()
    return [cell for cell, odds in zip(cells, nothing, strict=True) if odds > _PLAIN_FIGURE]


def _may_be_a_net(board: Board) -> bool:
    """A net's answer is read off as a code, so its pose matters even if it has no clue."""
    return board.tiling == "square" and not board.is_rectangle


def _by_cells(sampler: Sampler, witnesses: Grid, poses: list[Pose]) -> Floats | None:
    """None for many copies of an icon: in some pose they all look like a glyph, and that is one chance."""
    crops = np.concatenate([sampler.cells(pose.of(witnesses), CROP) for pose in poses])
    glyphs = read_glyphs(crops)
    # Squared, since in the wrong pose a glyph is often fairly like another.
    beliefs = np.reshape([_legibility(glyph) ** 2 for glyph in glyphs], (len(poses), -1))
    texts = np.reshape([glyph.text for glyph in glyphs], beliefs.shape)
    variety = max(len(set(row[odds > _DISBELIEF])) for row, odds in zip(texts, beliefs, strict=True))
    is_plainly_read = (beliefs.min(axis=1) > _LEGIBLE**2) & [len(set(row)) > 1 for row in texts]
    is_icon = variety < 2 or (_are_copies(crops[: len(witnesses.board)]) and not is_plainly_read.any())
    if is_icon and len(witnesses.board) > _ENOUGH:
        return None
    # Among marks that are no glyphs some pose wins by chance. A mirror takes more to believe in.
    is_credible = (beliefs.mean(axis=1) > 0.5) | [not pose.is_mirrored for pose in poses]
    return np.asarray(np.prod(np.where(is_credible[:, None], beliefs, 0) + _DISBELIEF, axis=1))


def _are_copies(crops: Pixels) -> bool:
    """Whether nearly all show one thing."""
    middles = crops[:, CROP // 4 : -CROP // 4, CROP // 4 : -CROP // 4].mean(axis=3).reshape(len(crops), -1)
    middles -= middles.mean(axis=1, keepdims=True)
    middles /= np.linalg.norm(middles, axis=1, keepdims=True) + 1
    return bool((middles @ middles.T > _ALIKE).mean(axis=1).max() > _NEARLY_ALL)


def _by_lettering(crops: Pixels, shown: list[Glyph], poses: list[Pose], is_net: bool) -> Floats | None:
    """By labels, outside clues and titles, which have been read as `shown`. None if they are too few."""
    if len(crops) < (1 if is_net else _ENOUGH):
        return None
    posed = [
        np.rot90(crops[:, :, ::-1] if pose.is_mirrored else crops, pose.steps, axes=(1, 2))
        for pose in poses[1:]
    ]
    readings = [shown, *(read_glyphs(np.ascontiguousarray(some)) for some in posed)]
    odds = np.array([_odds_of_letters(glyphs) for glyphs in readings])
    # Signs and icons pass for one digit or another. Only a net is turned on so little.
    return odds if is_net or sum(map(str.isdecimal, _legible(readings[odds.argmax()]))) >= _ENOUGH else None


def _odds_of_letters(glyphs: list[Glyph]) -> float:
    odds, seen = 1.0, Counter[str]()
    for glyph in sorted(glyphs, key=_legibility, reverse=True):
        seen[glyph.text] += 1
        # In the wrong pose a letter is often fairly like another, and is so each time that it stands.
        odds *= 1 + _legibility(glyph) ** 3 / _DISBELIEF if seen[glyph.text] <= 2 else 1
    return odds


def _legible(glyphs: list[Glyph]) -> set[str]:
    return {glyph.text for glyph in glyphs if _legibility(glyph) > _LEGIBLE}


def _legibility(glyph: Glyph) -> float:
    """An icon is no witness, however sure the network is of it."""
    return glyph.legibility * (glyph.text != OTHER)


def _is_written(glyph: Glyph) -> bool:
    return glyph.text not in (EMPTY, SHADED, DOT)


def _uprightness(glyphs: list[Glyph]) -> float:
    return float(np.mean([glyph.upright for glyph in glyphs if _is_written(glyph)] or [0]))


def _are_plainly_upright(glyphs: list[Glyph]) -> bool:
    is_telling = any(glyph.text not in _TWO_FACED for glyph in glyphs)
    # A mirror leaves most digits legible, as themselves or as others, but not all of them, and never a 4.
    is_unmirrored = "4" in _legible(glyphs) or all(_legibility(glyph) > _LEGIBLE for glyph in glyphs)
    return is_telling and is_unmirrored and _uprightness(glyphs) > _PLAINLY_UPRIGHT


def _spread(cells: list[int]) -> list[int]:
    return cells[:: math.ceil(len(cells) / _WITNESSES) or 1]
