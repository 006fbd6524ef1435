"""The first schema."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

Key = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")


def upgrade() -> None:
    op.create_table(
        "activity",
        sa.Column("match_id", Key, nullable=False),
        sa.Column("player_id", Key, nullable=False),
        sa.Column("changed_at", sa.BigInteger(), nullable=False),
        sa.Column("on_turn", sa.Boolean(), nullable=False),
        sa.PrimaryKeyConstraint("match_id", "player_id", name="activity_pkey"),
        sqlite_with_rowid=False,
    )
    op.create_index("activity_by_player", "activity", ["player_id", "changed_at"])
    op.create_table(
        "events",
        sa.Column("match_id", Key, nullable=False),
        sa.Column("seq", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("at", sa.BigInteger(), nullable=False),
        sa.Column("type", sa.Text(), nullable=False),
        sa.Column("format", sa.SmallInteger(), nullable=False),
        sa.Column("data", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("match_id", "seq", name="events_pkey"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "heartbeat",
        sa.Column("id", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("at", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="heartbeat_pkey"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "matches",
        sa.Column("id", Key, nullable=False),
        sa.Column("status", sa.Text(), nullable=False),
        sa.Column("public", sa.Boolean(), nullable=False),
        sa.Column("created_at", sa.BigInteger(), nullable=False),
        sa.Column("rated_at", sa.BigInteger(), nullable=True),
        sa.Column("pool", Key, nullable=True),
        sa.Column("wake_at", sa.BigInteger(), nullable=True),
        sa.Column("version", sa.Integer(), nullable=False),
        sa.Column("snapshot", sa.Text(), nullable=True),
        sa.PrimaryKeyConstraint("id", name="matches_pkey"),
    )
    op.create_index("matches_by_status", "matches", ["public", "status", "created_at", "id"])
    op.create_index(
        "matches_due",
        "matches",
        ["wake_at"],
        sqlite_where=sa.text("wake_at IS NOT NULL"),
        postgresql_where=sa.text("wake_at IS NOT NULL"),
    )
    op.create_index("matches_newest", "matches", ["public", "created_at", "id"])
    op.create_index(
        "matches_rated",
        "matches",
        ["rated_at", "id"],
        sqlite_where=sa.text("rated_at IS NOT NULL"),
        postgresql_where=sa.text("rated_at IS NOT NULL"),
    )
    op.create_index(
        "matches_waiting",
        "matches",
        ["pool", "created_at"],
        sqlite_where=sa.text("pool IS NOT NULL"),
        postgresql_where=sa.text("pool IS NOT NULL"),
    )
    op.create_table(
        "outages",
        sa.Column("ended_at", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("began_at", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("ended_at", name="outages_pkey"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "outbox",
        sa.Column("match_id", Key, nullable=False),
        sa.Column("slot", Key, nullable=False),
        sa.Column("channel", Key, nullable=False),
        sa.Column("notice", sa.Text(), nullable=False),
        sa.Column("failures", sa.Integer(), nullable=False),
        sa.Column("due_at", sa.BigInteger(), nullable=False),
        sa.Column("held_until", sa.BigInteger(), nullable=False),
        sa.Column("lease", sa.Text(), nullable=True),
        sa.PrimaryKeyConstraint("match_id", "slot", name="outbox_pkey"),
        sqlite_with_rowid=False,
    )
    op.create_index("outbox_due", "outbox", ["channel", "due_at"])
    op.create_table(
        "players",
        sa.Column("id", Key, nullable=False),
        sa.Column("name", sa.Text(), nullable=True),
        sa.Column("name_key", Key, nullable=True),
        sa.Column("password_hash", sa.Text(), nullable=True),
        sa.Column("created_at", sa.BigInteger(), nullable=False),
        sa.Column("auto_draw", sa.Boolean(), nullable=False),
        sa.Column("banned_at", sa.BigInteger(), nullable=True),
        sa.PrimaryKeyConstraint("id", name="players_pkey"),
        sqlite_with_rowid=False,
    )
    op.create_index("players_by_name", "players", ["name_key"], unique=True)
    op.create_table(
        "receipts",
        sa.Column("player_id", Key, nullable=False),
        sa.Column("key_hash", Key, nullable=False),
        sa.Column("request_hash", sa.Text(), nullable=False),
        sa.Column("match_id", Key, nullable=False),
        sa.Column("version_before", sa.Integer(), nullable=False),
        sa.Column("version_after", sa.Integer(), nullable=False),
        sa.Column("created_at", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("player_id", "key_hash", name="receipts_pkey"),
        sqlite_with_rowid=False,
    )
    op.create_index("receipts_by_age", "receipts", ["created_at"])
    op.create_table(
        "registrations",
        sa.Column("key_hash", Key, nullable=False),
        sa.Column("request_hash", sa.Text(), nullable=False),
        sa.Column("player_id", Key, nullable=False),
        sa.Column("created_at", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("key_hash", name="registrations_pkey"),
        sqlite_with_rowid=False,
    )
    op.create_index("registrations_by_age", "registrations", ["created_at"])
    op.create_index("registrations_by_player", "registrations", ["player_id"])
    op.create_table(
        "results",
        sa.Column("match_id", Key, nullable=False),
        sa.Column("player_id", Key, nullable=False),
        sa.Column("at", sa.BigInteger(), nullable=False),
        sa.Column("listed", sa.Boolean(), nullable=False),
        sa.Column("won", sa.Boolean(), nullable=True),
        sa.Column("points", sa.Integer(), nullable=False),
        sa.Column("rating", sa.Double(), nullable=False),
        sa.Column("deviation", sa.Double(), nullable=False),
        sa.Column("volatility", sa.Double(), nullable=False),
        sa.Column("change", sa.Integer(), nullable=False),
        sa.Column("streak", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint("match_id", "player_id", name="results_pkey"),
        sqlite_with_rowid=False,
    )
    op.create_index("results_by_player", "results", ["player_id", "at"])
    op.create_table(
        "seats",
        sa.Column("match_id", Key, nullable=False),
        sa.Column("player_id", Key, nullable=False),
        sa.Column("seat", sa.SmallInteger(), nullable=False),
        sa.Column("opponent_id", Key, nullable=True),
        sa.Column("rematch_of", Key, nullable=True),
        sa.Column("status", sa.Text(), nullable=False),
        sa.Column("public", sa.Boolean(), nullable=False),
        sa.Column("won", sa.Boolean(), nullable=True),
        sa.Column("created_at", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("match_id", "player_id", name="seats_pkey"),
        sqlite_with_rowid=False,
    )
    op.create_index(
        "seats_by_opponent",
        "seats",
        ["player_id", "opponent_id", "created_at", "match_id"],
        sqlite_where=sa.text("seat <> 4"),
        postgresql_where=sa.text("seat <> 4"),
    )
    op.create_index(
        "seats_by_status",
        "seats",
        ["player_id", "status", "created_at", "match_id"],
        sqlite_where=sa.text("seat <> 3"),
        postgresql_where=sa.text("seat <> 3"),
    )
    op.create_index(
        "seats_newest",
        "seats",
        ["player_id", "created_at", "match_id"],
        sqlite_where=sa.text("seat <> 2"),
        postgresql_where=sa.text("seat <> 2"),
    )
    op.create_index(
        "seats_rematches",
        "seats",
        ["rematch_of"],
        sqlite_where=sa.text("rematch_of IS NOT NULL"),
        postgresql_where=sa.text("rematch_of IS NOT NULL"),
    )
    op.create_table(
        "seeds",
        sa.Column("match_id", Key, nullable=False),
        sa.Column("seed", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("match_id", name="seeds_pkey"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "standings",
        sa.Column("player_id", Key, nullable=False),
        sa.Column("period", Key, nullable=False),
        sa.Column("played", sa.Integer(), nullable=False),
        sa.Column("wins", sa.Integer(), nullable=False),
        sa.Column("losses", sa.Integer(), nullable=False),
        sa.Column("points", sa.Integer(), nullable=False),
        sa.Column("rating", sa.Integer(), nullable=True),
        sa.PrimaryKeyConstraint("player_id", "period", name="standings_pkey"),
        sqlite_with_rowid=False,
    )
    op.create_index("standings_by_points", "standings", ["period", "points", "player_id"])
    op.create_index(
        "standings_by_rating",
        "standings",
        ["period", "rating", "player_id"],
        sqlite_where=sa.text("rating IS NOT NULL"),
        postgresql_where=sa.text("rating IS NOT NULL"),
    )
    op.create_index("standings_by_wins", "standings", ["period", "wins", "player_id"])
    op.create_table(
        "tallies",
        sa.Column("period", Key, nullable=False),
        sa.Column("measure", Key, nullable=False),
        sa.Column("span", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("bucket", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("players", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint("period", "measure", "span", "bucket", name="tallies_pkey"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "throttles",
        sa.Column("key", Key, nullable=False),
        sa.Column("clear_at", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("key", name="throttles_pkey"),
        sqlite_with_rowid=False,
    )
    op.create_index("throttles_by_age", "throttles", ["clear_at"])
    op.create_table(
        "blocks",
        sa.Column("player_id", Key, nullable=False),
        sa.Column("blocked_id", Key, nullable=False),
        sa.ForeignKeyConstraint(["player_id"], ["players.id"], name="blocks_player_id_fkey"),
        sa.PrimaryKeyConstraint("player_id", "blocked_id", name="blocks_pkey"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "tokens",
        sa.Column("hash", Key, nullable=False),
        sa.Column("id", Key, nullable=False),
        sa.Column("player_id", Key, nullable=False),
        sa.Column("device", sa.Text(), nullable=True),
        sa.Column("created_at", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(["player_id"], ["players.id"], name="tokens_player_id_fkey"),
        sa.PrimaryKeyConstraint("hash", name="tokens_pkey"),
        sqlite_with_rowid=False,
    )
    op.create_index("tokens_by_id", "tokens", ["id"], unique=True)
    op.create_index("tokens_by_player", "tokens", ["player_id", "created_at", "id"])
    op.create_table(
        "push_devices",
        sa.Column("token_id", Key, nullable=False),
        sa.Column("player_id", Key, nullable=False),
        sa.Column("push_token", Key, nullable=False),
        sa.Column("registered_at", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(["token_id"], ["tokens.id"], name="push_devices_token_id_fkey", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("token_id", name="push_devices_pkey"),
        sqlite_with_rowid=False,
    )
    op.create_index("push_devices_by_player", "push_devices", ["player_id"])
    op.create_index("push_devices_by_push_token", "push_devices", ["push_token"], unique=True)
    _make_events_append_only()


def _make_events_append_only() -> None:
    if op.get_bind().dialect.name == "sqlite":
        refuse = "BEGIN SELECT RAISE(ABORT, 'events are append-only'); END"
        op.execute(f"CREATE TRIGGER events_no_update BEFORE UPDATE ON events {refuse}")
        op.execute(f"CREATE TRIGGER events_no_delete BEFORE DELETE ON events {refuse}")
        # REPLACE fires no delete trigger on a connection with SQLite's default settings.
        op.execute(
            "CREATE TRIGGER events_no_replace BEFORE INSERT ON events "
            f"WHEN EXISTS (SELECT 1 FROM events WHERE match_id = NEW.match_id AND seq = NEW.seq) {refuse}"
        )
        return
    op.execute(
        "CREATE FUNCTION refuse_event_change() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN "
        "RAISE integrity_constraint_violation USING MESSAGE = 'events are append-only'; END $$"
    )
    refuse = "EXECUTE FUNCTION refuse_event_change()"
    op.execute(f"CREATE TRIGGER events_no_change BEFORE UPDATE OR DELETE ON events FOR EACH ROW {refuse}")
    op.execute(f"CREATE TRIGGER events_no_truncate BEFORE TRUNCATE ON events {refuse}")
