"""The language in which a league writes its points: parsed and limited, and never run as code."""

from .evaluation import Formula, parse
from .presets import PRESETS, PlaceTable
from .sample import sample_points

__all__ = ["PRESETS", "Formula", "PlaceTable", "parse", "sample_points"]
