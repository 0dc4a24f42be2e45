"""The start page's offer to open again the events that were open together at the last Quit."""

from PySide6.QtWidgets import QFrame

from tournament_director.base.i18n import _

from ...kit.widgets import OnceButton, column, label, row
from ...services.comeback import Comeback
from .event_model import EventListModel


class LastTimeOffer(QFrame):
    """A card that takes no room unless there is something to offer. It names the events as the list learns of them."""

    def __init__(self, comeback: Comeback, listed: EventListModel) -> None:
        super().__init__()
        self._comeback, self._listed = comeback, listed
        self._names = label(wrap=True)
        words = column(label(_("Open last time"), "heading"), self._names, spacing=2)
        self.setProperty("kind", "urgent")
        self.setLayout(row(words, OnceButton(_("Open them again"), comeback.reopen, "primary"), margin=13, grow=words))
        comeback.offer_changed.connect(self._refresh)
        listed.learned.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        files = self._comeback.offered
        names = {item.path: item.summary.name for item in self._listed.items if item.summary} if files else {}
        self._names.setText(" · ".join(names.get(file, file.stem) for file in files))
        if not files or self.parentWidget():  # shown without a parent, it would be a window
            self.setVisible(bool(files))
