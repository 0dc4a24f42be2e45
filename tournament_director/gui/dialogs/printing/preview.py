"""A PDF on screen."""

from PySide6.QtCore import QBuffer, QEvent, QMargins, QObject, Qt
from PySide6.QtGui import QKeyEvent, QPalette
from PySide6.QtPdf import QPdfDocument
from PySide6.QtPdfWidgets import QPdfView
from PySide6.QtWidgets import QWidget

from tournament_director.base.i18n import _

from ...kit import theme
from ...kit.widgets import column


def open_pdf(pdf: bytes, owner: QObject) -> QPdfDocument:
    document = QPdfDocument(owner)
    buffer = QBuffer(document)
    buffer.setData(pdf)
    buffer.open(QBuffer.OpenModeFlag.ReadOnly)
    document.load(buffer)
    return document


class PdfPreview(QWidget):
    """A widget that shows a PDF, each in a view of its own.

    A view renders in a thread and keeps pictures by page number alone, so one that was handed another document could go
    on showing a page of the former.
    """

    def __init__(self) -> None:
        super().__init__()
        self.view = _View(b"", QPdfView.ZoomMode.FitToWidth)
        self._layout = column(self.view)
        self.setLayout(self._layout)
        self.setAccessibleName(_("Preview"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def document(self) -> QPdfDocument:
        return self.view.document()

    def show_whole_page(self, whole: bool) -> None:
        self.view.setZoomMode(QPdfView.ZoomMode.FitInView if whole else QPdfView.ZoomMode.FitToWidth)

    def show_pdf(self, pdf: bytes) -> None:
        """Show a PDF at the former scroll position, so that a change can be watched."""
        former, self.view = self.view, _View(pdf, self.view.zoomMode())
        position = former.verticalScrollBar().value()
        self._layout.replaceWidget(former, self.view)
        former.hide()
        former.deleteLater()
        self.view.setGeometry(self.rect())
        self.view.show()
        self.view.verticalScrollBar().setValue(position)

    def clear(self) -> None:
        if self.document().pageCount():
            self.show_pdf(b"")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Pass keys on to the current view, since the focus stays here while the views come and go."""
        self.view.keyPressEvent(event)


class _View(QPdfView):
    def __init__(self, pdf: bytes, zoom: QPdfView.ZoomMode) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setPageMode(QPdfView.PageMode.MultiPage)
        self.setDocumentMargins(QMargins(12, 12, 12, 12))
        self.setPageSpacing(12)
        self.setFrameShape(QPdfView.Shape.NoFrame)
        self.setZoomMode(zoom)
        self.setDocument(open_pdf(pdf, self) if pdf else QPdfDocument(self))
        self._tint()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.StyleChange:
            self._tint()

    def _tint(self) -> None:
        palette = self.palette()
        palette.setColor(QPalette.ColorRole.Dark, theme.colour("control"))
        self.setPalette(palette)
