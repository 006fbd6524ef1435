"""What the database makes of a statement."""

import sqlite3
from contextlib import closing

import psycopg

from uno_backend.fast import pipeline
from uno_backend.store import sqlite


def plan(db, sql, values):
    """SQLite's steps, in words."""
    compiled = sql.compiled(sqlite.DIALECT)
    with closing(sqlite3.connect(db.path)) as connection:
        return [row[3] for row in connection.execute(f"EXPLAIN QUERY PLAN {compiled.text}", compiled.bind(values))]


def work(db, sql, values):
    """Runs it again and takes it back. Counts SQLite's instructions, or the pages that PostgreSQL touches."""
    is_sqlite = db.engine.name == "sqlite"
    compiled = sql.compiled(sqlite.DIALECT if is_sqlite else pipeline.DIALECT)
    if compiled.text.startswith("INSERT"):
        return 0
    with closing(db.engine.raw_connection()) as pooled:
        connection, parameters = pooled.driver_connection, compiled.bind(values)
        connection.execute("BEGIN")
        if is_sqlite:
            steps = []
            connection.set_progress_handler(lambda: steps.append(1), 1)
            connection.execute(compiled.text, parameters).fetchall()
            return len(steps)
        connection.execute(f"PREPARE again AS {compiled.text}")
        arguments = f"({', '.join(['%s'] * len(parameters))})" if parameters else ""
        explain = f"EXPLAIN (ANALYZE, BUFFERS, FORMAT JSON) EXECUTE again{arguments}"
        [[found]] = psycopg.ClientCursor(connection).execute(explain, parameters).fetchone()
        return found["Plan"]["Shared Hit Blocks"] + found["Plan"]["Shared Read Blocks"]
