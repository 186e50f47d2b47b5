"""The work in progress: an SQLite file that joins the snapshots and lets a run go on later."""

import json
import sqlite3
import zlib
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from hashlib import sha256
from pathlib import Path
from typing import Any, TypeVar

from cattrs.preconf.json import make_converter

from fruit_core.dataset.revision import Revision, Side
from fruit_core.errors import FruitError
from fruit_core.evidence.passage import Passage

T = TypeVar("T")
MAX_MENTIONS = 1000
"""Of the passages that link to one page. They are chosen by hash, which favours no page."""

_VERSION = 1
_JSON = make_converter()
_SCHEMA = """
PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;
CREATE TABLE IF NOT EXISTS facts (key TEXT PRIMARY KEY, value);
CREATE TABLE IF NOT EXISTS pages (
    side TEXT, name TEXT, redirect TEXT, id TEXT, date TEXT, data BLOB, UNIQUE (side, name));
CREATE INDEX IF NOT EXISTS redirects ON pages (side, redirect, name);
CREATE TABLE IF NOT EXISTS passages (data BLOB);
CREATE TABLE IF NOT EXISTS links (
    target TEXT, rank BLOB, passage INTEGER, PRIMARY KEY (target, rank)) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS results (kind TEXT, name TEXT, data BLOB, UNIQUE (kind, name));
"""


class Store:
    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database

    def commit(self) -> None:
        self._database.commit()

    def fact(self, key: str, default: T) -> T:
        found: T = self._one("SELECT value FROM facts WHERE key = ?", key)
        return default if found is None else found

    def set_fact(self, key: str, value: str | int) -> None:
        self._database.execute("REPLACE INTO facts VALUES (?, ?)", (key, value))

    def add_page(self, side: Side, page: Revision) -> None:
        data = None if page.redirect else _packed(page)
        row = (side, page.name, page.redirect, page.id, page.date, data)
        self._database.execute("REPLACE INTO pages VALUES (?, ?, ?, ?, ?, ?)", row)

    def page(self, side: Side, name: str) -> Revision | None:
        data = self._one("SELECT data FROM pages WHERE side = ? AND name = ?", side, name)
        return _unpacked(data, Revision) if data else None

    def articles(self, after: str = "") -> Iterator[Revision]:
        """Those of the new snapshot, by name."""
        query = "SELECT data FROM pages WHERE side = 'new' AND redirect = '' AND name > ?"
        for (data,) in self._database.execute(f"{query} ORDER BY name", (after,)):
            yield _unpacked(data, Revision)

    def size(self, side: Side) -> int:
        return int(self._one("SELECT count(*) FROM pages WHERE side = ? AND redirect = ''", side))

    def last_day(self, side: Side) -> str:
        return str(self._one("SELECT max(date) FROM pages WHERE side = ?", side) or "")

    def earlier(self, page: Revision) -> Revision | None:
        """The old article of this name, or else one whose name now redirects here."""
        return self.page("old", page.name) or self.page(
            "old",
            self._one(
                """SELECT old.name FROM pages AS moved JOIN pages AS old USING (name)
                WHERE moved.side = 'new' AND moved.redirect = ? AND old.side = 'old'
                AND old.redirect = '' ORDER BY old.id != ?, old.name""",
                page.name,
                page.id,
            ),
        )

    def add_mention(self, passage: Passage, names: Iterable[str]) -> None:
        """File a passage under each other article that its links lead to."""
        if targets := {self._resolved(name) for name in names} - {None, passage.path}:
            rank = sha256(ascii((passage.path, passage.text)).encode()).digest()[:8]
            added = self._database.execute("INSERT INTO passages VALUES (?)", (_packed(passage),))
            rows = [(target, rank, added.lastrowid) for target in targets]
            self._database.executemany("INSERT OR IGNORE INTO links VALUES (?, ?, ?)", rows)

    def mentions(self, name: str) -> tuple[Passage, ...]:
        rows = self._database.execute(
            """SELECT data FROM links JOIN passages ON passages.rowid = passage
            WHERE target = ? ORDER BY rank LIMIT ?""",
            (name, MAX_MENTIONS),
        )
        return tuple(_unpacked(data, Passage) for (data,) in rows)

    def add_result(self, kind: str, name: str, result: object) -> None:
        row = (kind, name, _packed(result))
        self._database.execute("REPLACE INTO results VALUES (?, ?, ?)", row)

    def count(self, kind: str) -> int:
        return int(self._one("SELECT count(*) FROM results WHERE kind = ?", kind))

    def results(self, kind: str, shape: type[T], after: str = "") -> Iterator[T]:
        """By name."""
        query = "SELECT data FROM results WHERE kind = ? AND name > ? ORDER BY name"
        for (data,) in self._database.execute(query, (kind, after)):
            yield _unpacked(data, shape)

    def _resolved(self, name: str) -> str | None:
        # A wiki follows one redirect, but a dump may catch a move before its redirects are mended.
        for _ in range(3):
            redirect = self._one("SELECT redirect FROM pages WHERE side = 'new' AND name = ?", name)
            if not redirect:
                return None if redirect is None else name
            name = redirect
        return None

    def _one(self, query: str, *values: object) -> Any:
        row = self._database.execute(query, values).fetchone()
        return row and row[0]


@contextmanager
def open_store(path: Path, job: object) -> Iterator[Store]:
    """Go on with the same job, or begin it. The file stays only if it holds unfinished work."""
    wanted = repr((_VERSION, job))
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with closing(sqlite3.connect(path, timeout=0)) as database:
            database.executescript(_SCHEMA)
            store = Store(database)
            if store.fact("job", wanted) != wanted:
                if store.fact("read", 0):
                    raise FruitError(
                        f"{path} holds unfinished work with other inputs or options; "
                        "run that command again, or delete this file"
                    )
                database.executescript("DELETE FROM facts; DELETE FROM pages;")
            store.set_fact("job", wanted)
            store.commit()
            yield store
        path.unlink()
    except sqlite3.Error as error:
        if error.sqlite_errorname == "SQLITE_BUSY":
            raise FruitError(f"{path}: another run is using it") from error
        is_damaged = error.sqlite_errorname.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB"))
        raise FruitError(f"{path}: {error}{'; delete it to begin again' * is_damaged}") from error


def _packed(value: object) -> bytes:
    return zlib.compress(json.dumps(_JSON.unstructure(value)).encode(), 1)


def _unpacked(data: bytes, shape: type[T]) -> T:
    return _JSON.structure(json.loads(zlib.decompress(data)), shape)
