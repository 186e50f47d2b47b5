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
from fruit_core.dataset.example import PARTS, Example
from fruit_core.dataset.files import as_record
from fruit_core.dataset.matching import examples_of
from fruit_core.dataset.records import VERSION, Record, write_records
from fruit_core.dataset.settings import Recipe, Split
from fruit_core.dataset.snapshots import Snapshots
from fruit_core.dataset.splits import default_cutoff, placed, shuffled
from fruit_core.dataset.stages import Job, Mention, load, run_stage
from fruit_core.dataset.store import Store, open_store
from fruit_core.project.writing import write_atomically

DESCRIPTION = "dataset.json"
WORK = "unfinished.sqlite"
_LISTED_FAULTS = 100


def build(
    snapshots: Snapshots,
    out: Path,
    recipe: Recipe,
    split: Split,
    *,
    suffix: str,
    connect: Callable[[], AbstractContextManager[Cluster]],
) -> dict[str, Any]:
    """Returns the description that it also writes."""
    with open_store(out / WORK, (snapshots.names, snapshots.stamp, recipe, split)) as store:
        with connect() as cluster:
            load(store, snapshots)
            cutoff = split.cutoff or default_cutoff(store.last_day("old"), store.last_day("new"))
            split = replace(split, cutoff=cutoff)
            _compare_pages(store, cluster, recipe)
            _match_evidence(store, cluster, recipe, split)
        # Its absence shows that the files beside it may be of two builds.
        (out / DESCRIPTION).unlink(missing_ok=True)
        description = {
            "version": VERSION,
            "snapshots": snapshots.names,
            "options": asdict(recipe) | asdict(split),
            "pages": {"old": store.size("old"), "new": store.size("new")}
            | {"paired": store.count("changed"), "skipped": store.count("fault")},
            "examples": {
                part: write_records(out / f"{part}.{suffix}", _part(store, part, split))
                for part in PARTS
            },
            "skipped": list(islice(store.results("fault", str), _LISTED_FAULTS)),
        }
        write_atomically(out / DESCRIPTION, json.dumps(description, indent=2).encode() + b"\n")
    return description


def _compare_pages(store: Store, cluster: Cluster, recipe: Recipe) -> None:
    def jobs(after: str) -> Iterator[Job]:
        for page in store.articles(after):
            yield Job(page.name, len(page.text), (store.earlier(page), page, recipe))

    def save(name: str, result: tuple[Changed | None, tuple[Mention, ...]]) -> None:
        changed, mentions = result
        if changed:
            store.add_result("changed", name, changed)
        for mention in mentions:
            store.add_mention(mention.passage, mention.targets)

    total = store.size("new")
    run_stage("Comparing", store, cluster, jobs=jobs, total=total, work=compare, save=save)


def _match_evidence(store: Store, cluster: Cluster, recipe: Recipe, split: Split) -> None:
    def jobs(after: str) -> Iterator[Job]:
        for page in store.results("changed", Changed, after):
            mentions = store.mentions(page.name)
            size = sum(len(passage.text) for passage in (*page.own, *mentions))
            yield Job(page.name, size, (page, mentions, recipe))

    def save(name: str, examples: list[Example]) -> None:
        for example in examples:
            part, marked = placed(example, name, split, recipe.seed)
            kind = part if example.kinds else f"{part} unchanged"
            store.add_result(kind, shuffled(example.id, recipe.seed), as_record(marked))

    total = store.count("changed")
    run_stage("Matching", store, cluster, jobs=jobs, total=total, work=examples_of, save=save)


def _part(store: Store, part: str, split: Split) -> Iterator[Record]:
    """In random order. Most texts need no edit, so only some of those are kept."""
    edited = store.count(part)
    room = math.ceil(edited * split.unchanged / (1 - split.unchanged))
    kept = min(room, store.count(f"{part} unchanged"))
    edits, copies = store.results(part, dict), store.results(f"{part} unchanged", dict)
    for n in range(total := edited + kept):
        yield next(copies if (n + 1) * kept // total > n * kept // total else edits)
