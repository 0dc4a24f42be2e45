"""Logging a ruling, disqualifying, and calling the clock."""
