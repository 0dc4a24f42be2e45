"""A file that is not a sound event of this version is refused, and left as it is."""

import sqlite3
from contextlib import closing

import pytest

from tests.evening import TERMS
from tournament_director.api.event_file import parse_command
from tournament_director.base.refusal import Refusal
from tournament_director.session.director import Director

CREATE = parse_command({"do": "create", **TERMS})


@pytest.fixture
def path(new_evening):
    evening = new_evening("Anna", "Tom", "Pia").start()
    evening.director.close()
    return evening.director.path


def assert_refused(path, code):
    before = path.read_bytes()
    # The second writer would be told "in_use" if the first had kept the lock.
    for read_only in (False, False, True):
        with pytest.raises(Refusal, match=path.name) as refusal:
            Director.open(path, read_only=read_only)
        assert refusal.value.code == code
    with pytest.raises(Refusal, match="already exists"):
        Director.create(path, CREATE)
    assert path.read_bytes() == before


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ("PRAGMA application_id = 0", "foreign_file"),
        ("PRAGMA user_version = 999", "newer_file"),
        ("""UPDATE journal SET events = '[{"type": "from_the_future"}]' WHERE id = 3""", "damaged"),
        ("UPDATE journal SET events = substr(events, 1, 20) WHERE id = 3", "damaged"),
        ("UPDATE journal SET at = 'evening' WHERE id = 3", "damaged"),
        ("UPDATE journal SET at = '2026-03-06T19:00:00' WHERE id = 3", "damaged"),
        ("UPDATE journal SET events = '[]' WHERE id = 1", "damaged"),
        ("UPDATE journal SET events = '[]' WHERE id = 2", "damaged"),
        ("UPDATE journal SET verb = 'redo' WHERE id = 3", "damaged"),
        ("DELETE FROM journal WHERE id = 3", "damaged"),
        ("DELETE FROM journal", "damaged"),
        ("DELETE FROM names WHERE player = 2", "damaged"),
        ("DROP TABLE names", "damaged"),
    ],
)
def test_an_altered_event(path, change, code):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(change)
    assert_refused(path, code)


def test_half_a_copy(path):
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])
    assert_refused(path, "damaged")


@pytest.mark.parametrize("content", [b"x", b"Anna Berg\nTom Lee\n", b"%PDF-1.4\n" + bytes(range(256)) * 20], ids=len)
def test_another_kind_of_file(tmp_path, content):
    (tmp_path / "other.tdir").write_bytes(content)
    assert_refused(tmp_path / "other.tdir", "foreign_file")


def test_a_missing_file_or_folder_is_not_made(tmp_path):
    with pytest.raises(Refusal, match="does not exist"):
        Director.open(tmp_path / "missing.tdir")
    with pytest.raises(Refusal, match="does not exist"):
        Director.create(tmp_path / "missing" / "new.tdir", CREATE)
    assert not list(tmp_path.iterdir())


def test_a_copy_cut_off_at_any_length(path):
    whole = path.read_bytes()
    around_pages = {page + step for page in range(4096, len(whole) + 1, 4096) for step in (-1, 0, 1)}
    for length in sorted({*range(130), *range(130, len(whole), 97), *around_pages} - {len(whole), len(whole) + 1}):
        path.write_bytes(whole[:length])
        for read_only in (False, True):
            with pytest.raises(Refusal, match="is cut off"):
                Director.open(path, read_only=read_only)
        assert path.read_bytes() == whole[:length]


def test_a_write_protected_event_can_only_be_read(path):
    before = path.read_bytes()
    path.chmod(0o444)
    with pytest.raises(Refusal, match="is write-protected"):
        Director.open(path)
    with Director.open(path, read_only=True) as director:
        assert director.state.remaining == 3
    assert path.read_bytes() == before
