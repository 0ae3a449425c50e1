"""The part that --report plays in a run: it gathers a card for each result, and writes the page."""

from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from gridsight.batches.jobs import Done, Finish
from gridsight.cli.summary import Summary
from gridsight.cli.writing import Names, write
from gridsight.options import Options
from gridsight.pipeline import PageResults
from gridsight_puzzles.errors import BadInputError

if TYPE_CHECKING:
    from gridsight.report.cards import Card


class Review:
    """Without a path, it does nothing. `command` is the words that come before an input."""

    def __init__(self, path: Path | None, command: tuple[str, ...], options: Options, names: Names) -> None:
        if path and (path.suffix.lower() not in (".html", ".htm") or path.is_dir()):
            raise BadInputError(f"--report takes a page's name, such as report.html, not {path}")
        self._path = path and names.chosen(path)
        self._cards: list[Card] = []
        self.finishes: dict[str, Finish] = {}
        if path:
            from gridsight.report.cards import cards_on

            self.finishes["cards"] = partial(cards_on, command, options)

    def noting(self, pages: Iterable[Done]) -> Iterator[Done]:
        for page in pages:
            if self._path:  # a page that failed has made no cards
                self._cards += page.products.get("cards") or self.finishes["cards"](
                    PageResults(None, page.results)
                )
            yield page

    def write(self, summary: Summary, skipped: int = 0) -> None:
        if self._path:
            from gridsight.report.page import to_html

            with summary.failures_of("the report"):
                write(self._path, to_html(self._cards, skipped))
