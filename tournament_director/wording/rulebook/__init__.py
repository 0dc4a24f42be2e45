"""Every rule that a floor-man may have to look up, the club's own among them, and the search through them."""

from .book import Rulebook
from .entry import TOPICS, Entry, Reading

__all__ = ["TOPICS", "Entry", "Reading", "Rulebook"]
