"""The database's layout, as the steps that built it. A released step is never edited."""

import sqlite3

from spring_kingdom._play import StorageFailure

APPLICATION_ID = int.from_bytes(b"SprK")

# Step n takes a database from version n - 1 to version n.
MIGRATIONS = (
    """
    CREATE TABLE tables (
        id TEXT PRIMARY KEY,
        owner TEXT NOT NULL,
        quick_setup INTEGER NOT NULL,
        opening INTEGER NOT NULL,
        position INTEGER NOT NULL,
        updated REAL NOT NULL,
        -- The rest follows from the game. It is here so that lists need no engine.
        rules TEXT NOT NULL,
        status TEXT NOT NULL,
        turn INTEGER NOT NULL,
        to_move INTEGER,
        winner INTEGER,
        reason TEXT,
        unprompted INTEGER NOT NULL  -- it goes on without anybody, so a restart must open it
    );
    CREATE INDEX tables_unprompted ON tables (id) WHERE unprompted;

    -- A game is its record, followed by the moves made since that was written.
    CREATE TABLE games (
        table_id TEXT PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
        seed TEXT NOT NULL,
        record TEXT NOT NULL
    );
    CREATE TABLE moves (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        number INTEGER NOT NULL,
        move TEXT NOT NULL,
        PRIMARY KEY (table_id, number)
    ) WITHOUT ROWID;

    CREATE TABLE seats (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        number INTEGER NOT NULL,
        name TEXT NOT NULL,
        holder TEXT,
        level TEXT,
        resigned INTEGER NOT NULL,
        PRIMARY KEY (table_id, number)
    ) WITHOUT ROWID;

    CREATE TABLE listings (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        holder TEXT NOT NULL,
        PRIMARY KEY (table_id, holder)
    ) WITHOUT ROWID;
    CREATE INDEX listings_by_holder ON listings (holder);

    CREATE TABLE host_browsers (browser TEXT PRIMARY KEY) WITHOUT ROWID;
    """,
    """
    ALTER TABLE tables ADD COLUMN created REAL NOT NULL DEFAULT 0;
    UPDATE tables SET created = updated;
    ALTER TABLE tables ADD COLUMN turn_seconds INTEGER;
    ALTER TABLE tables ADD COLUMN proposal TEXT;
    ALTER TABLE tables ADD COLUMN proposals_made INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE tables ADD COLUMN rematch TEXT;

    ALTER TABLE seats ADD COLUMN awaited INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE seats ADD COLUMN key TEXT;
    ALTER TABLE seats ADD COLUMN tunnel TEXT;
    CREATE INDEX seats_by_key ON seats (key) WHERE key IS NOT NULL;

    CREATE TABLE chat (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        number INTEGER NOT NULL,
        seat INTEGER,
        name TEXT NOT NULL,
        text TEXT NOT NULL,
        time REAL NOT NULL,
        PRIMARY KEY (table_id, number)
    ) WITHOUT ROWID;

    CREATE TABLE feedback (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        seat INTEGER NOT NULL,
        fun INTEGER,
        clarity INTEGER,
        length INTEGER,
        comment TEXT NOT NULL,
        PRIMARY KEY (table_id, seat)
    );

    CREATE TABLE host_choices (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
    """,
    """
    ALTER TABLE tables ADD COLUMN help INTEGER;
    """,
    """
    ALTER TABLE tables ADD COLUMN claims TEXT NOT NULL DEFAULT '[]';
    ALTER TABLE tables ADD COLUMN stood_in TEXT NOT NULL DEFAULT '[]';
    ALTER TABLE tables ADD COLUMN won_by_bot INTEGER NOT NULL DEFAULT 0;
    UPDATE tables SET won_by_bot = EXISTS (
        SELECT 1 FROM seats WHERE table_id = id AND number = winner AND holder NOT NULL
            AND (resigned OR level NOT NULL AND reason != 'resigned')
    );

    -- The host may hold a link to such a seat.
    UPDATE seats SET key = NULL WHERE tunnel NOT NULL;
    ALTER TABLE seats DROP COLUMN tunnel;

    ALTER TABLE feedback RENAME TO old_feedback;
    CREATE TABLE feedback (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        seat INTEGER NOT NULL,
        fun INTEGER,
        clarity INTEGER,
        length INTEGER,
        comment TEXT NOT NULL,
        name TEXT NOT NULL,
        turn INTEGER NOT NULL,
        former TEXT  -- the holder who gave it, once they have left the seat
    );
    CREATE INDEX feedback_by_table ON feedback (table_id);
    CREATE UNIQUE INDEX feedback_by_seat ON feedback (table_id, seat) WHERE former IS NULL;
    INSERT INTO feedback SELECT old_feedback.*, name, turn, NULL FROM old_feedback
        JOIN tables ON id = old_feedback.table_id
        JOIN seats ON seats.table_id = id AND number = seat;
    DROP TABLE old_feedback;
    """,
    """
    ALTER TABLE tables ADD COLUMN paces TEXT NOT NULL DEFAULT '[]';
    """,
)


def version_of(connection: sqlite3.Connection) -> int:
    """The schema's version, if this is a database that this release understands."""
    (version,) = connection.execute("PRAGMA user_version").fetchone()
    (application,) = connection.execute("PRAGMA application_id").fetchone()
    is_empty = connection.execute("SELECT 1 FROM sqlite_master").fetchone() is None
    if application != APPLICATION_ID and not is_empty:
        raise StorageFailure("The database belongs to another program.")
    if version > len(MIGRATIONS):
        raise StorageFailure(
            "The database was written by a newer release of Spring Kingdom. Please update."
        )
    return int(version)


def migrate(connection: sqlite3.Connection) -> None:
    """Bring the database up to date: wholly, or not at all."""
    steps = MIGRATIONS[version_of(connection) :]
    if steps:
        with connection:
            connection.executescript(
                f"BEGIN IMMEDIATE; {''.join(steps)} PRAGMA user_version = {len(MIGRATIONS)};"
                f"PRAGMA application_id = {APPLICATION_ID};"
            )
