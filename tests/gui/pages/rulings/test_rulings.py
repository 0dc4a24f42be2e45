"""Logging disputes and disqualifying, by keys and clicks."""

from PySide6.QtCore import Qt

from tests.gui.hands import button, cells, click, dialog, fill, press, type_text, words
from tournament_director.gui.dialogs.rulings.disqualify_dialog import DisqualifyDialog
from tournament_director.gui.dialogs.rulings.ruling_dialog import RulingDialog
from tournament_director.gui.pages.rulings.page import RulingsPage

CTRL = Qt.KeyboardModifier.ControlModifier
SEATS = {"Anna Berg": (1, 1), "Tom <b>& Lee": (1, 2), "Pia Sander": (2, 1), "Max Vogel": (2, 2)}


def running(new_evening):
    return new_evening(*SEATS, seats=3).start(SEATS)


def on_the_log(show_page, evening):
    page = show_page(RulingsPage, evening)
    page.tabs.open("log")
    return page


def test_a_ruling_is_logged_by_keys_alone(show_page, new_evening):
    evening = running(new_evening)
    evening.wait(minutes=25)
    page = on_the_log(show_page, evening)
    assert "No rulings yet" in words(page)
    button(page, "Log a ruling").setFocus()
    press(Qt.Key.Key_Return)
    assert "19:25 · Level 2" in words(dialog())
    type_text("1\tpia\n\t\t")
    press(Qt.Key.Key_Space)
    type_text("\t\t8\tOne silent chip.\nA call.")
    press(Qt.Key.Key_Return, CTRL)
    assert cells(page.tabs.tool("log").list) == [
        ["19:25", "2", "1", "Tom <b>& Lee, Pia Sander", "8 · Declaring a raise", "One silent chip. A call."]
    ]
    assert page.tabs.tool("log").decision.toPlainText() == "One silent chip.\nA call."
    wanted = []
    page.desk.print_wanted.connect(wanted.append)
    click(page, "Print")
    assert wanted == ["rulings"]
    evening.do("undo")
    assert "No rulings yet" in words(page)


def test_a_chosen_rule_is_stored_as_its_number_and_a_player_can_be_removed(show_page, new_evening):
    evening = running(new_evening)
    page = on_the_log(show_page, evening)
    RulingDialog(page, page.desk, 1, (1, 2)).open()
    button(dialog(), "1  Anna Berg").click()
    type_text("Dead hand.")
    dialog().rule.setFocus()
    press(Qt.Key.Key_Down)
    press(Qt.Key.Key_Down)
    click(dialog(), "Log the ruling")
    (ruling,) = evening.state.rulings
    assert (ruling.table, ruling.players, ruling.rule) == (1, (2,), "2")


def test_a_bad_ruling_names_the_cause_and_keeps_what_was_typed(show_page, new_evening):
    evening = new_evening(*SEATS)
    page = on_the_log(show_page, evening)
    assert "not started" in button(page, "Disqualify").toolTip()
    click(page, "Log a ruling")
    form = dialog()
    type_text("x\t\t47\n")
    assert "table as a number" in words(form)
    fill(form.table, "\n")
    assert "numbered 1 to 15" in words(form)
    fill(form.rule, "TDA 47\n")
    assert "Write down the decision" in words(form)
    type_text("A call.")
    press(Qt.Key.Key_Return, CTRL)
    assert cells(page.tabs.tool("log").list) == [["19:00", "–", "–", "", "TDA 47", "A call."]]


def test_a_disqualification_shows_the_place_first(show_page, new_evening):
    evening = running(new_evening)
    page = on_the_log(show_page, evening)
    click(page, "Disqualify")
    type_text("max\n")
    assert "Max Vogel\nFinishes 4th, with no prize." in words(dialog())
    type_text("\n")
    assert "Count the player’s chips" in words(dialog())
    type_text("12k\n")
    assert "Write down the reason" in words(dialog())
    press(Qt.Key.Key_Down)
    press(Qt.Key.Key_Return)
    assert evening.state.chips == 28000
    assert cells(page.tabs.tool("log").list)[0][3:] == ["Max Vogel", "13 · Table talk", "Disqualified: Table talk"]


def test_a_disqualification_that_ends_the_event_says_so_and_can_cost_the_prize(show_page, new_evening):
    evening = running(new_evening)
    evening.do("set_prizes", amounts=[15000, 5000])
    evening.out("Max Vogel", "Tom <b>& Lee")
    page = on_the_log(show_page, evening)
    DisqualifyDialog(page, page.desk, 1).open()
    assert "Finishes 2nd and is paid €50." in words(dialog())
    assert "Pia Sander wins" in words(dialog())
    type_text("500\tMarked cards\t")
    press(Qt.Key.Key_Space)
    assert "Finishes 2nd, with no prize." in words(dialog())
    press(Qt.Key.Key_Return)
    assert [standing.prize for standing in evening.state.final_standings] == [15000, 0, 5000, 0]
