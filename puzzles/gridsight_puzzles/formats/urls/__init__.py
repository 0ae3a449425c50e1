"""URLs that hold a whole puzzle: puzz.link's, which Penpa+ opens too, and Simon Tatham's.

Messages call them links, as users do. In the code, a link is a line between two cells' centres.
"""
