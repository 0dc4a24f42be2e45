"""The picture for the room, on a second monitor or in a window."""
