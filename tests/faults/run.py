"""One run: tables play while faults strike, and the checker judges what is left."""

import random
import threading
import time
from concurrent.futures import ThreadPoolExecutor, wait
from dataclasses import dataclass, field
from typing import NamedTuple

from tests.faults.checker import Finding, check_site
from tests.faults.client import Client
from tests.faults.faults import fill_disk
from tests.faults.history import History
from tests.faults.site import open_site
from tests.faults.table import Table

_MOVES_BETWEEN_FAULTS = 12
_RESUME_SECONDS = 60


class Blow(NamedTuple):
    kind: str
    failed_attempts: int
    seconds_to_resume: float


@dataclass
class Outcome:
    history: History = field(default_factory=History)
    blows: list[Blow] = field(default_factory=list)
    findings: list[Finding] = field(default_factory=list)
    could_mount: bool = True


def run(database, faults, seed, *, people=4, bots=2, servers=None, without=None, patience=60, on_blow=lambda _: None):
    """The seed fixes the faults and each table's choices, though not the dice or the timing.

    `people` and `bots` count tables. `patience` is how many seconds they get to finish after the last fault.
    """
    chance, outcome = random.Random(seed), Outcome()
    history, closing_time, giving_up = outcome.history, threading.Event(), threading.Event()
    servers = servers or (2 if database == "postgres" else 1)
    with (
        open_site(database, servers, 192 + 2 * len(faults), without) as site,
        ThreadPoolExecutor(people + bots) as pool,
    ):
        outcome.could_mount = site.disk is not None
        client = Client([server.port for server in site.servers], history, giving_up)
        tables = [
            Table(client, history, random.Random(f"{seed} {number}"), number < bots, closing_time, giving_up)
            for number in range(people + bots)
        ]
        playing = [pool.submit(table.play) for table in tables]
        try:
            _resumption(history, time.monotonic())
            for fault in faults:
                if fault is not fill_disk or site.disk:
                    outcome.blows.append(_strike(fault, site, history, chance))
                    on_blow(outcome.blows[-1])
            closing_time.set()
            wait(playing, patience)
        except TimeoutError as error:
            outcome.findings.append(Finding("service did not resume", str(error)))
        finally:
            closing_time.set()
            giving_up.set()
        for table in playing:
            table.result()
        outcome.findings += check_site(site, history)
    return outcome


def deal(kinds, count, seed):
    """From shuffled packs, so that every kind comes about equally often."""
    chance, faults = random.Random(seed), []
    while len(faults) < count:
        faults += chance.sample(kinds, len(kinds))
    return faults[:count]


def _strike(fault, site, history, chance):
    began, recent = time.monotonic(), max(len(history.requests) - 1000, 0)
    mended = fault(site, history, chance)
    resumed = _resumption(history, mended)
    attempts = [attempt for request in history.requests[recent:] for attempt in request.attempts]
    failed = sum(attempt.ended > began and not attempt.is_final for attempt in attempts)
    return Blow(fault.__name__.replace("_", " "), failed, resumed - mended)


def _resumption(history, since):
    """Waits for play to be in full swing, and returns when the first move that was sent after `since` was answered."""
    enough = len(history.moves) + _MOVES_BETWEEN_FAULTS
    give_up = time.monotonic() + _RESUME_SECONDS
    while time.monotonic() < give_up:
        if len(history.moves) >= enough and history.moves[-1].began > since:
            return min(move.ended for move in history.moves if move.began > since)
        time.sleep(0.02)
    raise TimeoutError(f"Play did not go on within {_RESUME_SECONDS} seconds.")
