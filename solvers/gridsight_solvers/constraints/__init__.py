"""The constraint kit. A genre states a `Model`; one driver solves it, explains it and writes it out."""
