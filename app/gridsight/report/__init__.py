"""One page for a batch, that shows each picture beside what was read."""
