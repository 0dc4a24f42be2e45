"""Reading a sheet back from its PDF."""

from io import BytesIO

from msgspec.structs import replace
from pypdf import PdfReader

from tournament_director.reports import Choices, Snapshot, build


def pages_of(pdf):
    """The text of each page, with single spaces."""
    return [" ".join(page.extract_text().split()) for page in PdfReader(BytesIO(pdf)).pages]


def snapshot(evening):
    return Snapshot.take(evening.director.timeline, evening.time)


def rendered(kind, evening, paper="a4", **choices):
    return build(kind, replace(snapshot(evening), choices=Choices(**choices)), paper)


def pages(kind, evening, **choices):
    return pages_of(rendered(kind, evening, **choices).pdf)


def text(kind, evening, **choices):
    return " ".join(pages(kind, evening, **choices))
