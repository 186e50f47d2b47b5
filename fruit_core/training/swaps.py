"""Putting a plausible wrong value in the place of a right one."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from decimal import Decimal
from random import Random

from fruit_core.evidence.passage import Source
from fruit_core.models.encoding import Likeness, likeness
from fruit_core.span import Span
from fruit_core.statement import Statement
from fruit_core.training.coinage import coin_name
from fruit_core.values.compare import agree, is_year, precision
from fruit_core.values.dates import MONTHS
from fruit_core.values.find import find_values
from fruit_core.values.value import Date, Name, Quantity, Value
from fruit_core.values.writing import ordinal, spelled

_LENDERS = 12
_ENOUGH = 12


class StandIns:
    """Real names to put in the place of others, by the header or the word that they came after."""

    def __init__(self, passages: Iterable[Statement]) -> None:
        self.by_label: dict[str, list[str]] = defaultdict(list)
        for passage in passages:
            for value in find_values(passage):
                if isinstance(value, Name) and passage.cells:
                    self.by_label[label_of(passage, value)].append(value.text)
                elif isinstance(value, Name) and (" " in value.text or not value.opens):
                    self.by_label[cue(passage, value)].append(value.text)
                    self.by_label[f"{len(value.text.split())} words"].append(value.text)

    def like(self, name: Name, label: str, rng: Random) -> str:
        words = name.text.split()
        names = self.by_label.get(label, []) if label else []
        if len(names) < _ENOUGH:
            names = self.by_label.get(f"{len(words)} words", [])
        if not names or rng.random() < 0.1:
            return coin_name("person" if len(words) == 2 else "place", rng)
        other = rng.choice(names)
        if len(words) == len(other.split()) > 1 and rng.random() < 0.2:
            n = rng.randrange(len(words))
            words[n] = other.split()[n]
            return " ".join(words)
        return other


def cue(statement: Statement, value: Value) -> str:
    """Names of one length after one word tend to be of one sort: "in Ostrey", "by Ana Ruiz"."""
    before = statement.text[: value.span.start].split()[-1:] or [""]
    word = "," if before[0].endswith(",") else before[0].lower()
    return f"{len(value.text.split())} words after {word}"


def label_of(statement: Statement, value: Value) -> str:
    return statement.label_at(value.span).lower()


def swap(statement: Statement, value: Value, text: str) -> tuple[Statement, Span]:
    old = value.span
    by = len(text) - (old.end - old.start)

    def moved(span: Span) -> Span:
        return Span(
            span.start + by * (span.start >= old.end), span.end + by * (span.end >= old.end)
        )

    changed = replace(
        statement,
        text=statement.text[: old.start] + text + statement.text[old.end :],
        cells=tuple(replace(cell, span=moved(cell.span)) for cell in statement.cells),
        links=tuple(replace(link, span=moved(link.span)) for link in statement.links),
    )
    return changed, moved(old)


def another(value: Value, label: str, stand_ins: StandIns, rng: Random) -> str:
    if isinstance(value, Name):
        return stand_ins.like(value, label, rng)
    step = rng.choice((-1, 1)) * rng.choice((1, 1, 2, 3, rng.randint(2, 12), rng.randint(2, 20)))
    if isinstance(value, Quantity):
        part, new = value.digits, _another_number(value, step, rng)
    elif isinstance(value, Date):
        key, part = rng.choice(value.parts)
        old = part.shifted(-value.span.start).of(value.text)
        if key == "until":
            return re.sub(
                r"\d+",
                lambda m: str(int(m[0]) + step + 100 * (len(m[0]) == 2))[-len(m[0]) :],
                value.text,
            )
        limit = {"year": 3000, "month": 12, "day": 28}[key]
        new = (
            str((int(old) + step - 1) % limit + 1).zfill(len(old))
            if old.isdigit()
            else rng.choice(MONTHS)
        )
    else:
        return re.sub(r"\d+$", lambda m: str(abs(int(m[0]) + step)).zfill(len(m[0])), value.text)
    part = part.shifted(-value.span.start)
    if isinstance(value, Quantity) and value.is_ordinal:
        part = Span(part.start, len(value.text))
    return value.text[: part.start] + new + value.text[part.end :]


def borrowed(
    value: Value,
    label: str,
    source: Source,
    gold: Collection[int],
    taken: Sequence[Value],
    rng: Random,
) -> str:
    """The like of a value in another passage, under the same header. Empty if there is none."""
    passages = [p for p in source.passages if p.line not in gold]
    found = [
        other
        for passage in rng.sample(passages, min(len(passages), _LENDERS))
        for other in find_values(passage)
        if type(other) is type(value)
        and label_of(passage, other) == label
        and likeness(value, other) not in (Likeness.NONE, Likeness.OTHER_SORT)
        and not any(agree(other, ours) for ours in taken)
        and (label or not isinstance(other, Name) or not other.opens)
    ]
    if not found:
        return ""
    other = rng.choice(found)
    if isinstance(value, Quantity) and isinstance(other, Quantity):
        before, _, after = value.text.partition(
            value.digits.shifted(-value.span.start).of(value.text)
        )
        if value.scale == other.scale and not value.is_ordinal:
            return before + other.digits.shifted(-other.span.start).of(other.text) + after
    if isinstance(value, Date) and isinstance(other, Date) and is_year(value) and other.year:
        return str(other.year)
    return other.text


def _another_number(value: Quantity, step: int, rng: Random) -> str:
    unit = precision(value) / value.scale
    number = abs(value.written + step * unit)
    if value.written > 20 * unit and rng.random() < 0.8:
        factor = rng.uniform(0.6, 1.5) if rng.random() < 0.9 else 10 ** rng.uniform(-1, 1)
        number = (value.written * Decimal(factor) / unit).to_integral_value() * unit
    old = value.digits.shifted(-value.span.start).of(value.text)
    if old[0].isalpha() and number < 100:
        return spelled(max(int(number), 1), as_ordinal=value.is_ordinal)
    if value.is_ordinal:
        return ordinal(max(int(number), 1))
    return f"{number:,f}" if "," in old else f"{number:f}"
