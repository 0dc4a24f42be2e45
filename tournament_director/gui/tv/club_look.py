"""The club's look on the TV: its two colours, shifted to keep every line readable, and a small copy of its logo."""

from pathlib import Path

from PySide6.QtCore import QBuffer, QSize, Qt
from PySide6.QtGui import QColor, QImage, QImageReader

from tournament_director.base import paths
from tournament_director.base.files import write_whole
from tournament_director.base.i18n import _
from tournament_director.club.preferences import logo_file
from tournament_director.gui.kit import theme
from tournament_director.views.venue import COLOURS

LEAST_CONTRAST = 4.5
_WHITE, _BLACK = QColor("white"), QColor("black")
_STEPS = 50


def _luminance(colour: QColor) -> float:
    parts = (colour.redF(), colour.greenF(), colour.blueF())
    red, green, blue = (part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in parts)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def contrast(one: QColor, other: QColor) -> float:
    """Return the contrast of two colours as WCAG measures it, from 1 to 21."""
    darker, lighter = sorted((_luminance(one), _luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def _mixed(base: QColor, other: QColor, share: float) -> QColor:
    pairs = ((base.red(), other.red()), (base.green(), other.green()), (base.blue(), other.blue()))
    red, green, blue = (round(start + (end - start) * share) for start, end in pairs)
    return QColor(red, green, blue)


def _shifted(colour: QColor, towards: QColor, against: QColor, least: float) -> QColor:
    shades = (_mixed(colour, towards, step / _STEPS) for step in range(_STEPS))
    return next((shade for shade in shades if contrast(shade, against) >= least), towards)


def event_ink(colour: int) -> str:
    """Name an open event's colour in the palette."""
    return f"event_{colour}"


def palette(background: str | None, accent: str | None) -> dict[str, QColor]:
    wanted = QColor(background) if background else theme.colour("window", "dark")
    text, opposite = sorted((_WHITE, _BLACK), key=lambda ink: -contrast(ink, wanted))
    window = _shifted(wanted, opposite, text, 10)
    raised = _mixed(window, text, 0.09)

    def readable(colour: QColor) -> QColor:
        return _shifted(colour, text, raised, LEAST_CONTRAST)

    return {
        "window": window,
        "raised": raised,
        "control": _mixed(window, text, 0.2),
        "text": text,
        "muted": readable(_mixed(text, window, 0.3)),
        "accent": readable(QColor(accent) if accent else theme.colour("accent", "dark")),
        "danger": readable(theme.colour("danger", "dark")),
        "on_accent": window,
        **{event_ink(number): readable(QColor(colour)) for number, colour in enumerate(COLOURS)},
    }


MOST_MEGABYTES, MOST_MEGAPIXELS = 20, 25
_KEPT = QSize(800, 400)


class LogoError(Exception):
    """A logo that cannot be used, with a text for the floor-man."""


def read_logo(file: Path) -> QImage:
    reader = QImageReader(str(file))
    reader.setDecideFormatFromContent(True)
    reader.setAutoTransform(True)
    if device := reader.device():
        size = reader.size()
        if device.size() > MOST_MEGABYTES * 10**6 or size.width() * size.height() > MOST_MEGAPIXELS * 10**6:
            text = _("This picture is too large. Choose one of up to {megabytes} MB and {megapixels} megapixels.")
            raise LogoError(text.format(megabytes=MOST_MEGABYTES, megapixels=MOST_MEGAPIXELS))
    image = reader.read()
    if image.isNull():
        raise LogoError(_("This file cannot be read as a picture. Choose a PNG or JPEG file."))
    fitted = image.size().scaled(_KEPT, Qt.AspectRatioMode.KeepAspectRatio).expandedTo(QSize(1, 1))
    return image.scaled(fitted, mode=Qt.TransformationMode.SmoothTransformation)


def kept_logo() -> QImage | None:
    try:
        return read_logo(logo_file())
    except LogoError:
        return None


def keep_logo(image: QImage | None) -> None:
    if image is None:
        logo_file().unlink(missing_ok=True)
        return
    paths.home().mkdir(parents=True, exist_ok=True)
    png = QBuffer()
    image.save(png, "PNG")  # type: ignore[call-overload]
    write_whole(logo_file(), bytes(png.data().data()))
