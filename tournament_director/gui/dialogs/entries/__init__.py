"""Registering, renaming and withdrawing players."""
