"""What lies around and over a scene: its head, a called clock, and the test frame."""

from collections.abc import Iterator

from tournament_director.base.i18n import _, pgettext
from tournament_director.session.clock_call import COUNT, TO_ACT, Countdown
from tournament_director.wording import phrases

from ..club_look import event_ink
from ..marks import LEAST, Box, Code, Logo, Mark, Text, width_of
from ..stage import CORNER, MARGIN, Moment, Stage

_LINE, _GAP = 66, 30
_LOGO_WIDTH, _LOGO_HEIGHT = 300, 100
_CODE = CORNER - 20
_RIM = 12
SHOWN_AFTER = 6  # seconds after the end


def header(moment: Moment, stage: Stage) -> Iterator[Mark]:
    return masthead(stage, moment.state.terms.name, moment.logo, moment.url, moment.colour)


def masthead(
    stage: Stage, name: str, logo: float | None, url: str | None = None, colour: int | None = None
) -> Iterator[Mark]:
    """Draw the top line: the club's logo, whose width over height is given, a name, and the address for phones."""
    left, right = float(MARGIN), stage.width - MARGIN
    if logo:
        width = min(_LOGO_WIDTH, _LOGO_HEIGHT * logo)
        height = width / logo
        yield Logo((left, _LINE - height / 2, width, height))
        left += width + _GAP
    if url:
        address = url.removeprefix("http://").rstrip("/")
        width = min(700, width_of(address, LEAST) + 1)
        yield Code(url, right - _CODE, CORNER - _CODE - 4, _CODE)
        yield Text(address, right - _CODE - 20, _LINE, width, LEAST, "muted", "right")
        right -= _CODE + 20 + width + 2 * _GAP
    if colour is None:
        width = min(right - left, width_of(name, 52, True) + 1)
        middle = min(max(stage.middle, left + width / 2), right - width / 2)
        yield Text(name, middle, _LINE, width, 52, bold=True, name=True)
    else:
        width = min(right - left, width_of(name, 68, True) + 1 + 2 * _GAP)
        middle = min(max(stage.middle, left + width / 2), right - width / 2)
        yield Box(middle - width / 2, _LINE - 46, width, 92, event_ink(colour), 20)
        yield Text(name, middle, _LINE, width - 2 * _GAP, 68, "window", bold=True, name=True)


def headline(stage: Stage, *parts: str) -> Text:
    width = stage.inner - 2 * CORNER
    return Text(" · ".join(filter(None, parts)), stage.middle, stage.y(185), width, 72, "accent", bold=True)


def frame_scene(moment: Moment, stage: Stage) -> Iterator[Mark]:
    yield Box(0, 0, stage.width, stage.height, "accent")
    yield Box(_RIM, _RIM, stage.width - 2 * _RIM, stage.height - 2 * _RIM, "window")
    lines = (
        (pgettext("TV", "Test frame"), 330, 120),
        (pgettext("TV", "Widen the margin until all four edges show"), 490, 72),
        (pgettext("TV", "This is the smallest lettering. Read it from the farthest seat"), 640, LEAST),
    )
    for text, y, size in lines:
        yield Text(text, stage.middle, stage.y(y), stage.inner, size, bold=size > LEAST)


def clock_call_scene(call: Countdown, moment: Moment, stage: Stage) -> Iterator[Mark]:
    middle, width, ink = stage.middle, stage.inner, "danger" if call.counting else "accent"
    title = [phrases.table_name(call.table)] if call.table else []
    title.append(_("Time is up") if call.over else _("The clock is called"))
    yield Text(" · ".join(title), middle, stage.y(105), width, 104, bold=True)
    yield Text(str(max(0, call.left)), middle, stage.y(420), width, 600, ink, bold=True)
    yield Box(MARGIN, stage.y(680), width, 24, "control", 12)
    if not call.over:
        yield Box(MARGIN, stage.y(680), width * call.left / (TO_ACT + COUNT), 24, ink, 12)
    yield Text(call.consequence, middle, stage.y(775), width, 62)
    face = moment.face
    level = (face.name, face.time_left, face.blinds.with_ante)
    if moment.colour is not None:
        name = moment.state.terms.name
        yield Text(name, middle, stage.y(922), width, 56, event_ink(moment.colour), bold=True, name=True)
    yield Text(
        " · ".join(level[:2] if face.on_break else level),
        middle,
        stage.y(890 if moment.colour is None else 860),
        width,
        56,
        "muted",
    )
