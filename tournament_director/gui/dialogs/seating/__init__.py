"""Seats, the button and the room."""
