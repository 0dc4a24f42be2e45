"""Deals: the offers, the deal in force, and ending an event early."""
