"""The start page: new, copied, sample and recent events."""
