"""Puts doubts about a reading into words."""

from collections.abc import Iterable, Iterator

from gridsight.register import genre_named
from gridsight_puzzles.genres.kami import colour_name
from gridsight_puzzles.outcome import Doubt
from gridsight_puzzles.puzzle import Edit, Puzzle
from gridsight_vision.reading import Choice, Reading

WITHOUT_PROOF, WITH_PROOF = 0.9, 0.55
"""How sure a part must be to go unmentioned. A unique solution vouches for all but a toss-up."""

Changes = Iterable[tuple[Choice, Edit]]


def unsure(reading: Reading, sure_enough: float) -> Iterator[Doubt]:
    """Entries are left out, and so is whose a number is: neither changes the answer."""
    for (best, _), *others in reading.choices:
        rivals = [other for other in others if _differ_in_clue(best, other.edit)]
        if rivals and 1 - sum(probability for _, probability in rivals) < sure_enough:
            yield _either(reading.puzzle, best, rivals[0].edit, "")


def _differ_in_clue(one: Edit, other: Edit) -> bool:
    return one.value != other.value and any(e.part != "entry" and e.value is not None for e in (one, other))


def misread_entry(puzzle: Puzzle, seen: Edit, used: Edit) -> Doubt:
    message = (
        f"{_where(puzzle, seen)} looks like a wrong entry, but is hard to read and was not counted as one."
    )
    return Doubt(seen.cells, message, repair=True, seen=seen.value, used=used.value)


def unsure_mistake(puzzle: Puzzle, seen: Edit) -> Doubt:
    return Doubt(seen.cells, f"The entry in {_where(puzzle, seen)} is marked as wrong, but may be misread.")


def repairs(reading: Reading, changes: Changes) -> Iterator[Doubt]:
    puzzle = reading.puzzle
    for ((seen, _), *_), used in changes:
        looks = f"{_where(puzzle, used)} looks like {_what(puzzle, seen)}"
        message = f"{looks}, but was taken as {_what(puzzle, used)}, which lets the puzzle be solved."
        yield Doubt(used.cells, message, repair=True, seen=seen.value, used=used.value)


def rival(winner: Reading, other: Reading, changes: Changes) -> Doubt:
    if other is winner:
        for choice, edit in changes:
            return _either(winner.puzzle, choice[0].edit, edit, ", and the answer depends on it")
    return Doubt((), f"The picture can also be read {_contrast(other, winner)}, with another answer.")


def unlikely(winner: Reading, best: Reading) -> Doubt:
    return Doubt(
        (), f"The likeliest reading has no single solution, so it was read {_contrast(winner, best)}."
    )


def once_each(doubts: Iterable[Doubt]) -> list[Doubt]:
    """The first doubt about each place."""
    first: dict[object, Doubt] = {}
    for doubt in doubts:
        first.setdefault(doubt.cells or doubt.message, doubt)
    return list(first.values())


def _either(puzzle: Puzzle, seen: Edit, other: Edit, consequence: str) -> Doubt:
    looks = f"{_where(puzzle, seen)} looks like {_what(puzzle, seen)}"
    return Doubt(seen.cells, f"{looks}, but may be {_what(puzzle, other)}{consequence}.")


def _where(puzzle: Puzzle, edit: Edit) -> str:
    return "-".join(puzzle.board.names[cell] for cell in edit.cells) or "The move counter"


def _what(puzzle: Puzzle, edit: Edit) -> str:
    if edit.part == "dot":
        return f"a {edit.value} dot" if edit.value else "no dot"
    if edit.value is None:
        return "nothing"
    if edit.part == "entry":
        return "a player's mark"
    if edit.part == "clue" and puzzle.palette and isinstance(edit.value, int):
        return colour_name(puzzle, edit.value)
    return str(edit.value)


def _contrast(reading: Reading, usual: Reading) -> str:
    """How `reading` differs from `usual`, to follow the word "read"."""
    one, other = reading.puzzle, usual.puzzle
    differences = (
        (one.genre != other.genre, f"as {genre_named(one.genre).rulebook.title}"),
        (len(one.board) != len(other.board), f"with {len(one.board)} cells"),
        (reading.grid.centres.tolist() != usual.grid.centres.tolist(), "another way up"),
        (one.rules.box != other.rules.box, "with other boxes" if one.rules.box else "without boxes"),
        (one.dots != other.dots, "with black and white dots swapped"),
        (one.entries != other.entries, "with other marks as the player's"),
        (one.palette != other.palette, f"with {len(one.palette)} colours"),
    )
    return next((words for differs, words in differences if differs), "in another way")
