"""Examples from VitaminC: real errors, as Wikipedia's editors corrected them."""

from collections.abc import Mapping, Sequence
from difflib import SequenceMatcher
from random import Random

from fruit_core.question import Candidate
from fruit_core.statement import Statement
from fruit_core.training import example
from fruit_core.training.real import Supported, as_it_is, ask, corrupted, passages_from
from fruit_core.training.swaps import StandIns, swap
from fruit_core.values.compare import agree, comparable, is_bound
from fruit_core.values.find import find_values
from fruit_core.values.value import Date, Quantity, Value

Record = Mapping[str, str]


def replaced_values(record: Record) -> list[tuple[Value, Value]]:
    """The old and new values of a revision, where the evidence tells them apart."""
    old, new, note = (find_values(_sentence(record, key)) for key in ("old", "new", "evidence"))
    matcher = SequenceMatcher(None, [v.text for v in old], [v.text for v in new], autojunk=False)
    return [
        (a, b)
        for tag, i, j, k, m in matcher.get_opcodes()
        if tag == "replace" and j - i == m - k
        for a, b in zip(old[i:j], new[k:m], strict=True)
        if comparable(a, b) and any(agree(b, c) and not agree(a, c) for c in note)
    ]


def from_revision(
    record: Record, others: Sequence[Record], stand_ins: StandIns, rng: Random
) -> example.Example | None:
    old, new = _sentence(record, "old"), _sentence(record, "new")
    names_page = record["page"].partition(" (")[0] in record["evidence"]
    elsewhere = rng.choice(others)["page"] if names_page and rng.random() < 0.3 else ""
    note = Statement(text=record["evidence"], subject=elsewhere)
    changes = replaced_values(record) if record["old_label"] == "REFUTES" else []
    if not changes and rng.random() < 0.6:
        return None  # Real errors are the scarce part.
    for _, right in changes:
        bounds = [v for v in find_values(note) if is_bound(v) and agree(v, right)]
        # Most of these notes are bounds. Half become exact, as evidence more often is.
        if len(bounds) == 1 and isinstance(right, Quantity) and rng.random() < 0.5:
            note, _ = swap(note, bounds[0], right.text)
    unrelated = [
        Statement(text=r["evidence"]) for r in rng.sample(others, 5) if r["page"] != record["page"]
    ]
    notes = [note, *unrelated]
    rng.shuffle(notes)
    source, line, draw = passages_from(notes), notes.index(note), rng.random()
    case = Supported(new, source, frozenset({line}))
    if changes and draw < 0.55:
        return _stale(Supported(old, source, case.gold), changes, note)
    if changes and draw < 0.62:
        return _stale(Supported(old, passages_from([new]), frozenset({0})), changes, new)
    if record["old_label"] != "REFUTES" and draw < 0.3:
        return as_it_is(Supported(old, source, case.gold))
    if rng.random() < 0.2:
        case = Supported(Statement(text=note.text), passages_from([new]), frozenset({0}))
    is_sound = rng.random() < (0.7 if changes else 0.45)
    return as_it_is(case) if is_sound else corrupted(case, stand_ins, rng)


def _sentence(record: Record, key: str) -> Statement:
    return Statement(text=" ".join(record[key].split()), subject=record["page"])


def _stale(
    case: Supported, changes: list[tuple[Value, Value]], note: Statement
) -> example.Example | None:
    sound = as_it_is(case)
    question = ask(case.sentence, case.source)

    def label(value: Value, candidate: Candidate) -> example.Label | None:
        right = next((new for old, new in changes if old.span.overlaps(value.span)), None)
        if right is None or question.passages[candidate.passage].text != note.text:
            return None
        other = candidate.value
        if not agree(right, other) or agree(value, other):
            return example.HARMLESS if agree(value, other) else example.NOT_THIS
        is_sure = type(right) is type(other) or not isinstance(other, Date)
        return example.DIFFERS if is_sure else example.UNKNOWN

    labels = {
        (i, j): label(question.values[i], question.candidates[j]) or usual
        for (i, j), usual in sound.labels.items()
    }
    stale = example.Example(question, labels)
    return stale if stale.errors else None
