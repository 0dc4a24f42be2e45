"""Which font has a character: FiraGO, which comes with the app, or else one of this computer's."""

import os
import struct
from functools import cache
from io import BytesIO
from pathlib import Path
from threading import RLock
from typing import Any

# reportlab keeps one registry of fonts, and one read position in each, for all threads.
# It is imported under this lock when the first sheet is built: opening an event need not wait for it.
FONT_LOCK = RLock()

# Fonts of wide coverage on Linux, Windows and macOS. Reading every installed font would take far too long.
_FALLBACKS = (
    "dejavusans.ttf", "segoeui.ttf", "arial.ttf", "arial unicode.ttf", "sylfaen.ttf", "seguisym.ttf",
    "notosansarmenian*.tt[fc]", "mshtakan*.tt[fc]", "freesans.ttf", "droidsansfallback*.ttf", "wqy-*.ttc",
    "msyh.ttc", "yugothr.ttc", "malgun.ttf", "nanumgothic.ttf", "notosans*-regular.ttf",
)  # fmt: skip
# Indic scripts need a shaping engine, and reportlab maps nothing beyond 16 bits back to text.
_INDIC, _LAST_CODE = range(0x0900, 0x0E00), 0xFFFF


class Font:
    def __init__(self, name: str, data: bytes) -> None:
        from reportlab.pdfbase import pdfmetrics
        from reportlab.pdfbase.ttfonts import TTFont

        self.name = name
        self._font = font = TTFont(name, BytesIO(data))
        # Widths at a size of one point.
        self.widths: dict[str, float] = {
            chr(code): font.face.charWidths[code] / 1000
            for code, glyph in font.face.charToGlyph.items()
            if glyph and code in font.face.charWidths and code <= _LAST_CODE and code not in _INDIC
        }
        pdfmetrics.registerFont(font)

    def show(self, text: str, size: float, document: Any) -> str:
        """Return the PDF operators for a text. Its characters are embedded in `document`, in subsets of 256."""
        return " ".join(
            [
                f"{self._font.getSubsetInternalName(subset, document)} {size:.2f} Tf <{codes.hex()}> Tj"
                for subset, codes in self._font.splitString(text, document)
            ]
        )


@cache
def _bundled(face: str) -> Font:
    import pymupdf_fonts

    return Font(face, pymupdf_fonts.myfont(face))


def own_font(bold: bool) -> Font:
    with FONT_LOCK:
        return _bundled("figbo" if bold else "figo")


def font_folders() -> tuple[Path, ...]:
    windows = [Path(os.environ[name], "Fonts") for name in ("WINDIR",) if name in os.environ]
    shared = ("/usr/share/fonts", "/usr/local/share/fonts", "/System/Library/Fonts", "/Library/Fonts")
    return (*windows, *map(Path, shared), Path.home() / ".local/share/fonts", Path.home() / "Library/Fonts")


@cache
def _installed(folders: tuple[Path, ...]) -> list[Path]:
    files = sorted(path for folder in folders for path in folder.rglob("*.[tT][tT][fFcC]"))
    return [path for pattern in _FALLBACKS for path in files if Path(path.name.lower()).match(pattern)]


@cache
def _loaded(path: Path) -> Font | None:
    from reportlab.pdfbase.ttfonts import TTFError

    try:
        return Font(str(path), path.read_bytes())
    except (OSError, TTFError, ValueError, LookupError, struct.error):  # damaged, or not to be embedded
        return None


def system_font(character: str) -> Font | None:
    if ord(character) > _LAST_CODE or ord(character) in _INDIC:
        return None
    with FONT_LOCK:
        fonts = (_loaded(path) for path in _installed(font_folders()))
        return next((font for font in fonts if font and character in font.widths), None)
