"""JSON and JSON Lines."""

import json
import re
from collections.abc import Iterator

from fruit_core.errors import FruitError
from fruit_core.evidence.passage import Source
from fruit_core.evidence.records import Node, read_records
from fruit_core.evidence.saved import is_saved, read_saved
from fruit_core.pages import limits

_STRING = r'"(?:[^"\\\n]|\\.)*+"'
_TOKEN = re.compile(rf'{_STRING}|[\n\[{{]|[^\s"\[\]{{}},:]+')
# Configuration files, such as tsconfig.json, may have comments and trailing commas.
_EXTRAS = re.compile(rf'({_STRING}|"[^\n]*)|//[^\n]*|/\*.*?(?:\*/|\Z)', re.DOTALL)
_TRAILING = re.compile(rf'({_STRING}|"[^\n]*)|,(?=\s*[\]}}])')


class _Pairs(list[tuple[str, object]]):
    """An object's members in order, repeated keys included."""


_DECODER = json.JSONDecoder(
    parse_int=str, parse_float=str, parse_constant=lambda _: "", object_pairs_hook=_Pairs
)


def read_json(path: str, text: str) -> Source:
    """Read one value, or several in a row as JSON Lines has them."""
    if is_saved(text):
        return read_saved(path, text)
    for pattern in (_EXTRAS, _TRAILING):
        text = pattern.sub(lambda found: found[1] or re.sub(r"[^\n]", " ", found[0]), text)
    lines = _lines(text)
    nodes = [_node(value, lines, 0) for value in _values(text)]
    single = len(nodes) == 1 and not path.lower().endswith((".jsonl", ".ndjson"))
    return read_records(path, nodes[0] if single else Node(nodes, 1))


def _values(text: str) -> Iterator[object]:
    at = 0
    while start := re.compile(r"\S").search(text, at):
        try:
            value, at = _DECODER.raw_decode(text, start.start())
        except json.JSONDecodeError as error:
            raise FruitError(f"line {error.lineno} is not valid JSON: {error.msg}") from None
        yield value


def _lines(text: str) -> Iterator[int]:
    """The line of each key and value in order. The decoder tells none."""
    line = 1
    for token in _TOKEN.finditer(text):
        if token[0] == "\n":
            line += 1
        else:
            yield line


def _node(value: object, lines: Iterator[int], depth: int) -> Node:
    limits.require(depth, limits.NESTING, "levels of nesting")
    line = next(lines, 1)
    if isinstance(value, _Pairs):
        members = {}
        for key, member in value:
            next(lines, 1)
            members[_whole(key)] = _node(member, lines, depth + 1)
        return Node(members, line)
    if isinstance(value, list):
        return Node([_node(item, lines, depth + 1) for item in value], line)
    if isinstance(value, str):
        return Node(_whole(value), line)
    return Node("" if value is None else str(value).lower(), line)


def _whole(text: str) -> str:
    """JSON can spell half of a surrogate pair, which nothing downstream can encode."""
    return text if text.isascii() else text.encode(errors="replace").decode()
