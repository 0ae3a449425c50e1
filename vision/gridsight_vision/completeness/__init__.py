"""Is all of a board in sight? With a clue or some cells lost, a puzzle can still have one solution."""
