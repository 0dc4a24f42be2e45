"""Draw the app's icon as a PNG, from which PyInstaller makes the Windows and macOS icons."""

import sys

from PySide6.QtCore import QSize
from PySide6.QtGui import QImageReader

from tournament_director.base.paths import resource

reader = QImageReader(str(resource("icon.svg")))
reader.setScaledSize(QSize(1024, 1024))
if not reader.read().save(sys.argv[1]):
    sys.exit(f"The icon could not be drawn: {reader.errorString()}")
