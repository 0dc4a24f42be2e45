"""A season's table as the room and the phones get it: always public, in the language of whoever looks."""

from msgspec.structs import replace

from tournament_director.base.i18n import current_region, language
from tournament_director.base.i18n.region import Region
from tournament_director.views.short_names import short_name

from ..members.roster import Roster
from .shown import ShownTable, shown_table
from .table import Table


class SeasonBoard:
    """One table for the TVs and the players' page. Any thread may read it. It is worded when first asked for."""

    def __init__(self, table: Table, roster: Roster, open_event: str | None = None) -> None:
        self.table, self._roster = table, roster
        finished = {each.event.key for each in table.events if each.event.phase == "finished"}
        self.tonight = open_event if open_event in finished else None
        self._worded: dict[tuple[str, Region, bool], ShownTable] = {}

    def shown(self, short_names: bool = False) -> ShownTable:
        """Give the public table, with the open event's gains once it has finished."""
        key = language(), current_region(), short_names
        if key not in self._worded:
            shown = shown_table(self.table, self._roster, public=True, tonight=self.tonight)
            if short_names:
                pairs = zip(shown.rows, self.table.rows, strict=True)  # a short name would be shortened again
                rows = (row if row.hidden else replace(row, name=short_name(whole.name)) for row, whole in pairs)
                shown = replace(shown, rows=tuple(rows))
            self._worded[key] = shown
        return self._worded[key]
