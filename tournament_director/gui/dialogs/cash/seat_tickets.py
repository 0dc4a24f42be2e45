"""Issuing a satellite's tickets, and showing their slips to be printed."""

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from tournament_director.base.i18n import _
from tournament_director.reports import Rendered, Snapshot, build
from tournament_director.reports.seat_tickets import TITLE
from tournament_director.tournament.commands import IssueTickets
from tournament_director.tournament.model.events import TicketIssued
from tournament_director.tournament.timeline import Record

from ...kit.desk import Desk
from ..printing.report_dialog import ReportDialog


def issue_tickets(parent: QWidget, desk: Desk, player: int | None = None) -> None:
    """Issue one player's ticket or all that are due, and show just these slips."""

    def show(record: Record) -> None:
        desk.tell_done(record)
        print_tickets(parent, desk, tuple(e.player for e in record.action.events if isinstance(e, TicketIssued)))

    desk.run(IssueTickets(player), then=show)


def print_tickets(parent: QWidget, desk: Desk, players: tuple[int, ...] = ()) -> None:
    """Show the slips of these players' tickets, or of all that stand."""

    def slips(snapshot: Snapshot, paper: str) -> Rendered:
        return build("satellite", replace(snapshot, players=players), paper)

    ReportDialog(parent, desk, _(TITLE), slips).open()
