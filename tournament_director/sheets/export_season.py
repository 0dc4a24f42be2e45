"""A season as tables. They are the club's own records, so they have everyone's full name."""

from collections.abc import Iterable
from decimal import Decimal

from tournament_director.base.i18n import _, pgettext
from tournament_director.club.seasons.shown import ShownTable

from .export_tables import Cell, Table


def _number(value: float, decimals: int) -> Decimal:
    return Decimal(f"{value:z.{decimals}f}")


def _share(value: float) -> Cell:
    """Give a count of knockouts, of which several winners may share one."""
    return int(value) if value == int(value) else _number(value, 2)


def _yes(holds: bool) -> str:
    return pgettext("season table", "yes") if holds else ""


def season_tables(shown: ShownTable) -> list[Table]:
    return [standings(shown), results_by_event(shown)]


def standings(shown: ShownTable) -> Table:
    header = [
        pgettext("season table", "Rank"),
        _("Name"),
        pgettext("season table", "Events"),
        pgettext("season table", "Knockouts"),
        pgettext("season table", "Adjusted by hand"),
        pgettext("season table", "All results"),
        pgettext("season table", "Points"),
        *([pgettext("season table", "Qualified")] if shown.qualifying else []),
    ]
    rows: Iterable[list[Cell]] = (
        [
            row.rank,
            row.name,
            row.events,
            _share(row.knockouts),
            *(_number(value, shown.decimals) for value in (row.adjusted, row.total, row.points)),
            _yes(row.qualified),
        ]
        for row in shown.rows
    )
    return Table(_("Season table"), header, [row[: len(header)] for row in rows])


def results_by_event(shown: ShownTable) -> Table:
    """List one result a row, event by event and best first."""
    header = [
        pgettext("season table", "Date"),
        pgettext("season table", "Event"),
        pgettext("column", "Place"),
        _("Name"),
        pgettext("season table", "Knockouts"),
        pgettext("season table", "Points"),
        pgettext("season table", "Counts"),
    ]
    results = [(result, row.name) for row in shown.rows for result in row.results]
    rows: list[list[Cell]] = [
        [
            shown.events[result.event].date,
            shown.events[result.event].name,
            result.place,
            name,
            _share(result.knockouts),
            _number(result.points, shown.decimals),
            _yes(result.counted),
        ]
        for result, name in sorted(results, key=lambda each: (each[0].event, each[0].place))
    ]
    return Table(_("Results by event"), header, rows)
