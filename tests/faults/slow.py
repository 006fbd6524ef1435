"""A client that stops in the middle of a request."""

import json
from contextlib import closing, contextmanager
from http.client import HTTPConnection


class Begun:
    def __init__(self, connection, body):
        self.socket = connection.sock
        self._connection, self._rest = connection, body

    def send(self, count):
        self.socket.sendall(self._rest[:count])
        self._rest = self._rest[count:]

    def finish(self):
        self.send(len(self._rest))
        return self.answer()

    def answer(self):
        return self._connection.getresponse()


@contextmanager
def begun(server, path, body, headers=None, size=0):
    """A POST for whose body the server is waiting. The body is padded to `size`."""
    content = json.dumps(body).encode().ljust(size)
    own = {"Content-Type": "application/json", "Content-Length": str(len(content)), "Expect": "100-continue"}
    with closing(HTTPConnection("127.0.0.1", server.port, timeout=30)) as connection:
        connection.request("POST", path, headers=own | (headers or {}))
        assert b"100 Continue" in connection.sock.recv(1000)
        yield Begun(connection, content)
