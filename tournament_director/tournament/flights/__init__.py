"""Merging flights into day 2."""
