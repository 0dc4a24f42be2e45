"""Printing tickets by hand, and the bar that tells of those that have not come out. It never takes the keyboard."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from tournament_director.base.i18n import _, formats, ngettext
from tournament_director.views.tickets import SaleId, stands

from ...kit.desk import Desk
from ...kit.dialogs import ask_first
from ...kit.widgets import Button, OnceButton, card, column, label, row
from .printer import MOST_UNASKED, TicketPrinter, explain_trouble
from .settings_dialog import TicketSettingsDialog


def print_tickets(parent: QWidget, desk: Desk, sales: Sequence[SaleId], *, agreed: bool = False) -> None:
    """Print these sales' tickets, once a printer is chosen and, if they are many, the floor-man has agreed."""

    def go() -> None:
        TicketPrinter.of(desk).print(sales)
        text = ngettext("{count} ticket goes to {printer}.", "{count} tickets go to {printer}.", len(sales))
        desk.tell(text.format(count=formats.number(len(sales)), printer=desk.preferences.ticket_printer))

    def go_on_if_chosen() -> None:
        if desk.preferences.ticket_printer:
            print_tickets(parent, desk, sales, agreed=agreed)

    if not sales:
        desk.refuse(_("There are no tickets."))
    elif not desk.preferences.ticket_printer:
        dialog = TicketSettingsDialog(parent, desk)
        dialog.accepted.connect(go_on_if_chosen)
        dialog.open()
    elif len(sales) > MOST_UNASKED and not agreed:
        title = _("Print {count} tickets?").format(count=formats.number(len(sales)))
        text = _("This prints the ticket of every sale. For one player, choose the name on Players and press Ticket.")
        ask_first(parent, title, text, _("Print them"), go)
    else:
        go()


class TicketButton(OnceButton):
    """A button that prints or reprints the ticket of a chosen sale. It is hidden until there is a ticket printer."""

    def __init__(self, parent: QWidget, desk: Desk) -> None:
        super().__init__(_("Ticket"), self._print)
        self.setParent(parent)
        self._desk = desk
        self._sale: SaleId | None = None
        TicketPrinter.of(desk).changed.connect(self._show)
        self._show()

    def offer(self, sale: SaleId | None) -> None:
        self._sale = sale
        self._show()

    def _show(self) -> None:
        self.setVisible(bool(self._desk.preferences.ticket_printer))
        self.setEnabled(self._sale is not None and stands(self._desk.state, self._sale))

    def _print(self) -> None:
        print_tickets(self, self._desk, [self._sale] if self._sale else [])


class TicketBar(QWidget):
    """A bar under every page, seen only while tickets are unprinted, many are on their way or the printer fails."""

    def __init__(self, parent: QWidget, desk: Desk) -> None:
        super().__init__(parent)
        self._desk, self._printer = desk, TicketPrinter.of(desk)
        self.text = label(wrap=True)
        self.print = Button(_("Print them"), self._print)
        self.discard = Button(_("Do not print"), self._printer.discard)
        self.stop = Button(_("Stop printing"), self._printer.stop)
        self.later = Button(_("Later"), self._printer.put_off)
        settings = Button(_("Ticket printer…"), lambda: TicketSettingsDialog(self, desk).open())
        buttons = self.print, self.discard, self.stop, settings, self.later
        layout = column(card(row(self.text, *buttons, grow=self.text), kind="urgent"))
        layout.setContentsMargins(14, 0, 14, 4)
        self.setLayout(layout)
        self._printer.changed.connect(self._show)
        self._show()

    def _print(self) -> None:
        print_tickets(self, self._desk, self._printer.unprinted, agreed=True)

    def _show(self) -> None:
        printer, lines = self._printer, []
        unprinted, queued = len(printer.unprinted), printer.queued
        busy = queued > MOST_UNASKED or (queued > 0 and printer.trouble == "silent")
        if printer.trouble and (unprinted or printer.trouble in ("stopped", "silent")):
            lines.append(explain_trouble(printer.trouble, self._desk.preferences.ticket_printer or ""))
        if busy:
            text = ngettext("{count} ticket is still to be sent.", "{count} tickets are still to be sent.", queued)
            lines.append(text.format(count=formats.number(queued)))
        if unprinted:
            text = ngettext("{count} ticket has not been printed.", "{count} tickets have not been printed.", unprinted)
            lines.append(text.format(count=formats.number(unprinted)))
        self.text.setText(" ".join(lines))
        self.stop.setVisible(busy)
        for button in (self.print, self.discard):
            button.setVisible(bool(unprinted))
        self.setVisible(bool(lines) and not printer.is_put_off)
