"""The bots' accounts. They have no rows, so their many matches share no lock, and nobody can log in as one."""

from typing import Any, Literal, NamedTuple, get_args

from uno_backend.players import names

Level = Literal["easy", "medium", "hard"]

IDS: dict[Level, str] = {level: f"bot-{level}" for level in get_args(Level)}
LEVELS: dict[str | None, Level] = {bot_id: level for level, bot_id in IDS.items()}


class _Account(NamedTuple):
    """Stands in for a row of `players`."""

    id: str
    name: str
    password_hash: None = None
    created_at: int = 0
    auto_draw: bool = False
    banned_at: None = None


BY_ID: dict[str, Any] = {bot_id: _Account(bot_id, f"{level.title()} bot") for level, bot_id in IDS.items()}
BY_NAME_KEY = {names.key(bot.name): bot for bot in BY_ID.values()}


def is_bot(player_id: str | None) -> bool:
    return player_id in LEVELS
