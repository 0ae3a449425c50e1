"""A reader adds one kind of mark, or one rule, to a reading. It yields each way to do so, with its odds.

A reader yields nothing if the grid cannot have such marks, and finds that out by the cheapest evidence first.
"""
