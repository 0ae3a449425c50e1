"""One next step from a player's position, with its reason, for any genre that states a `Model`.

`hinter` tries a named technique, then a chain, then a small contradiction. The techniques are those of the
style of answer: `digits`, `symbols`, `lines`, `runs` or `rectangles`. Solving loads none of this.
"""
