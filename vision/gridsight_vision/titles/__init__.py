"""The titles that are printed beside puzzles."""
