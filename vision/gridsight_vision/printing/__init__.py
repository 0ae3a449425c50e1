"""Redraws puzzles cleanly: their scenes become figures and pages, as SVG, pixels or PDF."""
