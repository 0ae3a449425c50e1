"""Puts doubts about a reading into words."""

from collections.abc import Iterable, Iterator
from dataclasses import asdict, replace

from gridsight.register import genre_named
from gridsight_puzzles.marks.kind import Kind
from gridsight_puzzles.outcome import Doubt
from gridsight_puzzles.puzzle import Mark, Puzzle
from gridsight_vision.reading import Choice, Reading

WITHOUT_PROOF, WITH_PROOF = 0.9, 0.55
"""How sure a part must be to go unmentioned. A unique solution vouches for all but a toss-up."""

Changes = Iterable[tuple[Choice, Mark]]


def unsure(reading: Reading, sure_enough: float) -> Iterator[Doubt]:
    """Entries are left out, and so is whose a number is: neither changes the answer."""
    puzzle = reading.puzzle
    for (best, _), *others in reading.choices:
        rivals = [o for o in others if best.value != o.mark.value and touches_clues(puzzle, best, o.mark)]
        if rivals and 1 - sum(probability for _, probability in rivals) < sure_enough:
            yield _either(puzzle, best, rivals[0].mark, "")


def touches_clues(puzzle: Puzzle, one: Mark, other: Mark) -> bool:
    """Whether to take one mark for the other changes what is to be solved."""
    entry = genre_named(puzzle.genre).rulebook.style.entry
    return any(mark.kind != entry and mark.value is not None for mark in (one, other))


def misread_entry(puzzle: Puzzle, seen: Mark, used: Mark) -> Doubt:
    message = (
        f"{_where(puzzle, seen)} looks like a wrong entry, but is hard to read and was not counted as one."
    )
    return Doubt(
        seen.place.cells, message, repair=True, seen=seen.value, used=used.value, _marks=(used, seen)
    )


def unsure_mistake(puzzle: Puzzle, seen: Mark) -> Doubt:
    message = f"The entry in {_where(puzzle, seen)} is marked as wrong, but may be misread."
    return Doubt(seen.place.cells, message, _marks=(seen,))


def repairs(reading: Reading, changes: Changes) -> Iterator[Doubt]:
    puzzle = reading.puzzle
    for ((seen, _), *_), used in changes:
        looks = f"{_where(puzzle, used)} looks like {_what(puzzle, seen)}"
        message = f"{looks}, but was taken as {_what(puzzle, used)}, which lets the puzzle be solved."
        yield Doubt(
            used.place.cells,
            message,
            repair=True,
            seen=seen.value,
            used=used.value,
            _marks=(used, seen),
            _rule=_rule_of(puzzle, used),
        )


def rival(winner: Reading, other: Reading, changes: Changes) -> Doubt:
    if other is winner:
        for choice, mark in changes:
            return _either(winner.puzzle, choice[0].mark, mark, ", and the answer depends on it")
    return Doubt(
        (),
        f"The picture can also be read {_contrast(other, winner)}, with another answer.",
        _rule=_changed_rule(other, winner),
    )


def unlikely(winner: Reading, best: Reading) -> Doubt:
    return Doubt(
        (),
        f"The likeliest reading has no single solution, so it was read {_contrast(winner, best)}.",
        _rule=_changed_rule(winner, best),
    )


def odd(puzzle: Puzzle, oddity: str) -> Doubt:
    """An answer is odd beside what the board's counter allows, where it has one."""
    counters = (kind.name for kind in genre_named(puzzle.genre).rulebook.kinds if kind.form == "board")
    return Doubt((), oddity, _rule=next(counters, ""))


def either_genre(best: Reading, other: Reading) -> Doubt:
    one, two = (genre_named(reading.puzzle.genre).rulebook.title for reading in (best, other))
    return Doubt((), f"This looks like {one}, but may be {two}: only solving tells them apart.")


def either_author(winner: Reading, other: Reading) -> Doubt:
    used, unused = (
        next(name for name, clue in zip(each.puzzle.board.names, each.puzzle.clues, strict=True) if clue)
        for each in (winner, other)
    )
    message = (
        f"The clues could not be told from the entries. Numbers like {used}'s were taken as the clues;"
        f" if they are those like {unused}'s, say so with --clue-like {unused}."
    )
    return Doubt((), message)


def faint_likeness(reading: Reading) -> Doubt:
    title = genre_named(reading.puzzle.genre).rulebook.title
    return Doubt((), f"It looks only a little like {title}, and may be another game.")


def lookalikes(reading: Reading) -> Iterator[Doubt]:
    """For a board with no single solution."""
    rulebook = genre_named(reading.puzzle.genre).rulebook
    if rulebook.lookalike:
        yield Doubt(
            (), f"It was read as {rulebook.title}, but may be {rulebook.lookalike}, which looks the same."
        )


def once_each(doubts: Iterable[Doubt]) -> list[Doubt]:
    """The first doubt about each place."""
    first: dict[object, Doubt] = {}
    for doubt in doubts:
        first.setdefault(doubt.cells or doubt.message, doubt)
    return list(first.values())


def _either(puzzle: Puzzle, seen: Mark, other: Mark, consequence: str) -> Doubt:
    looks = f"{_where(puzzle, seen)} looks like {_what(puzzle, seen)}"
    return Doubt(
        seen.place.cells,
        f"{looks}, but may be {_what(puzzle, other)}{consequence}.",
        _marks=(seen, other),
        _rule=_rule_of(puzzle, seen),
    )


def _rule_of(puzzle: Puzzle, mark: Mark) -> str:
    """A mark beside the board is kept as the rule of its name."""
    return mark.kind if _kind(puzzle, mark).form == "board" else ""


def _changed_rule(reading: Reading, other: Reading) -> str:
    """The rule in which two readings differ, if they differ in nothing else."""
    one, two = reading.puzzle, other.puzzle
    changed = [name for name, value in asdict(one.rules).items() if value != getattr(two.rules, name)]
    return changed[0] if len(changed) == 1 and replace(one, rules=two.rules) == two else ""


def _kind(puzzle: Puzzle, mark: Mark) -> Kind:
    return genre_named(puzzle.genre).rulebook.kinds_on(puzzle)[mark.kind]


def _where(puzzle: Puzzle, mark: Mark) -> str:
    return _kind(puzzle, mark).name_of(mark.place)


def _what(puzzle: Puzzle, mark: Mark) -> str:
    return _kind(puzzle, mark).described(mark.value)


def _contrast(reading: Reading, usual: Reading) -> str:
    """How `reading` differs from `usual`, to follow the word "read"."""
    one, other = reading.puzzle, usual.puzzle
    rulebook = genre_named(one.genre).rulebook
    title = rulebook.title_of(one)
    differences = (
        (one.genre != other.genre, f"as {genre_named(one.genre).rulebook.title}"),
        (len(one.board) != len(other.board), f"with {len(one.board)} cells"),
        (reading.grid.centres.tolist() != usual.grid.centres.tolist(), "another way up"),
        (one.rules.box != other.rules.box, "with other boxes" if one.rules.box else "without boxes"),
        (one.rules != other.rules and title != rulebook.title_of(other), f"as {title}"),
        (one.dots != other.dots, "with black and white dots swapped"),
        (one.entries != other.entries, "with other marks as the player's"),
        (one.palette != other.palette, f"with {len(one.palette)} colours"),
    )
    return next((words for differs, words in differences if differs), "in another way")
