"""A setter makes a random puzzle of one genre, with its solution.

Only the solvers' verdicts are used, never their solutions, so a seed gives the same puzzle whatever solver
proves it, and the solution is known independently.
"""
