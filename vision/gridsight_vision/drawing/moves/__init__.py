"""Draws an answer that is moves: numbered taps, the board after each, and the graph of its regions."""
