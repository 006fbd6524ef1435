"""Records additions to the public surface: `python -m tests.compatibility.record`."""

import json
import sys
from pathlib import Path

from tests.compatibility import breaks, surface

FOLDER = Path(__file__).parent / "recorded"
COMMAND = ".venv/bin/python -m tests.compatibility.record"


def load(folder=FOLDER):
    return {path.stem: json.loads(path.read_bytes()) for path in folder.glob("*.json")}


def complaint(recorded, current):
    if found := breaks.between(recorded, current):
        return "These changes would break users:\n" + "\n".join(found)
    if changed := [name for name in current if current[name] != recorded[name]]:
        return f"There are additions to: {', '.join(changed)}. Record them with: {COMMAND}"
    return None


def record(current, folder=FOLDER):
    if breaks.between(recorded := load(folder), current):
        sys.exit(f"Nothing was recorded. {complaint(recorded, current)}")
    save(current, folder)


def save(parts, folder):
    for name, part in parts.items():
        (folder / f"{name}.json").write_bytes(json.dumps(part, indent=1, sort_keys=True).encode() + b"\n")


if __name__ == "__main__":
    record(surface.current())
