"""Each detector finds one kind of thing on a grid, with no genre in mind."""
