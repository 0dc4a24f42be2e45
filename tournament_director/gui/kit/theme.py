"""Colours, the font and the style sheet."""

from functools import cache, lru_cache
from string import Template

import msgspec
import pymupdf_fonts
from PySide6.QtGui import QColor, QFont, QFontDatabase, QPalette
from PySide6.QtWidgets import QApplication

from tournament_director.base.paths import resource

BODY_PIXELS = 14
_ROLES = {
    QPalette.ColorRole.Window: "window",
    QPalette.ColorRole.WindowText: "text",
    QPalette.ColorRole.Base: "panel",
    QPalette.ColorRole.AlternateBase: "raised",
    QPalette.ColorRole.Text: "text",
    QPalette.ColorRole.PlaceholderText: "muted",
    QPalette.ColorRole.Button: "control",
    QPalette.ColorRole.ButtonText: "text",
    QPalette.ColorRole.Highlight: "accent",
    QPalette.ColorRole.HighlightedText: "on_accent",
    QPalette.ColorRole.ToolTipBase: "control",
    QPalette.ColorRole.ToolTipText: "text",
    QPalette.ColorRole.Link: "accent_text",
}


class _Current:
    name = ""


@cache
def _themes() -> dict[str, dict[str, str]]:
    return msgspec.json.decode(resource("theme", "colours.json").read_bytes(), type=dict[str, dict[str, str]])


def colour(name: str, theme: str | None = None) -> QColor:
    return QColor(_themes()[theme or _Current.name or "dark"][name])


@cache
def _family() -> str:
    ids = [QFontDatabase.addApplicationFontFromData(pymupdf_fonts.myfont(face)) for face in ("figo", "figbo")]
    return next(iter(QFontDatabase.applicationFontFamilies(ids[0])), "")


def font(pixels: float = BODY_PIXELS, *, bold: bool = False, tabular: bool = True) -> QFont:
    """Return the app's font. Tabular digits are of one width, so a running clock stands still and columns line up."""
    return QFont(_font(max(1, round(pixels)), bold, tabular))


@lru_cache(maxsize=256)
def _font(pixels: int, bold: bool, tabular: bool) -> QFont:
    result = QFont(_family())
    result.setPixelSize(pixels)
    result.setBold(bold)
    result.setFeature(QFont.Tag("tnum"), int(tabular))
    return result


def apply_theme(name: str) -> None:
    application = QApplication.instance()
    if not isinstance(application, QApplication) or name == _Current.name:
        return
    if not _Current.name:
        application.setStyle("Fusion")
    _Current.name = name
    palette = QPalette(colour("control"), colour("window"))
    for role, key in _ROLES.items():
        palette.setColor(role, colour(key))
    for role in (QPalette.ColorRole.Text, QPalette.ColorRole.WindowText, QPalette.ColorRole.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, role, colour("faint"))
    application.setPalette(palette)
    sheet = Template(resource("theme", "style.qss").read_text("utf-8"))
    application.setStyleSheet(sheet.substitute(_themes()[name], icons=resource("theme").as_posix()))
    # Last, since a style sheet brings back the system's own fonts for tables, lists and menus.
    application.setFont(font(tabular=False))
