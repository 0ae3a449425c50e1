"""Results in words, and the closing summary."""

import json
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from gridsight.cli import terminal
from gridsight.register import RULEBOOKS
from gridsight.results.record import wrong_places
from gridsight.results.result import Result
from gridsight_puzzles.errors import BadInputError
from gridsight_puzzles.places import place_name
from gridsight_puzzles.puzzle import Puzzle
from gridsight_puzzles.rulebook import Rulebook
from gridsight_puzzles.wording import escaped


class Summary:
    """Hears of each result, and knows the exit status."""

    def __init__(self) -> None:
        self.exit_code = 0
        self._statuses: Counter[str] = Counter()
        self._to_look_at: list[str] = []

    def add(self, result: Result, paged: bool) -> None:
        """Says what is amiss with a result, if anything."""
        label = _label(result, paged)
        self._statuses[result.status] += 1
        is_well = result.status in ("solved", "read")
        if result.message:
            tell = terminal.warn if result.mistakes else terminal.say if is_well else terminal.complain
            tell(f"{label}: {result.message}")
        for doubt in result.doubts:
            terminal.warn(f"{label}: {'repaired' if doubt.repair else 'unsure'}: {doubt.message}")
        if not is_well or result.doubts or result.mistakes:
            self._to_look_at.append(f"{label}: {_status(result)}")
        if not is_well:
            self.exit_code = max(
                self.exit_code, BadInputError.exit_code if result.status == "bad-input" else 1
            )

    @contextmanager
    def failures_of(self, name: str) -> Iterator[None]:
        """An output that cannot be written stops nothing else."""
        try:
            yield
        except BadInputError as error:
            self.fail(name, error)

    def fail(self, name: str, error: BadInputError) -> None:
        terminal.complain(f"{name}: {error}")
        self._to_look_at.append(f"{name}: {error}")
        self.exit_code = error.exit_code

    def remark(self, result: Result, message: str) -> None:
        """Something to know, that changes no exit status."""
        line = f"{_label(result, paged=False)}: {message}"
        terminal.warn(line)
        if result.status == "read" and not result.doubts:  # any other is listed already
            self._to_look_at.append(line)

    def close(self, skipped: int = 0) -> None:
        counts = self._statuses + Counter(skipped=skipped)
        if counts.total() > 1 or skipped:
            terminal.say(", ".join(f"{count} {status}" for status, count in counts.most_common()), "bold")
            if self._to_look_at:
                terminal.warn("Needs a look:")
            for line in self._to_look_at:
                terminal.warn(f"  {line}")


def print_result(result: Result, paged: bool, as_json: bool) -> None:
    if as_json:
        print(json.dumps(result.to_json()), flush=True)
    elif result.puzzle and result.puzzle.genre:
        rulebook = RULEBOOKS[result.puzzle.genre]
        title = rulebook.title_of(result.puzzle)
        heading = f"{_label(result, paged)}: {title}, {len(result.puzzle.board)} cells: {_status(result)}"
        print(f"# {heading}" if result.status == "read" else heading)  # what `read` prints is a puzzle file
        print(*_body(rulebook, result.puzzle, result), sep="\n", flush=True)


def _label(result: Result, paged: bool) -> str:
    name = escaped(result.source)
    return f"{name}, page {result.page}" if paged or result.page > 1 else name


def _status(result: Result) -> str:
    is_withheld = result.status == "solved" and not result.solution
    genre = result.puzzle.genre if result.puzzle else None
    proven = "can be solved" if genre and RULEBOOKS[genre].takes_any_answer else "has one solution"
    status = proven if is_withheld else result.status
    return (
        status + (", with wrong entries" if result.mistakes else "") + (" (unsure)" if result.doubts else "")
    )


def _body(rulebook: Rulebook, puzzle: Puzzle, result: Result) -> Iterator[str]:
    if result.status == "read":
        from gridsight_puzzles.formats.text import to_text

        yield to_text(rulebook, puzzle)
    if result.nudge:
        yield f"Nudge: {result.nudge.message}"
    if result.hint:
        yield f"Hint: {result.hint.message}"
        yield from (f"{number:4}. {step.message}" for number, step in enumerate(result.hint.steps, 1))
    if result.mistakes:
        yield f"Wrong: {', '.join(place_name(puzzle.board, place) for place in wrong_places(result))}"
    for number, solution in enumerate((result.solution, *result.others) if result.solution else (), 1):
        if result.others:
            yield f"Solution {number}:"
        yield from rulebook.style_on(puzzle).text(solution)
