"""The list at the end of a booklet: the puzzles that it marks, and what it leaves out."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gridsight_puzzles.provenance import LeftOut, provenance_of
from gridsight_puzzles.scene.shapes import INK, Label, Shape
from gridsight_vision.drawing.fonts import width_of, wrapped
from gridsight_vision.printing import wording
from gridsight_vision.printing.printout import Printable

_SECTION, _NAME, _REASON = 11.0, 8.0, 7.0
"""The heights of capitals, in points."""
_INDENT = 16.0
_LEADING = 1.9


class _Line(NamedTuple):
    text: str
    size: float
    indent: float = 0.0


def errata(
    items: Sequence[Printable], left_out: Sequence[LeftOut], width: float, height: float
) -> list[list[Shape]]:
    """The shapes of each page, within a frame of this size. No pages, if all is well."""
    pages: list[list[Shape]] = []
    y = height
    for text, size, indent in _lines(items, left_out):
        gap = 0.0 if indent else size
        for line in wrapped(text, size, width - indent):
            # A name or a section's heading needs room for what follows it.
            if y + gap + _LEADING * size * (1 if indent else 3) > height:
                pages.append([])
                y = 0.0
            y += gap + _LEADING * size
            left = indent + width_of(Label((0, 0), line, size)) / 2
            pages[-1].append(Label((left, y - size), line, size, wording.GREY if indent else INK))
            gap = 0.0
    return pages


def _lines(items: Sequence[Printable], left_out: Sequence[LeftOut]) -> Iterator[_Line]:
    marked = [(n, item) for n, item in enumerate(items, 1) if not provenance_of(item.puzzle).is_sure]
    yield from [_Line("To check", _SECTION)] if marked else []
    for number, item in marked:
        known = provenance_of(item.puzzle)
        name = wording.heading(item.rulebook, item.puzzle, number if len(items) > 1 else None)
        yield _Line(" · ".join(filter(None, (name, wording.source(known)))), _NAME)
        yield from (_Line(reason, _REASON, _INDENT) for reason in known.reasons)
    yield from [_Line("Left out", _SECTION)] if left_out else []
    for known, cause in left_out:
        yield _Line(" · ".join(filter(None, (known.title, wording.source(known)))) or "A puzzle", _NAME)
        yield from (_Line(reason, _REASON, _INDENT) for reason in ([cause] if cause else known.reasons))
