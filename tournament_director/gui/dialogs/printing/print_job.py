"""Sends a PDF to a printer a page at a time, so that the clock ticks on between pages."""

from PySide6.QtCore import QObject, QRectF, QSizeF, Qt, QTimer, Signal
from PySide6.QtGui import QImage, QPageSize, QPainter
from PySide6.QtPrintSupport import QPrinter

from .preview import open_pdf

_DOTS_AN_INCH, _POINTS_AN_INCH = 300, 72
_PAGE_SIZES = {"a4": QPageSize.PageSizeId.A4, "letter": QPageSize.PageSizeId.Letter}


def set_up(printer: QPrinter, title: str, paper: str, pages: int) -> None:
    """Prepare the printer for a report. The printer chosen last time stays; its page range and copies do not."""
    printer.setDocName(title)
    printer.setPageSize(QPageSize(_PAGE_SIZES[paper]))
    printer.setFullPage(True)  # the sheets have margins of their own
    printer.setFromTo(1, pages)
    printer.setPrintRange(QPrinter.PrintRange.AllPages)
    printer.setCopyCount(1)


def chosen_pages(printer: QPrinter, count: int) -> list[int]:
    """Return the pages to print, from 0 and in order, with the copies that the printer cannot make itself."""
    pages = list(range(count))
    if printer.printRange() == QPrinter.PrintRange.PageRange and not (ranges := printer.pageRanges()).isEmpty():
        pages = [page for page in pages if ranges.contains(page + 1)]
    if printer.pageOrder() == QPrinter.PageOrder.LastPageFirst:
        pages.reverse()
    copies = 1 if printer.supportsMultipleCopies() else printer.copyCount()
    return pages * copies if printer.collateCopies() else [page for page in pages for _copy in range(copies)]


class PrintJob(QObject):
    progressed = Signal(int, int)
    ended = Signal(bool)  # whether the printer took it all

    def __init__(self, pdf: bytes, printer: QPrinter, parent: QObject) -> None:
        super().__init__(parent)
        self._printer, self._painter = printer, QPainter()
        self._document = open_pdf(pdf, self)
        self.pages = chosen_pages(printer, self._document.pageCount())
        self._done = 0
        self._timer = QTimer(self, interval=5)
        self._timer.timeout.connect(self._print_page)

    def start(self) -> None:
        if not self._painter.begin(self._printer):
            self._end(False)
            return
        self._painter.setRenderHint(QPainter.RenderHint.LosslessImageRendering)
        self._timer.start()

    def stop(self) -> None:
        self._timer.stop()
        if self._painter.isActive():
            self._printer.abort()
            self._painter.end()
        self.deleteLater()

    def _print_page(self) -> None:
        if self._done and not self._printer.newPage():
            self._end(False)
            return
        page = self.pages[self._done]
        points, paper = self._document.pagePointSize(page), QSizeF(self._painter.viewport().size())
        fitted = points.scaled(paper, Qt.AspectRatioMode.KeepAspectRatio)
        target = QRectF((paper.width() - fitted.width()) / 2, 0, fitted.width(), fitted.height())
        self._painter.drawImage(target, self._picture(page, points))
        self._done += 1
        self.progressed.emit(self._done, len(self.pages))
        if self._done == len(self.pages):
            self._end(self._painter.end() and self._printer.printerState() != QPrinter.PrinterState.Error)

    def _picture(self, page: int, points: QSizeF) -> QImage:
        """Render a page opaque and grey: some printers turn transparency black, and colour makes the job large."""
        size = (points * (_DOTS_AN_INCH / _POINTS_AN_INCH)).toSize()
        picture = QImage(size, QImage.Format.Format_RGB32)
        picture.fill(Qt.GlobalColor.white)
        with QPainter(picture) as painter:
            painter.drawImage(0, 0, self._document.render(page, size))
        return picture.convertToFormat(QImage.Format.Format_Grayscale8)

    def _end(self, printed: bool) -> None:
        self.stop()
        self.ended.emit(printed)
