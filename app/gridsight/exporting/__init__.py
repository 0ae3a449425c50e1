"""Keeping puzzles: which of them go into an export, and the formats that it is written in."""
