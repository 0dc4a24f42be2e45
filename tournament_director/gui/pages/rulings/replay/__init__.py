"""Replay a hand."""
