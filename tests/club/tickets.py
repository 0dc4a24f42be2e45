"""A satellite with three tickets of 220, and the events that they are for, in a venue on real files."""

from tests.evening import Evening
from tournament_director.base import paths
from tournament_director.club.cards import follow_members
from tournament_director.club.ticket_office import EventRead, TicketOffice
from tournament_director.club.ticket_targets import candidates, naming
from tournament_director.session.session import Session
from tournament_director.session.venue import Venue

WINNERS = ["Anna", "Boris", "Carla"]
OTHERS = ["Dora", "Emil", "Fritz"]
MAIN = {"name": "Main", "buy_in": 17000, "fee": 2000, "bounty": 3000}


def new_event(file, *names, **terms):
    paths.events_folder().mkdir(parents=True, exist_ok=True)
    return Evening(paths.events_folder() / f"{file}.tdir", *names, **terms)


def new_satellite():
    return new_event("satellite", *WINNERS, *OTHERS, name="Satellite", buy_in=11000, fee=1000)


def aim(satellite, *targets):
    (target,) = candidates(EventRead.of(satellite.director), [EventRead.of(each.director) for each in targets])
    satellite.director.do(naming(satellite.state, target))


def play_out(satellite):
    satellite.start().out(*OTHERS)
    if not satellite.state.over:
        satellite.do("end_satellite")
    satellite.do("issue_tickets")


def code_of(satellite, name):
    state = satellite.state
    return next(each.code for each in state.handed.tickets.values() if state.players[each.player].name == name)


class Room:
    """One run of the app."""

    def __init__(self, *evenings):
        self.venue = Venue()
        TicketOffice(self.venue)
        for evening in evenings:
            self.open(evening)

    def open(self, evening):
        evening.reopen()
        follow_members(evening.director)
        self.venue.add(Session(evening.director))

    def close(self, evening):
        session = self.venue.with_file(evening.director.path)
        self.venue.remove(session)
        session.close()

    def end(self):
        """Stop as a crash does: nobody hears of it."""
        for session in self.venue.sessions:
            session.close()
