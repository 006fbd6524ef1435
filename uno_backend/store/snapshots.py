"""A match's latest state as text, to spare a move the whole fold. Only ever a short cut."""

from typing import TypeGuard

import msgspec
from msgspec.structs import replace

from uno_backend.game import State
from uno_backend.game.dice import STANDARD_1

# Raise this when `State` or the fold changes. Snapshots with another number are then ignored.
_LAYOUT = "1"

_encode = msgspec.json.Encoder().encode
_decode = msgspec.json.Decoder(State).decode


def dump(state: State) -> str:
    return _LAYOUT + _encode(replace(state, dice=()) if state.dice == STANDARD_1 else state).decode()


def load(snapshot: str | None) -> State | None:
    """The state, or None where only the fold can tell."""
    if not is_current(snapshot):
        return None
    try:
        state = _decode(snapshot[len(_LAYOUT) :])
    except msgspec.DecodeError:
        return None
    return state if state.dice else replace(state, dice=STANDARD_1)


def is_current(snapshot: str | None) -> TypeGuard[str]:
    return snapshot is not None and snapshot.startswith(_LAYOUT + "{")
