"""Moved. This stands in until every import is rewritten."""

from benchmarks.synthetic.setters.boards import hex_board, hexagon, random_hex_board, random_net

__all__ = ["hex_board", "hexagon", "random_hex_board", "random_net"]
