"""Choosing the price of the next entry. It is the usual one again after each sale, or it would misprice the next."""

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QWidget

from tournament_director.base.i18n import _
from tournament_director.tournament.model.events import Entered
from tournament_director.tournament.timeline import Action
from tournament_director.views.prices import PriceOffer, price_offers

from . import shortcuts
from .desk import Desk
from .fields import Choice
from .widgets import set_tip

_WIDEST = 440


class _Chosen(QObject):
    """The price that the console's next entry is sold at. A page and the dialogs above it show the same one."""

    changed = Signal()

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.name = ""
        self._director = desk.director
        desk.acted.connect(self._follow)

    def choose(self, name: str) -> None:
        self.name = name
        self.changed.emit()

    def _follow(self, action: Action) -> None:
        # A sale on a phone leaves alone what is chosen here.
        gone = all(price.name != self.name for price in self._director.state.terms.prices)
        self.choose("" if gone or (not action.device and action.has(Entered)) else self.name)


def _chosen(desk: Desk) -> _Chosen:
    return desk.findChild(_Chosen) or _Chosen(desk)


def chosen_price(desk: Desk) -> str:
    """Return the name of the price that is chosen just now. Empty for the usual one."""
    return _chosen(desk).name


class PriceChoice(Choice):
    """The event's prices, each with a key that works anywhere in the window. Hidden while there is only one."""

    chosen = Signal()

    def __init__(self, desk: Desk, parent: QWidget) -> None:
        super().__init__()
        self.setParent(parent)  # or showing it would open a window
        self._desk, self._chosen = desk, _chosen(desk)
        self._offers: list[PriceOffer] = []
        self.setAccessibleName(_("Price of the entry"))
        set_tip(self, _("Price of the entry"))
        self.setSizeAdjustPolicy(Choice.SizeAdjustPolicy.AdjustToContents)
        self.setMaximumWidth(_WIDEST)
        self.view().setTextElideMode(Qt.TextElideMode.ElideMiddle)
        self.currentIndexChanged.connect(self._choose)
        self._chosen.changed.connect(self._refresh)
        for index, key in enumerate(shortcuts.PRICES):
            key.bind(self, lambda index=index: self._choose(index))  # type: ignore[misc]
        self._refresh()

    @property
    def offer(self) -> PriceOffer:
        return self._offers[self.currentIndex()]

    @property
    def has_choice(self) -> bool:
        return len(self._offers) > 1

    def back_to_usual(self) -> None:
        self._chosen.choose("")

    def hideEvent(self, event: QHideEvent) -> None:
        super().hideEvent(event)
        if self._desk.turns_page(event) and self._chosen.name:
            self.back_to_usual()

    def _choose(self, index: int) -> None:
        if 0 <= index < len(self._offers):
            self._chosen.choose(self._offers[index].name)

    def _refresh(self) -> None:
        self.blockSignals(True)
        if (offers := price_offers(self._desk.state)) != self._offers:
            self._offers = offers
            texts = [f"{offer.text}  ({key.name})" for offer, key in zip(offers, shortcuts.PRICES, strict=False)]
            self.clear()
            self.addItems(texts)
        names = [offer.name for offer in offers]
        self.setCurrentIndex(names.index(self._chosen.name) if self._chosen.name in names else 0)
        self.blockSignals(False)
        self.setVisible(self.has_choice)
        self.chosen.emit()
