"""Games, with their entries, keys and chat."""

import sqlalchemy as sa
from alembic import op

revision = "games_0001"
down_revision = None
branch_labels = ("games",)


def _game_id() -> sa.Column[str]:
    return sa.Column(
        "game_id", sa.String(64), sa.ForeignKey("games.id", ondelete="CASCADE"), primary_key=True
    )


def upgrade() -> None:
    op.create_table(
        "games",
        sa.Column("id", sa.String(64), primary_key=True),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("status", sa.String(16), nullable=False),
        sa.Column("listed", sa.Boolean, nullable=False),
        sa.Column("owner", sa.String(64)),
        sa.Column("updated_at", sa.Double, nullable=False),
        sa.Column("due_at", sa.Double),
        sa.Column("leased_until", sa.Double, nullable=False),
        sa.Column("sheet", sa.Text, nullable=False),
    )
    op.create_index("ix_games_lobby", "games", ["status", "listed", "updated_at"])
    op.create_index("ix_games_owner", "games", ["owner", "status"])
    op.create_index("ix_games_due_at", "games", ["due_at"])
    op.create_table(
        "game_setups",
        _game_id(),
        sa.Column("format", sa.Integer, nullable=False),
        sa.Column("seed", sa.String(64), nullable=False),
        sa.Column("setup", sa.Text, nullable=False),
    )
    op.create_table(
        "game_entries",
        _game_id(),
        sa.Column("seq", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("automatic", sa.Boolean, nullable=False),
        sa.Column("entry", sa.Text, nullable=False),
    )
    op.create_table(
        "game_keys",
        _game_id(),
        sa.Column("digest", sa.String(64), primary_key=True),
        sa.Column("seat", sa.Integer, nullable=False),
        sa.Column("invitation", sa.Boolean, nullable=False),
        sa.Column("visitor", sa.String(64)),
    )
    op.create_index("ix_game_keys_visitor", "game_keys", ["visitor"])
    op.create_table(
        "game_chat",
        _game_id(),
        sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("seat", sa.Integer),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("text", sa.Text, nullable=False),
    )
    heartbeat = op.create_table(
        "game_heartbeat",
        sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("alive_at", sa.Double, nullable=False),
    )
    op.bulk_insert(heartbeat, [{"id": 1, "alive_at": 0}])
