"""Warnings, penalties and the called clock."""
