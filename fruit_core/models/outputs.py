"""Model outputs, remembered by exact input and model."""

import hashlib
import sqlite3
from collections import OrderedDict
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

_IN_MEMORY = 4096
_ON_DISK = 500_000


class Outputs:
    """The folder is only ever a help: if it cannot be read or written, outputs are computed."""

    def __init__(self, folder: Path | None) -> None:
        self._recent: OrderedDict[bytes, bytes] = OrderedDict()
        self._database = _open(folder / "outputs.sqlite") if folder else None

    def get(self, key: str, compute: Callable[[], NDArray[np.float32]]) -> NDArray[np.float32]:
        """The output, flattened."""
        digest = hashlib.blake2b(key.encode(errors="surrogatepass"), digest_size=20).digest()
        output = self._recent.pop(digest, None) or self._read(digest)
        if output is None:
            output = compute().astype(np.float32).tobytes()
            self._write(digest, output)
        self._recent[digest] = output
        if len(self._recent) > _IN_MEMORY:
            self._recent.popitem(last=False)
        return np.frombuffer(output, np.float32)

    def _read(self, digest: bytes) -> bytes | None:
        if self._database:
            with suppress(sqlite3.Error):
                for (output,) in self._database.execute(
                    "SELECT output FROM outputs WHERE key = ?", (digest,)
                ):
                    return bytes(output)
        return None

    def _write(self, digest: bytes, output: bytes) -> None:
        if self._database:
            with suppress(sqlite3.Error):
                self._database.execute(
                    "INSERT OR IGNORE INTO outputs VALUES (?, ?)", (digest, output)
                )


def _open(path: Path, *, again: bool = True) -> sqlite3.Connection | None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        database = sqlite3.connect(path, timeout=1, isolation_level=None, check_same_thread=False)
        database.executescript(
            f"""PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;
            CREATE TABLE IF NOT EXISTS outputs (key BLOB PRIMARY KEY, output BLOB);
            DELETE FROM outputs WHERE rowid < (SELECT max(rowid) FROM outputs) - {_ON_DISK};"""
        )
    except (OSError, sqlite3.OperationalError):
        return None
    except sqlite3.DatabaseError:  # Damaged.
        with suppress(OSError):
            path.unlink()
        return _open(path, again=False) if again else None
    return database
