from datetime import UTC, datetime

import pytest

from tests.tdt import buyin, player, tournament, write
from tournament_director.base.worker import Cancelled, Progress
from tournament_director.club.saves.importing import import_saves
from tournament_director.club.saves.plan import plan_import
from tournament_director.storage.contents import read_file

NOW = datetime(2026, 3, 6, 19, tzinfo=UTC)


def evening(start=0, out=30):
    return tournament(player("Anna", buyin()), player("Bert", buyin(out=out)), start=start)


def bring(source, folder, report=lambda done, total: None):
    return import_saves(plan_import([source]), folder, NOW, report)


def test_an_event_comes_once_under_whatever_name(tmp_path):
    saves, events = tmp_path / "saves", tmp_path / "events"
    write(saves / "early.tdt", evening(out=None))
    whole = write(saves / "whole.tdt", evening())
    assert [each.source for each in bring(saves, events).written] == [whole]
    (events / "whole.tdir").rename(events / "renamed.tdir")
    again = bring(saves, events)
    assert (again.written, {event.name for _save, event in again.present}) == ([], {"renamed.tdir"})
    assert read_file(events / "renamed.tdir").head.event_id.hex() == plan_import([whole]).coming[0].save.identity


def test_another_event_of_the_same_name_is_not_overwritten(tmp_path):
    write(tmp_path / "saves" / "2022" / "final.tdt", evening())
    later = write(tmp_path / "saves" / "2023" / "final.tdt", evening(start=5))
    outcome = bring(tmp_path / "saves", tmp_path)
    assert (len(outcome.written), outcome.name_taken) == (1, [(later, tmp_path / "final.tdir")])


def test_a_cancelled_import_keeps_whole_events_and_goes_on_later(tmp_path):
    for week in range(3):
        write(tmp_path / "saves" / f"{week}.tdt", evening(start=week))
    progress = Progress(lambda done, total: progress.cancel())
    with pytest.raises(Cancelled):
        bring(tmp_path / "saves", tmp_path / "events", progress.report)
    assert [path.name for path in (tmp_path / "events").iterdir()] == ["0.tdir"]
    assert [each.event.name for each in bring(tmp_path / "saves", tmp_path / "events").written] == ["1.tdir", "2.tdir"]
