"""The Screens page."""
