"""The page for the terms and the structure of an event."""
