"""A list of suggestions that also takes any other text."""

from collections.abc import Iterable

from ..kit.fields import Choice


class OpenChoice(Choice):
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
