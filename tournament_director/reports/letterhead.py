"""The club's name and logo, as they stand at the head of every page."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass
from typing import TYPE_CHECKING

from tournament_director.base.i18n import _
from tournament_director.base.refusal import Refusal
from tournament_director.club.preferences import LONGEST_CLUB_NAME, PREFERENCES, logo_file

if TYPE_CHECKING:
    from PIL import Image

_LOGO_WIDTH, _LOGO_HEIGHT = 96, 40  # at most, in points
_TOO_LIGHT = 200  # of 255
_DARK_GROUND = "#303030"


@dataclass(frozen=True)
class Letterhead:
    name: str = ""
    logo: Image.Image | None = None
    notices: tuple[str, ...] = ()

    @property
    def logo_size(self) -> tuple[float, float]:
        if not self.logo:
            return 0, 0
        scale = min(_LOGO_WIDTH / self.logo.width, _LOGO_HEIGHT / self.logo.height)
        return self.logo.width * scale, self.logo.height * scale


def club_letterhead() -> Letterhead:
    """Read the letterhead from this laptop's settings. What cannot be read is left out, and never stops a report."""
    from PIL import Image  # not needed for an event to open

    name = ""
    with suppress(Refusal):
        name = " ".join(PREFERENCES.read().club_name.split())[:LONGEST_CLUB_NAME]
    try:
        with logo_file().open("rb") as file:
            return Letterhead(name, _for_white_paper(Image.open(file).convert("RGBA")))
    except FileNotFoundError:
        return Letterhead(name)
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        return Letterhead(name, notices=(_("The club's logo cannot be read and is left out. Choose it again."),))


def _for_white_paper(logo: Image.Image) -> Image.Image:
    """Make a logo opaque. A light one that was cut out for a dark TV gets a dark ground, or it would vanish."""
    from PIL import Image, ImageOps, ImageStat

    opacity = logo.getchannel("A")
    cut_out = ImageStat.Stat(opacity).mean[0] < _TOO_LIGHT
    light = opacity.getbbox() and ImageStat.Stat(logo.convert("L"), opacity).mean[0] > _TOO_LIGHT
    if cut_out and light:
        logo = ImageOps.expand(logo, max(logo.size) // 20)
    ground = Image.new("RGBA", logo.size, _DARK_GROUND if cut_out and light else "white")
    return Image.alpha_composite(ground, logo).convert("RGB")
