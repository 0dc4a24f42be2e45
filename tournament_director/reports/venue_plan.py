"""The room plan for the wall: which event has which table."""

from datetime import datetime

from tournament_director.base.i18n import _, formats, pgettext
from tournament_director.views.venue_plan import VenuePlan

from .kinds import Rendered, finished
from .listing import Column, Listing
from .sheet import Heading, Sheet


def build_venue_plan(plan: VenuePlan, now: datetime, paper: str) -> Rendered:
    title = _("Room plan")
    sheet = Sheet(title, Heading(_("All open events"), formats.day(now.date()), now), paper, lambda done, total: None)
    for line in plan.event_lines:
        sheet.paragraph(line)
    sheet.paragraph(plan.summary, bold=True)
    columns = [
        Column(pgettext("column", "Table"), 50, bold=True),
        Column(_("Event")),
        Column(_("Players"), 100),
        Column(pgettext("column", "Breaks"), 170),
    ]
    listing = Listing(sheet, columns, size=12, row_height=26)
    for table in map(plan.table, plan.numbers):
        listing.add(str(table.number), table.holder, table.players, table.note)
    return finished(title, sheet, [])
