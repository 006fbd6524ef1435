"""A throwaway PostgreSQL with its default settings, so that every commit is synced."""

import os
import secrets
import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import psutil
import psycopg

from benchmarks.servers import free_port


def programs() -> Path | None:
    """The folder of `initdb`, which Debian keeps off the PATH."""
    debians = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), key=lambda path: float(path.parts[-3]))
    found = shutil.which("initdb") or (debians and debians[-1])
    return Path(found).resolve().parent if found else None


class Postgres:
    def __init__(self, folder: Path, settings: tuple[str, ...], primary: "Postgres | None" = None) -> None:
        """With `primary`, it is a streaming standby of that server."""
        self.folder = folder
        self.settings = settings
        self.port = free_port()
        self._options = " ".join([f"-h 127.0.0.1 -p {self.port} -k {folder}", *(f"-c {each}" for each in settings)])
        self._user = "postgres" if os.geteuid() == 0 else None  # It refuses to run as root.
        if self._user:
            shutil.chown(folder, self._user)
        if primary:
            source = f"{primary.url()}?application_name=standby"
            self._run("pg_basebackup", "-d", source, "--write-recovery-conf", "--checkpoint=fast", "--no-sync")
        else:
            self._run("initdb", "-U", "uno", "-A", "trust", "-E", "UTF8", "--locale", "C", "--no-sync")

    @property
    def process(self) -> psutil.Process:
        return psutil.Process(int((self.folder / "data" / "postmaster.pid").read_text().split()[0]))

    def url(self, name: str = "postgres") -> str:
        return f"postgresql://uno@127.0.0.1:{self.port}/{name}"

    def new_database(self) -> str:
        name = f"uno_{secrets.token_hex(4)}"
        with psycopg.connect(self.url(), autocommit=True) as admin:
            admin.execute(f"CREATE DATABASE {name}")
        return self.url(name)

    def start(self) -> None:
        self._run("pg_ctl", "start", "--wait", "-l", str(self.folder / "log"), "-o", self._options)

    def crash(self) -> None:
        self._run("pg_ctl", "stop", "--mode", "immediate", check=False)

    def _run(self, program: str, *arguments: str, check: bool = True) -> None:
        folder = programs()
        if folder is None:
            raise SystemExit("This needs PostgreSQL's initdb, on the PATH or where Debian puts it.")
        command = [str(folder / program), "-D", str(self.folder / "data"), *arguments]
        subprocess.run(command, user=self._user, cwd=self.folder, check=check, stdout=subprocess.DEVNULL)


@contextmanager
def throwaway(*settings: str, primary: Postgres | None = None) -> Iterator[Postgres]:
    with tempfile.TemporaryDirectory(prefix="uno-pg-") as folder:
        postgres = Postgres(Path(folder), settings, primary)
        try:
            postgres.start()
            yield postgres
        finally:
            postgres.crash()
