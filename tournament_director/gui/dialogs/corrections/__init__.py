"""Putting a mistake of any age right, with its outcome shown first."""
