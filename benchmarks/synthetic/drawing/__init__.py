"""Draws puzzles as apps, sites, books and cameras show them. It shares no drawing code with the product."""
