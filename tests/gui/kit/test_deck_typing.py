"""An open deck gives way to typing."""

import pytest
from PySide6.QtCore import Qt

from tournament_director.gui.kit.card_field import CardField
from tournament_director.gui.kit.deck import Deck


@pytest.fixture
def field(qtbot):
    """A fixture, so that the field outlives its deck, as it does on a page."""
    field = CardField(2)
    qtbot.addWidget(field)
    field.show()
    return field


def test_a_card_typed_over_the_open_deck_reaches_the_field(qtbot, field):
    field.open_deck()
    deck = field.findChild(Deck)
    qtbot.keyClick(deck, Qt.Key.Key_Space)
    qtbot.keyClick(deck, "K")
    assert not deck.isVisible()
    qtbot.keyClick(field, "d")
    assert field.cards == ("As", "Kd")
