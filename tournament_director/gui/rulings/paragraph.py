"""A few sentences that may cite a rule."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from tournament_director.wording.house_rules import unbroken


class Paragraph(QLabel):
    """It wraps, but never before a rule's number, and takes no room while it is empty."""

    def __init__(self, kind: str = "") -> None:
        super().__init__(wordWrap=True, textFormat=Qt.TextFormat.PlainText)
        self.setProperty("kind", kind)
        self.hide()

    def say(self, text: str) -> None:
        self.setText(unbroken(text))
        self.setVisible(bool(text))
