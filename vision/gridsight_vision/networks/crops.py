"""The views of a straightened grid that the networks read. All are RGB."""

CROP = 64
"""A cell's crop is CROP×CROP: upright, centred on the cell and one pitch wide."""

SIDE_CROP = 40
"""A side's crop is SIDE_CROP×SIDE_CROP: centred on the side, which runs across it with its own cell below."""
SIDE_SPAN = 0.7
"""The width of a side's crop, in pitches."""

LABEL_BOX = (-0.58, -0.58, 0.5, 0.02)
"""The left, top, right and bottom of a label's crop, in pitches from the cell's centre."""
LABEL_CROP = (40, 72)
"""The height and width of a label's crop, in pixels."""
SUM_SHIFTS = {"across": (0.45, 0.05), "down": (0.0, 0.5)}
"""How far right and down to move LABEL_BOX, in pitches, to read a sum on either side of a diagonal."""
