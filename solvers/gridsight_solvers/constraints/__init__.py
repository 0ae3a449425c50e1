"""The constraint kit. A genre states a `Model`, and a `Driver` solves it, explains it and writes it out."""
