"""Units, maps, and what players make of them."""

from alembic import op
from sqlalchemy import Boolean, Column, Float, Integer, Text

revision = "library_0001"
down_revision = None
branch_labels = ("library",)


def upgrade() -> None:
    op.create_table(
        "library_units",
        Column("key", Text, primary_key=True),
        Column("digest", Text, nullable=False),
        Column("is_own", Boolean, nullable=False),
        Column("summary", Text, nullable=False),
        Column("body", Text, nullable=False),
    )
    op.create_table(
        "library_maps",
        Column("key", Text, primary_key=True),
        Column("digest", Text, nullable=False),
        Column("summary", Text, nullable=False),
        Column("body", Text, nullable=False),
    )
    op.create_table(
        "library_records",
        Column("kind", Text, primary_key=True),
        Column("key", Text, primary_key=True),
        Column("body", Text, nullable=False),
    )
    op.create_table(
        "library_revision",
        Column("id", Integer, primary_key=True, autoincrement=False),
        Column("number", Integer, nullable=False),
    )
    op.execute("INSERT INTO library_revision (id, number) VALUES (1, 0)")
    op.create_table(
        "library_documents",
        Column("id", Text, primary_key=True),
        Column("kind", Text, nullable=False),
        Column("owner", Text, nullable=False),
        Column("body", Text, nullable=False),
        Column("updated", Float, nullable=False),
    )
    op.create_index("ix_library_documents_owner_kind", "library_documents", ["owner", "kind"])
    op.create_table(
        "library_collections",
        Column("owner", Text, primary_key=True),
        Column("unit", Text, primary_key=True),
        Column("copies", Integer, nullable=False),
    )
