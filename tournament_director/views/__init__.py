"""What any client shows, as data."""
