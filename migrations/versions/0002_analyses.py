"""Stored analyses, and the queue of those that are asked for."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

Key = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")


def upgrade() -> None:
    op.create_table(
        "analyses",
        sa.Column("match_id", Key, nullable=False),
        sa.Column("engine", Key, nullable=False),
        sa.Column("version", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("notes", sa.Text(), nullable=False),
        sa.Column("snapshot", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("match_id", "engine", "version", name="analyses_pkey"),
    )
    op.create_table(
        "analysis_queue",
        sa.Column("match_id", Key, nullable=False),
        sa.Column("due_at", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("match_id", name="analysis_queue_pkey"),
        sqlite_with_rowid=False,
    )
    op.create_index("analysis_queue_due", "analysis_queue", ["due_at"])
