"""Seat tickets on the receipt printer: the queue, its settings, and the line that tells of trouble."""
