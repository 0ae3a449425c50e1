"""A player who does only what the hints say."""

from dataclasses import replace

import pytest

from gridsight.register import GENRES
from gridsight_puzzles.outcome import hinted
from gridsight_solvers.effort import Effort
from gridsight_solvers.hints import fallbacks


@pytest.fixture(autouse=True)
def patient(monkeypatch):
    """A busy machine must not change which hint is given."""
    monkeypatch.setattr(fallbacks, "PATIENCE_SECONDS", 60)
    monkeypatch.setattr(fallbacks, "SEARCH_SECONDS", 60)


def follow(hint, rulebook, puzzle, solution):
    """The hints, each checked to be a new and true step, once they have filled the board."""
    entries, given = list(puzzle.entries or [None] * len(puzzle.board)), []
    while found := hint(rulebook, replace(puzzle, entries=tuple(entries)), solution, Effort(600)):
        assert found.cells
        assert found.message.endswith(".")
        assert ". " not in found.message
        for cell in found.cells:
            assert (puzzle.clues[cell], entries[cell], solution.values[cell]) == (None, None, found.value)
            entries[cell] = found.value
        given.append(found)
    assert all((clue, entry) != (None, None) for clue, entry in zip(puzzle.clues, entries, strict=True))
    return given


def finish_by_hints(puzzle, solution):
    """The puzzle once its genre has no more hints. Each is checked to be a new and true step."""
    genre = GENRES[puzzle.genre]
    while hint := genre.solver.hint(genre.rulebook, puzzle, solution, Effort(600)):
        style = genre.rulebook.style_on(puzzle)
        assert hinted(hint).items() <= style.answer(solution).items()
        assert hinted(hint).keys().isdisjoint(style.entries())
        puzzle = style.after(list(hinted(hint).items()))
    return puzzle


def follow_to_the_end(puzzle, solution):
    """The same, but gives the finished puzzle's style."""
    return GENRES[puzzle.genre].rulebook.style_on(finish_by_hints(puzzle, solution))
