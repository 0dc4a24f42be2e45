"""The goods and tickets on the payout sheet and the closing sheet."""

from collections.abc import Iterator

from tournament_director.base.i18n import _, formats, pgettext
from tournament_director.tournament.model.state import State
from tournament_director.tournament.prizes.winnings import prize_bands
from tournament_director.views.goods import GoodsLine, goods_lines
from tournament_director.wording.prizes import places_name, things

from .listing import Column, Listing
from .sheet import NONE, Sheet
from .snapshot import Snapshot

_ONE_BY_ONE = 18  # places of one band that still get a line each
_ROW, _SIGNED_ROW = 18, 34


def goods_to_sign(state: State) -> list[tuple[str, str, str, str]]:
    """List place, name, prize and status of all goods and tickets: first those that are still played for."""
    return [*_still_open(state), *(_cells(state, line) for line in goods_lines(state))]


def _still_open(state: State) -> Iterator[tuple[str, str, str, str]]:
    for band in () if state.over else prize_bands(state):
        places = range(band.places.start, min(band.places.stop, state.remaining + 1))
        runs = [places] if len(places) > _ONE_BY_ONE else [range(place, place + 1) for place in places]
        yield from ((places_name(run), "", name, "") for run in runs for name in things(state, band.each))


def _cells(state: State, line: GoodsLine) -> tuple[str, str, str, str]:
    return formats.ordinal(line.place) if line.place else NONE, state.players[line.player].name, line.prize, line.status


def list_to_sign(sheet: Sheet, rows: list[tuple[str, str, str, str]]) -> None:
    columns = (
        Column(pgettext("column", "Place"), 40, bold=True),
        Column(_("Name")),
        Column(pgettext("column", "Prize"), 140, bold=True),
        Column(_("Status"), 76),
        Column(_("Signature"), 110, signed=True),
    )
    listing = Listing(sheet, columns, size=10, row_height=_SIGNED_ROW)
    for cells in rows:
        listing.add(*cells)


def close_goods(sheet: Sheet, snapshot: Snapshot) -> None:
    """List every ticket that was issued, and the goods and tickets that are not settled."""
    state = snapshot.state
    if tickets := state.handed.all_tickets:
        sheet.make_room(5 * _ROW)
        columns = Column(_("Tickets issued"), 90), Column(_("Name")), Column(_("Code"), 90), Column("", 96, "right")
        rows = [
            (
                _("no. {number}").format(number=ticket.number),
                state.players[ticket.player].name,
                ticket.code,
                pgettext("ticket", "void") if ticket.voided_at else snapshot.money(ticket.value),
            )
            for ticket in tickets
        ]
        total = _("Total"), "", "", snapshot.money(state.handed.in_tickets)
        Listing(sheet, columns, size=10, row_height=_ROW).add_with_total(rows, total)
        sheet.y += 10
    if unsettled := [line for line in goods_lines(state) if line.stage != "handed"]:
        sheet.make_room(5 * _ROW)
        titles = Column(_("Prizes that are still open")), Column("", 200), Column("", 96, "right")
        listing = Listing(sheet, titles, size=10, row_height=_ROW)
        for line in unsettled:
            listing.add(*_cells(state, line)[1:])
        sheet.y += 10
