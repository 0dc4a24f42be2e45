"""Ending a satellite from a staff phone, once everyone left has won a seat. Any other early end is the console's."""

from tournament_director.base.i18n import N_, _, formats
from tournament_director.base.refusal import Refusal
from tournament_director.session.preview import Preview
from tournament_director.session.session import Session
from tournament_director.tournament import commands as do
from tournament_director.tournament import todo
from tournament_director.tournament.model.state import State
from tournament_director.tournament.prizes.standings import standings
from tournament_director.tournament.timeline import Record
from tournament_director.views.counting import last_count
from tournament_director.wording.rulings import SEATS_DECIDED

from .orders import Order
from .permissions import Json
from .registry import staff_action, staff_view, staff_words
from .rows import player_row
from .seen import Seen

staff_words(satelliteTitle=N_("The seats are won"), satelliteEnd=N_("End the event"))


def _require_seats_won(state: State) -> None:
    if not any(isinstance(task, todo.EndSatellite) for task in todo.tasks(state)):
        raise Refusal("seats_not_won", "This is done at the console.")


@staff_view("satellite", "eliminate")
def satellite(seen: Seen) -> Json:
    """Give the players whose stacks are asked for."""
    state = seen.state
    _require_seats_won(state)
    return {
        "hint": _("All who are left are ranked by chips. This overrides house rule 6, and goes into the ruling log."),
        "players": [player_row(state, entry) | {"last": last_count(state, entry, seen.now)} for entry in state.playing],
    }


@staff_view("satellite_places", "eliminate")
def satellite_places(seen: Seen, players: tuple[do.Holding, ...]) -> list[tuple[str, str, str]]:
    """Give the place, name and prize of each player who is left, if the satellite ended with these stacks."""
    _require_seats_won(seen.state)
    preview = Preview(seen.timeline, [do.EndEarly(players, SEATS_DECIDED)], seen.now)
    if preview.why_not:
        raise preview.why_not
    after = preview.after
    return [
        (formats.ordinal(each.place), after.name_of(each.entry), formats.money(each.prize, after.terms.currency))
        for each in standings(after, first=seen.state.remaining)
    ]


@staff_action("end_satellite", "eliminate")
def end_satellite(session: Session, order: Order, players: tuple[do.Holding, ...]) -> Record | None:
    _require_seats_won(session.director.state)
    return order.commit(session, [do.EndEarly(players, SEATS_DECIDED)])
