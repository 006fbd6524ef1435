import itertools
from types import SimpleNamespace

import pytest

from uno_backend import times
from uno_backend.times import DAY, HOUR, MINUTE, SECOND, SteadyClock

START = 20_000 * DAY


@pytest.fixture
def machine(monkeypatch):
    """Its wall clock is `START + elapsed + error`."""
    state = SimpleNamespace(elapsed=0, error=0)
    clocks = SimpleNamespace(
        monotonic_ns=lambda: state.elapsed * 1000, time_ns=lambda: (START + state.elapsed + state.error) * 1000
    )
    monkeypatch.setattr(times, "time", clocks)
    return state


def readings(machine, clock, length):
    found = []
    for _ in range(length // SECOND):
        machine.elapsed += SECOND
        clock.adjust(not_before=0)
        found.append(clock.now())
    return found


def test_a_jump_forward_that_is_corrected_leaves_no_trace(machine):
    clock = SteadyClock()
    machine.error = HOUR
    during = readings(machine, clock, 5 * MINUTE)
    machine.error = 0
    after = readings(machine, clock, MINUTE)
    assert during + after == list(range(START + SECOND, START + 6 * MINUTE + 1, SECOND))


def test_a_jump_forward_that_stays_is_followed_after_ten_minutes(machine):
    clock = SteadyClock()
    machine.error = HOUR
    *_, before, after = readings(machine, clock, 10 * MINUTE)
    assert (after - before, clock.behind_wall_clock()) == (HOUR + SECOND, 0)


def test_after_a_jump_back_it_runs_a_little_slower_until_it_is_right(machine):
    clock = SteadyClock()
    machine.error = -2 * MINUTE
    seen = readings(machine, clock, 4 * HOUR)
    assert {later - earlier for earlier, later in itertools.pairwise(seen)} == {SECOND * 99 // 100, SECOND}
    assert clock.behind_wall_clock() == 0


def test_it_is_never_behind_what_another_server_stored(machine):
    clock = SteadyClock()
    clock.adjust(not_before=START + HOUR)
    assert clock.now() == START + HOUR
