"""Every table. A change here needs a revision in `migrations/`; a test holds the two together.

Times are microseconds since 1970. The tables that `citus.py` distributes have no foreign keys, only unique keys that
start with the match id, and no statement joins them to another.
"""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    SmallInteger,
    Table,
    Text,
    text,
)
from sqlalchemy.schema import SchemaItem

metadata = MetaData(naming_convention={"pk": "%(table_name)s_pkey", "fk": "%(table_name)s_%(column_0_name)s_fkey"})

# Compared byte by byte, so that both databases sort alike and indexes serve prefix searches.
Key = Text().with_variant(Text(collation="C"), "postgresql")


def _table(name: str, *items: SchemaItem, derived: bool = False) -> Table:
    return Table(name, metadata, *items, sqlite_with_rowid=False, info={"derived": derived})


def _partial_index(name: str, *columns: str, where: str) -> Index:
    return Index(name, *columns, sqlite_where=text(where), postgresql_where=text(where))


# The source of truth. Triggers refuse every update and delete.

events = _table(
    "events",
    Column("match_id", Key, primary_key=True),
    Column("seq", Integer, primary_key=True, autoincrement=False),
    Column("at", BigInteger, nullable=False),
    Column("type", Text, nullable=False),
    Column("format", SmallInteger, nullable=False),
    Column("data", Text, nullable=False),
)

# The seeds of running matches. At its end a match's seed moves into its last event.
seeds = _table(
    "seeds",
    Column("match_id", Key, primary_key=True),
    Column("seed", Text, nullable=False),
)

# Accounts. They are no events, because they must be erasable.

players = _table(
    "players",
    Column("id", Key, primary_key=True),
    Column("name", Text),  # Null once the account is erased.
    Column("name_key", Key),
    Column("password_hash", Text),
    Column("created_at", BigInteger, nullable=False),
    Column("auto_draw", Boolean, nullable=False),
    Column("banned_at", BigInteger),
    Index("players_by_name", "name_key", unique=True),
)

tokens = _table(
    "tokens",
    Column("hash", Key, primary_key=True),
    Column("id", Key, nullable=False),
    Column("player_id", Key, ForeignKey("players.id"), nullable=False),
    Column("device", Text),
    Column("created_at", BigInteger, nullable=False),
    Index("tokens_by_id", "id", unique=True),
    Index("tokens_by_player", "player_id", "created_at", "id"),
)

# Where Firebase reaches the device that holds a bearer token. It goes when that token goes.
push_devices = _table(
    "push_devices",
    Column("token_id", Key, ForeignKey("tokens.id", ondelete="CASCADE"), primary_key=True),
    Column("player_id", Key, nullable=False),
    Column("push_token", Key, nullable=False),
    Column("registered_at", BigInteger, nullable=False),
    Index("push_devices_by_player", "player_id"),
    Index("push_devices_by_push_token", "push_token", unique=True),
)

blocks = _table(
    "blocks",
    Column("player_id", Key, ForeignKey("players.id"), primary_key=True),
    Column("blocked_id", Key, primary_key=True),
    Index("blocks_by_blocked", "blocked_id"),
)

# When a server last ran, in a single row, and the gaps in that. Clocks stand still during those.

heartbeat = _table(
    "heartbeat",
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("at", BigInteger, nullable=False),
)

outages = _table(
    "outages",
    Column("ended_at", BigInteger, primary_key=True, autoincrement=False),
    Column("began_at", BigInteger, nullable=False),
)

# Rate limits that all servers share. A row whose `clear_at` has passed is as good as none.
throttles = _table(
    "throttles",
    Column("key", Key, primary_key=True),
    Column("clear_at", BigInteger, nullable=False),
    Index("throttles_by_age", "clear_at"),
)

# Notices that have yet to be delivered; see `notify.outbox`. They hold ids and never names.
outbox = _table(
    "outbox",
    Column("match_id", Key, primary_key=True),
    Column("slot", Key, primary_key=True),  # For a push the device's `token_id`, and else the notice's own id.
    Column("channel", Key, nullable=False),
    Column("notice", Text, nullable=False),
    Column("failures", Integer, nullable=False),
    Column("due_at", BigInteger, nullable=False),
    Column("held_until", BigInteger, nullable=False),  # A lease or a Retry-After, which binds a newer notice too.
    Column("lease", Text),
    Index("outbox_due", "channel", "due_at"),
)

# What makes a repeated request harmless.

registrations = _table(
    "registrations",
    Column("key_hash", Key, primary_key=True),
    Column("request_hash", Text, nullable=False),
    Column("player_id", Key, nullable=False),
    Column("created_at", BigInteger, nullable=False),
    Index("registrations_by_player", "player_id"),
    Index("registrations_by_age", "created_at"),
)

# A receipt points at events rather than holding the answer: it is small, and holds no names.
receipts = _table(
    "receipts",
    Column("player_id", Key, primary_key=True),
    Column("key_hash", Key, primary_key=True),
    Column("request_hash", Text, nullable=False),
    Column("match_id", Key, nullable=False),
    Column("version_before", Integer, nullable=False),
    Column("version_after", Integer, nullable=False),
    Column("created_at", BigInteger, nullable=False),
    Index("receipts_by_age", "created_at"),
)

# See `board_changes.py`.
board_changes = _table(
    "board_changes",
    Column("stripe", Integer, primary_key=True, autoincrement=False),
    Column("changes", BigInteger, nullable=False),
)

