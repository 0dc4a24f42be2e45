"""The club's logo. A small copy is kept, so the original may go."""

from pathlib import Path

from PySide6.QtCore import QBuffer, QSize, Qt
from PySide6.QtGui import QImage, QImageReader

from tournament_director.base import paths
from tournament_director.base.files import write_whole
from tournament_director.base.i18n import _

MOST_MEGABYTES, MOST_MEGAPIXELS = 20, 25
_KEPT = QSize(800, 400)


class LogoError(Exception):
    """A logo that cannot be used, with a text for the floor-man."""


def logo_file() -> Path:
    return paths.home() / "logo.png"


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
