"""The network between the servers and PostgreSQL, on the loopback interface."""

import socket
import threading
from contextlib import suppress

from sqlalchemy import make_url

_COMMIT = b"COMMIT\0"  # Both the statement and the tag of its reply.
_MOVE = b"die_placed"


class Proxy:
    """`url` is the database's, by way of this proxy."""

    def __init__(self, database_url):
        url = make_url(database_url)
        self.redirect(database_url)
        self._listener = socket.create_server(("127.0.0.1", 0))
        self._address = self._listener.getsockname()
        url = url.set(host="127.0.0.1", port=self._address[1]).update_query_dict({"sslmode": "disable"})
        self.url = url.render_as_string(hide_password=False)
        self.commits_to_lose = 0
        self.replies_to_lose = 0
        self.freezes_at = None
        """Bytes that freeze it when they are sent."""
        self.flowing = threading.Event()
        self._links = set()
        self._lock = threading.Lock()
        self._is_swallowing = False

    def __enter__(self):
        self.flowing.set()
        threading.Thread(target=self._accept, args=(self._listener,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.refuse()
        self.flowing.set()

    def cut(self):
        for link in list(self._links):
            link.cut()

    def redirect(self, database_url):
        """As when the database's address moves to another machine."""
        url = make_url(database_url)
        self._upstream = (url.host, url.port or 5432)

    def stop_listening(self):
        _shut(self._listener)
        self._listener.close()

    def refuse(self):
        self.stop_listening()
        self.cut()

    def freeze(self):
        """Bytes are held, and go on after `mend`."""
        self.flowing.clear()

    def swallow(self):
        """Bytes vanish. The connections of now, and those made before `mend`, stay open and silent for good."""
        self._is_swallowing = True
        for link in list(self._links):
            link.swallow()

    def mend(self):
        self._is_swallowing, self.freezes_at = False, None
        self.flowing.set()
        if self._listener.fileno() < 0:
            self._listener = socket.create_server(self._address)
            self.__enter__()

    def fate_of_move(self):
        with self._lock:
            if self.commits_to_lose:
                self.commits_to_lose -= 1
                return "lose commit"
            if self.replies_to_lose:
                self.replies_to_lose -= 1
                return "lose reply"
        return None

    def _accept(self, listener):
        with suppress(OSError):
            while True:
                threading.Thread(target=self._serve, args=(listener.accept()[0],), daemon=True).start()

    def _serve(self, client):
        with suppress(OSError), client, socket.create_connection(self._upstream) as database:
            link = _Link(self, client, database)
            self._links.add(link)
            if self._is_swallowing:
                link.swallow()
            link.relay()
            self._links.discard(link)


class _Link:
    def __init__(self, proxy, client, database):
        self._proxy, self._client, self._database = proxy, client, database
        self._is_silent = self._loses_reply = False
        for end in (client, database):
            end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)

    def relay(self):
        replies = threading.Thread(target=self._pass_replies, daemon=True)
        replies.start()
        self._pass_statements()
        replies.join()

    def cut(self):
        _shut(self._client)
        _shut(self._database)

    def swallow(self):
        self._is_silent = True
        _shut(self._database)  # As its keepalives would in the end, which frees the session's locks.

    def _pass_statements(self):
        """A move's writes and its COMMIT are pipelined, so they come as one burst, though maybe in pieces."""
        burst = b""
        with suppress(OSError):
            for chunk in self._chunks(self._client):
                burst = burst[-65536:] + chunk
                if _COMMIT in burst:
                    fate = self._proxy.fate_of_move() if _MOVE in burst else None
                    if fate == "lose commit":
                        break
                    self._loses_reply, burst = fate == "lose reply", b""
                self._database.sendall(chunk)
        self.cut()

    def _pass_replies(self):
        lost = b""
        with suppress(OSError):
            for chunk in self._chunks(self._database):
                if not self._loses_reply:
                    self._client.sendall(chunk)
                elif _COMMIT in (lost := lost + chunk):
                    break
        if not self._is_silent:
            self.cut()

    def _chunks(self, end):
        while chunk := end.recv(65536):
            if self._proxy.freezes_at and self._proxy.freezes_at in chunk:
                self._proxy.freeze()
            self._proxy.flowing.wait()
            if not self._is_silent:
                yield chunk


def _shut(end):
    with suppress(OSError):
        end.shutdown(socket.SHUT_RDWR)
