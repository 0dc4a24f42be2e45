"""A league from week to week: its next event, its final, and points by hand."""
