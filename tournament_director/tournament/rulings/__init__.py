"""Disputes and discipline."""
