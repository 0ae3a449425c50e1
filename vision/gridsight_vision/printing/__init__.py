"""Redraws puzzles cleanly: their scenes become printouts and pages, as SVG, pixels or PDF."""
