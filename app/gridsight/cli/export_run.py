"""A run of export: puzzles are read, and written out in another format."""

from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple, Self

from gridsight.batches.jobs import DonePage, jobs_for
from gridsight.cli.files import Gathered, Names, gather, write
from gridsight.cli.running import Report, running
from gridsight.cli.summary import Summary
from gridsight.cli.terminal import print_bytes
from gridsight.exporting import formats
from gridsight.exporting.formats import Booklet, Exported
from gridsight.exporting.selection import Selected, Selection, left_out, selected_on
from gridsight.inputs import Input
from gridsight.options import Options, Task
from gridsight.pipeline import worth_reporting
from gridsight.results.result import Result
from gridsight_puzzles.errors import BadInputError
from gridsight_puzzles.provenance import LeftOut, provenance_of

_ONE_TO_A_FILE = ("svg", "png")


class Export(NamedTuple):
    wanted: Selection
    booklet: Booklet
    output: Path | None
    report: Path | None

    @classmethod
    def of(cls, flags: dict[str, Any]) -> Self:
        wanted = Selection(flags["to"], flags["solution"], flags["clues_only"], flags["sure_only"])
        return cls(wanted, Booklet(flags["paper"], flags["per_page"]), flags["output"], flags["report"])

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
    report = Report(export.report, ("export", "--to", export.wanted.to), options, names)
    makers = report.makers | {"selected": partial(selected_on, wanted=export.wanted, options=options)}
    jobs = [job for input in gathered for job in jobs_for(input, _task(input, export), options, makers)]
    documents = {job.input for job in jobs if job.page}
    kept: list[tuple[Gathered, Exported]] = []
    dropped: list[LeftOut] = []
    with running(jobs, processes) as inputs:
        for input, pages in inputs:
            for result, made in _with_selected(input, report.noting(pages)):
                summary.add(result, input in documents)
                selected = _fitted(made, result, export, summary)
                if isinstance(selected, LeftOut):
                    dropped.append(selected)
                else:
                    kept.append((gathered[input], selected))
    for first, group in _files(kept, export):
        with summary.failures_of(first.input.name):
            data = formats.export(group, export.wanted.to, replace(export.booklet, left_out=dropped))
            _deliver(data, first, export, names)
    report.write(summary)
    summary.close()
    return summary.exit_code if kept else max(summary.exit_code, 1)


def _task(input: Input, export: Export) -> Task:
    """A picture is solved even so: the solver is what confirms, or repairs, the reading."""
    try:
        return "solve" if export.wanted.solutions or input.is_picture else "read"
    except BadInputError:
        return "read"


def _with_selected(input: Input, pages: Iterable[DonePage]) -> Iterator[tuple[Result, Selected]]:
    """Results that hold a puzzle are always worth reporting, so they keep step with what is selected."""
    waiting: deque[Selected] = deque()

    def results() -> Iterator[Result]:
        for page in pages:
            pairs = zip(page.results, page.products.get("selected", ()), strict=False)
            waiting.extend(selected for result, selected in pairs if _has_puzzle(result))
            yield from page.results

    for result in worth_reporting(input, results()):
        yield result, waiting.popleft() if _has_puzzle(result) else left_out(result, result.message)


def _has_puzzle(result: Result) -> bool:
    return result.status not in ("no-puzzle", "bad-input")


def _fitted(selected: Selected, result: Result, export: Export, summary: Summary) -> Selected:
    """One puzzle that the format refuses costs only itself."""
    known = selected.provenance if isinstance(selected, LeftOut) else provenance_of(selected[0])
    if isinstance(selected, LeftOut):
        if not selected.cause:
            summary.remark(result, f"left out: {known.reasons[0]}")
        return selected
    if result.status == "read" and not (known.is_sure or result.doubts):
        summary.remark(result, f"marked: {known.reasons[0]}")
    try:
        formats.check_fits(selected, export.wanted.to)
    except BadInputError as error:
        summary.fail(result.source, error)
        return left_out(replace(result, puzzle=selected[0]), str(error))
    return selected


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
