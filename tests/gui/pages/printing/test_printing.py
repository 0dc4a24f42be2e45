"""The Print page: preview, paper, saving, and printing to a file."""

from io import BytesIO
from pathlib import Path
from threading import Event

import pytest
from pypdf import PdfReader
from PySide6.QtCore import Qt
from PySide6.QtPdfWidgets import QPdfView
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QCheckBox, QComboBox, QLineEdit

from tests.evening import field
from tests.gui import hands
from tests.reports.reading import pages_of
from tournament_director.club.preferences import Preferences
from tournament_director.gui.dialogs.printing.print_job import in_printing_order
from tournament_director.gui.dialogs.printing.report_dialog import ReportDialog
from tournament_director.gui.dialogs.printing.saving import save_file
from tournament_director.gui.pages.printing import page as print_page
from tournament_director.gui.pages.printing.choices import ChoicesRow
from tournament_director.gui.pages.printing.page import PrintPage
from tournament_director.reports import Choices
from tournament_director.reports.kinds import build_payout_slip


@pytest.fixture
def evening(new_evening):
    return new_evening(*field(12), name="Cup: <b>1/2").start()


@pytest.fixture
def page(show_page, evening, qtbot):
    page = show_page(PrintPage, evening)
    qtbot.waitUntil(lambda: page.rendered is not None)
    return page


@pytest.fixture
def shown(page, qtbot):
    """The text of the sheet on show, once it is ready."""

    def read():
        qtbot.waitUntil(lambda: page.rendered is not None)
        return " ".join(pages_of(page.rendered.pdf))

    return read


def save_as(page, file):
    hands.click(page, "Save PDF")
    chooser = hands.dialog()
    offered = chooser.selectedFiles()[0]
    chooser.findChild(QLineEdit, "fileNameEdit").setText(str(file))
    chooser.accept()
    hands.settle()
    return offered


def test_the_preview_follows_the_list_and_the_event(page, shown, evening):
    assert "Table 2" in shown()
    assert "2 pages" in hands.words(page)
    hands.press(Qt.Key.Key_Down)
    assert "Seat cards" in shown()
    page.show_report("results")
    assert "There are no results" in shown()
    evening.out("Player 3")
    assert not hands.button(page, "Print").isEnabled()
    assert "12th Player 3" in shown()
    assert "Player 3" in page.preview.document().getAllText(0).text()


def test_the_paper_chosen_is_used_and_remembered(page, shown):
    assert hands.button(page, "Letter").isChecked()
    hands.click(page, "A4")
    shown()
    assert round(PdfReader(BytesIO(page.rendered.pdf)).pages[0].mediabox.width) == 595
    assert Preferences.load().paper == "a4"


def test_a_name_that_had_to_be_spelled_differently_gets_a_notice(page, shown, evening):
    evening.do("record_ruling", text="Fine 🙂")
    page.show_report("rulings")
    shown()
    assert "spelled in Latin letters" in hands.words(page)


def test_saving_offers_a_name_and_writes_what_is_on_show(page, tmp_path):
    offered = save_as(page, tmp_path / "wall")
    assert offered.endswith("2026-03-06 Cup b 1 2 - Seating chart.pdf")
    assert (tmp_path / "wall.pdf").read_bytes() == page.rendered.pdf
    assert page.notices == [f"Saved as {tmp_path / 'wall.pdf'}"]


def test_a_file_that_cannot_be_written_gets_a_message(page, tmp_path):
    save_as(page, tmp_path / "no such stick" / "wall.pdf")
    assert "wall.pdf could not be saved" in hands.words(hands.dialog())
    hands.click(hands.dialog(), "OK")
    assert page.notices == []


def test_a_pdf_never_replaces_the_event(evening):
    path = evening.director.path
    assert "name of an event" in save_file(b"%PDF", path, path)
    assert path.read_bytes().startswith(b"SQLite")


def test_the_dialog_can_print_to_a_file_which_is_no_printer_to_remember(print_server, page, qtbot, tmp_path):
    print_server.add("Office")
    hands.click(page, "Print")
    printers = hands.dialog().findChild(QComboBox, "printers")
    printers.setCurrentIndex(printers.count() - 1)
    hands.dialog().findChild(QLineEdit, "filename").setText(str(tmp_path / "out.pdf"))
    hands.dialog().accept()
    qtbot.waitUntil(lambda: page.notices == ["2 pages sent to out.pdf."], timeout=30_000)
    assert page.desk.preferences.printer is None
    printed = PdfReader(tmp_path / "out.pdf").pages
    assert [round(each.mediabox.width) for each in printed] == [612, 612]
    assert [each.images[0].image.convert("L").getextrema() for each in printed] == [(0, 255), (0, 255)]


