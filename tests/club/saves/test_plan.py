import datetime
import os

import pytest

from tests.tdt import START, buyin, chop, player, tournament, write
from tournament_director.base.worker import Cancelled, Progress
from tournament_director.club.saves.plan import plan_import
from tournament_director.club.saves.reading import read_save

WEEK = 7 * 24 * 60


def evening(week=0, out=2, begun=True, adjusted=None, **keys):
    """Make an event of three players, of whom so many are out."""
    start = week * WEEK
    return tournament(
        player("Anna", buyin(at=start - 10), PointsAdjustment=adjusted),
        player("Bert", buyin(at=start - 9, out=start + 60 if out > 1 else None)),
        player("Cleo", buyin(at=start - 8, out=start + 30 if out > 0 else None)),
        player("Only listed"),
        start=start if begun else None,
        **keys,
    )


def names(found):
    return [each.path.name for each in found]


def test_a_plan_says_what_will_come_oldest_first_and_touches_nothing(tmp_path):
    files = [write(tmp_path / "a.tdt", evening(1, out=1)), write(tmp_path / "2023" / "B.TDT", evening(), "3.4.3")]
    (tmp_path / "notes.txt").write_text("no save")
    (tmp_path / "._a.tdt").write_bytes(b"\0\5\26\7")
    before = [(file.read_bytes(), file.stat().st_mtime_ns) for file in files]
    plan = plan_import([tmp_path, files[0]])
    day = datetime.datetime.fromtimestamp(START / 1000, datetime.UTC).astimezone().date()
    assert [(found.path.name, found.date, found.players, found.finished, found.copies) for found in plan.coming] == [
        ("B.TDT", day, 3, True, ()),
        ("a.tdt", day + datetime.timedelta(7), 3, False, ()),
    ]
    assert (plan.present, plan.unread) == ((), ())
    assert [(file.read_bytes(), file.stat().st_mtime_ns) for file in files] == before


def test_a_deal_among_all_who_are_left_finishes_an_event(tmp_path):
    write(tmp_path / "a.tdt", evening(out=1, chops=[chop(Anna=(150, 1), Bert=(150, 1))]))
    assert plan_import([tmp_path]).coming[0].finished


@pytest.mark.parametrize("lesser", [evening(out=0, begun=False), evening(out=1), evening(Title="Old name", UUID="x")])
@pytest.mark.parametrize("best", ["a.tdt", "c.tdt"])
def test_of_one_event_saved_twice_the_more_complete_save_comes(tmp_path, lesser, best):
    os.utime(write(tmp_path / best, evening(adjusted=-5)), (1e9, 1e9))
    copy = write(tmp_path / "b.tdt", lesser)
    assert [(found.path.name, found.copies) for found in plan_import([tmp_path]).coming] == [(best, (copy,))]


def test_of_equally_complete_saves_the_last_written_comes(tmp_path):
    os.utime(write(tmp_path / "a.tdt", evening(adjusted=1)), (1e9, 1e9))
    write(tmp_path / "b.tdt", evening(adjusted=2))
    assert names(plan_import([tmp_path]).coming) == ["b.tdt"]


def test_events_that_share_a_uuid_or_a_start_stay_apart(tmp_path):
    write(tmp_path / "1.tdt", evening())
    write(tmp_path / "2.tdt", tournament(player("Dora", buyin()), player("Emil", buyin())))
    write(tmp_path / "3.tdt", evening(1))
    write(tmp_path / "4.tdt", tournament(start=None, Title="Turbo"))
    write(tmp_path / "5.tdt", tournament(start=None, Title="Deep stack"))
    assert names(plan_import([tmp_path]).coming) == ["1.tdt", "2.tdt", "3.tdt", "4.tdt", "5.tdt"]


def test_an_event_that_was_imported_is_known_under_another_name(tmp_path):
    imported = read_save(write(tmp_path / "half-time.tdt", evening(out=1))).identity
    later = [write(tmp_path / "final.tdt", evening(Title="Renamed")), write(tmp_path / "next.tdt", evening(1))]
    plan = plan_import(later, present={imported})
    assert (names(plan.present), names(plan.coming)) == (["final.tdt"], ["next.tdt"])


def test_what_cannot_be_read_is_listed_with_its_cause_and_the_rest_comes(tmp_path):
    write(tmp_path / "a.tdt", evening(), "3.0.2")
    write(tmp_path / "b.tdt", evening())
    (tmp_path / "empty").mkdir()
    plan = plan_import([tmp_path, tmp_path / "empty", tmp_path / "gone.tdt"])
    causes = {unread.path.name: unread.why.code for unread in plan.unread}
    assert causes == {"a.tdt": "save_version", "empty": "no_saves", "gone.tdt": "unreadable"}
    assert names(plan.coming) == ["b.tdt"]


def test_planning_reports_progress_and_can_be_cancelled(tmp_path):
    files = [write(tmp_path / f"{week}.tdt", evening(week)) for week in range(3)]
    heard = []
    plan_import(files, report=lambda *step: heard.append(step))
    assert heard == [(0, 3), (1, 3), (2, 3), (3, 3)]
    progress = Progress(lambda done, _total: done == 1 and progress.cancel())
    with pytest.raises(Cancelled):
        plan_import(files, report=progress.report)
