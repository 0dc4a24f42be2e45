"""The language in which a league writes its points: parsed and limited, and never run as code."""

from .evaluation import Formula, parse

__all__ = ["Formula", "parse"]
