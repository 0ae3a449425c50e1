"""Moved. This stands in until every import is rewritten."""

from benchmarks.synthetic.drawing.chrome import LEVELS, PHONE_SHAPES, PROMISES, PROSE, SURROUNDS, Surround

__all__ = ["LEVELS", "PHONE_SHAPES", "PROMISES", "PROSE", "SURROUNDS", "Surround"]