def test_copies_are_made_for_a_printer_that_cannot(tmp_path):
    printer = QPrinter()
    printer.setOutputFileName(str(tmp_path / "out.pdf"))
    printer.setCopyCount(2)
    printer.setCollateCopies(True)
    printer.setPageOrder(QPrinter.PageOrder.LastPageFirst)
    assert in_printing_order(printer, [1, 2]) == [2, 1, 2, 1]


@pytest.mark.concurrent
def test_the_clock_ticks_during_a_long_build_which_can_be_cancelled(page, shown, qtbot, monkeypatch):
    gate, build = Event(), print_page.build
    monkeypatch.setattr(print_page, "build", lambda *order: gate.wait(30) and build(*order))
    page.show_report("payouts")
    qtbot.waitSignal(page.desk.ticked).wait()
    qtbot.waitUntil(lambda: "Preparing…" in hands.words(page))
    hands.click(page, "Cancel")
    gate.set()
    assert not hands.button(page, "Save PDF").isEnabled()
    hands.click(page, "Prepare again")
    assert "Payout sheet" in shown()


def test_an_error_in_the_thread_is_logged_and_shown(page, qtbot, monkeypatch, home):
    monkeypatch.setattr(print_page, "build", lambda *order: 1 / 0)
    page.show_report("payouts")
    qtbot.waitUntil(lambda: bool(page.notices))
    assert "ZeroDivisionError" in page.notices[0]
    assert "Traceback" in (home / "errors.log").read_text("utf-8")


def test_nothing_of_a_former_sheet_is_left_under_a_new_title(page, shown):
    former = page.preview.view
    page.show_report("payouts")
    assert "Payout sheet" in hands.words(page)
    assert page.rendered is None
    assert [view.document().pageCount() for view in page.findChildren(QPdfView) if view.isVisible()] == [0]
    shown()
    assert page.preview.view is not former, "its pictures of the former pages may still arrive"


def test_the_keys_scroll_the_preview_which_keeps_its_place_through_a_change(page, shown, evening):
    page.preview.setFocus()
    hands.press(Qt.Key.Key_PageDown)
    position = page.preview.view.verticalScrollBar().value()
    evening.out("Player 3")
    shown()
    assert page.preview.view.verticalScrollBar().value() == position > 0
    assert page.preview.hasFocus()


def test_a_sheet_offers_its_own_choices(page, shown):
    def offered():
        return [box.text() for box in page.choices.findChildren(QCheckBox) if box.isVisible()]

    page.choices.parts.setCurrentText("A to Z only")
    assert "Button: seat" not in shown()
    assert offered() == ["By surname"]
    page.show_report("results")
    assert offered() == ["Paid places only"]


def test_the_page_opens_on_the_readers_choice_until_the_event_has_moved_on(page, evening):
    page.show_report("rules")
    page.hide()
    page.show()
    assert page.sheets.kind == "rules"
    page.hide()
    evening.do("cancel")
    page.show()
    assert page.sheets.kind == "refunds"


def test_printing_at_once_waits_for_the_sheet_that_was_asked_for(print_server, page, shown):
    print_server.add("Office")
    page.show_report("results")
    page.print_now()
    page.show_report("payouts")
    shown()
    assert not page.findChildren(QPrintDialog)
    page.show_report("prizes")
    page.print_now()
    shown()
    dialog = hands.dialog()
    assert dialog.printer().docName().startswith("Prize list")
    dialog.reject()


def test_a_payout_slip_is_saved_without_leaving_the_page_which_offers_that_folder_next(page, evening, qtbot, tmp_path):
    evening.out(*field(10))
    third = evening.state.player_of(evening.state.exits.first.entries[0]).id
    ReportDialog(page, page.desk, "Slip", lambda snapshot, paper: build_payout_slip(third, snapshot, paper)).open()
    dialog = hands.dialog()
    qtbot.waitUntil(lambda: dialog.rendered is not None, timeout=30_000)
    save_as(dialog, tmp_path / "slip.pdf")
    assert "Player 10 3rd: €" in pages_of((tmp_path / "slip.pdf").read_bytes())[0]
    dialog.reject()
    qtbot.waitUntil(lambda: page.rendered is not None)
    assert Path(save_as(page, tmp_path / "wall.pdf")).parent == tmp_path


def test_the_choices_are_kept_for_the_next_run(page):
    page.choices.parts.setCurrentIndex(2)
    hands.click(page, "By surname")
    assert ChoicesRow(Preferences.load()).value == Choices("names", by_surname=True)
