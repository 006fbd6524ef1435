"""What the faults strike: servers, their database, and its disk. All of it is the run's own."""

import sys
import tempfile
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from benchmarks.postgres import Postgres
from tests.faults.disk import Disk, small_disk
from tests.faults.proxy import Proxy
from tests.support.server import Server

WORKERS = 2
_ROOT = Path(__file__).parents[2]


@dataclass
class Site:
    database_url: str
    disk: Disk | None
    postgres: Postgres | None = None
    proxy: Proxy | None = None
    servers: list[Server] = field(default_factory=list)
    replacements: dict[int, float] = field(default_factory=dict)
    """When each process that replaces a killed worker was started."""


@contextmanager
def open_site(database, servers, megabytes, without=None):
    """`without` names a guard in `unguarded.py` that the servers are to lack."""
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="uno-faults-")))
        folder.chmod(0o711)  # PostgreSQL may run as another user.
        data = folder / "data"
        data.mkdir()
        site = Site(f"sqlite:///{data / 'uno.db'}", stack.enter_context(small_disk(data, megabytes)))
        if database == "postgres":
            site.postgres = Postgres(data, ("fsync=on", "max_wal_size=64MB", "min_wal_size=32MB"))
            stack.callback(site.postgres.crash)
            site.postgres.start()
            site.database_url = site.postgres.url()
            site.proxy = stack.enter_context(Proxy(site.database_url))
        url = site.proxy.url if site.proxy else site.database_url
        for _ in range(servers):
            # A killed server cannot remove its temporary folder.
            server = Server(url, folder, WORKERS, TMPDIR=str(folder), PYTHONPATH=str(_ROOT), UNO_LOG_LEVEL="warning")
            if without:
                server.command = [sys.executable, "-m", "tests.faults.unguarded", without]
            stack.callback(server.api.close)
            stack.callback(server.kill)
            site.servers.append(server.start())
        yield site
