"""From two snapshots to a data set's folder."""

import json
import math
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager
from dataclasses import asdict, replace
from itertools import islice
from pathlib import Path
from typing import Any

from fruit_core.dataset.changes import Changed, compare
from fruit_core.dataset.cluster import Cluster
from fruit_core.dataset.example import PARTS
from fruit_core.dataset.files import as_record
from fruit_core.dataset.matching import examples_of
from fruit_core.dataset.mentions import Mention
from fruit_core.dataset.packed import pack, unpack
from fruit_core.dataset.records import VERSION, Record, write_records
from fruit_core.dataset.revision import Revision
from fruit_core.dataset.settings import Recipe, Split
from fruit_core.dataset.snapshots import Snapshots
from fruit_core.dataset.splits import default_cutoff, placed, shuffled
from fruit_core.dataset.stages import Job, load, run_stage
from fruit_core.dataset.store import Store, open_store
from fruit_core.evidence.passage import Passage
from fruit_core.project.writing import write_atomically

DESCRIPTION = "dataset.json"
WORK = "unfinished.sqlite"
MAX_MENTIONS = 1000
"""Of the new passages that link to one page."""
_LISTED = 100


def build(
    snapshots: Snapshots,
    out: Path,
    recipe: Recipe,
    split: Split,
    *,
    suffix: str,
    connect: Callable[[], AbstractContextManager[Cluster]],
) -> dict[str, Any]:
    """Returns the description that it also writes. Without any example, it writes nothing."""
    with open_store(out / WORK, (snapshots.names, snapshots.stamp, recipe, split)) as store:
        with connect() as cluster:
            load(store, snapshots)
            cutoff = split.cutoff or default_cutoff(store.last_day("old"), store.last_day("new"))
            split = replace(split, cutoff=cutoff)
            _compare_pages(store, cluster, recipe)
            _match_evidence(store, cluster, recipe, split)
        description = {
            "version": VERSION,
            "snapshots": snapshots.names,
            "options": asdict(recipe) | asdict(split),
            "pages": {"old": store.size("old"), "new": store.size("new")}
            | {"paired": store.count("changed"), "skipped": store.count("fault")},
            "skipped": [unpack(why, str) for _, why in islice(store.results("fault"), _LISTED)],
        }
        if not any(map(store.count, PARTS)):
            return description | {"examples": {}}
        # Its absence shows that the files beside it may be of two builds.
        (out / DESCRIPTION).unlink(missing_ok=True)
        description["examples"] = {
            part: write_records(out / f"{part}.{suffix}", _part(store, part, split))
            for part in PARTS
        }
        write_atomically(out / DESCRIPTION, json.dumps(description, indent=2).encode() + b"\n")
    return description


def _compare_pages(store: Store, cluster: Cluster, recipe: Recipe) -> None:
    def jobs(after: str) -> Iterator[Job]:
        for name, page_id, page in store.articles(after):
            yield Job(name, (store.earlier(name, page_id), page, recipe), len(page))

    def save(name: str, result: tuple[bytes | None, tuple[Mention, ...]]) -> None:
        changed, mentions = result
        if changed:
            store.add_result("changed", name, changed)
        store.add_mentions(name, mentions)

    run_stage("Comparing", store, cluster, jobs, _compared, save, total=store.size("new"))


def _compared(
    old: bytes | None, new: bytes, recipe: Recipe
) -> tuple[bytes | None, tuple[Mention, ...]]:
    before = unpack(old, Revision) if old else None
    changed, mentions = compare(before, unpack(new, Revision), recipe)
    return pack(changed) if changed else None, mentions


def _match_evidence(store: Store, cluster: Cluster, recipe: Recipe, split: Split) -> None:
    def jobs(after: str) -> Iterator[Job]:
        for name, page in store.results("changed", after):
            mentions = store.mentions(name, MAX_MENTIONS)
            yield Job(name, (page, mentions, recipe, split), sum(map(len, (page, *mentions))))

    def save(_: str, examples: list[tuple[str, str, bytes]]) -> None:
        for example in examples:
            store.add_result(*example)

    run_stage("Matching", store, cluster, jobs, _matched, save, total=store.count("changed"))


def _matched(
    changed: bytes, mentions: list[bytes], recipe: Recipe, split: Split
) -> list[tuple[str, str, bytes]]:
    """Each example's kind of result, its place in the file, and its record."""
    page, found = unpack(changed, Changed), []
    for example in examples_of(page, [unpack(each, Passage) for each in mentions], recipe):
        part, marked = placed(example, page.name, split, recipe.seed)
        kind = part if example.kinds else f"{part} unchanged"
        found.append((kind, shuffled(example.id, recipe.seed), pack(as_record(marked))))
    return found


def _part(store: Store, part: str, split: Split) -> Iterator[Record]:
    """In random order. Most texts need no edit, so only some of those are kept."""
    edited = store.count(part)
    room = math.ceil(edited * split.unchanged / (1 - split.unchanged))
    kept = min(room, store.count(f"{part} unchanged"))
    edits, copies = store.results(part), store.results(f"{part} unchanged")
    for n in range(total := edited + kept):
        _, record = next(copies if (n + 1) * kept // total > n * kept // total else edits)
        yield unpack(record, dict)
