"""The clock on the floor phone: pausing it, adding time, and ending a level or break."""

from tournament_director.base.i18n import N_, _
from tournament_director.base.refusal import Refusal
from tournament_director.session.preview import Preview
from tournament_director.session.session import Session
from tournament_director.tournament import commands as do
from tournament_director.tournament.timeline import Record
from tournament_director.views.clock_face import NUDGES, clock_face, level_buttons, nudge_name
from tournament_director.wording import phrases

from .choices import sending
from .home import pause_or_resume
from .orders import Order
from .permissions import Json
from .registry import staff_action, staff_view, staff_words
from .seen import Seen

staff_words(clockStood=N_("The clock stood at {time} ({level})."))


@staff_view("clock", "run_clock")
def clock(seen: Seen) -> Json:
    face, reading = clock_face(seen.state, seen.clock), seen.clock
    back, end = level_buttons(reading)
    following = reading.row + 1 < len(reading.levels) and phrases.row_name(reading.levels, reading.row + 1)
    return {
        "name": face.name,
        "long_name": face.long_name,
        "next": _("Next: {level}").format(level=following) if following else "",
        "pause": pause_or_resume(seen),
        "nudges": [
            sending(nudge_name(minutes), do.AddTime(minutes * 60)) | {"disabled": seen.state.phase != "running"}
            for minutes in NUDGES
        ],
        "changes": [_change(seen, end, forward=True), _change(seen, back, forward=False)],
    }


def _command(*, forward: bool) -> do.Command:
    return do.NextLevel() if forward else do.PreviousLevel()


def _change(seen: Seen, text: str, *, forward: bool) -> Json:
    """Give a change of the level with the question that comes before it."""
    reading = seen.clock
    row = min(reading.row + 1, len(reading.levels) - 1) if forward else max(reading.row - 1, 0)
    return {
        "text": text,
        "question": _("The clock goes to: {level}.").format(level=phrases.row_name(reading.levels, row)),
        "disabled": Preview(seen.timeline, [_command(forward=forward)], seen.now).refusal is not None,
        "action": {"do": "change_level", "row": reading.row, "forward": forward},
    }


@staff_action("change_level", "run_clock")
def change_level(session: Session, order: Order, row: int, forward: bool) -> Record | None:
    """Leave the level or break in this row. If it has run out in the meantime, the next one must not be ended."""
    reading = session.director.timeline.reading(session.director.now())
    if reading.row != row:
        now = phrases.row_name(reading.levels, reading.row)
        raise Refusal("stale", "Not done, because the clock has moved on: {level}.", level=now)
    return order.commit(session, [_command(forward=forward)])
