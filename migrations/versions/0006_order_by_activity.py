"""An order of matches by their last change, and the plain rating beside the one that ranks."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    for table in ("matches", "seats"):
        op.add_column(table, sa.Column("changed_at", sa.BigInteger(), nullable=True))
    op.execute(
        "UPDATE matches SET changed_at = (SELECT CASE status WHEN 'active' THEN at - at % 1000000 ELSE at END "
        "FROM events WHERE match_id = matches.id AND seq = matches.version)"
    )
    op.execute(
        "UPDATE seats SET changed_at = CASE status WHEN 'active' THEN created_at ELSE "
        "(SELECT at FROM inbox WHERE subject = seats.match_id AND player_id = seats.player_id) END"
    )
    op.create_index("matches_by_activity", "matches", ["public", "status", "changed_at", "id"])
    op.create_index(
        "seats_by_activity",
        "seats",
        ["player_id", "status", "changed_at", "match_id"],
        sqlite_where=sa.text("seat <> 5"),
        postgresql_where=sa.text("seat <> 5"),
    )
    op.add_column("standings", sa.Column("plain_rating", sa.Integer(), nullable=True))
    op.execute(
        "UPDATE standings SET plain_rating = (SELECT CAST(round(results.rating) AS integer) FROM results "
        "WHERE player_id = standings.player_id ORDER BY at DESC LIMIT 1) WHERE period = 'all'"
    )
