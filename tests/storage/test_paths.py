"""An event, its mirror and the directory open wherever they lie, and their commits reach the drive."""

import sqlite3
import sys
from contextlib import closing
from pathlib import Path, PurePosixPath, PureWindowsPath
from urllib.parse import unquote, urlsplit

import pytest

from tests.evening import Evening, read_state
from tournament_director.club.directory_file import DirectoryFile
from tournament_director.storage import mirror
from tournament_director.storage.contents import sqlite_uri


@pytest.mark.parametrize(
    "path",
    [
        PureWindowsPath(r"\\nas\club\Friday #1.tdir"),
        PureWindowsPath(r"\\?\UNC\nas\club\100%25.tdir"),
        PureWindowsPath(r"C:\Łódź\Friday.tdir"),
        PurePosixPath("//nas/club/who?mode=ro.tdir"),
    ],
)
def test_sqlite_is_given_the_path_as_it_is_and_never_a_server(path):
    uri = urlsplit(sqlite_uri(path))
    assert (uri.netloc, unquote(uri.path), uri.query) == ("", str(path), "mode=rw")


@pytest.fixture
def folder(tmp_path):
    """A folder with an awkward name. On Windows it begins with two backslashes, as a share does."""
    folder = Path(f"\\\\?\\{tmp_path}" if sys.platform == "win32" else tmp_path, "Łódź #1 %41")
    folder.mkdir()
    return folder


def test_all_three_files_work_there_and_are_flushed_in_full(folder, monkeypatch):
    full_syncs = []

    class Watched(sqlite3.Connection):
        def close(self):
            if self.total_changes and self.execute("PRAGMA database_list").fetchone()[2]:
                full_syncs.append(self.execute("PRAGMA fullfsync").fetchone()[0])
            super().close()

    connect = sqlite3.connect
    monkeypatch.setattr(sqlite3, "connect", lambda *given, **named: connect(*given, **named, factory=Watched))
    evening = Evening(folder / "friday.tdir", "Anna", "Boris").start()
    evening.director.close()
    assert read_state(folder / "friday.tdir").remaining == 2

    event_id, actions = mirror.read(folder / "friday.tdir")
    copy = mirror.Mirror(folder, event_id)
    for number in (1, len(actions)):
        copy.update(actions, number)
    assert mirror.find(folder) == [copy.file] and mirror.read(copy.file) == (event_id, actions)

    with closing(DirectoryFile(folder / "directory.sqlite")) as directory:
        assert directory.stamps() == {}
    assert full_syncs == [1, 1, 1]
