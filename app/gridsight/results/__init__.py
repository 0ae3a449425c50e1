"""What gridsight has to say about a puzzle: the facts, their wording, and their picture."""
