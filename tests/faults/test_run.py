"""The short fault runs: each kind of fault once."""

import pytest

from benchmarks.postgres import programs
from tests.faults import faults
from tests.faults.figures import figures
from tests.faults.run import deal, run
from tests.support.databases import missing


def require(database):
    if database == "postgres" and programs() is None:
        missing("PostgreSQL's initdb")


@pytest.mark.parametrize("database", faults.KINDS)
def test_no_fault_loses_doubles_or_strands_anything(database):
    require(database)
    kinds = faults.KINDS[database]

    outcome = run(database, deal(kinds, len(kinds), seed=1), seed=1)

    assert outcome.findings == [], "\n".join(figures(outcome))
    if not outcome.could_mount:
        missing("the right to mount a tmpfs, to fill it; the other faults passed")
    assert len(outcome.blows) == len(kinds)
    assert outcome.history.unavailable


def found_without(guard, database, blows, people=2, bots=0, **options):
    require(database)
    outcome = run(database, blows, seed=1, people=people, bots=bots, servers=1, without=guard, **options)
    return {finding.kind for finding in outcome.findings}


def test_the_checker_notices_when_receipts_are_not_kept():
    assert "refused but stored" in found_without("receipts_are_not_kept", "postgres", [faults.cut_after_commit])


def test_the_checker_notices_answers_before_the_commit():
    found = found_without("moves_are_answered_before_the_commit", "postgres", [faults.cut_before_commit], people=4)
    assert "answered but not stored" in found


def test_the_checker_notices_a_result_that_counts_twice():
    assert found_without("results_count_twice", "sqlite", []) == {"miscounted", "verify fails"}


def test_the_checker_notices_a_bot_without_its_timer():
    blows = [faults.kill_all_in_a_bots_turn]
    assert "stuck" in found_without("bots_have_no_timer", "sqlite", blows, bots=2, patience=3)
