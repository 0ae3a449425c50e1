"""A run of export: puzzles are read, and written out in another format."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from gridsight import batch, exporting
from gridsight.cli.gathering import Gathered, gather
from gridsight.cli.report import Report
from gridsight.cli.running import running
from gridsight.cli.streams import print_bytes
from gridsight.cli.writing import Names, write
from gridsight.inputs import Input
from gridsight.options import Options, Task
from gridsight.pipeline import worth_reporting
from gridsight_puzzles.errors import BadInputError
from gridsight_puzzles.outcome import Solution
from gridsight_puzzles.puzzle import Puzzle, without_entries

_PRINTED = ("json", "text", "puzzlink", "penpa")
_ONE_TO_A_FILE = ("svg", "png")

Item = tuple[Puzzle, Solution | None]


@dataclass(frozen=True)
class Export:
    to: exporting.Format
    with_solution: bool
    clues_only: bool
    output: Path | None

    @property
    def is_printed(self) -> bool:
        return self.output == Path("-") or (self.output is None and self.to in _PRINTED)

    @property
    def file(self) -> Path | None:
        return self.output if self.output and self.output.suffix and not self.output.is_dir() else None


def run_export(arguments: list[str], options: Options, export: Export, processes: int | None) -> int:
    """Returns the exit status."""
    gathered = {each.input: each for each in gather(arguments)}
    names, report = Names(gathered.values()), Report()
    jobs = [job for input in gathered for job in batch.jobs_for(input, _task(input, export), options)]
    documents = {job.input for job in jobs if job.page}
    items: list[tuple[Gathered, Item]] = []
    with running(jobs, processes) as inputs:
        for input, pages in inputs:
            for result in worth_reporting(input, (result for page in pages for result in page.results)):
                report.add(result, input in documents)
                if result.puzzle and result.puzzle.genre:
                    puzzle = without_entries(result.puzzle) if export.clues_only else result.puzzle
                    is_shown = export.with_solution and result.status == "solved"
                    items.append((gathered[input], (puzzle, result.solution if is_shown else None)))
    for first, group in _files(items, export, report):
        with report.failures_of(first.input.name):
            _deliver(exporting.export(group, export.to), first, export, names)
    report.summarise()
    return report.exit_code


def _task(input: Input, export: Export) -> Task:
    """A picture is solved even so: the solver is what confirms, or repairs, the reading."""
    try:
        return "solve" if export.with_solution or input.is_picture else "read"
    except BadInputError:
        return "read"


def _files(
    items: list[tuple[Gathered, Item]], export: Export, report: Report
) -> Iterator[tuple[Gathered, list[Item]]]:
    """What goes in each file, with the input that it is named after."""
    if export.to in _ONE_TO_A_FILE and not (export.is_printed or export.file):
        yield from ((gathered, [item]) for gathered, item in items)
        return
    accepted = []
    for gathered, item in items:
        with report.failures_of(gathered.input.name):  # one puzzle that the format refuses costs only itself
            exporting.export([item], export.to)
            accepted.append((gathered, item))
    if accepted:
        yield accepted[0][0], [item for _, item in accepted]


def _deliver(data: bytes, gathered: Gathered, export: Export, names: Names) -> None:
    if export.is_printed:
        print_bytes(data)
    elif export.file:
        write(names.chosen(export.file), data)
    else:
        write(names.beside(gathered, export.output, ".clean" + exporting.FORMATS[export.to].suffix), data)
