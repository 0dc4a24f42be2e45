"""A second person with the name of one who is entered."""

from PySide6.QtWidgets import QLineEdit, QWidget

from tournament_director.base.i18n import _
from tournament_director.tournament.model.names import tidy

from ..kit.desk import Desk
from ..kit.dialogs import Dialog, form
from ..kit.widgets import label
from .override import enter_from


class NamesakeDialog(Dialog):
    """Enters a second person of one name, with an addition that tells them apart."""

    topic = "players"

    def __init__(self, parent: QWidget, desk: Desk, name: str) -> None:
        super().__init__(parent, _("This name is already entered"), _("Enter as another person"), width=520)
        self.desk = desk
        self._name = name
        self.addition = QLineEdit(placeholderText=_("A town, a club or a nickname"))
        self.addition.textChanged.connect(self._show_name)
        self._result = label(kind="strong", wrap=True)
        self.cancel.setText(_("Same person"))
        question = _("Is this another person called {name}? Add something that tells the two apart.")
        self.lay_out(
            label(question.format(name=name), wrap=True),
            form((_("Addition"), self.addition), (_("Entered as"), self._result)),
        )
        self._show_name()
        self.addition.setFocus()

    def _addition(self) -> str:
        return tidy(self.addition.text()).strip("() ")

    def _show_name(self) -> None:
        self._result.setText(f"{self._name} ({self._addition() or '…'})")

    def submit(self) -> str | None:
        if not self._addition():
            return _("Type an addition, such as a town.")
        return enter_from(self, self.desk, (self._result.text(),))
