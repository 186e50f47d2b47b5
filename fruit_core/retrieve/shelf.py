"""The tantivy index of one source."""

import hashlib
import shutil
import tempfile
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

import tantivy

from fruit_core.evidence.passage import Passage
from fruit_core.pruning import ABANDONED_DAYS, UNUSED_DAYS, mark_used, prune
from fruit_core.retrieve.terms import context_terms, latest_year, terms

_SEAL = "checksum"
_FORMAT = b"1"
_WORTH_KEEPING = 5000
"""Fewer passages than this are indexed about as fast as a kept index is opened."""
_SCHEMA = (
    tantivy.SchemaBuilder()
    .add_text_field("terms", tokenizer_name="whitespace", index_option="freq")
    .add_unsigned_field("number", fast=True)
    .build()
)


class Shelf:
    def __init__(self, passages: Sequence[Passage], cache: Path | None) -> None:
        self.passages = passages
        keep = cache is not None and len(passages) >= _WORTH_KEEPING
        index = (cache and keep and _kept(passages, cache)) or _build(passages, None)
        self._searcher = index.searcher()

    def count(self, term: str) -> int:
        """How many passages hold the term."""
        return self._searcher.doc_freq("terms", term)

    def best(self, weights: Mapping[str, float], limit: int) -> Sequence[Passage]:
        if len(self.passages) <= limit:
            return self.passages
        boosted = [tantivy.Query.boost_query(_query(t), w) for t, w in sorted(weights.items())]
        return self._search(tantivy.Occur.Should, boosted, limit)

    def holding(self, wanted: Iterable[str], limit: int) -> Sequence[Passage]:
        """Passages that hold all of these terms."""
        return self._search(tantivy.Occur.Must, list(map(_query, sorted(wanted))), limit)

    def _search(
        self, occur: tantivy.Occur, parts: list[tantivy.Query], limit: int
    ) -> list[Passage]:
        query = tantivy.Query.boolean_query([(occur, part) for part in parts])
        addresses = [address for _, address in self._searcher.search(query, limit, False).hits]
        numbers = self._searcher.fast_field_values("number", addresses)
        return [self.passages[int(number or 0)] for number in numbers]


def _query(term: str) -> tantivy.Query:
    return tantivy.Query.term_query(_SCHEMA, "terms", term, index_option="freq")


def _build(passages: Sequence[Passage], folder: str | None) -> tantivy.Index:
    index = tantivy.Index(_SCHEMA, path=folder)
    index.config_reader(reload_policy="manual")
    writer = index.writer(heap_size=200_000_000, num_threads=1)
    # Equal scores go to the passage added first, and of a series we want the latest.
    years = [latest_year(passage.text) for passage in passages]
    for number in sorted(range(len(passages)), key=years.__getitem__, reverse=True):
        document = tantivy.Document()
        passage = passages[number]
        document.add_text("terms", " ".join(terms(passage.text) | context_terms(passage)))
        document.add_unsigned("number", number)
        writer.add_document(document)
    writer.commit()
    writer.wait_merging_threads()
    index.reload()
    return index


def _kept(passages: Sequence[Passage], cache: Path) -> tantivy.Index | None:
    """The index on disk, built if need be; None if the cache is damaged or cannot be written."""
    digest = hashlib.sha256(_FORMAT)
    for passage in passages:
        digest.update(
            repr((passage.text, passage.subject, passage.headings, passage.lead_in)).encode()
        )
    folder = cache / digest.hexdigest()[:32]
    with suppress(OSError, ValueError):
        if not folder.exists():
            cache.mkdir(parents=True, exist_ok=True)
            prune(cache.glob("[0-9a-f]" * 32), UNUSED_DAYS)
            prune(cache.glob("unfinished-*"), ABANDONED_DAYS)
            with tempfile.TemporaryDirectory(prefix="unfinished-", dir=cache) as scratch:
                (built := Path(scratch, "index")).mkdir()
                _build(passages, str(built))
                (built / _SEAL).write_bytes(_checksum(built))
                with suppress(OSError):  # Another process finished first.
                    built.rename(folder)
        if (folder / _SEAL).read_bytes() == _checksum(folder):
            mark_used(folder)
            return tantivy.Index.open(str(folder))
    shutil.rmtree(folder, ignore_errors=True)
    return None


def _checksum(folder: Path) -> bytes:
    """tantivy checks none when it opens an index, and panics or errs on a damaged one."""
    digest = hashlib.sha256()
    for path in sorted(folder.iterdir()):
        if path.name != _SEAL and not path.name.startswith("."):
            with path.open("rb") as file:
                digest.update(hashlib.file_digest(file, "sha256").digest())
    return digest.digest()
