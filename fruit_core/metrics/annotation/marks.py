"""Lists of mistakes: the JSON of `fruit-lsp --check`, and the shared task's CSV."""

import csv
import io
import json
from collections.abc import Iterator, Mapping
from pathlib import Path, PurePosixPath

from fruit_core.errors import FruitError
from fruit_core.findings import LEVELS
from fruit_core.metrics.annotation.mistakes import Mistake, mistake
from fruit_core.metrics.annotation.reading import reading
from fruit_core.metrics.annotation.scoring import tokens

_HINTS = {code for code, level in LEVELS.items() if level == "hint"}


def read_marks(path: Path, texts: Mapping[str, str]) -> tuple[dict[str, list[Mistake]], set[str]]:
    """The mistakes by the name of their text, and the names that fit none of `texts`."""
    is_csv = path.suffix.lower() == ".csv"
    marks: dict[str, list[Mistake]] = {}
    unknown = set()
    expected = "the shared task's CSV" if is_csv else "a report of `fruit-lsp --format json`"
    with reading(path, expected) as content:
        for place, given, fields in (_rows if is_csv else _findings)(content):
            try:
                if name := _name(given, texts):
                    read = _from_row if is_csv else _from_finding
                    marks.setdefault(name, []).append(read(fields, texts[name]))
                else:
                    unknown.add(given)
            except FruitError as error:
                raise FruitError(f"{place}: {error}") from None
        if unknown and not marks:
            raise FruitError(f"it is about other texts, such as {min(unknown)}")
    return marks, unknown


def _name(given: str, texts: Mapping[str, str]) -> str | None:
    """Suffixes may differ, and either side may have been written from a folder higher up."""
    if given in texts:
        return given
    own = _parts(given)
    fitting = [n for n in texts if all(a == b for a, b in zip(_parts(n), own, strict=False))]
    if len(fitting) > 1:
        raise FruitError(f"{given} could be {fitting[0]} or {fitting[1]}")
    return fitting[0] if fitting else None


def _parts(name: str) -> tuple[str, ...]:
    path = PurePosixPath(name.replace("\\", "/"))
    return (path.stem, *reversed(path.parent.parts))


def _findings(content: str) -> Iterator[tuple[str, str, dict[str, str]]]:
    for number, finding in enumerate(json.loads(content)["findings"], 1):
        if finding.get("code") not in _HINTS:
            yield f"finding {number}", finding["path"], finding


def _from_finding(finding: Mapping[str, str], text: str) -> Mistake:
    return mistake(text, int(finding["start"]), int(finding["end"]), finding["kind"])


def _rows(content: str) -> Iterator[tuple[str, str, dict[str, str]]]:
    rows = csv.DictReader(io.StringIO(content), restval="")
    if "TEXT_ID" not in (rows.fieldnames or ()):
        raise KeyError("TEXT_ID")
    return ((f"line {rows.line_num}", row["TEXT_ID"], row) for row in rows if any(row.values()))


def _from_row(row: Mapping[str, str], text: str) -> Mistake:
    """Tokens and sentences count from 1, and the last token is included."""
    words, unit = tokens(text), "DOC" if row.get("DOC_TOKEN_START") else "SENT"
    first, last = int(row[f"{unit}_TOKEN_START"]), int(row[f"{unit}_TOKEN_END"])
    if unit == "SENT":
        starts = [0, *(n for n, word in enumerate(words, 1) if word.of(text) == ".")]
        words = words[dict(enumerate(starts, 1)).get(int(row["SENTENCE_ID"]), len(words)) :]
    if not 1 <= first <= last <= len(words):
        raise FruitError(f"the text has no tokens {first} to {last}")
    found = mistake(text, words[first - 1].start, words[last - 1].end, row["TYPE"])
    here = found.span.of(text)
    if row.get("TOKENS") and "".join(row["TOKENS"].split()) != "".join(here.split()):
        raise FruitError(f"it names {row['TOKENS']!r}, but those tokens are {here!r}")
    return found
