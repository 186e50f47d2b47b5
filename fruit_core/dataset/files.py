"""Examples in files: ours, and each kind that FRUIT's authors released."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from fruit_core.dataset.example import PARTS, Example
from fruit_core.dataset.records import Record, nested, read_records, write_records
from fruit_core.errors import FruitError
from fruit_core.pages.sentences import split
from fruit_core.updates import (
    Piece,
    Step,
    Update,
    Written,
    read_input,
    read_target,
    write_input,
    write_target,
)

FORMATS = ("jsonl", "tfrecords")


def read_examples(path: Path, *, needs_targets: bool = True) -> Iterator[Example]:
    """JSON lines or TFRecords, plain or compressed. An example without an id gets its number."""
    absent = {} if needs_targets else {"targets": ""}
    return read_records(path, lambda record, number: _example({**absent, **record}, number))


def write_examples(path: Path, examples: Iterable[Example]) -> int:
    return write_records(path, map(as_record, examples))


def parts_of(folder: Path) -> dict[str, Path]:
    """The files of a data set's folder, by part."""
    files = {}
    for part in PARTS:
        # A folder that was built twice may hold both formats.
        if found := [path for it in FORMATS if (path := folder / f"{part}.{it}").is_file()]:
            files[part] = max(found, key=lambda path: path.stat().st_mtime_ns)
    if not files:
        raise FruitError(f"{folder}: no data set is here; `fruit dataset build` makes one")
    return files


def as_record(example: Example) -> Record:
    update = example.update
    return {
        "id": example.id,
        "title": example.title,
        "inputs": write_input(update),
        "targets": write_target(update.steps),
        "normalized_inputs": " ".join(update.source),
        "normalized_targets": update.updated,
        "generatable_surfaces": json.dumps(example.supported),
        "unsupported": example.unsupported,
        "sections": [piece.section for piece in update.evidence.values()],
        "kinds": example.kinds,
        "date": example.date,
        "future": example.future,
        "conflict": example.conflict,
    }


def _example(record: Record, number: int) -> Example:
    if "source_article" in record:
        return _article_pair(record, number)
    update = read_input(record["inputs"])
    evidence = dict(update.evidence)
    sections = nested(record.get("sections", []))
    for (n, piece), section in zip(evidence.items(), sections, strict=False):
        if section and piece.text.startswith(f"{section} "):
            evidence[n] = Piece(piece.title, section, piece.text[len(section) + 1 :])
    steps = read_target(record["targets"], len(update.source), evidence)
    unsupported = nested(record.get("unsupported"))
    return Example(
        id=str(record.get("id", number)),
        update=replace(update, evidence=evidence, steps=steps),
        title=record.get("title", ""),
        date=record.get("date", ""),
        future=bool(record.get("future")),
        conflict=bool(record.get("conflict")),
        kinds=tuple(nested(record.get("kinds", ()))),
        supported=dict(nested(record.get("generatable_surfaces", {}))),
        unsupported=None if unsupported is None else tuple(unsupported),
    )


def _article_pair(record: Record, number: int) -> Example:
    """As in the paper, evidence supports a written sentence when they share an added entity."""
    old, new = record["source_article"]["text"], record["target_article"]["text"]
    source = tuple(span.of(old).strip() for span in split(old.replace("\n", " ")))
    mentions = [annotated["mention"] for annotated in record["annotated_mentions"]]
    # A mention names its own page too.
    linked = [
        {m["title"].replace(" ", "_"), *(entity["id"] for entity in m["entities"])}
        for m in mentions
    ]
    added = record["target_article"]["added_entities"]
    steps: list[Step] = []
    for span in split(new.replace("\n", " ")):
        text = span.of(new).strip()
        ids = {entity["id"] for entity in added if span.start <= entity["start"] < span.end}
        cites = tuple(n for n, entities in enumerate(linked) if entities & ids)
        steps.append(source.index(text) if text in source else Written(text, cites))
    spellings = {entity["id"]: [new[entity["start"] : entity["end"]]] for entity in added}
    known = set().union(*linked)
    evidence = {n: Piece(m["title"], m["section"], m["text"]) for n, m in enumerate(mentions)}
    return Example(
        id=str(record["target_article"].get("id", number)),
        update=Update(source=source, evidence=evidence, steps=tuple(steps)),
        title=record["target_article"]["title"],
        supported={entity: found for entity, found in spellings.items() if entity in known},
        unsupported=tuple(entity for entity in spellings if entity not in known),
    )
