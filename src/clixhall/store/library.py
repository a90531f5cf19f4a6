"""The library's tables. Bodies are JSON text, which the library package reads and writes."""

from sqlalchemy import Boolean, Column, Float, Index, Integer, Table, Text

from clixhall.store.schema import metadata

units = Table(
    "library_units",
    metadata,
    Column("key", Text, primary_key=True),  # the id, without case
    Column("digest", Text, nullable=False),
    Column("is_own", Boolean, nullable=False),  # typed in, and not from the community's data
    Column("summary", Text, nullable=False),  # derived from the body, for searching
    Column("body", Text, nullable=False),
)

maps = Table(
    "library_maps",
    metadata,
    Column("key", Text, primary_key=True),
    Column("digest", Text, nullable=False),
    Column("summary", Text, nullable=False),
    Column("body", Text, nullable=False),
)

# What is said about the shared units and maps: sets, errata, readings and rulings.
records = Table(
    "library_records",
    metadata,
    Column("kind", Text, primary_key=True),
    Column("key", Text, primary_key=True),
    Column("body", Text, nullable=False),
)

# One row, whose number grows with each change to the three tables above, so that every process notices.
revision = Table(
    "library_revision",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("number", Integer, nullable=False),
)

# What one player made: teams, maps and formats. Whoever has the id can read it.
documents = Table(
    "library_documents",
    metadata,
    Column("id", Text, primary_key=True),
    Column("kind", Text, nullable=False),
    Column("owner", Text, nullable=False),
    Column("body", Text, nullable=False),
    Column("updated", Float, nullable=False),
    Index(None, "owner", "kind"),
)

collections = Table(
    "library_collections",
    metadata,
    Column("owner", Text, primary_key=True),
    Column("unit", Text, primary_key=True),
    Column("copies", Integer, nullable=False),
)
