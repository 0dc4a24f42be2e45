"""Seasons: the results of events, how they are scored, and the table that they make."""
