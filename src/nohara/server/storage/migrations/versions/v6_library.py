"""Players' own packs and add-ons."""

from alembic import op
from sqlalchemy import Boolean, Column, Double, Integer, String, Text

revision = "6"
down_revision = "5"


def upgrade() -> None:
    op.create_table(
        "library",
        Column("id", String(32), primary_key=True),
        Column("player", String(64), nullable=False),
        Column("game", String(32), nullable=False),
        Column("name", Text, nullable=False),
        Column("is_addon", Boolean, nullable=False),
        Column("base", String(32), nullable=False),
        Column("version", Integer, nullable=False),
        Column("updated_at", Double, nullable=False),
        Column("size", Integer, nullable=False),
        Column("errors", Integer, nullable=False),
        Column("rows", Text, nullable=False),
        Column("report", Text),
    )
    op.create_index("library_by_player", "library", ["player"])
