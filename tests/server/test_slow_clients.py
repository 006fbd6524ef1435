"""The limits on the time that a request may take to arrive, and on the size of its head."""

import select
import socket
from contextlib import suppress

import pytest

from tests.server.test_supervision import altered
from tests.server.test_waiting import answer, park
from tests.support.server import eventually
from uno_backend.server.run import MAX_HEAD_BYTES

pytestmark = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)

IMPATIENT = "from uno_backend.server import bodies, run; bodies.SECONDS = run.HEAD_SECONDS = 1"
POST = b"POST /v1/players HTTP/1.1\r\nHost: uno\r\n"


def until_closed(connection, trickle):
    received = []

    def is_closed():
        with suppress(ConnectionError):
            if not select.select([connection], [], [], 0.1)[0]:
                connection.sendall(trickle)
                return False
            received.append(connection.recv(4096))
            return not received[-1]
        return True

    with connection:
        eventually(is_closed, 20)
    return b"".join(received)


def test_a_request_that_stalls_or_trickles_is_closed_and_so_is_a_huge_head(database_url, tmp_path):
    with altered(database_url, tmp_path, IMPATIENT) as server:
        server.start()

        def begin(sent):
            connection = socket.create_connection(("127.0.0.1", server.port), timeout=30)
            connection.sendall(sent)
            return connection

        bodies = [
            (begin(POST + b"Content-Length: 1000\r\n\r\n{"), b" "),
            (begin(POST + b"Content-Length: 100\r\n\r\n{"), b""),
            (begin(POST + b"Content-Length: 5000\r\n\r\n{"), b""),
            (begin(POST + b"Transfer-Encoding: chunked\r\n\r\n1\r\n{\r\n"), b""),
        ]
        silent = begin(b"")
        for each in bodies:
            assert b"did not arrive" in until_closed(*each)
        assert until_closed(silent, b"") == until_closed(begin(POST + b"Cookie: "), b"x") == b""

        assert answer(park(server, "/healthz", f"Cookie: {'x' * (MAX_HEAD_BYTES - 100)}\r\n"))[0] == 200
        assert b" 431 " in until_closed(begin(POST + b"Cookie: ".ljust(MAX_HEAD_BYTES, b"x")), b"")
        assert b" 431 " in until_closed(begin(POST + b"Cookie: x\r\n" * 100 + b"\r\n"), b"")
