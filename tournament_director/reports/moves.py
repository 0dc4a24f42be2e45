"""The move list: who goes where, as a list to read out and as slips to hand out."""

from tournament_director.base.i18n import _
from tournament_director.tournament.model.names import folded
from tournament_director.wording import phrases

from .listing import Column, Listing
from .sheet import NONE, Sheet
from .slips import slips, table_and_seat
from .snapshot import Snapshot

_SLIP_HEIGHT = 92


def moves(sheet: Sheet, snapshot: Snapshot) -> None:
    state = snapshot.state
    if not snapshot.moves:
        why = _("The list appears after a draw, a balancing move or a table break.")
        sheet.explain_empty(_("Nobody has to move."), why)
        return
    # In the order of a walk round the old tables; those who had no seat come last.
    listed = sorted(
        snapshot.moves, key=lambda move: (move.origin is None, move.origin or 0, folded(state.name_of(move.entry)))
    )
    moved_at = max(move.at for move in listed)
    text = _("New seats for {players}, as of {time}.")
    sheet.paragraph(text.format(players=phrases.players(len(listed)), time=snapshot.time(moved_at)))
    columns = (
        Column(_("Old seat"), 120),
        Column(_("Name")),
        Column(_("New table"), 70, "right", bold=True),
        Column(_("New seat"), 70, "right", bold=True),
    )
    listing = Listing(sheet, columns, size=13, row_height=23)
    for move in listed:
        origin = phrases.seat_name(move.origin) if move.origin else NONE
        listing.add(origin, state.name_of(move.entry), str(move.to.table), str(move.to.seat))
    sheet.y += 16
    # Cutting out the slips must not take a second page from a short list, or cut up a long one.
    if 26 + (len(listed) + 1) // 2 * _SLIP_HEIGHT > sheet.bottom - sheet.y:
        sheet.new_page()
    sheet.paragraph(_("Slips to cut out"), bold=True)
    for move, slip in slips(sheet, listed, lambda move: _SLIP_HEIGHT):
        slip.name(state.name_of(move.entry), 21)
        slip.line(table_and_seat(move.to), 36, 23, bold=True)
        if move.origin:
            slip.line(_("from {seat}").format(seat=phrases.seat_name(move.origin)), 70, 9)
