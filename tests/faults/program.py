"""`uno-backend` on the run's wall clock, and without the guard that `MISSING_GUARD` names, if any."""

import os
from importlib import import_module

from tests.faults import wall_clock

# Before the product is imported. Workers that are spawned rather than forked import this module again.
wall_clock.follow(os.environ[wall_clock.VARIABLE])
if guard := os.environ.get("MISSING_GUARD"):
    getattr(import_module("tests.faults.unguarded"), guard)()
if __name__ == "__main__":
    import_module("uno_backend.cli").main()
