"""When each seat was last heard from."""

import sqlalchemy as sa
from alembic import op

revision = "2"
down_revision = "1"


def upgrade() -> None:
    op.create_table(
        "room_presence",
        sa.Column("key", sa.String(64), primary_key=True),
        sa.Column(
            "room",
            sa.String(32),
            sa.ForeignKey("rooms.id", ondelete="CASCADE"),
            nullable=False,
            index=True,
        ),
        sa.Column("seen_at", sa.Double, nullable=False),
    )