# Derived from the events; `uno-backend rebuild` recreates them.

# The row that writers lock. An ordinary move changes no indexed column of it.
matches = Table(
    "matches",
    metadata,
    Column("id", Key, primary_key=True),
    Column("status", Text, nullable=False),
    Column("public", Boolean, nullable=False),
    Column("created_at", BigInteger, nullable=False),
    Column("rated_at", BigInteger),  # When it ended, if it counts for the leaderboards.
    Column("pool", Key),  # Its options, while it waits in matchmaking.
    Column("wake_at", BigInteger),  # No later than the next time that the server must act; see `matches.timers`.
    Column("version", Integer, nullable=False),
    Column("snapshot", Text),
    Index("matches_newest", "public", "created_at", "id"),
    Index("matches_by_status", "public", "status", "created_at", "id"),
    _partial_index("matches_rated", "rated_at", "id", where="rated_at IS NOT NULL"),
    _partial_index("matches_waiting", "pool", "created_at", where="pool IS NOT NULL"),
    _partial_index("matches_due", "wake_at", where="wake_at IS NOT NULL"),
    info={"derived": True},
)

# The average player has so few seats that a planner finds any index on the player as good as the next, and would walk a
# veteran's whole history. So each has a condition that is always true, and a query picks its index by stating that.
SEATS_NEWEST, SEATS_BY_STATUS, SEATS_BY_OPPONENT = (text(f"seat <> {no_seat}") for no_seat in (2, 3, 4))

# One row for each player of a match, or challenged to it. It changes only with the match's status.
seats = _table(
    "seats",
    Column("match_id", Key, primary_key=True),
    Column("player_id", Key, primary_key=True),
    Column("seat", SmallInteger, nullable=False),
    Column("opponent_id", Key),
    Column("rematch_of", Key),
    Column("status", Text, nullable=False),
    Column("public", Boolean, nullable=False),
    Column("won", Boolean),  # Null unless the match has a winner.
    Column("created_at", BigInteger, nullable=False),
    _partial_index("seats_newest", "player_id", "created_at", "match_id", where=SEATS_NEWEST.text),
    _partial_index("seats_by_status", "player_id", "status", "created_at", "match_id", where=SEATS_BY_STATUS.text),
    _partial_index(
        "seats_by_opponent", "player_id", "opponent_id", "created_at", "match_id", where=SEATS_BY_OPPONENT.text
    ),
    _partial_index("seats_rematches", "rematch_of", where="rematch_of IS NOT NULL"),
    derived=True,
)

# The part of a seat that changes with every move, kept narrow.
activity = _table(
    "activity",
    Column("match_id", Key, primary_key=True),
    Column("player_id", Key, primary_key=True),
    Column("changed_at", BigInteger, nullable=False),
    Column("on_turn", Boolean, nullable=False),
    Index("activity_by_player", "player_id", "changed_at"),
    derived=True,
)

# One row per player of a finished, rated match. A player's latest row is their rating and streak.
results = _table(
    "results",
    Column("match_id", Key, primary_key=True),
    Column("player_id", Key, primary_key=True),
    Column("at", BigInteger, nullable=False),
    Column("listed", Boolean, nullable=False),
    Column("won", Boolean),
    Column("points", Integer, nullable=False),
    Column("rating", Double, nullable=False),
    Column("deviation", Double, nullable=False),
    Column("volatility", Double, nullable=False),
    Column("change", Integer, nullable=False),
    Column("streak", Integer, nullable=False),
    Index("results_by_player", "player_id", "at"),
    derived=True,
)

standings = _table(
    "standings",
    Column("player_id", Key, primary_key=True),
    Column("period", Key, primary_key=True),
    Column("played", Integer, nullable=False),
    Column("wins", Integer, nullable=False),
    Column("losses", Integer, nullable=False),
    Column("points", Integer, nullable=False),
    Column("rating", Integer),  # The cautious figure, and only in the period "all".
    Index("standings_by_wins", "period", "wins", "player_id"),
    Index("standings_by_points", "period", "points", "player_id"),
    _partial_index("standings_by_rating", "period", "rating", "player_id", where="rating IS NOT NULL"),
    derived=True,
)

# How many players of a board have a value from `bucket * span` to just below `(bucket + 1) * span`.
tallies = _table(
    "tallies",
    Column("period", Key, primary_key=True),
    Column("measure", Key, primary_key=True),
    Column("span", Integer, primary_key=True, autoincrement=False),
    Column("bucket", Integer, primary_key=True, autoincrement=False),
    Column("players", Integer, nullable=False),
    derived=True,
)

# Analyses, in parts that each end at a `version`. They are made on demand, so any match's may be deleted.

analyses = Table(
    "analyses",
    metadata,
    Column("match_id", Key, primary_key=True),
    Column("engine", Key, primary_key=True),
    Column("version", Integer, primary_key=True, autoincrement=False),
    Column("notes", Text, nullable=False),
    Column("snapshot", Text, nullable=False),
    info={"derived": True},
)

analysis_queue = _table(
    "analysis_queue",
    Column("match_id", Key, primary_key=True),
    Column("due_at", BigInteger, nullable=False),  # In the future while a worker is at it.
    Index("analysis_queue_due", "due_at"),
    derived=True,
)
