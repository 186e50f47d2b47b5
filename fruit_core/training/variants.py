"""FRUIT's three ways to put an update to T5: what the model reads, and what it writes."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from fruit_core.pages.sentences import split
from fruit_core.retrieve.terms import terms
from fruit_core.updates import (
    CONTEXT,
    Step,
    Update,
    Written,
    escaped,
    piece_text,
    read_target,
    unescaped,
    write_input,
    write_target,
)

_COPY = re.compile(r" ?\[(\d{1,3})\]")
_REWRITTEN = 0.4
"""The share of a dropped sentence's terms that a written one must keep to be its edit."""


@dataclass(frozen=True, slots=True)
class Variant:
    input: Callable[[Update], str]
    target: Callable[[Update], str]
    read: Callable[[str, Update], tuple[Step, ...]]


def _plain_input(update: Update) -> str:
    pieces = map(piece_text, update.evidence.values())
    return " ".join([*map(escaped, update.source), CONTEXT, *pieces])


def _read_plain(output: str, update: Update) -> tuple[Step, ...]:
    text = unescaped(output)
    sentences = (span.of(text).strip() for span in split(text))
    return tuple(update.source.index(s) if s in update.source else Written(s) for s in sentences)


def _diff(update: Update) -> str:
    return write_target(update.steps)


def _read_diff(output: str, update: Update) -> tuple[Step, ...]:
    """A real `[9]` is escaped, so a bare one past the last sentence copies nothing."""
    count = len(update.source)
    known = _COPY.sub(lambda marker: marker[0] if int(marker[1]) < count else "", output)
    return read_target(known, count, update.evidence)


def _planned_input(update: Update) -> str:
    """The input says which sentences to edit, delete and add, and from which evidence."""
    dropped = [n for n in range(len(update.source)) if n not in update.steps]
    edits: dict[int, Written] = {}
    additions: dict[int, list[Written]] = {}
    last = -1
    for step in update.steps:
        if isinstance(step, int):
            last = step
        elif (old := _rewritten(step, update.source, dropped)) is not None:
            dropped.remove(old)
            edits[old], last = step, old
        else:
            additions.setdefault(last, []).append(step)

    def cites(step: Written) -> list[str]:
        return [f"({n})" for n in step.cites]

    def added(after: int) -> list[str]:
        return [part for step in additions.get(after, []) for part in ("[ADDITION]", *cites(step))]

    parts = added(-1)
    for n, sentence in enumerate(update.source):
        if n in edits:
            parts += ["[EDIT]", f"[{n}]", *cites(edits[n])]
        else:
            parts += ["[DELETION]", f"[{n}]"] if n in dropped else [f"[{n}]"]
        parts += [escaped(sentence), *added(n)]
    return " ".join([*parts, write_input(Update(source=(), evidence=update.evidence))])


def _rewritten(step: Written, source: Sequence[str], dropped: Sequence[int]) -> int | None:
    def kept(n: int) -> float:
        return len(terms(source[n]) & terms(step.text)) / max(len(terms(source[n])), 1)

    return max((n for n in dropped if kept(n) >= _REWRITTEN), key=kept, default=None)


VARIANTS = {
    "t5": Variant(_plain_input, lambda update: escaped(update.updated), _read_plain),
    "edit5": Variant(write_input, _diff, _read_diff),
    "controllable": Variant(_planned_input, _diff, _read_diff),
}
