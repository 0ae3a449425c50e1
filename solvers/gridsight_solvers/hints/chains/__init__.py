"""Arguments of several steps.

A `Repertoire` holds a `Reasoner` for each thing that a player can notice. `search` follows them along a
`Trail` to the shortest argument, `pruning` shortens it, and `explaining` puts it into words.
"""
