"""A publication as one web page, which runs no script and loads nothing."""

from base64 import b64encode
from datetime import datetime
from io import BytesIO

from tournament_director.base import paths
from tournament_director.base.i18n import _, formats, language

from ..letterhead import Letterhead
from .publication import Publication

_LOGO_PIXELS = 360, 144  # twice what the page shows, for sharp phones


def web_page(publication: Publication, club: Letterhead, now: datetime) -> bytes:
    from jinja2 import Environment, StrictUndefined  # late, since the club's dialog would wait for it

    engine = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    template = engine.from_string(paths.resource("publish", "page.html").read_text("utf-8"))
    counted = {each.counted for line in publication.lines for each in line.details}
    hints = [_("Choose a name to see the player’s results.")] if counted else []
    hints += [_("Results that are struck through do not count.")] if False in counted else []
    return template.render(
        page=publication,
        language=language(),
        club=club.name,
        logo=_inlined(club),
        name_title=_("Name"),
        hint=" ".join(hints),
        as_of=_("As of {date}, {time}").format(date=formats.day(now.date()), time=formats.time_of_day(now)),
    ).encode()


def _inlined(club: Letterhead) -> str:
    if not club.logo:
        return ""
    logo, file = club.logo.copy(), BytesIO()
    logo.thumbnail(_LOGO_PIXELS)
    logo.save(file, "PNG")
    return f"data:image/png;base64,{b64encode(file.getvalue()).decode()}"
