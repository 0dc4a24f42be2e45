"""Fold, check or call, bet or raise, all in: as buttons, and as single keys in the amount's field."""

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from tournament_director.base.i18n import _, formats
from tournament_director.gui.kit.fields import CountField
from tournament_director.gui.kit.widgets import ENTER_KEYS, Button, row, set_kind, set_tip
from tournament_director.poker.hand import Hand

_LETTERS = {"f": "fold", "c": "call", "r": "raise", "b": "raise", "a": "all_in"}


class ActionButtons(QWidget):
    """The buttons for a replayed hand. A raise that is not allowed can be tried, since the refusal names the rule."""

    chosen = Signal(str)  # a `Choice`
    back_wanted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.fold = Button(_("Fold (F)"), lambda: self.chosen.emit("fold"))
        self.call = Button("", lambda: self.chosen.emit("call"))
        self.bet = Button("", lambda: self.chosen.emit("raise"))
        self.all_in = Button(_("All in (A)"), lambda: self.chosen.emit("all_in"))
        self.amount = CountField()
        self.amount.setAccessibleName(_("Total of the bet or raise"))
        set_tip(self.amount, _("Type the total and press Enter. Backspace in the empty field steps back."))
        self.amount.setMinimumWidth(72)
        self.amount.installEventFilter(self)
        self.setLayout(row(self.fold, self.call, self.bet, self.amount, self.all_in, spacing=6, grow=self.amount))
        self.show_turn(None)

    def show_turn(self, hand: Hand | None) -> None:
        options = hand.options if hand else None
        for button in (self.fold, self.call, self.bet, self.all_in):
            button.setEnabled(options is not None)
        self.amount.setReadOnly(options is None)
        owes = options.owes if options else 0
        self.call.setText(_("Call {chips} (C)").format(chips=formats.number(owes)) if owes else _("Check (C)"))
        self.bet.setText(_("Raise to (R)") if hand and hand.betting.highest else _("Bet (B)"))
        set_kind(self.bet, "quiet" if options and options.no_raise else "")
        self.amount.setPlaceholderText(formats.number(options.least) if options and not options.no_raise else "")

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or event.type() != QEvent.Type.KeyPress:
            return False
        if event.modifiers() & (Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier):
            return False
        typed = bool(self.amount.text())
        choice = "raise" if event.key() in ENTER_KEYS and typed else _LETTERS.get(event.text().lower())
        back = event.key() == Qt.Key.Key_Backspace and not typed
        # A held key must not play, or take back, a whole round.
        if choice and not event.isAutoRepeat():
            self.chosen.emit(choice)
        elif back and not event.isAutoRepeat():
            self.back_wanted.emit()
        return bool(choice) or back
