"""Seats, buttons and tables: drawing, moving, balancing and breaking."""
