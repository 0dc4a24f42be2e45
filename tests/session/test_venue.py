"""Several open events in one room."""

import shutil

import pytest

from tournament_director.base.refusal import Refusal
from tournament_director.session.director import Director
from tournament_director.session.session import RoomNews
from tournament_director.session.venue import Joined, Left, Venue
from tournament_director.tournament import commands as do
from tournament_director.tournament.model import limits
from tournament_director.tournament.timeline import Record


@pytest.fixture
def main(evening, open_session):
    return open_session(evening)


@pytest.fixture
def side(new_evening, open_session):
    return open_session(new_evening("Emil", name="Side"))


def test_a_listener_hears_each_event_while_it_is_in_the_venue(main, side):
    venue, heard = Venue(main), []
    venue.listen(lambda session, news: heard.append((session, type(news))))
    venue.add(side)
    side.do([do.Register("Finn")])
    venue.remove(side)
    side.do([do.Register("Gus")])
    main.do([do.Pause()])
    assert heard == [(side, Joined), (side, RoomNews), (side, Record), (side, Left), (main, Record)]


def test_a_copy_of_an_open_event_is_refused(main, tmp_path):
    copy = tmp_path / "copy.tdir"
    shutil.copy(main.director.path, copy)
    with Director.open(copy) as director, pytest.raises(Refusal, match="is a copy of"):
        Venue(main).require_room_for(director)


def test_an_event_past_the_limit_is_refused(main, side, monkeypatch):
    monkeypatch.setattr(limits, "OPEN_EVENTS", 1)
    with pytest.raises(Refusal, match="Close one first"):
        Venue(main, side)


def test_an_event_is_read_whether_it_is_open_or_not(main, side):
    venue = Venue(main)
    with venue.reading(main.director.path) as here, venue.reading(side.director.path) as elsewhere:
        assert (here, elsewhere.state.terms.name) == (main.director, "Side")
