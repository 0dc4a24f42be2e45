"""The reports of an event, as PDFs."""

from .kinds import KINDS, Rendered, build, render
from .sheet import PAPERS, regional_paper
from .snapshot import Choices, Snapshot

__all__ = ["KINDS", "PAPERS", "Choices", "Rendered", "Snapshot", "build", "regional_paper", "render"]
