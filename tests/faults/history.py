"""What the clients sent, and what came back."""

from dataclasses import dataclass, field


@dataclass
class Attempt:
    began: float
    ended: float
    status: int | None = None
    """None if no answer came."""
    body: dict | None = None
    retry_after: str | None = None

    @property
    def is_final(self):
        return self.status is not None and self.status < 500 and self.status != 429


@dataclass
class Request:
    """One intention of a client, however often it is sent."""

    kind: str
    method: str
    path: str
    body: dict | None = None
    key: str | None = None
    player: dict | None = None
    match: dict | None = None
    """The `id` and `version` that the player was looking at."""
    expected: int = 200
    repeats: int = 0
    """How often it was sent again on purpose."""
    attempts: list[Attempt] = field(default_factory=list)

    @property
    def answers(self):
        return [attempt for attempt in self.attempts if attempt.is_final]

    @property
    def success(self):
        return next((answer.body for answer in self.answers if answer.status < 300), None)

    def __str__(self):
        return f"{self.method} {self.path} {self.body or ''}"


@dataclass
class History:
    requests: list[Request] = field(default_factory=list)
    players: list[dict] = field(default_factory=list)
    moves: list[Attempt] = field(default_factory=list)
    """The answer to each move that was made."""
    unavailable: list[Attempt] = field(default_factory=list)
    vain_waits: int = 0
    """How often a player has waited for a bot, and it did not move."""
