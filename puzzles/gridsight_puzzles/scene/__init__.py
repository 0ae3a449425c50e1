"""Puzzles, answers and notes as plain shapes on the flat page, in pitches.

Print, the annotated picture and the web page all show these same shapes.
"""
