"""A league from week to week: its next event, its regulars, and its final."""
