"""A node's batches, kept on disk until the recorder has them on its own."""

import sqlite3
import time
from pathlib import Path

from classlens.core.errors import InputError
from classlens.sensors.link.batches import BATCH_S

AWAY_S = 2 * 3600
"""A node goes on spooling for this long after it last heard the recorder."""
MAX_BATCHES = round(AWAY_S / BATCH_S)

_SCHEMA = """
PRAGMA locking_mode = EXCLUSIVE; PRAGMA auto_vacuum = FULL; PRAGMA journal_mode = WAL;
PRAGMA synchronous = NORMAL; PRAGMA secure_delete = ON;
CREATE TABLE IF NOT EXISTS batches (number INTEGER PRIMARY KEY AUTOINCREMENT, data BLOB);
CREATE TABLE IF NOT EXISTS state (one INTEGER PRIMARY KEY, recording TEXT, heard_unix_s REAL);
INSERT OR IGNORE INTO state VALUES (1, '', 0);
"""


class Spool:
    """Holds one recording's batches, numbered without holes. It outlives the node's process."""

    def __init__(self, path: Path) -> None:
        try:
            self._open(path)
        except sqlite3.DatabaseError as error:
            self._db.close()
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                raise InputError(
                    f"Another node is using {path.parent}. Stop it, or give each node its own CLASSLENS_HOME."
                ) from None
            path.replace(path.with_suffix(".damaged"))  # A node starts unattended, also after a power cut.
            self._open(path)

    def _open(self, path: Path) -> None:
        self._db = sqlite3.connect(path, timeout=1, isolation_level=None)
        self._db.executescript(_SCHEMA)
        self.recording, self._heard_s = self._db.execute("SELECT recording, heard_unix_s FROM state").fetchone()

    def __len__(self) -> int:
        return self._db.execute(
            "SELECT coalesce((SELECT max(number) FROM batches) - ? + 1, 0)", [self.oldest]
        ).fetchone()[0]

    @property
    def oldest(self) -> int:
        return self._db.execute("SELECT coalesce(min(number), 0) FROM batches").fetchone()[0]

    def follow(self, recording: str) -> None:
        """The recorder was heard, making this recording, or "" for none. Any other is over, and is dropped."""
        if recording != self.recording:
            self._db.execute("DELETE FROM batches")
        self.recording, self._heard_s = recording, time.time()
        self._db.execute("UPDATE state SET recording = ?, heard_unix_s = ?", [recording, self._heard_s])
        if not recording:
            self._db.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def add(self, batch: bytes) -> None:
        """Between recordings nothing is kept."""
        if self.recording and time.time() < self._heard_s + AWAY_S and len(self) < MAX_BATCHES:
            self._db.execute("INSERT INTO batches (data) VALUES (?)", [batch])

    def between(self, after: int, last: int) -> list[tuple[int, bytes]]:
        query = "SELECT number, data FROM batches WHERE number > ? AND number <= ? ORDER BY number"
        return self._db.execute(query, [after, last]).fetchall()

    def drop(self, last: int) -> int:
        return self._db.execute("DELETE FROM batches WHERE number <= ?", [last]).rowcount

    def close(self) -> None:
        self._db.close()
