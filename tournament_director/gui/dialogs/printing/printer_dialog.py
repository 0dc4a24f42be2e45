"""The system's print dialog, and putting right what it does to a job."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPageRanges, QPageSize
from PySide6.QtPrintSupport import QPrintDialog, QPrintEngine, QPrinter, QPrinterInfo
from PySide6.QtWidgets import QWidget

from .print_job import set_up

# Where Qt's own dialog leaves its options for the print server: PPK_CupsOptions in qcups_p.h.
_CUPS_OPTIONS = QPrintEngine.PrintEnginePropertyKey(0xFE00)
_PARITY = {"odd": 1, "even": 0}


class PrinterDialog:
    """The choice of a printer for one job. Each has a QPrinter of its own, since a Mac's is dead after Cancel."""

    def __init__(self, parent: QWidget, first: str | None, title: str, paper: QPageSize, pages: int) -> None:
        self._paper, self._pages = paper, pages
        queue = QPrinterInfo.printerInfo(first or "")
        mode = QPrinter.PrinterMode.HighResolution
        self.printer = QPrinter(mode) if queue.isNull() else QPrinter(queue, mode)
        set_up(self.printer, title, paper)
        self.dialog = QPrintDialog(self.printer, parent)
        self.dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.dialog.setMinMax(1, pages)
        self.dialog.setFromTo(1, pages)

    def settle(self) -> list[int]:
        """Make the printer ready once the dialog is accepted, and return the pages chosen, from 0."""
        printer = self.printer
        # A dialog falls back to the queue's own paper unasked. Any other was chosen on purpose.
        if printer.pageLayout().pageSize().isEquivalentTo(QPrinterInfo(printer).defaultPageSize()):
            printer.setPageSize(self._paper)
        options = self._take_options("page-ranges", "page-set")
        ranges, parity = (
            QPageRanges.fromString(options.get("page-ranges", "")),
            _PARITY.get(options.get("page-set", "")),
        )
        if printer.printRange() == QPrinter.PrintRange.PageRange:
            ranges = printer.pageRanges()
            if parity is not None and printer.fromPage() % 2 == 0:
                parity = 1 - parity  # Qt has swapped them for a server that counts from the range's first page
        numbers = (number for number in range(1, self._pages + 1) if ranges.isEmpty() or ranges.contains(number))
        return [number - 1 for number in numbers if parity in (None, number % 2)]

    def _take_options(self, *names: str) -> dict[str, str]:
        """Take options away from the print server. It needs every page drawn, and does not say what it left out."""
        engine = self.printer.printEngine()
        listed = engine.property(_CUPS_OPTIONS) or []
        options = dict(zip(listed[::2], listed[1::2], strict=True))
        taken = {name: options.pop(name) for name in names if name in options}
        if taken:
            engine.setProperty(_CUPS_OPTIONS, [part for option in options.items() for part in option])
        return taken
