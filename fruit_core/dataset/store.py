"""The work in progress: an SQLite file that joins the snapshots and lets a run go on later."""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any, TypeVar

from fruit_core.dataset.mentions import Mention
from fruit_core.dataset.packed import pack
from fruit_core.dataset.revision import Revision, Side
from fruit_core.errors import FruitError

T = TypeVar("T")
_VERSION = 1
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
        data = None if page.redirect else pack(page)
        row = (side, page.name, page.redirect, page.id, page.date, data)
        self._database.execute("REPLACE INTO pages VALUES (?, ?, ?, ?, ?, ?)", row)

    def articles(self, after: str) -> Iterator[tuple[str, str, bytes]]:
        """The name, id and packed revision of each in the new snapshot, by name."""
        query = "SELECT name, id, data FROM pages WHERE side = 'new' AND redirect = ''"
        return self._by_name(query, after=after)

    def size(self, side: Side) -> int:
        return int(self._one("SELECT count(*) FROM pages WHERE side = ? AND redirect = ''", side))

    def last_day(self, side: Side) -> str:
        return str(self._one("SELECT max(date) FROM pages WHERE side = ?", side) or "")

    def earlier(self, name: str, page_id: str) -> bytes | None:
        """The old article of this name, or else one whose name now redirects here."""
        found: bytes | None = self._one(
            "SELECT data FROM pages WHERE side = 'old' AND name = ?", name
        ) or self._one(
            """SELECT old.data FROM pages AS moved CROSS JOIN pages AS old USING (name)
            WHERE moved.side = 'new' AND moved.redirect = ? AND old.side = 'old'
            AND old.redirect = '' ORDER BY old.id != ?, old.name""",
            name,
            page_id,
        )
        return found

    def add_mentions(self, page: str, mentions: Iterable[Mention]) -> None:
        """File each of a page's passages under the other articles that its links lead to."""
        for mention in mentions:
            if targets := {self._resolved(name) for name in mention.targets} - {None, page}:
                row = self._database.execute("INSERT INTO passages VALUES (?)", (mention.passage,))
                links = [(target, mention.rank, row.lastrowid) for target in targets]
                self._database.executemany("INSERT OR IGNORE INTO links VALUES (?, ?, ?)", links)

    def mentions(self, name: str, limit: int) -> list[bytes]:
        """The packed passages that link to it."""
        rows = self._database.execute(
            """SELECT data FROM links JOIN passages ON passages.rowid = passage
            WHERE target = ? ORDER BY rank LIMIT ?""",
            (name, limit),
        )
        return [data for (data,) in rows]

    def add_result(self, kind: str, name: str, data: bytes) -> None:
        self._database.execute("REPLACE INTO results VALUES (?, ?, ?)", (kind, name, data))

    def count(self, kind: str) -> int:
        return int(self._one("SELECT count(*) FROM results WHERE kind = ?", kind))

    def results(self, kind: str, after: str = "") -> Iterator[tuple[str, bytes]]:
        return self._by_name("SELECT name, data FROM results WHERE kind = ?", kind, after=after)

    def _by_name(self, query: str, *values: str, after: str) -> Iterator[Any]:
        """A few rows at a time: while a query is open, SQLite's log of writes can only grow."""
        query += " AND name > ? ORDER BY name LIMIT 50"
        while rows := self._database.execute(query, (*values, after)).fetchall():
            yield from rows
            after = rows[-1][0]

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
    wanted, is_spent = repr((_VERSION, job)), False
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
            try:
                yield store
                is_spent = True
            except FruitError:
                is_spent = not store.fact("loaded", 0)
                raise
    except sqlite3.Error as error:
        name = getattr(error, "sqlite_errorname", "")
        if name == "SQLITE_BUSY":
            raise FruitError(f"{path}: another run is using it") from error
        is_damaged = name.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB"))
        raise FruitError(f"{path}: {error}{'; delete it to begin again' * is_damaged}") from error
    finally:
        if is_spent:
            path.unlink()
