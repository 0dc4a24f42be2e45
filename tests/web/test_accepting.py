"""The server outlives the connections that phones drop, and tells if it ends all the same."""

import asyncio
import errno
import gc
import socket
import struct
import sys
from threading import Event

import pytest

from tournament_director.base import paths
from tournament_director.wording.phrases import explain

LOOP = asyncio.ProactorEventLoop if sys.platform == "win32" else asyncio.SelectorEventLoop
RESET_ON_CLOSE = struct.pack("HH" if sys.platform == "win32" else "ii", 1, 0)


@pytest.fixture
def served(serve):
    return serve("Anna", "Boris")


# On Windows, asyncio leaves the socket of a failed accept to the garbage collector.
@pytest.mark.filterwarnings("ignore:unclosed <socket:ResourceWarning")
def test_connections_that_are_reset_while_the_server_is_busy_do_not_end_it(served):
    held, go_on = Event(), Event()
    served.server._soon(lambda: (held.set(), go_on.wait(20)))
    assert held.wait(20)
    for _phone in range(5):
        with socket.create_connection(("127.0.0.1", served.server.port)) as phone:
            phone.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, RESET_ON_CLOSE)
    go_on.set()
    assert [served.ask("/api/status").status for _again in range(2)] == [200, 200]
    served.server.stop()
    gc.collect()
    assert served.server.failure is None and not paths.log_file().exists()


# Python gives Windows' "network name is no longer available" the number EINVAL.
@pytest.mark.parametrize("number", [errno.EINVAL, errno.ECONNABORTED, errno.EMFILE])
def test_it_accepts_again_after_an_error(serve, monkeypatch, number):
    errors, accept = [OSError(number, "gone")] * 3, LOOP.sock_accept

    async def failing(loop, listener):
        if errors:
            raise errors.pop()
        return await accept(loop, listener)

    monkeypatch.setattr(LOOP, "sock_accept", failing)
    assert serve("Anna").ask("/api/status").status == 200 and not errors


def test_a_broken_listener_ends_it_with_the_cause_and_it_can_start_again(served, monkeypatch):
    async def broken(loop, listener):
        listener.close()
        raise OSError(errno.EBADF, "gone")

    server = served.server
    with monkeypatch.context() as patched:
        patched.setattr(LOOP, "sock_accept", broken)
        server.start("127.0.0.1", 0)
        server._thread.join(20)
    assert "have stopped. An unexpected error occurred (OSError" in explain(server.failure)
    assert "listener.listen" in paths.log_file().read_text("utf-8")
    server.start("127.0.0.1", 0)
    assert served.ask("/api/status").status == 200 and server.failure is None
