"""Sends a PDF to a printer a page at a time, so that the clock ticks on between pages."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, QRectF, QSizeF, Qt, QTimer, Signal
from PySide6.QtGui import QImage, QPageLayout, QPageSize, QPainter, QTransform
from PySide6.QtPrintSupport import QPrinter

from .preview import open_pdf

_DOTS_AN_INCH, _POINTS_AN_INCH = 300, 72


def set_up(printer: QPrinter, title: str, paper: QPageSize) -> None:
    """Name a job and ask for its paper. A roll is cut to measure, so its unprintable edge is added to the size."""
    printer.setDocName(title)
    printer.setPageSize(paper)
    printer.setPageOrientation(QPageLayout.Orientation.Portrait)
    printer.setFullPage(True)  # `place` keeps the page out of the unprintable edge
    printer.setDuplex(QPrinter.DuplexMode.DuplexNone)  # sheets are hung up or cut apart
    if paper.id() == QPageSize.PageSizeId.Custom:
        layout = printer.pageLayout()
        layout.setUnits(QPageLayout.Unit.Point)
        with_edge = paper.size(QPageSize.Unit.Point).grownBy(layout.minimumMargins())
        printer.setPageSize(QPageSize(with_edge, QPageSize.Unit.Point))


def place(page: QSizeF, margin: float, layout: QPageLayout, *, enlarge: bool) -> QRectF:
    """Place a page at the top of the paper, in points. Only its blank margin may lie where the printer cannot print."""
    layout = QPageLayout(layout)
    layout.setUnits(QPageLayout.Unit.Point)
    paper = layout.fullRect()
    printable = paper.marginsRemoved(layout.minimumMargins())
    width, height = page.width() - 2 * margin, page.height() - 2 * margin
    largest = min(paper.width() / page.width(), paper.height() / page.height()) if enlarge else 1
    scale = min(largest, printable.width() / width, printable.height() / height)
    width, height, margin = width * scale, height * scale, margin * scale
    left = max(printable.left(), min((paper.width() - width) / 2, printable.right() - width))
    top = max(printable.top(), min(margin, printable.bottom() - height))
    return QRectF(left, top, width, height).adjusted(-margin, -margin, margin, margin)


def in_printing_order(printer: QPrinter, chosen: Sequence[int]) -> list[int]:
    """Put pages in the order asked for, with the copies that the printer cannot make itself."""
    pages = list(chosen)
    if printer.pageOrder() == QPrinter.PageOrder.LastPageFirst:
        pages.reverse()
    copies = 1 if printer.supportsMultipleCopies() else printer.copyCount()
    return pages * copies if printer.collateCopies() else [page for page in pages for _copy in range(copies)]


class PrintJob(QObject):
    progressed = Signal(int, int)
    ended = Signal(bool)  # whether the printer took it all

    def __init__(
        self, pdf: bytes, printer: QPrinter, parent: QObject, margin: float, chosen: Sequence[int] | None = None
    ) -> None:
        """Prepare a job. Sheets `chosen` in a dialog fill the paper chosen there; all else keeps its size."""
        super().__init__(parent)
        self._margin, self._enlarge = margin, chosen is not None and margin > 0
        self._printer, self._painter = printer, QPainter()
        self._document = open_pdf(pdf, self)
        self.pages = in_printing_order(printer, range(self._document.pageCount()) if chosen is None else chosen)
        self._done = 0
        self._timer = QTimer(self, interval=5)
        self._timer.timeout.connect(self._print_page)

    def start(self) -> None:
        if not self.pages or not self._painter.begin(self._printer):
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
        points = self._document.pagePointSize(page)
        target = place(points, self._margin, self._printer.pageLayout(), enlarge=self._enlarge)
        to_dots = QTransform.fromScale(
            self._printer.logicalDpiX() / _POINTS_AN_INCH, self._printer.logicalDpiY() / _POINTS_AN_INCH
        )
        self._painter.drawImage(to_dots.mapRect(target), self._picture(page, points))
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
