"""Run a live poker tournament. These names are the public API; everything else is internal."""

from tournament_director.api.event_file import EventFile
from tournament_director.base.refusal import Refusal

__all__ = ["EventFile", "Refusal"]
