"""Chip counts, bagging, and the next day."""
