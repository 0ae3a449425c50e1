"""The plain text format, which a person can type and diff. docs/formats.md defines it."""

from gridsight_puzzles.formats.text.typed import from_text
from gridsight_puzzles.formats.text.writer import to_text

__all__ = ["from_text", "to_text"]
