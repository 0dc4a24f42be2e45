"""What outlasts one event: the library of events, the player directory, and the club's settings."""
