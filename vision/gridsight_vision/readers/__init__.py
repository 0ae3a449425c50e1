"""A reader adds one kind of mark, or one rule, to a reading. It yields each way to, with its odds."""
