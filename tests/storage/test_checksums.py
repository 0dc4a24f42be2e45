"""Whatever is changed in a stored row shows, and what this version does not know is refused at any depth."""

import shutil
import sqlite3
from contextlib import closing

import msgspec
import pytest

from tests.evening import SEVEN_PM, read_state
from tests.storage.files import snapshot
from tournament_director.base.refusal import Refusal
from tournament_director.session.director import Director
from tournament_director.storage import rows
from tournament_director.storage.erasure import Erasure
from tournament_director.tournament import commands as do
from tournament_director.tournament.model.events import Event


@pytest.fixture
def evening(new_evening):
    evening = new_evening("Anna", "Tom", "Pia").start()
    evening.director.do(do.Rename("Tom", "Tim"), device="Floor 1", request="a:1")
    evening.do("record_ruling", text="Pia acted out of turn")
    evening.out("Pia")
    evening.director.close()
    return evening


def alter(path, script, *, sealed=False):
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.executescript(script)
        if sealed:
            rows.seal(connection)


def outcome(path):
    """The event's id and actions, or the code of the refusal."""
    try:
        with Director.open(path, read_only=True) as director:
            return director.journal.event_id, [record.action for record in director.timeline.records]
    except Refusal as refusal:
        return refusal.code


@pytest.mark.parametrize(
    "change",
    [
        "UPDATE journal SET at = replace(at, '19:', '18:') WHERE id = 3",
        "UPDATE journal SET verb = 'levitate' WHERE id = 3",
        "UPDATE journal SET events = replace(events, '5000', '5001') WHERE id = 2",
        "UPDATE journal SET events = replace(events, 'buy_in', 'buy_im') WHERE id = 2",
        "UPDATE journal SET device = 'Floor 2' WHERE device != ''",
        "UPDATE journal SET request = 'a:2' WHERE request != ''",
        "UPDATE journal SET checksum = checksum + 1 WHERE id = 8",
        "UPDATE names SET name = 'Anne' WHERE player = 1",
        "UPDATE names SET member = 'm1' WHERE player = 1",
        "INSERT INTO names VALUES (3, 1, 'Anne', NULL)",
        "INSERT INTO names VALUES (99, 1, 'Anne', NULL)",
        "UPDATE event SET id = zeroblob(16)",
        "UPDATE event SET actions = 7",
        "DELETE FROM event",
        "DELETE FROM journal WHERE id = 8",
        "UPDATE journal SET id = -id WHERE id IN (7, 8); UPDATE journal SET id = 15 + id WHERE id < 0",
    ],
)
def test_any_change_is_damage_and_never_a_newer_version(evening, change):
    alter(evening.director.path, change)
    assert outcome(evening.director.path) == "damaged"


def test_a_row_from_a_copy_that_went_its_own_way_shows(evening, tmp_path):
    path, copy = evening.director.path, shutil.copy(evening.director.path, tmp_path / "copy.tdir")
    for file, note in ((path, "One way"), (copy, "Another")):
        with Director.open(file, now=lambda: SEVEN_PM) as director:
            director.do(do.RecordRuling(text=note))
            director.do(do.Pause())
    alter(path, f"ATTACH '{copy}' AS copy; REPLACE INTO journal SELECT * FROM copy.journal WHERE id = 10")
    assert outcome(path) == "damaged"


def test_each_event_has_its_own_id_and_its_backups_share_it(evening, new_evening, tmp_path):
    event_id, actions = outcome(evening.director.path)
    (tmp_path / "early.tdbackup").write_bytes(snapshot(evening.director.path, 4))
    assert outcome(tmp_path / "early.tdbackup") == (event_id, actions[:4])
    assert event_id == evening.director.journal.event_id != new_evening("Anna", "Tom", "Pia").director.journal.event_id


def test_erasing_writes_new_checksums_but_not_over_damage(evening):
    evening.reopen()
    assert evening.director.erase(Erasure(["Pia"]))
    evening.do("undo")
    assert read_state(evening.director.path) == evening.state
    alter(evening.director.path, "UPDATE journal SET events = replace(events, '5000', '5001') WHERE id = 2")
    with pytest.raises(Refusal, match="damaged"):
        evening.director.erase(Erasure(["Anna"]))
    assert outcome(evening.director.path) == "damaged"


def test_one_action_may_name_a_player_twice(evening):
    evening.reopen()
    evening.director.do([do.Rename("Anna", "Anne"), do.Rename("Anne", "Annie")])
    assert read_state(evening.director.path) == evening.state


@pytest.mark.parametrize(
    "change",
    [
        "SET verb = 'draw_seats levitate' WHERE id = 3",
        """SET events = '[{"event": "levitated"}]' WHERE id = 3""",
        "SET events = json_set(events, '$[0].height', 1) WHERE id = 3",
        "SET events = json_set(events, '$[0].terms.height', 1) WHERE id = 1",
        "SET events = json_set(events, '$[0].terms.options', json_object('height', 1)) WHERE id = 1",
        "SET events = json_set(events, '$[0].levels[0].height', 1) WHERE id = 1",
        "SET events = json_set(events, '$[0].draw.height', 1) WHERE id = 4",
        "SET events = json_set(events, '$[0].moves[0][#]', 1) WHERE id = 3",
        "SET events = json_set(events, '$[0].moves[0][1][#]', 1) WHERE id = 3",
        "SET events = json_set(events, '$[#-1].anchor.height', 1) WHERE id = 5",
        "SET events = json_set(events, '$[0].ruling.height', 1) WHERE id = 7",
    ],
)
def test_a_sound_row_with_something_unknown_is_from_a_newer_version(evening, change):
    alter(evening.director.path, f"UPDATE journal {change}", sealed=True)
    assert outcome(evening.director.path) == "newer_file"


def structs_in(kind):
    """Every struct in what `msgspec.inspect` says of a type, at any depth."""
    if isinstance(kind, msgspec.inspect.StructType):
        yield kind
    if isinstance(kind, msgspec.inspect.Type | msgspec.inspect.Field | tuple):
        for part in kind if isinstance(kind, tuple) else msgspec.structs.astuple(kind):
            yield from structs_in(part)


def test_every_struct_that_an_event_can_hold_refuses_unknown_fields():
    strict = {each.cls.__name__: each.forbid_unknown_fields for each in structs_in(msgspec.inspect.type_info(Event))}
    assert {"Created", "Terms", "Seat", "Share"} < strict.keys()
    assert [name for name in strict if not strict[name]] == []
