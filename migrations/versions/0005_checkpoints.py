"""Checkpoints of long matches. Those that are stored already get theirs in the background, from a queue."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"

Key = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")


def upgrade() -> None:
    op.create_table(
        "checkpoints",
        sa.Column("match_id", Key, nullable=False),
        sa.Column("version", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("snapshot", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("match_id", "version", name="checkpoints_pkey"),
    )
    op.create_table(
        "checkpoint_queue",
        sa.Column("match_id", Key, nullable=False),
        sa.Column("done", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint("match_id", name="checkpoint_queue_pkey"),
        sqlite_with_rowid=False,
    )
    op.execute("INSERT INTO checkpoint_queue (match_id, done) SELECT id, 0 FROM matches WHERE version >= 128")
