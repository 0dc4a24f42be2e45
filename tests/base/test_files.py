"""A file is written whole or not at all."""

import errno
import os
import sys
from datetime import UTC, datetime
from types import SimpleNamespace

import pytest

from tournament_director.base import files
from tournament_director.base.files import write_whole
from tournament_director.session.heartbeat import beat

posix = pytest.mark.skipif(os.name != "posix", reason="needs links and pipes")


def test_a_full_disk_leaves_the_old_file_and_no_draft(tmp_path, monkeypatch):
    def full(handle):
        raise OSError(errno.ENOSPC, "No space left on device")

    write_whole(file := tmp_path / "results.pdf", b"old")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(OSError, match="No space"):
        write_whole(file, b"new")
    assert {each.name: each.read_bytes() for each in tmp_path.iterdir()} == {"results.pdf": b"old"}


def test_an_error_names_the_file_that_was_asked_for(tmp_path):
    with pytest.raises(FileNotFoundError) as raised:
        write_whole(tmp_path / "gone" / "results.pdf", b"new")
    assert raised.value.filename == str(tmp_path / "gone" / "results.pdf")


@posix
def test_a_link_stays_a_link(tmp_path):
    (link := tmp_path / "latest.pdf").symlink_to(tmp_path / "friday.pdf")
    write_whole(link, b"new")
    assert link.is_symlink() and (tmp_path / "friday.pdf").read_bytes() == b"new"


@posix
def test_a_pipe_gets_the_content_and_stays_a_pipe(tmp_path):
    os.mkfifo(pipe := tmp_path / "printer")
    with os.fdopen(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        write_whole(pipe, b"%PDF")
        assert reader.read() == b"%PDF" and pipe.is_fifo()


@pytest.fixture
def mac(monkeypatch):
    """A Mac's fcntl, which notes each file that is flushed in full, or fails with `error`."""

    def fcntl(handle, command):
        if mac.error:
            raise OSError(mac.error, os.strerror(mac.error))
        mac.flushed.append((command, os.fstat(handle).st_size))

    mac = SimpleNamespace(F_FULLFSYNC=51, fcntl=fcntl, flushed=[], error=0)
    monkeypatch.setattr(files, "sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setitem(sys.modules, "fcntl", mac)
    return mac


@pytest.mark.durable
def test_on_a_mac_files_and_heartbeats_are_flushed_through_the_drives_cache(tmp_path, mac):
    write_whole(tmp_path / "friday.tdbackup", b"whole")
    assert mac.flushed[0] == (51, 5)
    mac.flushed.clear()
    beat(tmp_path / "friday.tdir", datetime.now(UTC), datetime.now(UTC))
    assert mac.flushed == [(51, (tmp_path / "friday.tdir.alive").stat().st_size)]


@pytest.mark.durable
def test_a_share_that_cannot_flush_in_full_is_written_but_a_failing_drive_is_not(tmp_path, mac):
    mac.error = errno.ENOTSUP
    write_whole(file := tmp_path / "friday.tdbackup", b"old")
    mac.error = errno.EIO
    with pytest.raises(OSError, match="friday"):
        write_whole(file, b"new")
    assert file.read_bytes() == b"old"
