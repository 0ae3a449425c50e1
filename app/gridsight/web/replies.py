"""What the public routes send back. It is made in worker processes."""

from collections.abc import Iterator
from dataclasses import dataclass

from gridsight.inputs import Input
from gridsight.options import Options, Task
from gridsight.pipeline import PageResults, pages_of, usable, worth_reporting
from gridsight.results.annotating import annotate, upright
from gridsight.results.footers import with_footer
from gridsight.web.limits import TooLargeError
from gridsight_puzzles.errors import BadInputError
from gridsight_puzzles.formats.json_format import Json
from gridsight_vision.files.saving import PictureFormat, encode


@dataclass(frozen=True)
class PictureReply:
    picture: bytes
    status: str
    """The first status other than "solved", if there is one."""
    doubts: int


def as_json(upload: Input, task: Task, options: Options, most_pages: int) -> list[Json]:
    pages = _pages(upload, task, options, most_pages)
    results = usable(worth_reporting(upload, (result for page in pages for result in page.results)))
    return [result.to_json() for result in results]


def as_picture(
    upload: Input, task: Task, options: Options, format: PictureFormat, is_upright: bool, most_pages: int
) -> PictureReply:
    """The first page that holds a puzzle. With none, a picture would pass for an answer, so it raises."""
    passed = []
    for page in _pages(upload, task, options, most_pages):
        if any(result.status not in ("no-puzzle", "bad-input") for result in page.results):
            return _picture_reply(page, format, is_upright)
        passed += page.results
    raise BadInputError(next(worth_reporting(upload, passed)).message)


def count_pages(upload: Input, most: int, genre: str | None = None) -> int:
    """Refuses more than `most`. The puzzles of a puzzle file count as pages."""
    count = upload.count_pages() if upload.is_picture else len(upload.puzzles(genre))
    if count > most:
        raise TooLargeError(f"it has {count:,} pages, and the limit is {most}; send only the pages you need")
    return count


def _pages(upload: Input, task: Task, options: Options, most: int) -> Iterator[PageResults]:
    if options.pages is None:
        count_pages(upload, most, options.genre)
    return pages_of(upload, task, options)


def _picture_reply(page: PageResults, format: PictureFormat, is_upright: bool) -> PictureReply:
    image, results = page.page.image if page.page else None, page.results
    if is_upright and image:
        image, results = upright(image, results)
    image = annotate(results, image)
    return PictureReply(
        picture=encode(with_footer(image, results), format),
        status=next((result.status for result in results if result.status != "solved"), "solved"),
        doubts=sum(len(result.doubts) for result in results),
    )
