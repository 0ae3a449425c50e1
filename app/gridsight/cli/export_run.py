"""A run of export: puzzles are read, and written out in another format."""

from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from gridsight.batches.jobs import Done, jobs_for
from gridsight.cli.gathering import Gathered, gather
from gridsight.cli.review import Review
from gridsight.cli.running import running
from gridsight.cli.streams import print_bytes
from gridsight.cli.summary import Summary
from gridsight.cli.writing import Names, write
from gridsight.exporting import formats
from gridsight.exporting.formats import Booklet, Exported
from gridsight.exporting.selection import Entry, Selection, entries_on, left_out
from gridsight.inputs import Input
from gridsight.options import Options, Task
from gridsight.pipeline import worth_reporting
from gridsight.results.result import Result
from gridsight_puzzles.errors import BadInputError
from gridsight_puzzles.provenance import LeftOut, provenance_of

_ONE_TO_A_FILE = ("svg", "png")


@dataclass(frozen=True)
class Export:
    wanted: Selection
    booklet: Booklet
    output: Path | None
    report: Path | None

    @property
    def is_printed(self) -> bool:
        is_drawing = formats.FORMATS[self.wanted.to].is_drawing
        return self.output == Path("-") or (self.output is None and not is_drawing)

    @property
    def file(self) -> Path | None:
        return self.output if self.output and self.output.suffix and not self.output.is_dir() else None


def run_export(arguments: list[str], options: Options, export: Export, processes: int | None) -> int:
    """Returns the exit status."""
    gathered = {each.input: each for each in gather(arguments)}
    names, summary = Names(gathered.values()), Summary()
    review = Review(export.report, ("export", "--to", export.wanted.to), options, names)
    finishes = review.finishes | {"entries": partial(entries_on, wanted=export.wanted, options=options)}
    jobs = [job for input in gathered for job in jobs_for(input, _task(input, export), options, finishes)]
    documents = {job.input for job in jobs if job.page}
    kept: list[tuple[Gathered, Exported]] = []
    dropped: list[LeftOut] = []
    with running(jobs, processes) as inputs:
        for input, pages in inputs:
            for result, made in _with_entries(input, review.noting(pages)):
                summary.add(result, input in documents)
                entry = _fitted(made, result, export, summary)
                if isinstance(entry, LeftOut):
                    dropped.append(entry)
                else:
                    kept.append((gathered[input], entry))
    for first, group in _files(kept, export):
        with summary.failures_of(first.input.name):
            data = formats.export(group, export.wanted.to, replace(export.booklet, left_out=dropped))
            _deliver(data, first, export, names)
    review.write(summary)
    summary.close()
    return summary.exit_code if kept else max(summary.exit_code, 1)


def _task(input: Input, export: Export) -> Task:
    """A picture is solved even so: the solver is what confirms, or repairs, the reading."""
    try:
        return "solve" if export.wanted.solutions or input.is_picture else "read"
    except BadInputError:
        return "read"


def _with_entries(input: Input, pages: Iterable[Done]) -> Iterator[tuple[Result, Entry]]:
    """Results that hold a puzzle are always worth reporting, so they keep step with their entries."""
    entries: deque[Entry] = deque()

    def results() -> Iterator[Result]:
        for page in pages:
            pairs = zip(page.results, page.products.get("entries", ()), strict=False)
            entries.extend(entry for result, entry in pairs if _has_puzzle(result))
            yield from page.results

    for result in worth_reporting(input, results()):
        yield result, entries.popleft() if _has_puzzle(result) else left_out(result, result.message)


def _has_puzzle(result: Result) -> bool:
    return result.status not in ("no-puzzle", "bad-input")


def _fitted(entry: Entry, result: Result, export: Export, summary: Summary) -> Entry:
    """One puzzle that the format refuses costs only itself."""
    known = entry.provenance if isinstance(entry, LeftOut) else provenance_of(entry[0])
    if isinstance(entry, LeftOut):
        if not entry.cause:
            summary.remark(result, f"left out: {known.reasons[0]}")
        return entry
    if result.status == "read" and not (known.is_sure or result.doubts):
        summary.remark(result, f"marked: {known.reasons[0]}")
    try:
        formats.check_fits(entry, export.wanted.to)
    except BadInputError as error:
        summary.fail(result.source, error)
        return left_out(replace(result, puzzle=entry[0]), str(error))
    return entry


def _files(
    kept: list[tuple[Gathered, Exported]], export: Export
) -> Iterator[tuple[Gathered, list[Exported]]]:
    """What goes in each file, with the input that it is named after."""
    if export.wanted.to in _ONE_TO_A_FILE and not (export.is_printed or export.file):
        yield from ((gathered, [item]) for gathered, item in kept)
    elif kept:
        yield kept[0][0], [item for _, item in kept]


def _deliver(data: bytes, gathered: Gathered, export: Export, names: Names) -> None:
    if export.is_printed:
        print_bytes(data)
    elif export.file:
        write(names.chosen(export.file), data)
    else:
        suffix = formats.FORMATS[export.wanted.to].suffix
        write(names.beside(gathered, export.output, ".clean" + suffix), data)
