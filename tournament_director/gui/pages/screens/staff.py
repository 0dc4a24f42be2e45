"""The staff's paired phones."""

from PySide6.QtWidgets import QFrame

from tournament_director.base.i18n import _
from tournament_director.base.refusal import Refusal
from tournament_director.web.devices import ROLES, Device
from tournament_director.wording.phrases import explain

from ...kit.desk import Desk
from ...kit.lists import Column, RowList
from ...kit.widgets import STRETCH, Button, column, label, row, set_tip
from ...services.phones import PhoneService
from .pairing import PairDialog


def _job(device: Device) -> str:
    role = _(ROLES[device.role])
    return role if device.table is None else _("{role} at table {table}").format(role=role, table=device.table)


class StaffPanel(QFrame):
    def __init__(self, desk: Desk, phones: PhoneService) -> None:
        super().__init__()
        self._desk, self._phones = desk, phones
        self.setProperty("kind", "card")
        self._pair = Button(_("Pair a phone…"), self._ask_who, "primary")
        self._revoke = Button(_("Revoke"), self._revoke_chosen)
        self._hint = label(kind="muted", wrap=True)
        self.list: RowList[Device] = RowList(
            _("Paired phones"), [Column(_("Name"), self._name), Column(_("Role"), _job, 260)]
        )
        self.list.make_room_for(3)
        self.list.selectionModel().selectionChanged.connect(self._offer_revoke)
        heading = row(label(_("Staff phones"), "heading"), STRETCH, self._revoke, self._pair)
        parts = column(heading, self._hint, self.list, margin=13, grow=self.list)
        parts.addStretch()
        self.setLayout(parts)
        phones.changed.connect(self.refresh)
        self.refresh()

    def refresh(self) -> None:
        paired, reachable = self._phones.devices.paired, self._phones.reachable
        first = "" if reachable else _("To pair one, switch phones on above, with the laptop in the room's network.")
        about = _("A paired phone can eliminate and move players, register them, or call the floor to a table.")
        self._pair.setEnabled(reachable)
        set_tip(self._pair, first)
        self._hint.setText(f"{about} {first}".strip())
        self._hint.setVisible(not paired or not reachable)
        self.list.show_rows(paired)
        self.list.setVisible(bool(paired))
        self._revoke.setVisible(bool(paired))
        self._offer_revoke()

    def _name(self, device: Device) -> str:
        names, own = self._phones.event_names, self._phones.devices.events_of(device)
        if names.keys() <= set(own):
            return device.name
        events = ", ".join(name for event, name in names.items() if event in own)
        return _("{name} (only in {events})").format(name=device.name, events=events)

    def _offer_revoke(self) -> None:
        self._revoke.setEnabled(self.list.chosen is not None)
        set_tip(self._revoke, "" if self.list.chosen else _("Choose a phone in the list."))

    def _ask_who(self) -> None:
        dialog = PairDialog(self, self._desk, self._phones)
        dialog.finished.connect(self.refresh)
        dialog.open()

    def _revoke_chosen(self) -> None:
        if device := self.list.chosen:
            try:
                self._phones.devices.revoke(device.id)
            except Refusal as refusal:
                self._desk.refuse(explain(refusal))
            else:
                self._desk.tell(_("{name} is revoked, and can change nothing more.").format(name=device.name))
            self.refresh()
