"""Gathers the puzzles of a download: one, or all that an upload holds."""

from typing import Literal

from pydantic import BaseModel, Field

from gridsight.web.job_queue import JobQueue
from gridsight.web.page import downloads
from gridsight.web.page.downloads import Asked
from gridsight.web.page.library import Library
from gridsight.web.page.question import Question
from gridsight.web.replies import count_pages
from gridsight_puzzles.errors import BadInputError


class Order(BaseModel, frozen=True, extra="forbid"):
    format: Literal["picture", "pdf", "png", "svg", "text", "json"]
    questions: tuple[Question, ...] = Field(min_length=1)
    """The puzzle that is shown, and then the others that the user has been to."""
    is_whole: bool = False
    contents: Literal["clues", "entries", "answers"] = "entries"


async def saved(queue: JobQueue, library: Library, key: str, order: Order, most_pages: int) -> bytes:
    """Each job is one page, so that a long book keeps within the time that a job has."""
    if not order.is_whole:
        seen, _ = await library.find(key, order.questions[0])
        pages = [[Asked(seen, order.questions[0])]]
        if order.format == "picture":
            return await queue.run(downloads.annotated_picture, pages[0][0], order.contents)
    else:
        count = await queue.run(count_pages, library.upload(key), most_pages)
        pages = [page for n in range(1, count + 1) if (page := await _puzzles_on(library, key, n, order))]
    if not pages:
        raise BadInputError("there is no puzzle to save")
    if order.format == "picture":
        drawn = [await queue.run(downloads.annotated_page, page, order.contents) for page in pages]
        return await queue.run(downloads.joined, drawn)
    results = [
        result for page in pages for result in await queue.run(downloads.to_export, page, order.contents)
    ]
    return await queue.run(downloads.exported, results, order.format, order.contents)


async def _puzzles_on(library: Library, key: str, page: int, order: Order) -> list[Asked]:
    visited = {(question.page, question.puzzle): question for question in reversed(order.questions)}
    puzzles = []
    for number in range(1, len(await library.page(key, page)) + 1):
        question = visited.get((page, number)) or Question(page=page, puzzle=number)
        seen, _ = await library.find(key, question)
        if seen.status != "no-puzzle":
            puzzles.append(Asked(seen, question))
    return puzzles
