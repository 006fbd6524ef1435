"""A bot's reply: a move like anybody's, made outside the request that called for it.

The worker that commits the move before it gets a chore. Should that worker die, the match's timer hands the chore to
another (see `timers`). The version makes sure that of two replies only one counts.
"""

from contextlib import suppress

from uno_backend.bots.thinker import Thinker
from uno_backend.errors import Refused
from uno_backend.matches import play, reading, timers
from uno_backend.matches.company import Actor
from uno_backend.players import bots
from uno_backend.store.database import Database


def reply(db: Database, thinker: Thinker, match_id: str) -> None:
    state = db.read(lambda tx: reading.current_state(tx, match_id))
    level = bots.LEVELS.get(state.player_on_turn)
    if level is None:
        return
    move = thinker.choose(level, state)
    with suppress(Refused):  # The match has moved on or ended meanwhile.
        timers.write(db, lambda tx: play.move(tx, Actor(bots.IDS[level]), match_id, lambda _: move, state.version))
