"""Seeded, short fuzzing. For a longer or another run, set FUZZ_FACTOR and FUZZ_SEED."""

import copy
import os

from hypothesis import HealthCheck, Phase, given, seed, settings
from hypothesis import strategies as st

FACTOR = int(os.environ.get("FUZZ_FACTOR", "1"))
SEED = int(os.environ.get("FUZZ_SEED", "1"))

EDGES = [sign * (2**power + step) for power in (15, 31, 62, 63, 64) for step in (-1, 0) for sign in (1, -1)]
ODD_TEXT = ["", "\0", "a\0", "a\n", "\ud800", "\U0010ffff", "'", "%s", "\x1b[2J", "x" * 33, "é" * 1400]
scalars = st.one_of(
    st.integers(-2, 12),
    st.sampled_from([None, True, False, *EDGES, int("9" * 4300)]),
    st.sampled_from(ODD_TEXT),
    st.text(max_size=12),
    st.floats(),
)
values = scalars | st.lists(scalars, max_size=3) | st.dictionaries(st.text(max_size=4), scalars, max_size=2)


def fuzz(examples, *strategies):
    """Runs the decorated function at once, so that all its examples share the test's fixtures."""
    chosen = settings(
        max_examples=examples * FACTOR,
        deadline=None,
        database=None,
        derandomize=False,
        suppress_health_check=list(HealthCheck),
        phases=(Phase.generate, Phase.shrink),
    )
    return lambda check: seed(SEED)(chosen(given(*strategies)(check)))()


def places(value, path=()):
    """The path to everything within a JSON value."""
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield (*path, key)
            yield from places(value[key], (*path, key))


def at(value, path):
    for key in path:
        value = value[key]
    return value


def replaced(document, path, value):
    """A copy, which shares all that is off the path."""
    if not path:
        return value
    changed = copy.copy(document)
    changed[path[0]] = replaced(document[path[0]], path[1:], value) if path[1:] else value
    return changed


def without(document, path):
    parent = copy.copy(at(document, path[:-1]))
    del parent[path[-1]]
    return replaced(document, path[:-1], parent)


def mutations(document):
    """The document with one part replaced, removed, or overwritten by another of its parts."""
    paths = st.sampled_from(list(places(document)))
    return st.one_of(
        st.builds(lambda path, value: replaced(document, path, value), paths, values),
        st.builds(lambda path, source: replaced(document, path, at(document, source)), paths, paths),
        paths.map(lambda path: without(document, path)),
    )


def splices(content):
    """The bytes with a stretch of them replaced, or with their end cut off."""
    offsets = st.integers(0, len(content) - 1)
    return offsets.map(lambda end: content[:end]) | st.builds(
        lambda start, length, new: content[:start] + new + content[start + length :],
        offsets,
        st.integers(0, 8),
        st.binary(max_size=8),
    )
