"""The drawn table that asks for a seat."""

import pytest
from PySide6.QtCore import Qt

from tournament_director.club.preferences import Preferences
from tournament_director.gui.kit.desk import Desk
from tournament_director.gui.kit.seat_question import SeatQuestion
from tournament_director.session.session import Session


@pytest.fixture
def asked(qtbot, new_evening):
    evening = new_evening("Ann", "Bo", "Cy", seats=10).start({"Ann": (1, 2), "Bo": (1, 5), "Cy": (1, 10)})
    desk = Desk(Session(evening.director), Preferences())
    question, answers = SeatQuestion(desk, 1), []
    qtbot.addWidget(question)
    question.show()
    question.answered.connect(answers.append)
    yield question, answers
    desk.close()


def test_one_tap_on_a_taken_seat_answers(qtbot, asked):
    question, answers = asked
    for seat in (3, 5):
        spot = question.shape_of(1).seat(seat).center().toPoint()
        qtbot.mouseClick(question.viewport(), Qt.MouseButton.LeftButton, pos=spot)
    assert answers == [5]


def test_a_number_key_or_the_arrows_and_enter_answer(qtbot, asked):
    question, answers = asked
    qtbot.keyClicks(question, "320")
    for key in (Qt.Key.Key_Return, Qt.Key.Key_Right, Qt.Key.Key_Right, Qt.Key.Key_Return):
        qtbot.keyClick(question, key)
    assert answers == [2, 10, 5]
