"""Moved. This stands in until every import is rewritten."""

from gridsight_puzzles.formats.urls.reading import from_url as from_link
from gridsight_puzzles.formats.urls.reading import is_url as is_link
from gridsight_puzzles.formats.urls.writing import to_penpa as penpa
from gridsight_puzzles.formats.urls.writing import to_puzzlink as puzzlink
from gridsight_puzzles.formats.urls.writing import to_tatham as tatham

__all__ = ["from_link", "is_link", "penpa", "puzzlink", "tatham"]
