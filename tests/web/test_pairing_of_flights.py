"""The phones and the address of flights, in a day 2 or a later flight that is opened alone."""

from contextlib import closing, contextmanager
from datetime import timedelta

import pytest

from tests.flights import START, bagged, day_two, field
from tournament_director.session.director import Director
from tournament_director.session.session import Session
from tournament_director.session.venue import Venue
from tournament_director.tournament.model.flights import Flight
from tournament_director.web.devices import RESTS_AFTER, Devices, ServedAt

HALF = Flight(stop_percent=5000)
PLACE = ("127.0.0.1", 8421)


@contextmanager
def alone(path, later=timedelta(hours=3)):
    with closing(Session(Director.open(path, now=lambda: START + later))) as session:
        yield session.director, Devices(Venue(session))


@pytest.fixture
def flights(tmp_path):
    return [bagged(tmp_path / f"1{each}.tdir", field(each, 4), flight=HALF) for each in "AB"]


@pytest.fixture
def final(flights):
    with closing(day_two(flights)) as director:
        return director.path


def pair(path, name):
    with alone(path) as (_director, devices):
        return devices.pair(devices.invite("floor", name))


def test_day_two_takes_over_the_phones_of_its_flights_but_no_revoked_one(flights, final):
    tokens = [pair(flights[0], "Kim"), pair(flights[1], "Lou"), pair(flights[1], "Max")]
    with alone(flights[1]) as (_director, devices):
        devices.revoke(devices.holder(tokens[2]).id)
    with alone(final, timedelta(days=2)) as (_director, devices):
        assert [holder and holder.name for holder in map(devices.holder, tokens)] == ["Kim", "Lou", None]


def test_a_phone_that_has_rested_is_not_taken_over(flights, final):
    token = pair(flights[0], "Kim")
    with alone(final, RESTS_AFTER + timedelta(days=1)) as (_director, devices):
        assert devices.holder(token) is None


def test_a_later_flight_takes_over_the_phones_of_the_first_and_a_stranger_does_not(flights, tmp_path):
    token = pair(flights[0], "Kim")
    with alone(flights[0]) as (director, _devices):
        terms = Flight(stop_percent=5000, group=director.journal.event_id)
    with alone(bagged(tmp_path / "1C.tdir", field("C", 4), flight=terms)) as (_director, devices):
        assert devices.holder(token).name == "Kim"
    with alone(flights[1]) as (_director, devices):
        assert devices.holder(token) is None


def test_day_two_is_served_where_its_flights_were_until_that_is_switched_off(flights, final):
    with alone(flights[1]) as (director, _devices):
        ServedAt(director).write(PLACE)
    with alone(final, timedelta(days=2)) as (director, _devices):
        assert ServedAt(director).read() == PLACE
        ServedAt(director).write(None)
        assert ServedAt(director).read() is None
