"""30,000 names from a file, through the preview, to the saved event and the redrawn window."""

import tempfile
from itertools import product
from pathlib import Path
from random import Random

import xlsxwriter
from PySide6.QtWidgets import QApplication

from tests.benchmarks.measure import Figure, milliseconds
from tests.evening import Evening
from tests.gui.hands import settle, words
from tournament_director.club.preferences import Preferences
from tournament_director.gui.dialogs.importing.sources import preview
from tournament_director.gui.shell.window import MainWindow

NAMES = 30_000


def rows():
    syllables = ["an", "ber", "chri", "do", "fel", "gün", "hol", "jo", "kra", "lin", "mö", "nik", "pau", "ros", "stei"]
    parts = ["".join(three).title() for three in product(syllables, repeat=3)]
    picks = Random(1).sample(range(len(parts) ** 2), NAMES)
    people = [(number, parts[pick % len(parts)], parts[pick // len(parts)]) for number, pick in enumerate(picks, 1)]
    return [("Nr.", "Vorname", "Nachname"), *people]


def write_csv(path):
    path.write_text("\n".join(";".join(map(str, row)) for row in rows()), "cp1252")


def write_xlsx(path):
    with xlsxwriter.Workbook(path) as book:
        sheet = book.add_worksheet()
        for number, row in enumerate(rows()):
            sheet.write_row(number, 0, row)


def import_all(window, file):
    preview(window.console, window.desk, [file])
    QApplication.processEvents()
    QApplication.activeModalWidget().ok.click()
    QApplication.processEvents()


def search_duplicates(window, file):
    preview(window.console, window.desk, [file])
    shown = QApplication.activeModalWidget()
    while "still looking" in words(shown):
        QApplication.processEvents()
    shown.reject()


def figures():
    application = QApplication.instance() or QApplication([])
    for kind, write in (("csv", write_csv), ("xlsx", write_xlsx)):
        with tempfile.TemporaryDirectory() as folder:
            file, evening = Path(folder, f"names.{kind}"), Evening(Path(folder, "event.tdir"))
            write(file)
            window = MainWindow(Preferences())
            window.take_over(evening.director)
            window.show()
            window.console.show_page("players")
            application.processEvents()
            searched = milliseconds(search_duplicates, window, file)
            settle()
            taken = milliseconds(import_all, window, file)
            assert evening.state.entry_count == NAMES
            window.close()
        yield Figure(f"30,000 names from {kind} to saved event and window", taken / 1000, "s", below=3)
        yield Figure(f"30,000 names from {kind} to a preview with all likely duplicates", searched / 1000, "s")
