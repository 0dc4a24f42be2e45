"""The player directory: people across events."""
