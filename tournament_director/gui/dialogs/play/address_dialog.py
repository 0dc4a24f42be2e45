"""The opening address, and the start (house rule 1)."""

from PySide6.QtWidgets import QPlainTextEdit, QWidget

from tournament_director.base.i18n import _
from tournament_director.tournament import commands as do
from tournament_director.wording.address import opening_address

from ...kit.desk import Desk
from ...kit.dialogs import Dialog
from ...kit.theme import font
from ...kit.widgets import Button, label


class AddressDialog(Dialog):
    topic = "floor"

    def __init__(self, parent: QWidget, desk: Desk) -> None:
        super().__init__(parent, _("Opening address"), _("Start the clock"), width=820)
        self.desk = desk
        self._built = opening_address(desk.state)
        self.text = QPlainTextEdit(desk.state.terms.address or self._built)
        self.text.setAccessibleName(_("Opening address"))
        self.text.setFont(font(16))
        self.text.setTabChangesFocus(True)
        self.text.setMinimumHeight(420)
        self.cancel.setText(_("Not yet"))
        rebuild = Button(_("Build it from the setup again"), lambda: self.text.setPlainText(self._built), "quiet")
        hint = label(_("Read it out, or put it in your own words. Your changes are kept."), "muted", wrap=True)
        self.lay_out(hint, self.text, grow=self.text, extra=(rebuild,))
        self.ok.setFocus()

    def submit(self) -> str | None:
        return self.desk.attempt(*self._keeping_text(), do.Start())

    def reject(self) -> None:
        if keeping := self._keeping_text():
            self.desk.run(*keeping)
        super().reject()

    def _keeping_text(self) -> list[do.SetTerms]:
        text = self.text.toPlainText().strip()
        # The editor hands back a no-break space, as in "20 €", as a plain one.
        address = "" if text == self._built.replace("\u00a0", " ") else text
        return [] if address == self.desk.state.terms.address else [do.SetTerms(address=address)]
