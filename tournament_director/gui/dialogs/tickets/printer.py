"""The queue of seat tickets. A sale only adds to it; making and sending a ticket happen in the background."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Literal

from msgspec.structs import replace
from PySide6.QtCore import QObject, QTimer, Signal

from tournament_director.base.i18n import _
from tournament_director.base.worker import Report
from tournament_director.reports import Snapshot, tickets
from tournament_director.session.session import SessionUpdate
from tournament_director.tournament.timeline import Record
from tournament_director.views.tickets import SaleId, sold_in, stands

from ...kit.background import BackgroundJobs
from ...kit.desk import Desk
from ..printing.one_step import snapshot_to_print
from ..printing.sending import Outcome, PrintOrder, send_to_printer

Trouble = Literal["stopped", "missing", "failed", "silent"]
MOST_UNASKED = 5  # tickets from one action
SILENT_AFTER_MS = 15_000


class TicketPrinter(QObject):
    """The receipt printer of an open event. Each ticket is a job of its own, so that it is cut to its own length."""

    changed = Signal()

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.trouble: Trouble | None = None
        self.is_put_off = False  # the floor-man knows, and wants to hear no more until something new happens
        self._desk = desk
        self._queue: dict[SaleId, None] = {}
        self._put_by: dict[SaleId, None] = {}
        self._held: list[SaleId] = []  # by the system, for a stopped printer
        self._sending: SaleId | None = None
        self._jobs = BackgroundJobs(self, "tickets")
        self._jobs.done.connect(self._ended)
        self._jobs.failed.connect(self._broke)
        self._next = QTimer(self, singleShot=True, interval=0)
        self._next.timeout.connect(self._send_next)
        self._patience = QTimer(self, singleShot=True)
        self._patience.timeout.connect(self._fell_silent)
        desk.session.listen(self._follow)

    @staticmethod
    def of(desk: Desk) -> "TicketPrinter":
        """Return the desk's one ticket printer, which outlasts the pages."""
        return desk.findChild(TicketPrinter) or TicketPrinter(desk)

    @property
    def queued(self) -> int:
        return len(self._queue) + bool(self._sending)

    @property
    def unprinted(self) -> list[SaleId]:
        """The tickets that wait for the floor-man's word: they failed, or were too many to print unasked."""
        return [sale for sale in self._put_by if stands(self._desk.state, sale)]

    def print(self, sales: Iterable[SaleId]) -> None:
        for sale in sales:
            self._put_by.pop(sale, None)
            self._queue[sale] = None
        self._next.start()
        self.changed.emit()

    def stop(self) -> None:
        """Send no more for now. What was still to be sent counts as unprinted."""
        self._jobs.drop()
        self._patience.stop()
        self._put_by |= dict.fromkeys(filter(None, (self._sending, *self._queue)))
        self._queue, self._sending = {}, None
        self.changed.emit()

    def put_off(self) -> None:
        self.is_put_off = True
        self.changed.emit()

    def discard(self) -> None:
        self._put_by.clear()
        self.changed.emit()

    def follow_new_printer(self) -> None:
        """Let go of the former printer. The tickets that it kept can now be printed on the new one."""
        self._put_by |= dict.fromkeys(self._held)
        self._held, self.trouble = [], None
        self.stop()

    def _follow(self, news: SessionUpdate) -> None:
        if not isinstance(news, Record):
            return
        preferences = self._desk.preferences
        sales = sold_in(news.action, self._desk.state) if preferences.ticket_on_sale else []
        if len(sales) > MOST_UNASKED:
            self._put_by |= dict.fromkeys(sales)
            self.is_put_off = False
        elif sales:
            self.print(sales)
        if self._put_by:
            self.changed.emit()

    def _send_next(self) -> None:
        while self._queue and not self._sending:
            del self._queue[sale := next(iter(self._queue))]
            if stands(self._desk.state, sale):
                self._sending, snapshot = sale, replace(snapshot_to_print(self._desk), sales=frozenset([sale]))
                self._jobs.start(partial(send, tickets.tickets, snapshot, self._desk.preferences.ticket_printer or ""))
                self._patience.start(SILENT_AFTER_MS)
            else:
                self._put_by[sale] = None  # in case it is redone
        self.changed.emit()

    def _ended(self, outcome: Outcome) -> None:
        self._patience.stop()
        if self._sending and outcome in ("sent", "stopped"):
            self._held = [*self._held, self._sending] if outcome == "stopped" else []
            self._sending = None
            self._next.start()
        else:
            self.stop()
        self._note(None if outcome == "sent" else outcome)

    def _broke(self, problem: str) -> None:
        self._ended("failed")
        self._desk.refuse(problem)

    def _fell_silent(self) -> None:
        self._note("silent")

    def _note(self, trouble: Trouble | None) -> None:
        if bool(trouble) != bool(self.trouble):
            self.is_put_off = False
        self.trouble = trouble
        self.changed.emit()


def send(
    make: Callable[[Snapshot, Report], tickets.Roll], snapshot: Snapshot, printer: str, report: Report
) -> Outcome | None:
    """Make a ticket and send it to a printer, on paper of its own length. This is a job for `BackgroundJobs`."""
    roll = make(snapshot, report)
    return send_to_printer(PrintOrder(roll.pdf, printer, roll.title, roll.size, tickets.MARGIN), report).outcome


def explain_trouble(trouble: Trouble, printer: str) -> str:
    texts = {
        "stopped": _("{printer} is stopped. Its tickets come out when it is resumed in the system's printer settings."),
        "missing": _("The ticket printer {printer} is not installed. Connect it, or choose another."),
        "failed": _("{printer} did not take a ticket. Check that it is on and connected."),
        "silent": _("{printer} does not answer. Check that it is on and connected."),
    }
    return texts[trouble].format(printer=printer)
