"""Faults in which the primary is lost for good, and its address moves to a standby. See `faults.py`."""

import shutil
import time

import psycopg

from tests.faults.history import Loss
from tests.support.server import eventually
from tests.support.standby import Standby, ask, configure

_MOVES_TO_LOSE = (5, 15, 40)


def fail_over_in_step(site, history, chance):
    """A synchronous standby. It records no loss, so the checker allows none."""
    standby = _new_standby(site)
    configure(site.postgres, "synchronous_standby_names", "standby")
    eventually(lambda: ask(site.postgres, "SELECT count(*) FROM pg_stat_replication WHERE sync_state = 'sync'"))
    _let_play(history, 10)
    standby.catch_up()  # What was answered before commits began to wait for it.
    _promote(site, standby)
    return _redirect(site, standby)


def fail_over_lagging(site, history, chance):
    standby = _new_standby(site)
    since = time.monotonic()
    standby.lag()
    _let_play(history, chance.choice(_MOVES_TO_LOSE))
    crashed_at = _promote(site, standby)
    with psycopg.connect(standby.postgres.url()) as connection:
        kept = dict(connection.execute("SELECT id, version FROM matches"))
    # From here on, the time of an answer tells which primary gave it.
    eventually(lambda: all(began > crashed_at for began in list(history.under_way.values())))
    history.losses.append(Loss(since, time.monotonic(), kept))
    return _redirect(site, standby)


def _new_standby(site):
    standby = Standby(site.postgres, site.start_postgres(standby_of=site.postgres))
    eventually(lambda: ask(standby.postgres, "SELECT status FROM pg_stat_wal_receiver") == "streaming")
    return standby


def _let_play(history, moves):
    enough = len(history.moves) + moves
    eventually(lambda: len(history.moves) >= enough)


def _promote(site, standby):
    site.postgres.crash()
    crashed_at = time.monotonic()
    standby.promote()
    return crashed_at


def _redirect(site, standby):
    site.proxy.redirect(standby.postgres.url())
    mended, site.postgres = time.monotonic(), standby.postgres
    shutil.rmtree(standby.primary.folder)
    return mended
