"""The season's table for the players' page. It is made from the public table, which holds no id and no hidden name."""

from collections import Counter
from collections.abc import Iterator

from tournament_director.base.i18n import _, formats
from tournament_director.club.seasons.shown import ShownRow, ShownTable, points
from tournament_director.tournament.model.names import folded

from .public_face import Json


def season_page(table: ShownTable, rows: slice, *, query: str, me: str, opened: str) -> Json:
    """Give some rows of the table, or of those whose name holds `query`.

    `own` is the row with the name `me`, if there is just one. The row whose `key` is `opened` has its results.
    """
    keyed = [*_keyed(table)]
    named = [(key, at) for key, at in keyed if not table.rows[at].hidden]
    words = folded(query).split()
    found = [each for each in named if all(w in folded(table.rows[each[1]].name) for w in words)] if words else keyed
    own = [(key, at) for key, at in named if table.rows[at].name == me]

    def shown(key: str, at: int) -> Json:
        row = table.rows[at]
        # His places would name a hidden person, since the events' own standings do.
        results = {"results": [*_results(table, row)]} if key == opened and not row.hidden else {}
        return {"key": key, "above_line": not words and at + 1 == table.line} | _row(table, row) | results

    return {
        "title": table.title,
        "after": table.after,
        "notes": table.notes,
        "own": shown(*own[0]) if len(own) == 1 else None,
        "rows": [shown(*each) for each in found[rows]],
        "total": len(found),
    }


def _keyed(table: ShownTable) -> Iterator[tuple[str, int]]:
    """Give each row's index with a key that outlasts a change of rank, and tells namesakes apart."""
    seen = Counter[str]()
    for at, row in enumerate(table.rows):
        seen[row.name] += 1
        yield f"{seen[row.name]} {row.name}", at


def _row(table: ShownTable, row: ShownRow) -> Json:
    return {
        "rank": row.rank,
        "player": row.name,
        "hidden": row.hidden,
        "events": row.events,
        "points": table.figure(row.points),
        "qualified": row.qualified,
        "gain": None if row.gain is None else table.figure(row.gain, signed=True),
        "moved": row.moved,
    }


def _results(table: ShownTable, row: ShownRow) -> Iterator[Json]:
    """Word a player's results, the latest first, and then what was adjusted by hand."""
    for result in reversed(row.results):
        event = table.events[result.event]
        place = _("{place} of {players}").format(
            place=formats.ordinal(result.place), players=formats.number(event.players)
        )
        facts = [formats.day(event.date, short=True), place]
        if result.knockouts:
            facts.append(f"{_('Knockouts')}: {points(result.knockouts)}")
        if not result.counted:
            facts.append(_("not among the best results"))
        about = " · ".join(facts)
        yield {"event": event.name, "about": about, "points": table.figure(result.points), "counted": result.counted}
    if row.adjusted:
        figure = table.figure(row.adjusted, signed=True)
        yield {"event": _("Adjusted by the club"), "about": "", "points": figure, "counted": True}
