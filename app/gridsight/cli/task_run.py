"""A run of solve, read, hint or check: results are printed, and drawn on their pictures."""

from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple, Self

from gridsight.batches.jobs import DonePage, Maker, jobs_for
from gridsight.cli.files import Gathered, Names, gather, names_a_file, replacing, write
from gridsight.cli.outputs import SUFFIXES, Extras, drawn_page, suffix_for
from gridsight.cli.running import Report, running
from gridsight.cli.summary import Summary, print_result
from gridsight.cli.terminal import printing
from gridsight.inputs import Input
from gridsight.options import ImageFormat, Options, Task
from gridsight.pipeline import worth_reporting
from gridsight.results.result import Result
from gridsight_puzzles.errors import BadInputError

_ENDINGS = {"solve": ".solved", "read": ".read", "hint": ".hint", "check": ".checked"}


class Delivery(NamedTuple):
    """What the user wants printed and written."""

    output: Path | None
    as_json: bool
    with_image: bool
    image_format: ImageFormat
    upright: bool
    skip_existing: bool
    report: Path | None
    extras: Extras

    @classmethod
    def of(cls, flags: dict[str, Any]) -> Self:
        return cls(
            output=flags["output"],
            as_json=flags["json"],
            with_image=not flags["no_image"],
            image_format=flags["image_format"],
            upright=flags["upright"],
            skip_existing=flags["skip_existing"],
            report=flags["report"],
            extras=Extras(flags.get("steps", False), flags.get("graph"), flags.get("dimacs")),
        )


def run_task(
    task: Task, arguments: list[str], options: Options, delivery: Delivery, processes: int | None
) -> int:
    """Returns the exit status."""
    gathered = {each.input: each for each in gather(arguments)}
    run = _Run(task, delivery, gathered)
    report = Report(delivery.report, (task,), options, run.names)
    skipped = {i for i, target in run.targets.items() if delivery.skip_existing and target.exists()}
    jobs = [
        job
        for input in gathered
        if input not in skipped
        for job in jobs_for(input, task, options, run.makers_for(input) | report.makers)
    ]
    documents = {job.input for job in jobs if job.page}
    with running(jobs, processes) as inputs:
        for input, pages in inputs:
            run.deliver(input, report.noting(pages), input in documents)
    report.write(run.summary, len(skipped))
    run.summary.close(len(skipped))
    return run.summary.exit_code


class _Run:
    def __init__(self, task: Task, delivery: Delivery, gathered: dict[Input, Gathered]) -> None:
        self._task, self._delivery, self._gathered = task, delivery, gathered
        self.names, self.summary = Names(gathered.values()), Summary()
        self._file = delivery.output if names_a_file(delivery.output, SUFFIXES) else None
        self._folder = None if self._file else delivery.output
        if self._file and len(gathered) > 1:
            raise BadInputError(
                f"there are {len(gathered)} inputs, so -o must name a folder, not {self._file}"
            )
        # All are named before any is read, so that a resumed run names them alike.
        wanted = [
            each for each in gathered.values() if delivery.with_image and self._gets_picture(each.input)
        ]
        self.targets = {each.input: self._target(each) for each in wanted}

    def makers_for(self, input: Input) -> dict[str, Maker]:
        if input not in self.targets:
            return {}
        return {"picture": partial(drawn_page, self.targets[input].suffix.lower(), self._delivery.upright)}

    def deliver(self, input: Input, pages: Iterable[DonePage], paged: bool) -> None:
        overlays: list[Any] = []
        for result in worth_reporting(input, self._results(input, pages, overlays)):
            with printing():
                print_result(result, paged, self._delivery.as_json)
            self.summary.add(result, paged)
            if self._task == "check" and result.mistakes:
                self.summary.exit_code = max(self.summary.exit_code, 1)
            with self.summary.failures_of(input.name):
                self._write_extras(input, result)
        if overlays:
            with self.summary.failures_of(input.name):
                self._write_document(input, overlays)

    def _results(self, input: Input, pages: Iterable[DonePage], overlays: list[Any]) -> Iterator[Result]:
        """Pictures are written as they come; a document's pages are kept for its end."""
        target = None
        for page in pages:
            yield from page.results
            picture = page.products.get("picture")
            if isinstance(picture, bytes):
                target = self.names.chosen(self.targets[input]) if target else self.targets[input]
                with self.summary.failures_of(input.name):
                    write(target, picture)
            elif picture:
                overlays.append(picture)

    def _write_extras(self, input: Input, result: Result) -> None:
        beside = partial(
            self.names.beside, self._gathered[input], self._file.parent if self._file else self._folder
        )
        for path, data in self._delivery.extras.files(result, beside, self.names.chosen):
            write(path, data)

    def _write_document(self, input: Input, overlays: list[Any]) -> None:
        from gridsight_vision.files.overlays import write_annotated_pdf

        with replacing(self.targets[input]) as file:
            write_annotated_pdf(input.file, overlays, file)

    def _gets_picture(self, input: Input) -> bool:
        """A puzzle file gets one only when -o asks for it."""
        try:
            return input.is_picture or self._delivery.output is not None
        except BadInputError:
            return False

    def _target(self, gathered: Gathered) -> Path:
        if self._file:
            return self.names.chosen(self._file)
        suffix = suffix_for(gathered.input, self._delivery.image_format)
        return self.names.beside(gathered, self._folder, _ENDINGS[self._task] + suffix)
