"""Numbered migrations. Each runs once, in order; a released one is never edited."""

from collections.abc import Mapping

from infra.errors import SetupError
from infra.store.database import Transaction

# Words in braces are each database's own. The log has the library's layout.
# Views' tables are not here: each view makes its own.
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
    [
        "CREATE TABLE views (name TEXT PRIMARY KEY, shape TEXT NOT NULL)",
        """CREATE TABLE answers (
            id {blob} PRIMARY KEY, request {blob} NOT NULL, given_at BIGINT NOT NULL,
            answer {blob} NOT NULL){clustered}""",
        """CREATE TABLE browsers (
            browser {text} NOT NULL, token {text} NOT NULL,
            PRIMARY KEY (browser, token)){clustered}""",
        """CREATE TABLE devices (
            stream {text} NOT NULL, device BIGINT NOT NULL, name TEXT, last_used BIGINT,
            PRIMARY KEY (stream, device)){clustered}""",
        "ALTER TABLE invitations ADD COLUMN device BIGINT",
        """CREATE TABLE subscriptions (
            id {text} PRIMARY KEY, stream {text} NOT NULL, format TEXT NOT NULL, url TEXT NOT NULL,
            secret TEXT NOT NULL, topics TEXT NOT NULL, cursor TEXT NOT NULL,
            maker BIGINT NOT NULL, made_at DOUBLE PRECISION NOT NULL, state TEXT NOT NULL,
            delivered_at DOUBLE PRECISION, failure TEXT, failed_at DOUBLE PRECISION,
            failures BIGINT NOT NULL, not_before DOUBLE PRECISION NOT NULL,
            holder TEXT, held_until DOUBLE PRECISION NOT NULL)""",
        "CREATE INDEX subscriptions_of_stream ON subscriptions (stream)",
        "ALTER TABLE tokens ADD COLUMN league {text}",
        "CREATE TABLE copies (stream {text} PRIMARY KEY, league {text} NOT NULL, key TEXT)",
        "{copies_setup}",
        """CREATE TABLE forks (
            league {text} NOT NULL, seq BIGINT NOT NULL, stream {text} NOT NULL,
            told TEXT NOT NULL, part {blob} NOT NULL, PRIMARY KEY (league, seq))""",
        """CREATE TABLE receipts (
            stream {text} NOT NULL, witness {text} NOT NULL, slot BIGINT NOT NULL,
            size BIGINT NOT NULL, note TEXT NOT NULL, key TEXT NOT NULL,
            PRIMARY KEY (stream, witness, slot))""",
        "CREATE INDEX receipts_by_size ON receipts (stream, size)",
        """CREATE TABLE league_links (
            stream {text} NOT NULL, league {text} NOT NULL, sent BIGINT NOT NULL,
            held BIGINT NOT NULL, trouble_code TEXT, trouble TEXT, ended INTEGER NOT NULL,
            erasures BIGINT NOT NULL, news TEXT, heard_at DOUBLE PRECISION NOT NULL,
            PRIMARY KEY (stream, league))""",
    ],
    [
        "ALTER TABLE browsers ADD COLUMN lineage {text} NOT NULL DEFAULT ''",
        """CREATE TABLE retries (
            owner {blob} NOT NULL, key {text} NOT NULL, request {blob} NOT NULL,
            given_at BIGINT NOT NULL, answer {blob} NOT NULL,
            PRIMARY KEY (owner, key)){clustered}""",
        """INSERT INTO retries SELECT CAST(stream || '/' || member AS {blob}), key, digest, 0,
            CAST('[' || first_seq || ',' || last_seq || ']' AS {blob}) FROM idempotency""",
        "INSERT INTO retries SELECT id, '', request, given_at, answer FROM answers",
        "DROP TABLE idempotency",
        "DROP TABLE answers",
        "ALTER TABLE invitations ADD COLUMN uses BIGINT NOT NULL DEFAULT 1",
        "ALTER TABLE invitations ADD COLUMN used BIGINT NOT NULL DEFAULT 0",
        "CREATE INDEX browsers_of_lineage ON browsers (lineage, token)",
        """CREATE TABLE cursors (
            stream {text} NOT NULL, view {text} NOT NULL, seq BIGINT NOT NULL, epoch TEXT NOT NULL,
            PRIMARY KEY (stream, view)){clustered}""",
        "CREATE TABLE unfinished (stream {text} PRIMARY KEY, seq BIGINT NOT NULL, writer TEXT)",
        "{unfinished_setup}",
        "ALTER TABLE subscriptions ADD COLUMN thread TEXT",
        "ALTER TABLE subscriptions ADD COLUMN refusals BIGINT NOT NULL DEFAULT 0",
        "ALTER TABLE subscriptions ADD COLUMN skipped BIGINT NOT NULL DEFAULT 0",
        "ALTER TABLE subscriptions ADD COLUMN skipped_at DOUBLE PRECISION",
        "ALTER TABLE subscriptions ADD COLUMN skipped_for TEXT",
        "ALTER TABLE subscriptions ADD COLUMN inherited INTEGER NOT NULL DEFAULT 0",
        # These waits were given in milliseconds, and read as seconds.
        "UPDATE subscriptions SET not_before = 0 WHERE format = 'discord'",
        """CREATE TABLE unsent (
            stream {text} NOT NULL, device BIGINT NOT NULL, page {text} NOT NULL,
            moves TEXT NOT NULL, noted_at DOUBLE PRECISION NOT NULL,
            PRIMARY KEY (stream, device, page)){clustered}""",
    ],
]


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
