"""Finds the boards that are drawn with lines or as tiles. docs/finding-grids.md shows the stages."""
