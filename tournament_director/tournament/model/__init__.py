"""The events, the state that they add up to, and how they are applied: the file format."""
