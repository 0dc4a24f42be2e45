"""Making, listing and glancing into the user's events."""

import os
from datetime import timedelta

import pytest
from msgspec.structs import replace

from tests.evening import SEVEN_PM
from tournament_director.base import i18n
from tournament_director.base.refusal import Refusal
from tournament_director.club import library
from tournament_director.club.bundled import presets
from tournament_director.tournament.commands import Pause


def seven_pm():
    return SEVEN_PM


@pytest.mark.parametrize(
    ("system", "name", "currency"),
    [("en_US", "Poker night", "USD"), ("de_DE", "Pokerabend", "EUR"), ("de_CH", "Pokerabend", "CHF")],
)
def test_a_new_event_follows_language_and_region(home, system, name, currency):
    i18n.set_language(system=system)
    with library.new_event(now=seven_pm) as director:
        terms = director.state.terms
        assert (terms.name, terms.currency, terms.date, terms.seats) == (name, currency, SEVEN_PM.date(), 9)
        assert director.state.levels == presets()["standard"].levels
        assert director.path == home / "events" / "2026-03-06-1.tdir"


def test_a_new_event_never_overwrites_a_file(home):
    library.new_event(now=seven_pm).close()
    (home / "events" / "2026-03-06-2.tdir").write_text("notes")
    with library.new_event(now=seven_pm) as director:
        assert director.path.name == "2026-03-06-3.tdir"
    assert (home / "events" / "2026-03-06-2.tdir").read_text() == "notes"


def test_a_copy_has_the_terms_and_structure_but_a_new_date_and_no_players(new_evening):
    earlier = new_evening("Ann", "Bob", rules="tda", venue="Club", late_until=2).start().state
    next_week = SEVEN_PM + timedelta(days=7)
    with library.new_event(earlier, lambda: next_week) as director:
        assert director.state.terms == replace(earlier.terms, date=next_week.date())
        assert (director.state.levels, director.state.people) == (earlier.levels, 0)


@pytest.mark.parametrize("make", [library.new_event, library.sample_event])
def test_a_folder_that_cannot_be_made_is_refused_by_name(home, make):
    home.write_text("in the way")
    with pytest.raises(Refusal, match="No event can be saved in"):
        make()


def test_the_sample_is_fresh_each_time_and_does_not_pile_up(home):
    with library.sample_event(seven_pm) as first:
        first.do(Pause())
    with library.sample_event(seven_pm) as second:
        assert second.clock().running
    assert list(home.rglob("*.tdir")) == [first.path]


def test_a_sample_that_is_open_is_left_alone():
    with library.sample_event(seven_pm) as first:
        before = first.path.read_bytes()
        with library.sample_event(seven_pm) as second:
            assert second.path != first.path
        assert first.path.read_bytes() == before


def test_a_summary_reads_an_open_event_without_changing_it(new_evening):
    evening = new_evening("Ann", "Bob").start()
    evening.out("Ann")
    before = evening.director.path.read_bytes()
    summary = library.summary(evening.director.path)
    assert (summary.name, summary.phase, summary.players, summary.winner) == ("Friday", "finished", 2, "Bob")
    assert evening.director.path.read_bytes() == before


def test_events_are_listed_once_with_the_last_changed_first_and_the_missing_last(home, tmp_path):
    (home / "events").mkdir(parents=True)
    old, stick, new = home / "events" / "z.tdir", tmp_path / "stick.tdir", home / "events" / "a.tdir"
    for seconds, path in enumerate((old, stick, new), 1):
        path.touch()
        os.utime(path, (seconds * 100, seconds * 100))
    gone = tmp_path / "gone.tdir"
    assert library.known_events([str(gone), str(old), str(stick)]) == [new, stick, old, gone]
