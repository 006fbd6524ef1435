"""A small file system that can be filled."""

import os
import shutil
import subprocess
from contextlib import contextmanager, suppress

_MEGABYTES = 1024


class Disk:
    def __init__(self, folder):
        self._folder, self._filler = folder, folder / "filler"

    def fill(self):
        """Call it again to take the room that has come free since."""
        if not self._filler.exists():
            self._resize(shutil.disk_usage(self._folder).used // 2**20 + 40)  # Filling it takes memory.
        with suppress(OSError), self._filler.open("ab") as filler:
            if free := shutil.disk_usage(self._filler).free:
                os.posix_fallocate(filler.fileno(), filler.tell(), free)

    def free(self):
        self._filler.unlink()
        self._resize(_MEGABYTES)

    def _resize(self, megabytes):
        subprocess.run(["mount", "-o", f"remount,size={megabytes}m", str(self._folder)], check=True)


@contextmanager
def small_disk(folder):
    """Mounted on `folder`. None for a user who may not mount, and the folder then stays as it is."""
    command = ["mount", "-t", "tmpfs", "-o", f"size={_MEGABYTES}m,mode=711", "uno-faults", str(folder)]
    if not shutil.which("mount") or subprocess.run(command, capture_output=True).returncode:
        yield None
        return
    try:
        yield Disk(folder)
    finally:
        subprocess.run(["umount", "--lazy", str(folder)], check=True)
