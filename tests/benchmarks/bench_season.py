"""The table of a club with 500 events of 30 players and 2,000 members, opened in the real window."""

import os
import tempfile
from contextlib import closing
from pathlib import Path
from random import Random
from unittest.mock import patch

from msgspec.structs import replace

from tests.benchmarks.fields import let_run, window_on
from tests.benchmarks.measure import Figure, milliseconds
from tests.evening import SEVEN_PM, Evening, field
from tests.gui.hands import settle
from tournament_director.club.directory import Directory, file_stamp
from tournament_director.club.directory_file import DirectoryFile
from tournament_director.club.members import store
from tournament_director.club.members.member import Member
from tournament_director.club.people import appearances, event_info
from tournament_director.club.seasons.season import Season, SeasonEvent
from tournament_director.club.seasons.store import save_season
from tournament_director.gui.dialogs.seasons.season_view import SeasonView

EVENTS, MEMBERS, FIELD = 500, 2_000, 30
FORMULA = "if(r <= round(n / 2), round(4 * sqrt(n / r) * log(totalBuyinsAmount / n + 1)) + nh * 3, 2 + nh)"


def fill(home):
    """One evening is played, and recorded for each event with other members. Its files are empty: none may be read."""
    evening, directory, rng = Evening(home / "played.tdir", *field(FIELD)).start(), Directory(home), Random(1)
    evening.out(*field(FIELD)[1:])
    evening.director.close()
    with directory.club.changing() as db:
        members = [store.add(db, Member(f"Member {number}")) for number in range(MEMBERS)]
        events = tuple(SeasonEvent(str(number)) for number in range(EVENTS))
        save_season(db, Season(name="All", events=events, formula=FORMULA, best=10, tie_breaks=("best_places",)))
    played = appearances(evening.state)
    with closing(DirectoryFile(directory.path)) as file:
        for event in events:
            (path := home / f"{event.key}.tdir").touch()
            results = [
                replace(each, name=who.name, member=who.id, result=replace(each.result, name=who.name, member=who.id))
                for each, who in zip(played, rng.sample(members, FIELD), strict=True)
            ]
            file.record(path, file_stamp(path), event_info(evening.state, event.key, SEVEN_PM), results)


def open_table(window):
    """From the click on Club until the table, the leader's results and the chart are painted."""
    window.show_club()
    shown = window.findChild(SeasonView)
    while window.directory_service.busy:
        let_run(5)
    settle()
    shown.repaint()
    assert shown.list.isVisible() and shown.player.chart.isVisible()
    assert sum(row.events for row in shown.list.rows) == EVENTS * FIELD


def figures():
    with (
        tempfile.TemporaryDirectory() as folder,
        patch.dict(os.environ, TOURNAMENT_DIRECTOR_HOME=folder),
        window_on(Evening(Path(folder) / "tonight.tdir")) as window,
    ):
        while window.directory_service.busy:
            let_run(50)
        fill(Path(folder))  # only now, so that the window has read nothing of it beforehand
        taken = milliseconds(open_table, window)
    yield Figure("Season table of 500 events and 2,000 members, in the window", taken / 1000, "s", below=1)
