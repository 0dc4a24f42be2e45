"""The club: its seasons and its members, in one dialog."""
