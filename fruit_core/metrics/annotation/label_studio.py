"""Label Studio's tasks, labelling configuration and JSON export."""

import json
import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from fruit_core.errors import FruitError
from fruit_core.metrics.annotation.mistakes import KINDS, Marked, Mistake, mistake
from fruit_core.metrics.annotation.reading import reading

_LABELS = "\n".join(
    f'    <Label value="{kind.replace("_", " ")}" hint="{hint}"/>' for kind, hint in KINDS.items()
)
CONFIG = f"""\
<View>
  <Style>.htx-text {{ white-space: pre-wrap; }}</Style>
  <Header value="Mark each mistake, as briefly as you can. If two types fit, take the first."/>
  <Labels name="mistakes" toName="text">
{_LABELS}
  </Labels>
  <Text name="text" value="$text" saveTextResult="yes"/>
  <Header value="Evidence"/>
  <Text name="evidence" value="$evidence" selectionEnabled="false"/>
</View>
"""


def task(name: str, text: str, evidence: str) -> dict[str, Any]:
    return {"data": {"name": name, "text": _steady(text), "evidence": evidence}}


def read_exports(paths: Iterable[Path]) -> dict[str, list[Marked]]:
    """For each text, what each annotator marked.

    People who work in separate installations all have the number 1, so each file's annotators
    count as other people, unless the very same annotation recurs.
    """
    texts: dict[str, str] = {}
    votes: dict[str, dict[tuple[str, ...], Marked]] = {}
    for path in paths:
        with reading(path, "Label Studio's export in the format JSON") as content:
            for exported in json.loads(content):
                name, text = exported["data"]["name"], exported["data"]["text"]
                if texts.setdefault(name, text) != text:
                    raise FruitError(f"its text of {name} differs from an earlier one")
                done = (each for each in exported["annotations"] if not each.get("was_cancelled"))
                ordered = sorted(done, key=lambda each: each.get("updated_at") or "")
                latest = {str(each.get("completed_by")): each for each in ordered}
                marked = votes.setdefault(name, {})
                for each in latest.values():
                    key = str(each.get("id")), each.get("created_at") or f"{path} {len(marked)}"
                    spans = (r["value"] for r in each["result"] if r["type"] == "labels")
                    marked[key] = Marked(name, text, tuple(_mistake(name, text, s) for s in spans))
    return {name: list(marked.values()) for name, marked in votes.items()}


def _steady(text: str) -> str:
    """The same length, without the characters that Label Studio's releases count differently.

    Older ones count UTF-16 units and newer ones code points. A CRLF would show as two line ends.
    """
    text = text.replace("\r\n", " \n").replace("\r", "\n").replace("\ufeff", " ")
    return re.sub("[\U00010000-\U0010ffff]", "\ufffd", text)


def _mistake(name: str, text: str, value: Mapping[str, Any]) -> Mistake:
    if len(value["labels"]) != 1:
        raise FruitError(f"{name}: the span at {value['start']} needs exactly one type")
    found = mistake(text, value["start"], value["end"], value["labels"][0])
    here = found.span.of(text)
    # The export spells a line end as a backslash and an n.
    if len({re.sub(r"\\n|\s", "", each) for each in (here, value.get("text") or here)}) > 1:
        raise FruitError(f"{name}: {value['text']!r} was marked, but its offsets hold {here!r}")
    return found
