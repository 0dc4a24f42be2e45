"""The TV's colours: the club's two, shifted as far as it takes to keep every line readable."""

from PySide6.QtGui import QColor

from ..kit import theme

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
    }
