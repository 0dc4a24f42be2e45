"""The commands that run the blind clock, and what undo does to it."""
