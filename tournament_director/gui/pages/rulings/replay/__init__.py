"""The tab that replays a hand."""
