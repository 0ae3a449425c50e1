"""Where a puzzle came from, and how far to trust it. It travels with the puzzle from file to file."""

import re
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from gridsight_puzzles.outcome import Doubt
from gridsight_puzzles.puzzle import Puzzle
from gridsight_puzzles.wording import escaped

FLAWS = {
    "unsolvable": "has no solution",
    "multiple": "has several solutions",
    "timeout": "was not solved in time",
}
"""The verdicts that count against a puzzle, as they follow "This puzzle"."""
_LONGEST_TITLE = 120
_HAS_PAGES = re.compile(r"\.(pdf|tiff?)$", re.IGNORECASE)


@dataclass(frozen=True)
class Provenance:
    title: str = ""
    """As it was printed or typed."""
    file: str = ""
    page: int = 1
    status: str = ""
    """The solver's verdict, if it was asked."""
    doubts: tuple[Doubt, ...] = ()

    @property
    def is_sure(self) -> bool:
        return self.status not in FLAWS and not self.doubts

    @property
    def reasons(self) -> list[str]:
        """Why it is not sure, in sentences."""
        flaw = [f"This puzzle {FLAWS[self.status]}."] if self.status in FLAWS else []
        return [*flaw, *(doubt.message for doubt in self.doubts)]

    @property
    def source(self) -> str:
        """The file, and its page if it has pages, on one line."""
        page = f"page {self.page}" if self.page > 1 or _HAS_PAGES.search(self.file) else ""
        return ", ".join(filter(None, (escaped(self.file), page)))


class LeftOut(NamedTuple):
    """What an export does not hold."""

    provenance: Provenance
    cause: str = ""
    """Empty if it was left out for not being sure."""


def provenance_of(puzzle: Puzzle) -> Provenance:
    return puzzle._provenance or Provenance()


def noted(puzzle: Puzzle, **fields: Any) -> Puzzle:
    """The same puzzle, with these fields of its provenance changed."""
    if "title" in fields:
        fields["title"] = escaped(" ".join(fields["title"][:_LONGEST_TITLE].split()))
    return replace(puzzle, _provenance=replace(provenance_of(puzzle), **fields))


def with_source(puzzle: Puzzle, source: str) -> Puzzle:
    """`source` is as `Provenance.source` writes it."""
    if paged := re.fullmatch(r"(?:(.*), )?page (\d{1,9})", source):
        return noted(puzzle, file=paged[1] or "", page=int(paged[2]))
    return noted(puzzle, file=source)


def doubted(puzzle: Puzzle, *messages: str) -> Puzzle:
    """With a further doubt for each message, about the cells that it names."""
    if not messages:
        return puzzle
    cells = {name: cell for cell, name in enumerate(puzzle.board.names)}
    doubts = (
        Doubt(tuple(dict.fromkeys(cells[w] for w in re.findall(r"\w+", text) if w in cells)), escaped(text))
        for text in messages
    )
    return noted(puzzle, doubts=(*provenance_of(puzzle).doubts, *doubts))
