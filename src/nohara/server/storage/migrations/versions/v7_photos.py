"""Players' pictures, and what uses them."""

from alembic import op
from sqlalchemy import Column, Double, Integer, LargeBinary, String

revision = "7"
down_revision = "6"


def upgrade() -> None:
    op.create_table(
        "photos",
        Column("id", String(64), primary_key=True),
        Column("player", String(64), nullable=False),
        Column("size", Integer, nullable=False),
        Column("touched_at", Double, nullable=False),
        Column("data", LargeBinary, nullable=False),
    )
    op.create_index("photos_by_player", "photos", ["player", "size"])
    op.create_table(
        "photo_uses",
        Column("holder", String(80), primary_key=True),
        Column("photo", String(64), primary_key=True),
    )
    op.create_index("photo_uses_by_photo", "photo_uses", ["photo"])
