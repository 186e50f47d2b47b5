"""Model outputs, remembered by exact input and model."""

import hashlib
import sqlite3
import zlib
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
        self._path = folder / "outputs.sqlite" if folder else None
        self._database = _open(self._path) if self._path else None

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
        for (kept,) in self._run("SELECT CAST(output AS BLOB) FROM outputs WHERE key = ?", digest):
            if kept and kept[4:] and kept == _sealed(kept[:-4]):
                return bytes(kept[:-4])
        return None

    def _write(self, digest: bytes, output: bytes) -> None:
        self._run("INSERT OR REPLACE INTO outputs VALUES (?, ?)", digest, _sealed(output))

    def _run(self, statement: str, *values: bytes) -> list[tuple[bytes]]:
        try:
            return self._database.execute(statement, values).fetchall() if self._database else []
        except sqlite3.OperationalError:  # Busy, full or read-only.
            return []
        except sqlite3.Error:  # Damaged, further in than opening it looks.
            assert self._database and self._path
            self._database.close()
            self._database = _renewed(self._path)
            return []


def _sealed(output: bytes) -> bytes:
    """SQLite notices damage to its structure, but not to a value."""
    return output + zlib.crc32(output).to_bytes(4)


def _renewed(path: Path) -> sqlite3.Connection | None:
    with suppress(OSError):
        for suffix in ("", "-wal", "-shm"):
            Path(f"{path}{suffix}").unlink(missing_ok=True)
    return _open(path, again=False)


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
        return _renewed(path) if again else None
    return database
