"""Editing deductions and added money, and the sum that leads to the prize pool."""
