"""The question before a person is erased, and the summary of what was erased."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from tournament_director.base.i18n import _, formats
from tournament_director.club.directory import Erased
from tournament_director.wording import phrases
from tournament_director.wording.phrases import explain

from ...kit.dialogs import Dialog, show_message
from ...kit.widgets import card, label, set_kind
from ...services.directory import Clerk

_MISSED_SHOWN = 5


class EraseDialog(Dialog):
    """A dialog that confirms erasing a person. Enter alone says no."""

    topic = "directory"

    def __init__(self, parent: QWidget, clerk: Clerk, spellings: Sequence[str]) -> None:
        super().__init__(parent, _("Erase this person?"), _("Erase for good"), width=620)
        self._clerk, self._spellings = clerk, spellings
        reached = _(
            "The name leaves the directory, all events that this laptop knows, the wording of their rulings, and the "
            "backups here and on the backup stick. Places and money stay, under a name such as “N.N. 7”. "
            "This cannot be undone."
        )
        left = _(
            "Not reached: part of the name or a nickname in a ruling; an event’s title, venue and opening address; "
            "other sticks and copies; exports, PDFs and paper."
        )
        names = label(phrases.listed(spellings), "heading", wrap=True)
        self.lay_out(names, label(reached, wrap=True), card(label(left, wrap=True)))
        set_kind(self.ok, "danger")
        self.cancel.setText(_("Go back"))
        self.cancel.setFocus()
        self.ok.setDefault(False)
        self.resize(self.minimumWidth(), self.heightForWidth(self.minimumWidth()))

    def submit(self) -> str | None:
        return self._clerk.erase(self._spellings)


def account_for(parent: QWidget, erased: Erased) -> None:
    if not any(erased):
        show_message(parent, _("No event file has this name"), _("Nothing was changed in any event or backup."))
        return
    lines = [
        _("Event files changed: {events}. Backups changed: {backups}.").format(
            events=formats.number(erased.events), backups=formats.number(erased.backups)
        )
    ]
    if erased.missed:
        lines.append(_("The name may still be in these. Put that right, search for the name and erase it again."))
        lines += [f"{path.parent}\n{explain(refusal)}" for path, refusal in erased.missed[:_MISSED_SHOWN]]
        if more := len(erased.missed[_MISSED_SHOWN:]):
            lines.append(_("Further files not reached: {count}").format(count=formats.number(more)))
    show_message(parent, _("Not erased everywhere") if erased.missed else _("The person is erased"), "\n\n".join(lines))
