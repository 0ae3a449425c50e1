"""From results to what an export holds: each puzzle with its provenance, and a list of what is left out."""

import itertools
from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from gridsight.exporting.formats import Booklet, Exported, export, file_type
from gridsight.options import Format, Options, Paper, effort_of
from gridsight.pipeline import PageResults
from gridsight.register import genre_named
from gridsight.results.result import Result
from gridsight_puzzles.errors import BadInputError
from gridsight_puzzles.provenance import LeftOut, Provenance, noted, provenance_of
from gridsight_puzzles.puzzle import without_entries

Selected = Exported | LeftOut
"""What becomes of one result."""


class Selection(NamedTuple):
    """What the user wants exported."""

    to: Format
    solutions: bool = False
    clues_only: bool = False
    sure_only: bool = False

    @property
    def needs_verdicts(self) -> bool:
        return self.sure_only or self.to == "pdf"


def export_results(results: Iterable[Result], wanted: Selection, paper: Paper, per_page: int | None) -> bytes:
    """One file. Pictures are opened again, for their titles. If every result is left out, it raises."""
    booklet = Booklet(paper, per_page)
    pages = itertools.groupby(
        results, lambda result: (result._sighting and result._sighting.input, result.page)
    )
    selected = [
        each for _, page in pages for each in selected_on(PageResults(None, list(page)), wanted, Options())
    ]
    dropped = [each for each in selected if isinstance(each, LeftOut)]
    if dropped and len(dropped) == len(selected):
        known, cause = dropped[0]
        kind, reason = ("puzzle", cause) if cause else ("sure puzzle", known.reasons[0])
        raise BadInputError(f"{known.file or 'the source'} holds no {kind} to export: {reason}")
    puzzles = [each for each in selected if not isinstance(each, LeftOut)]
    return export(puzzles, wanted.to, replace(booklet, left_out=dropped))


def selected_on(read: PageResults, wanted: Selection, options: Options) -> list[Selected]:
    """One for each result of a page."""
    titles = read.titles if file_type(wanted.to).has_notes else {}
    return [_selected(result, titles.get(n, ""), wanted, options) for n, result in enumerate(read.results)]


def left_out(result: Result, cause: str = "") -> LeftOut:
    known = provenance_of(result.puzzle) if result.puzzle else Provenance()
    return LeftOut(known if known.file else replace(known, file=_file(result), page=result.page), cause)


def _selected(result: Result, title: str, wanted: Selection, options: Options) -> Selected:
    if not (result.puzzle and result.puzzle.genre):
        return left_out(result, result.message)
    puzzle, status = result.puzzle, "" if result.status == "read" else result.status
    if wanted.needs_verdicts and not status:
        status = (
            genre_named(puzzle.genre).solve(puzzle, replace(effort_of(options), shrink_clash=False)).verdict
        )
    puzzle = noted(puzzle, status=status, doubts=result.doubts)
    known = provenance_of(puzzle)
    # A typed puzzle keeps the source that it names, and has its own file's only when it needs a look.
    if not known.file and (result._sighting or not known.is_sure):
        puzzle = noted(puzzle, file=_file(result), page=result.page, title=known.title or title)
    if wanted.sure_only and not known.is_sure:
        return LeftOut(provenance_of(puzzle))
    solution = result.solution if wanted.solutions and result.status == "solved" else None
    return without_entries(puzzle) if wanted.clues_only else puzzle, solution


def _file(result: Result) -> str:
    """Bytes, standard input and the like have no name that would help to find them again."""
    return "" if result.source == "-" or result.source.startswith("<") else result.source
