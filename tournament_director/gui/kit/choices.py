"""Drop-down choices: of a table, and of a suggestion or any other text."""

from collections.abc import Iterable

from PySide6.QtCore import Signal

from tournament_director.base.i18n import _
from tournament_director.tournament.model.state import State
from tournament_director.wording import phrases

from .fields import Choice


class EditableChoice(Choice):
    def __init__(self, suggestions: Iterable[str], placeholder: str) -> None:
        super().__init__()
        self.setEditable(True)
        self.setInsertPolicy(Choice.InsertPolicy.NoInsert)
        self.addItems(list(suggestions))
        self.setMaxVisibleItems(self.count())
        self.setCurrentIndex(-1)
        if line := self.lineEdit():
            line.setPlaceholderText(placeholder)
            # Completion would turn "1" or "Soft" into something that was not typed.
            line.setCompleter(None)  # type: ignore[arg-type]


def table_meant(state: State, chosen: int | None) -> int | None:
    """Return the chosen table, or the only one if just one is left."""
    return state.floor.numbers.lowest if len(state.floor) == 1 else chosen


class TableChoice(Choice):
    chosen = Signal(object)  # a table's number, or None

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setFixedWidth(140)
        self.setMaxVisibleItems(16)
        self._numbers: list[int | None] = []
        self.activated.connect(self._announce)

    def offer(self, state: State, current: int | None) -> None:
        """List the tables and select `current`, which stays on offer even after it has broken."""
        numbers = [None, *sorted({*state.floor.numbers, *([current] if current else [])})]
        if numbers != self._numbers:
            self._numbers = numbers
            self.clear()
            self.addItems([phrases.table_name(number) if number else _("No table") for number in numbers])
        self.setCurrentIndex(numbers.index(current))

    def _announce(self, index: int) -> None:
        self.chosen.emit(self._numbers[index])
