"""Which faults strike which setup."""

from tests.faults import failover, faults, locks, workers

ANYWHERE = (
    workers.kill_worker,
    workers.freeze_worker,
    faults.kill_server,
    faults.kill_all_in_a_bots_turn,
    faults.fill_disk,
    faults.set_clock_back,
    faults.set_clock_forward,
    locks.lock_table,
)
OF_POSTGRES = (
    faults.crash_postgres,
    faults.freeze_postgres,
    faults.cut_connections,
    faults.cut_before_commit,
    faults.cut_after_commit,
    locks.lock_match,
    locks.lock_player,
    failover.fail_over_in_step,
    failover.fail_over_lagging,
)
KINDS = {
    "sqlite": ANYWHERE,
    "postgres": (*ANYWHERE, *OF_POSTGRES),
    "pooler": (*ANYWHERE, *OF_POSTGRES, faults.kill_pooler),
}
