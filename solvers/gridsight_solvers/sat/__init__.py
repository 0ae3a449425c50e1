"""The SAT solver, and what every encoding needs of it: formulas, deadlines, cores and verdicts."""
