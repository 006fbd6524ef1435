"""Watching what reaches the database."""

from contextlib import contextmanager


class Watched:
    """Stands between a transaction and its link."""

    def __init__(self, link, seen):
        self._link, self._seen = link, seen
        self.has_one_writer = link.has_one_writer

    def ask(self, sql, values):
        self._seen.append((sql, values))
        rows = self._link.ask(sql, values)

        def counted():
            self._seen.rows += len(rows())
            return rows()

        return counted

    def send(self, sql, rows):
        rows = list(rows)
        self._seen += [(sql, values) for values in rows[:1]]
        self._link.send(sql, rows)

    def count(self, sql, values):
        self._seen.append((sql, values))
        return self._link.count(sql, values)


class Statements(list):
    """Each statement with its values. One that is run for several rows is here once."""

    rows = 0


@contextmanager
def watching(db):
    seen, plain = Statements(), db._tx
    db._tx = lambda link: plain(Watched(link, seen))
    try:
        yield seen
    finally:
        del db._tx
