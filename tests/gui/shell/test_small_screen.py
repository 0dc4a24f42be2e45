"""A screen with too little room gets the whole window, drawn smaller."""

import os
import subprocess
import sys

import pytest
from PySide6.QtCore import QSize

from tournament_director.gui.shell.process import factor_for

REPORT = """
from PySide6.QtWidgets import QApplication
from tournament_director.gui.shell.process import fitted_application
screen = fitted_application(lambda: QApplication([])).primaryScreen()
print(*screen.availableSize().toTuple(), screen.devicePixelRatio())
"""


@pytest.mark.parametrize(
    ("room", "factor"), [((1366, 728), 1), ((1280, 672), 1), ((960, 492), 0.7), ((1024, 728), 0.8), ((320, 200), 0.5)]
)
def test_only_a_screen_that_is_too_small_shrinks_the_app(room, factor):
    assert factor_for(QSize(*room)) == factor


@pytest.mark.parametrize(("scale", "printed"), [("2", "1280 720 1.5"), ("1", "1920 1080 1.0")])
def test_full_hd_at_200_percent_is_drawn_at_150(tmp_path, scale, printed):
    screens = '{"screens": [{"name": "laptop", "width": 1920, "height": 1080, "logicalDpi": 96, "dpr": 1}]}'
    (tmp_path / "screens.json").write_text(screens)
    variables = os.environ | {"QT_QPA_PLATFORM": "offscreen:configfile=screens.json", "QT_SCALE_FACTOR": scale}
    output = subprocess.check_output([sys.executable, "-c", REPORT], env=variables, cwd=tmp_path, text=True)
    assert output.strip() == printed
