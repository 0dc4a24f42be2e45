"""Make the pictures of the guide from the real window, at 1366 x 768 and 200 %.

python packaging/screenshots.py [FOLDER [LANGUAGE]]

The German guide takes its own: python packaging/screenshots.py docs/pictures/de de
"""

import json
import os
import sys
import tempfile
from contextlib import chdir
from datetime import UTC, datetime
from pathlib import Path

from PIL import Image
from PySide6.QtCore import QEvent, QEventLoop, QTimer
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QApplication

from tournament_director.club.preferences import Preferences
from tournament_director.gui.dialogs.play.eliminate_dialog import EliminateDialog
from tournament_director.gui.pages.floor.actions import FloorActions
from tournament_director.gui.pages.rulings.page import RulingsPage
from tournament_director.gui.pages.rulings.showdown.form import ShowdownForm
from tournament_director.gui.pages.screens.announcing import AnnouncementCard
from tournament_director.gui.shell.window import MainWindow

EVENING = datetime(2026, 3, 6, 21, 42, 10, tzinfo=UTC)
MONITOR = {"x": 0, "y": 0, "width": 2732, "height": 1536, "logicalDpi": 192, "logicalBaseDpi": 96, "dpr": 1}


def shoot(window: MainWindow, path: Path) -> None:
    """The window, with any dialog in front of it, which is then closed."""
    loop = QEventLoop()
    QTimer.singleShot(100, loop.quit)
    loop.exec()
    picture = window.grab().toImage()
    if dialog := QApplication.activeModalWidget():
        with QPainter(picture) as painter:
            painter.fillRect(window.rect(), "#90000000")
            painter.drawPixmap(window.rect().center() - dialog.rect().center(), dialog.grab())
        dialog.close()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    picture.save(str(path))
    # A palette makes the file a third of the size, and it ships with the app.
    with Image.open(path) as full:
        small = full.convert("RGB").quantize(160, Image.Quantize.MAXCOVERAGE, kmeans=1)
    small.save(path, optimize=True)


def type_showdown(window: MainWindow) -> None:
    """Three are all in: the short stack wins the main pot, and a kicker decides the side pot."""
    page = window.findChild(RulingsPage)
    assert page
    page.open_table(2)
    form = page.findChild(ShowdownForm)
    assert form
    form.board.setText("Ah 9d 7s 7c 2h")
    for seat, (bet, cards) in zip(form.rows, ((4200, "9s 9h"), (9000, "As Kd"), (9000, "Ad Qc")), strict=False):
        seat.bet.set_value(bet)
        seat.cards.setText(cards)


def shoot_all(folder: Path, language: str) -> None:
    window = MainWindow(Preferences(), language=language, now=lambda: EVENING)
    window.show()
    window.open_sample()
    desk, console = window.desk, window.console
    assert desk and console
    for page in ("setup", "money", "floor"):
        console.show_page(page)
        shoot(window, folder / f"{page}.png")
    first, second, *_ = next(iter(desk.state.floor)).taken.values()
    FloorActions(desk, console).eliminate(first)
    dialog = window.findChild(EliminateDialog)
    assert dialog
    dialog.picker.picked.emit(second)
    for loser, chips in zip(dialog.losers, (4200, 1850), strict=True):
        loser.chips.set_value(chips)
    shoot(window, folder / "eliminate.png")
    console.show_page("rulings")
    type_showdown(window)
    shoot(window, folder / "rulings.png")
    console.show_page("screens")
    announcement = window.findChild(AnnouncementCard)
    assert announcement
    announcement.text.setText({"de": "Das Buffet ist eröffnet"}.get(language, "The buffet is open"))
    announcement.text.returnPressed.emit()
    shoot(window, folder / "screens.png")
    window.close()


def main() -> None:
    folder = Path(sys.argv[1]) if len(sys.argv) > 1 else Path(__file__).resolve().parent.parent / "docs" / "pictures"
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(TOURNAMENT_DIRECTOR_HOME=home, QT_QPA_PLATFORM="offscreen:configfile=monitor.json")
        with chdir(home):  # Qt would split a full Windows path at its colon
            Path("monitor.json").write_text(json.dumps({"screens": [MONITOR]}), encoding="utf-8")
            application = QApplication([])
        shoot_all(folder, sys.argv[2] if len(sys.argv) > 2 else "en")
        application.quit()


if __name__ == "__main__":
    main()
