"""The lines that ask for an identity check where money changes hands, each with a box to tick."""

from collections.abc import Iterable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QWidget

from tournament_director.base.i18n import _, formats, ngettext
from tournament_director.tournament.cash.identity import identity_flag
from tournament_director.tournament.commands import CheckIdentity
from tournament_director.views.identity import IdentityLine, identity_line

from ...kit.desk import Desk
from ...kit.widgets import ElidedLabel, Paragraph, column, row, set_kind, set_tip

_MOST_LINES = 3


class _Line(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk, self._player = desk, 0
        self._text, self._box = ElidedLabel(), QCheckBox(_("Identity checked"))
        self._box.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click leaves the keyboard with the next name
        self._box.clicked.connect(self._record)
        self.setLayout(row(self._box, self._text, spacing=14, grow=self._text))

    def show_line(self, line: IdentityLine) -> None:
        self._player = line.player
        self._text.setText(line.text)
        set_tip(self._text, line.text)
        set_kind(self._text, "good" if line.checked else "warning")
        self._box.setChecked(line.checked)
        self._box.setAccessibleDescription(line.text)

    def _record(self, checked: bool) -> None:
        if not self._desk.run(CheckIdentity(self._player, checked)):
            self._box.setChecked(not checked)


class IdentityCheck(QWidget):
    """A line for each flagged person among those whom it is given. It takes no room while there is none."""

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._lines, self._more = [_Line(desk) for _line in range(_MOST_LINES)], Paragraph("warning")
        self.setLayout(column(*self._lines, self._more, spacing=4))
        self._players, self._buying = list[int](), 0
        self.hide()
        desk.changed.connect(self._refresh)

    def ask_about(self, players: Iterable[int], buying: int = 0) -> None:
        """Show the lines of these players, each of whom is about to spend `buying`."""
        self._players, self._buying = list(players), buying
        self._refresh()

    def _refresh(self) -> None:
        state = self._desk.state
        known = (player for player in self._players if player in state.players)  # an undo may have removed one
        flags = [flag for player in known if (flag := identity_flag(state, player, self._buying))]
        for index, line in enumerate(self._lines):
            line.setVisible(index < len(flags))
            if index < len(flags):
                line.show_line(identity_line(state, flags[index]))
        more = sum(not flag.checked_at for flag in flags[_MOST_LINES:])
        text = ngettext(
            "{count} more player needs an identity check. Record it on Players.",
            "{count} more players need an identity check. Record it on Players.",
            more,
        )
        self._more.say(text.format(count=formats.number(more)) if more else "")
        self.setVisible(bool(flags))
