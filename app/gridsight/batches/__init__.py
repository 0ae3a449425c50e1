"""Many inputs at once: finding them in folders, and sharing them out among processes."""
