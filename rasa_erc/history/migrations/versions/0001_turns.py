"""Create the turns and the erasures."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "erc_turns",
        sa.Column("conversation", sa.Text, primary_key=True),
        sa.Column("time", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("assistant", sa.Text, nullable=False),
        sa.Column("session", sa.BigInteger, nullable=False),
        sa.Column("position", sa.Integer, nullable=False),
        sa.Column("speaker", sa.Text, nullable=False),
        sa.Column("label", sa.Text),
        sa.Column("confidence", sa.Float),
        sa.Column("distress", sa.Text),
        sa.Column("negativity", sa.Float),
        sa.Column("response", sa.Text),
        sa.Column("text", sa.Text),
        sa.Column("model", sa.Text),
        sa.Column("reading", sa.Text),
        sa.Column("second_model", sa.Text),
        sa.Column("second_reading", sa.Text),
    )
    op.create_index(
        "erc_turns_by_time", "erc_turns", ["time", "speaker", "label", "distress", "assistant", "conversation"]
    )
    op.create_table(
        "erc_erasures",
        sa.Column("subject", sa.Text, primary_key=True),
        sa.Column("before", sa.BigInteger, nullable=False),
    )
