"""What is published, all in words. The page and the text are made from this alone, so they cannot name anyone else.

No reason, note or other free text about a person gets in, since it might hold a name.
"""

from collections.abc import Sequence

from msgspec import Struct

from tournament_director.base.i18n import _, formats, ngettext

_LINES_IN_A_CHAT = 30


class Detail(Struct, frozen=True):
    """One of the results that make up a player's points."""

    what: str
    place: str
    points: str
    counted: bool = True


class Line(Struct, frozen=True, kw_only=True):
    place: str
    name: str
    cells: tuple[str, ...]  # one for each of the publication's columns
    summary: str  # the cells, as far as a chat needs them
    note: str = ""
    details: tuple[Detail, ...] = ()
    leads: bool = False
    divider: str = ""  # the caption of a rule below it


class Publication(Struct, frozen=True, kw_only=True):
    kind: str  # such as "Results"
    title: str
    subtitle: str
    caution: str  # why it is not final
    figures: tuple[tuple[str, str], ...] = ()  # each with its caption first
    place_title: str
    columns: tuple[str, ...]  # the last matters most
    lines: tuple[Line, ...]
    notes: Sequence[str] = ()


def in_points(figure: str) -> str:
    return ngettext("{points} pt", "{points} pts", 1 if figure == "1" else 2).format(points=figure)


def chat_text(publication: Publication) -> str:
    """Write the top of a publication as plain text that needs no fixed-width font."""
    figures = " · ".join(f"{caption}: {value}" for caption, value in publication.figures)
    head = f"{publication.title} – {publication.kind}", publication.subtitle, figures, publication.caution
    lines = []
    for line in publication.lines[:_LINES_IN_A_CHAT]:
        lines.append(" – ".join(filter(None, (f"{line.place} {line.name}".strip(), line.summary))))
        if line.divider:
            lines.append(f"—— {line.divider} ——")
    if more := len(publication.lines[_LINES_IN_A_CHAT:]):
        lines.append(_("… and {count} more").format(count=formats.number(more)))
    return "\n\n".join(filter(None, ("\n".join(filter(None, head)), "\n".join(lines), " ".join(publication.notes))))
