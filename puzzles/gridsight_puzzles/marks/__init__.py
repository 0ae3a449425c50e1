"""The kinds of mark. Each owns its validation, its spelling, its drawing and its keys."""
