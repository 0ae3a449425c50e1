"""The plain text format, which a person can type and diff. docs/formats.md defines it."""

from gridsight_puzzles.formats.text.writer import to_text

__all__ = ["to_text"]
