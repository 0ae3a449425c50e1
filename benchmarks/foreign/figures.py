"""Draws a puzzle in SVG as publishers do. It shares no drawing code with gridsight or its generator."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from html import escape
from random import Random

import numpy as np

from benchmarks.foreign.themes import Theme
from gridsight import Mark, Puzzle
from gridsight_puzzles import geometry
from gridsight_puzzles.prism import fold
from gridsight_vision.arrays import Floats

PASTELS = (
    *("#bba3e2", "#ffc992", "#96beff", "#b3dfa0", "#dfdfdf"),
    *("#ff7b60", "#e6f388", "#b9b29e", "#dfa0bf", "#a3d2d8"),
)
MINE_INKS = ("#1565d8", "#2e8b3d", "#d32f2f", "#7b1fa2", "#c76a00", "#00838f", "#424242", "#757575")
OPERATORS = str.maketrans("x/-", "×÷−")


class Figure:
    """Lengths are in pitches."""

    def __init__(self, puzzle: Puzzle, theme: Theme, rng: Random) -> None:
        self.puzzle, self.board, self.theme, self.rng = puzzle, puzzle.board, theme, rng
        self.corners = np.array(geometry.outlines(self.board))
        self.centres = self.corners.mean(axis=1)
        self.clues = {cell: clue for cell, clue in enumerate(puzzle.clues) if clue is not None}
        self._shapes: list[str] = []
        self._reach = list(self.corners.reshape(-1, 2))

    def svg(self) -> str:
        low, high = np.min(self._reach, axis=0) - 0.15, np.max(self._reach, axis=0) + 0.15
        box = " ".join(f"{length:.3f}" for length in (*low, *(high - low)))
        return f'<svg class="board" viewBox="{box}" text-anchor="middle">{"".join(self._shapes)}</svg>'

    def add(self, tag: str, content: str = "", **attributes: object) -> None:
        written = " ".join(f'{name.replace("_", "-")}="{value}"' for name, value in attributes.items())
        self._shapes.append(f"<{tag} {written}>{escape(content)}</{tag}>")

    def polygon(self, points: Iterable[Floats], fill: str, stroke: str = "none", width: float = 0) -> None:
        points = list(points)
        self._reach += points
        path = " ".join(f"{x:.3f},{y:.3f}" for x, y in points)
        self.add(
            "polygon", points=path, fill=fill, stroke=stroke, stroke_width=width, stroke_linejoin="round"
        )

    def line(self, start: Floats, end: Floats, stroke: str, width: float, dashes: str = "none") -> None:
        cap = "square" if dashes == "none" else "butt"
        path = f"M{start[0]},{start[1]}L{end[0]},{end[1]}"
        self.add(
            "path", d=path, stroke=stroke, stroke_width=width, stroke_dasharray=dashes, stroke_linecap=cap
        )

    def disc(self, at: Floats, radius: float, fill: str, stroke: str = "none", width: float = 0.035) -> None:
        self.add("circle", cx=at[0], cy=at[1], r=radius, fill=fill, stroke=stroke, stroke_width=width)

    def text(
        self, at: Floats, words: object, size: float = 0, fill: str = "", anchor: str = "middle"
    ) -> None:
        """It is set large and scaled down, since browsers round small fonts' measures."""
        size = size or self.theme.digit * self.board.room * (1 if len(str(words)) < 2 else 0.85)
        self._reach += [at - size * 0.6, at + size * 0.6]
        moved = f"translate({at[0]},{at[1] + 0.35 * size}) scale({size / 100})"
        self.add(
            "text",
            str(words),
            transform=moved,
            font_size=100,
            fill=fill or self.theme.ink,
            text_anchor=anchor,
        )

    def marks(self, kind: str) -> list[Mark]:
        return [mark for mark in self.puzzle.marks if mark.kind == kind]

    def side(self, cell: int, side: int) -> tuple[Floats, Floats]:
        return self.corners[cell, side], np.roll(self.corners[cell], -1, axis=0)[side]

    def beyond(self, mark: Mark, pitches: float) -> Floats:
        """That far from the centre of a mark's cell, through its side."""
        centre = self.centres[mark.place.cells[0]]
        return centre + 2 * pitches * (
            np.mean(self.side(mark.place.cells[0], mark.place.side), axis=0) - centre
        )

    def between(self, mark: Mark) -> tuple[Floats, Floats]:
        """The middle of a mark's side, and the step from its first cell to its second."""
        first, second = self.centres[list(mark.place.cells)]
        return (first + second) / 2, second - first

    def ruled(self, fills: Mapping[int, str] = {}, groups: Sequence[Hashable] = ()) -> None:
        """Thin lines between cells, and thick ones round the board and its groups."""
        for cell, corners in enumerate(self.corners):
            self.polygon(corners, fills.get(cell, self.theme.cell), self.theme.rule, self.theme.thin)
        for cell, others in enumerate(self.board.across):
            for side, other in enumerate(others):
                if other is None or (groups and groups[cell] != groups[other]):
                    self.line(*self.side(cell, side), self.theme.ink, self.theme.thick)

    def cells(self, fills: Mapping[int, str] = {}) -> None:
        """Ruled, or as tiles."""
        if not self.theme.has_tiles:
            return self.ruled(fills)
        for cell, (centre, corners) in enumerate(zip(self.centres, self.corners, strict=True)):
            fill = fills.get(cell, self.theme.cell if self.theme.is_dark else self.theme.tint)
            self.polygon(centre + 0.76 * (corners - centre), fill, fill, 0.16)
        return None

    def numbers(self) -> None:
        for cell, clue in self.clues.items():
            self.text(self.centres[cell], clue)

    def boxes(self) -> list[Hashable]:
        height, width = self.puzzle.rules.box or self.board.span
        return list(self.puzzle.regions) or [(row // height, col // width) for row, col in self.board.cells]


def _plain(figure: Figure) -> None:
    figure.cells()
    figure.numbers()
    for mark in figure.marks("outside"):
        figure.text(figure.beyond(mark, 0.95), mark.value, 0.5, figure.theme.accent)


def _boxed(figure: Figure) -> None:
    regions = figure.puzzle.regions
    is_tinted = figure.theme.name == "light" and max(regions, default=len(PASTELS)) < len(PASTELS)
    figure.ruled({cell: PASTELS[region] for cell, region in enumerate(regions) if is_tinted}, figure.boxes())
    figure.numbers()


def _sudoku_x(figure: Figure) -> None:
    last = figure.board.span[0] - 1
    diagonals = [cell for cell, (row, col) in enumerate(figure.board.cells) if col in (row, last - row)]
    is_tinted = figure.rng.random() < 0.6
    figure.ruled(dict.fromkeys(diagonals if is_tinted else (), figure.theme.tint), figure.boxes())
    for start, end in () if is_tinted else (((0, 0), (-1, 2)), ((last, 1), (-1 - last, 3))):
        figure.line(figure.corners[start], figure.corners[end], figure.theme.rule, 0.025)
    figure.numbers()


def _atsumari(figure: Figure) -> None:
    black = "#000000" if figure.theme.is_dark else figure.theme.ink
    fills = dict.fromkeys(range(len(figure.board)), "#d9dce3") if figure.theme.is_dark else {}
    figure.cells(fills | {cell: black for cell, clue in figure.clues.items() if clue == 0})
    for cell, clue in figure.clues.items():
        figure.text(figure.centres[cell], clue, 0.5, "#ffffff" if clue == 0 else black)


def _kropki(figure: Figure) -> None:
    theme, prism = figure.theme, fold(figure.board)
    faces = {cell: face for face in (prism.faces if prism else ()) for cell in face}
    figure.ruled(groups=[faces[cell] for cell in sorted(faces)] or figure.boxes())
    across, radius = (prism or figure.board).across, figure.rng.uniform(0.1, 0.14)
    black, edge = ("#000000", theme.ink) if theme.is_dark else (theme.ink, theme.ink)
    for a, b, colour in figure.puzzle.dots:
        for cell, other in ((a, b), (b, a)):
            at = np.mean(figure.side(cell, across[cell].index(other)), axis=0)
            figure.disc(at, radius, "#ffffff" if colour == "white" else black, edge, 0.025)
    for cell, clue in figure.clues.items():
        figure.text(figure.centres[cell], f"{clue:x}")


def _cage_of(figure: Figure) -> list[Hashable]:
    cages = {cell: mark.place.cells for mark in figure.marks("cage") for cell in mark.place.cells}
    return [cages.get(cell, cell) for cell in range(len(figure.board))]


def _kenken(figure: Figure) -> None:
    figure.ruled(groups=_cage_of(figure))
    figure.numbers()
    for mark in figure.marks("cage"):
        at = figure.centres[min(mark.place.cells)] + (-0.41, -0.29)
        figure.text(at, str(mark.value).translate(OPERATORS), 0.27, anchor="start")


def _killer(figure: Figure) -> None:
    theme, across, cages, inset = figure.theme, figure.board.across, _cage_of(figure), 0.09
    figure.ruled(groups=figure.boxes())

    def is_joined(cell: int, side: int) -> bool:
        return across[cell][side % 4] is not None and cages[across[cell][side % 4]] == cages[cell]

    def overshoot(cell: int, side: int, onward: int) -> float:
        """A cage's line stops short at an outer corner, and runs on at an inner one."""
        return inset * is_joined(across[cell][onward % 4], side) if is_joined(cell, onward) else -inset

    for mark in figure.marks("cage"):
        for cell, side in ((cell, side) for cell in mark.place.cells for side in range(4)):
            if not is_joined(cell, side):
                start, end = figure.side(cell, side)
                along, inward = end - start, inset * (2 * figure.centres[cell] - start - end)
                start, end = (
                    start - along * overshoot(cell, side, side - 1),
                    end + along * overshoot(cell, side, side + 1),
                )
                figure.line(start + inward, end + inward, theme.ink, 0.018, "0.07 0.05")
        x, y = figure.corners[min(mark.place.cells), 0] + 0.06
        figure.add("rect", x=x, y=y, width=0.04 + 0.15 * len(str(mark.value)), height=0.25, fill=theme.cell)
        figure.text(np.array([x + 0.015, y + 0.125]), mark.value, 0.24, anchor="start")
    figure.numbers()


def _futoshiki(figure: Figure) -> None:
    theme = figure.theme
    for centre, corners in zip(figure.centres, figure.corners, strict=True):
        figure.polygon(centre + 0.66 * (corners - centre), theme.cell, theme.ink, 0.03)
    for cell, clue in figure.clues.items():
        figure.text(figure.centres[cell], clue, 0.7 * theme.digit)
    for mark in figure.marks("sign"):
        middle, step = figure.between(mark)
        opening = step * (0.07 if mark.value == "<" else -0.07)
        for arm in (0.11, -0.11):
            figure.line(middle - opening, middle + opening + arm * step[::-1], theme.accent, 0.035)


def _kakuro(figure: Figure) -> None:
    theme, (rows, cols) = figure.theme, np.max(figure.board.cells, axis=0) + 1
    is_pale = theme.is_dark or figure.rng.random() < 0.5
    block, ink = (theme.tint, theme.ink) if is_pale else (theme.ink, theme.cell)
    square, (top, left) = figure.corners[0] - figure.centres[0], figure.board.origin
    for row, col in ((row, col) for row in range(top - 1, rows) for col in range(left - 1, cols)):
        figure.polygon(square + np.array([col, row]), block, theme.rule, theme.thin)
    for corners in figure.corners:
        figure.polygon(corners, theme.cell, theme.rule, theme.thin)
    for mark in figure.marks("sum"):
        at = figure.beyond(mark, 1)
        figure.line(at - 0.48, at + 0.48, ink, 0.02)
        figure.text(at + np.array([0.21, -0.2]) * (1 if mark.place.side == 3 else -1), mark.value, 0.33, ink)
    figure.numbers()


def _nonogram(figure: Figure) -> None:
    figure.ruled(groups=[(row // 5, col // 5) for row, col in figure.board.cells])
    for mark in figure.marks("runs"):
        for place, length in enumerate(reversed(str(mark.value).split())):
            figure.text(figure.beyond(mark, 1 + 0.8 * place), length, 0.55)


def _slitherlink(figure: Figure) -> None:
    if figure.board.tiling != "square" or figure.theme.layout == "phone":
        for corners in figure.corners:
            figure.polygon(corners, "none", figure.theme.rule, 0.015)
    for point in np.unique(figure.corners.reshape(-1, 2).round(3), axis=0):
        figure.disc(point, 0.065, figure.theme.ink)
    figure.numbers()


def _hashi(figure: Figure) -> None:
    theme = figure.theme
    if figure.rng.random() < 0.4:
        for a, b in figure.board.edges:
            figure.line(figure.centres[a], figure.centres[b], theme.tint, 0.025)
    is_solid = theme.layout == "phone"
    for cell, clue in figure.clues.items():
        figure.disc(
            figure.centres[cell], 0.42, *((theme.accent,) if is_solid else (theme.cell, theme.ink, 0.05))
        )
        figure.text(figure.centres[cell], clue, 0.52, theme.cell if is_solid else theme.ink)


def _masyu(figure: Figure) -> None:
    figure.cells(dict.fromkeys(range(len(figure.board)), "#5a6072") if figure.theme.is_dark else {})
    for cell, clue in figure.clues.items():
        figure.disc(figure.centres[cell], 0.33, "#ffffff" if clue == "W" else "#111111", "#111111", 0.045)


def _zip(figure: Figure) -> None:
    figure.ruled()
    for mark in figure.marks("wall"):
        middle, step = figure.between(mark)
        figure.line(middle - step[::-1] / 2, middle + step[::-1] / 2, figure.theme.ink, 0.13)
    for cell, clue in figure.clues.items():
        figure.disc(figure.centres[cell], 0.33, figure.theme.ink)
        figure.text(figure.centres[cell], clue, 0.38, figure.theme.cell)


def _numberlink(figure: Figure) -> None:
    figure.cells()
    for cell, clue in figure.clues.items() if figure.puzzle.palette else ():
        figure.disc(figure.centres[cell], 0.34, f"rgb{figure.puzzle.palette[clue].rgb}")
    if not figure.puzzle.palette:
        figure.numbers()


def _akari(figure: Figure) -> None:
    block, ink = ("#9aa1b5", "#111318") if figure.theme.is_dark else (figure.theme.ink, "#ffffff")
    figure.cells(dict.fromkeys(figure.clues, block))
    for cell, clue in figure.clues.items():
        figure.text(figure.centres[cell], "" if clue == "X" else clue, fill=ink)


def _starbattle(figure: Figure) -> None:
    regions = figure.puzzle.regions
    fills = {cell: PASTELS[region % len(PASTELS)] for cell, region in enumerate(regions)}
    is_bordered = not figure.theme.is_coloured or figure.rng.random() < 0.6
    figure.ruled(fills if figure.theme.is_coloured else {}, regions if is_bordered else ())


def _binairo(figure: Figure) -> None:
    theme, symbols = figure.theme, figure.puzzle.symbols
    figure.ruled() if figure.puzzle.marks else figure.cells()
    for cell, clue in figure.clues.items():
        x, y = at = figure.centres[cell]
        if not symbols:
            figure.text(at, clue)
        elif "sun" not in symbols:
            figure.disc(at, 0.32, ("#ffffff", "#111111")[clue], theme.ink)
        elif clue:
            figure.add(
                "path", d=f"M{x},{y - 0.28}a.28,.28 0 1 1 -.26,.38a.25,.25 0 0 0 .26,-.38", fill="#4c8ce6"
            )
        else:
            figure.disc(at, 0.26, "#ffb31e", "#cb6c2f")
    for mark in figure.marks("sign"):
        figure.disc(figure.between(mark)[0], 0.12, theme.cell)
        figure.text(figure.between(mark)[0], str(mark.value).translate(OPERATORS), 0.36)


def _tents(figure: Figure) -> None:
    theme = figure.theme
    figure.cells()
    leaves, trunk = ("#2f9e44", "#8a5a2b") if theme.is_coloured else (theme.ink, theme.ink)
    is_fir = figure.rng.random() < 0.5
    for at in figure.centres[list(figure.clues)]:
        figure.line(at, at + np.array([0, 0.3]), trunk, 0.11)
        for x, y in ((0, -0.16), (-0.13, 0.02), (0.13, 0.02)) if not is_fir else ():
            figure.disc(at + np.array([x, y]), 0.18, leaves)
        for top, half in ((-0.38, 0.2), (-0.16, 0.29)) if is_fir else ():
            figure.polygon(at + np.array([(0, top), (half, top + 0.36), (-half, top + 0.36)]), leaves)
    for mark in figure.marks("outside"):
        figure.text(figure.beyond(mark, 0.95), mark.value, 0.52)


def _minesweeper(figure: Figure) -> None:
    theme = figure.theme
    cover = figure.rng.choice(("#7fa8e0", "#8ecc5a", "#a9adb5")) if theme.is_coloured else "#a9adb5"
    figure.cells({cell: theme.cell if cell in figure.clues else cover for cell in range(len(figure.board))})
    for cell, clue in figure.clues.items():
        ink = MINE_INKS[clue - 1] if theme.is_coloured and not theme.is_dark else theme.ink
        figure.text(figure.centres[cell], clue or "", fill=ink)


PAINTERS: Mapping[str, Callable[[Figure], None]] = {
    **dict.fromkeys(("nurikabe", "hitori", "shikaku", "skyscrapers"), _plain),
    **dict.fromkeys(("sudoku", "jigsaw", "suguru"), _boxed),
    **dict.fromkeys(("kropki", "kropki-prism"), _kropki),
    "sudoku-x": _sudoku_x,
    "atsumari": _atsumari,
    "kenken": _kenken,
    "killer": _killer,
    "futoshiki": _futoshiki,
    "kakuro": _kakuro,
    "nonogram": _nonogram,
    "slitherlink": _slitherlink,
    "hashi": _hashi,
    "masyu": _masyu,
    "zip": _zip,
    "numberlink": _numberlink,
    "akari": _akari,
    "starbattle": _starbattle,
    "binairo": _binairo,
    "tents": _tents,
    "minesweeper": _minesweeper,
}


def svg(puzzle: Puzzle, theme: Theme, rng: Random) -> str:
    figure = Figure(puzzle, theme, rng)
    PAINTERS[str(puzzle.genre)](figure)
    return figure.svg()
