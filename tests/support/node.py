"""Node, and the packages that `npm ci` installs."""

import shutil
from pathlib import Path

from tests.support.databases import missing

MODULES = Path(__file__).parents[2] / "node_modules"


def program():
    return shutil.which("node") or missing("node on PATH")


def package_file(path):
    return MODULES / path if (MODULES / path).exists() else missing(f"{path}, from `npm ci`")
