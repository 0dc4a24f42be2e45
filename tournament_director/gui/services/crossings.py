"""What a phone does is told on the console, and a dialog that was open meanwhile does not act on old news."""

from collections.abc import Sequence

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication, QDialog

from tournament_director.base.i18n import _
from tournament_director.tournament.commands import Command, Redo, Undo
from tournament_director.tournament.model.state import State
from tournament_director.wording.history import describe

from ..kit.desk import Desk


class Crossings(QObject):
    """A dialog's command is held back once if it concerns a player whom a phone has changed since it opened."""

    def __init__(self, desk: Desk, parent: QObject) -> None:
        super().__init__(parent)
        self._desk, self._before = desk, desk.state
        self._dialog: QDialog | None = None
        self._news: dict[int, str] = {}  # by player
        desk.second_look = self._second_look
        # After the desk's own listener, whose news takes the former notice away.
        desk.director.listen(lambda record: self._follow())

    def _follow(self) -> None:
        desk = self._desk
        before, self._before = self._before, desk.state
        record = desk.director.timeline.records[-1]
        if not record.action.device:
            return
        news = describe(record, desk.state)
        desk.tell(news)
        if dialog := _first_open_dialog():
            if dialog is not self._dialog:
                self._dialog = dialog
                dialog.finished.connect(self._forget)
                dialog.destroyed.connect(self._forget)
            self._news |= dict.fromkeys(_changed_players(before, desk.state), news)

    def _forget(self) -> None:
        self._dialog = None
        self._news.clear()

    def _second_look(self, commands: Sequence[Command]) -> str | None:
        if not self._news:
            return None
        if isinstance(commands[0], Undo | Redo):
            return None
        after = self._desk.preview(*commands).after
        crossed = sorted(_changed_players(self._desk.state, after) & self._news.keys())
        if not crossed:
            return None
        news = "; ".join(dict.fromkeys(self._news.pop(player) for player in crossed))
        return _("A phone came first ({news}). Check the player, then confirm again.").format(news=news)


def _first_open_dialog() -> QDialog | None:
    """The one beneath any others, since it is the last to close."""
    first: QDialog | None = None
    widget: QObject | None = QApplication.activeModalWidget()
    while widget is not None:
        first = widget if isinstance(widget, QDialog) else first
        widget = widget.parent()
    return first


def _changed_players(before: State, after: State) -> set[int]:
    gone = {entry.player for number, entry in before.entries.items() if number not in after.entries}
    return gone | {entry.player for number, entry in after.entries.items() if before.entries.get(number) != entry}
