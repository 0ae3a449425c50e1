"""Links that hold a whole puzzle: puzz.link's, which Penpa+ opens too, and Simon Tatham's."""

from gridsight_puzzles.formats.links.opening import from_link, is_link
from gridsight_puzzles.formats.links.writing import penpa, puzzlink, tatham

__all__ = ["from_link", "is_link", "penpa", "puzzlink", "tatham"]
