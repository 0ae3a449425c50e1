"""Each genre's solver, as the register names it. Most state their rules in the constraint kit."""
