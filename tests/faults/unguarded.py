"""The program with one guard taken out: `python -m tests.faults.unguarded GUARD serve ...`."""

import os
import sys
import threading
from concurrent.futures import Future
from contextlib import suppress

from uno_backend.cli import main
from uno_backend.core import commands
from uno_backend.fast import fibers
from uno_backend.features.leaderboards import standings
from uno_backend.features.matches import timers
from uno_backend.store.postgres import Postgres


def receipts_are_not_kept():
    """Those of moves only. Without the others, a table may give up before the fault strikes."""
    keep = commands.keep

    def keep_unless_move(tx, *receipt):
        if not tx.moves:
            keep(tx, *receipt)

    commands.keep = keep_unless_move


def moves_are_answered_before_the_commit():
    write = Postgres._write

    def hasty_write(db, work):
        early = Future()

        def tell(tx):
            result = work(tx)
            if tx.moves and not early.done():
                early.set_result(result)
            return result

        def commit():
            with suppress(Exception):  # The answer has gone out already.
                try:
                    early.set_result(write(db, tell))
                except Exception as error:
                    early.set_exception(error)

        threading.Thread(target=commit).start()
        return fibers.on_thread(early.result)

    Postgres._write = hasty_write


def results_count_twice():
    add = standings.add
    standings.add = lambda rows, result: [add(rows, result) for _ in range(2)]


def bots_have_no_timer():
    attend = timers.attend

    def attend_without_chores(tx, match_id):
        attend(tx, match_id)
        tx.chores.clear()

    timers.attend = attend_without_chores


# Workers that are spawned rather than forked import this module again, and find the name in their environment.
if __name__ == "__main__":
    os.environ["MISSING_GUARD"] = sys.argv.pop(1)
globals()[os.environ["MISSING_GUARD"]]()
if __name__ == "__main__":
    main()
