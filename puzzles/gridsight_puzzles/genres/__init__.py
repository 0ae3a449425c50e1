"""Each genre's declaration and rule checker, as a rulebook."""
