"""Selling, collecting and paying."""
