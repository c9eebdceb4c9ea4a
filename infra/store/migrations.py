"""Numbered migrations. Each runs once, in order; a released one is never edited."""

from collections.abc import Mapping

from infra.errors import SetupError
from infra.store.database import Transaction

# Words in braces are each database's own. The log and snapshots have the library's layout.
MIGRATIONS: list[list[str]] = [
    [
        """CREATE TABLE entries (
            originator_id {text} NOT NULL, originator_version BIGINT NOT NULL,
            topic TEXT NOT NULL, state {blob} NOT NULL{notification_id},
            PRIMARY KEY (originator_id, originator_version))""",
        "{log_setup}",
        # An erased text keeps its row, overwritten with zeros.
        """CREATE TABLE texts (
            stream {text} NOT NULL, ref {text} NOT NULL, salt {blob} NOT NULL, body {blob} NOT NULL,
            PRIMARY KEY (stream, ref))""",
        """CREATE TABLE idempotency (
            stream {text} NOT NULL, member BIGINT NOT NULL, key {text} NOT NULL,
            digest {blob} NOT NULL, first_seq BIGINT NOT NULL, last_seq BIGINT NOT NULL,
            PRIMARY KEY (stream, member, key)){clustered}""",
        """CREATE TABLE tokens (
            hash {text} PRIMARY KEY, stream {text} NOT NULL, device BIGINT NOT NULL){clustered}""",
        """CREATE TABLE invitations (
            hash {text} PRIMARY KEY, stream {text} NOT NULL, issuer BIGINT NOT NULL,
            role TEXT NOT NULL, player {text}, expires_at BIGINT NOT NULL){clustered}""",
        "CREATE INDEX invitations_of_stream ON invitations (stream)",
        "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
    ],
]

# Views hold nothing that the log does not, so any may be dropped: `delvebook rebuild` makes them.
_VIEWS = [
    """TABLE IF NOT EXISTS snapshots (
        originator_id {text} NOT NULL, originator_version BIGINT NOT NULL,
        topic TEXT NOT NULL, state {blob} NOT NULL,
        PRIMARY KEY (originator_id, originator_version))""",
    """TABLE IF NOT EXISTS entry_index (
        stream {text} NOT NULL, seq BIGINT NOT NULL, hashes {blob} NOT NULL,
        session BIGINT NOT NULL, tags TEXT NOT NULL, status TEXT, corrected_by BIGINT,
        PRIMARY KEY (stream, seq)){clustered}""",
    "TABLE IF NOT EXISTS corrections (stream {text}, seq BIGINT, PRIMARY KEY (stream, seq))",
    "TABLE IF NOT EXISTS streams (stream {text} PRIMARY KEY, book TEXT, name TEXT)",
    """TABLE IF NOT EXISTS leagues (
        league {text} PRIMARY KEY, seasons {blob}, version BIGINT, first_version BIGINT)""",
    """TABLE IF NOT EXISTS entrants (
        league {text}, stream {text}, name TEXT, adjustments {blob},
        PRIMARY KEY (league, stream))""",
    "TABLE IF NOT EXISTS rosters (stream {text} PRIMARY KEY, league {text}, roster {blob})",
    """TABLE IF NOT EXISTS gains (
        stream {text}, seq BIGINT, nth BIGINT, hero TEXT, source TEXT, amount BIGINT,
        played_on {text}, recorded_on TEXT, in_league INTEGER, present INTEGER,
        PRIMARY KEY (stream, seq, nth)){clustered}""",
    "INDEX IF NOT EXISTS gains_by_date ON gains (stream, played_on)",
    """TABLE IF NOT EXISTS measures (
        stream {text}, seq BIGINT, name TEXT, amount BIGINT,
        PRIMARY KEY (stream, seq, name)){clustered}""",
    # A row holds from version `since` of its league's boards, and until version `until`.
    """TABLE IF NOT EXISTS standings (
        league {text}, stream {text}, season {text}, board {text}, subject {text},
        score BIGINT, raw BIGINT, seat TEXT, name TEXT, dead INTEGER, campaign TEXT,
        since BIGINT, until BIGINT)""",
    """INDEX IF NOT EXISTS standings_in_order
        ON standings (league, season, board, score DESC, stream, subject)""",
    "INDEX IF NOT EXISTS standings_of_campaign ON standings (league, stream, until)",
    "INDEX IF NOT EXISTS standings_ended ON standings (until) WHERE until IS NOT NULL",
]

# Each view, and its column that names the stream whose log it is made from.
VIEW_OWNERS = {
    "snapshots": "originator_id",
    **dict.fromkeys(
        ("entry_index", "corrections", "streams", "rosters", "gains", "measures"), "stream"
    ),
    **dict.fromkeys(("leagues", "entrants", "standings"), "league"),
}


def create_views(transaction: Transaction, dialect: Mapping[str, str]) -> None:
    for view in _VIEWS:
        transaction.execute(f"CREATE {view.format_map(dialect)}")


def migrate(transaction: Transaction, dialect: Mapping[str, str]) -> None:
    transaction.execute("CREATE TABLE IF NOT EXISTS migrations (number BIGINT PRIMARY KEY)")
    [(done,)] = transaction.query("SELECT count(*) FROM migrations")
    if done > len(MIGRATIONS):
        raise SetupError(
            f"This database is at migration {done}, and this Delvebook knows only "
            f"{len(MIGRATIONS)}. Upgrade Delvebook to open it."
        )
    for number, statements in enumerate(MIGRATIONS[done:], done + 1):
        for statement in statements:
            for part in statement.format_map(dialect).split(";\n"):
                transaction.execute(part)
        transaction.insert("migrations", [(number,)])
    if done < len(MIGRATIONS):
        create_views(transaction, dialect)
