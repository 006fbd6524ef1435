"""A follower of the journal, as docs/journal.md describes one."""

import json
import subprocess
import threading
import time


class Follower:
    def __init__(self, site, history):
        self.entries = []
        self._site, self._history = site, history
        self._process, self._is_stopping = None, False
        self._lock = threading.Lock()
        self._thread = threading.Thread(target=self._follow)

    def __enter__(self):
        self._thread.start()
        return self

    def __exit__(self, *_):
        with self._lock:
            self._is_stopping = True
            if self._process:
                self._process.kill()
        self._thread.join()

    def _follow(self):
        """It also starts again if the command found no database at its start."""
        log = self._site.follower_log
        log.touch()
        while True:
            after = ["--after", self.entries[-1]["cursor"]] if self.entries else []
            logged = log.stat().st_size
            with self._lock, log.open("a") as errors:
                if self._is_stopping:
                    return
                command = [*self._site.command, "events", "--follow", *after]
                self._process = subprocess.Popen(
                    command, env=self._site.environment, stdout=subprocess.PIPE, stderr=errors, start_new_session=True
                )
            with self._process as process:
                for line in process.stdout:
                    if line.endswith(b"\n"):
                        self.entries.append(json.loads(line))
            if process.returncode == 1 and b"journal was reset" in log.read_bytes()[logged:]:
                self._history.resets.append(time.monotonic())
                self.entries = []
