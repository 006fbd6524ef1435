"""All randomness in a match, derived from its seed so that anyone can check it afterwards."""

import hashlib
import hmac

from uno_backend.game.dice import DIE_COUNT, DiceSet, Die, showing

SEED_BYTES = 32
ENTROPY_PATTERN = r"[A-Za-z0-9_-]{0,64}"


def commitment(seed: bytes) -> str:
    return hashlib.sha256(seed).hexdigest()


class Chance:
    def __init__(self, seed: bytes, entropy: tuple[str, str]) -> None:
        self._seed = seed
        self._prefix = f"{entropy[0]}:{entropy[1]}:"

    def first_seat(self) -> int:
        return self._number("first") % 2

    def deal(self, round_number: int) -> list[int]:
        """The dice in the order in which they are handed out."""
        return sorted(range(DIE_COUNT), key=lambda die: self._number(f"deal:{round_number}:{die}"))

    def roll(self, roll_number: int, die: int, dice: DiceSet) -> Die:
        return showing(die, dice[die][self._number(f"roll:{roll_number}:{die}") % 6])

    def _number(self, label: str) -> int:
        return int.from_bytes(hmac.digest(self._seed, (self._prefix + label).encode(), "sha256"), "big")
