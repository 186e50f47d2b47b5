"""Files of records, as JSON lines or TFRecords."""

import json
from collections.abc import Callable, Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any, TypeVar

from fruit_core.dataset import tfrecords
from fruit_core.dataset.compressed import unpacked
from fruit_core.errors import FruitError
from fruit_core.project.writing import replacing

VERSION = 1
Record = Mapping[str, Any]
T = TypeVar("T")


def read_records(path: Path, convert: Callable[[Record, int], T]) -> Iterator[T]:
    """`convert` gets each record and its number, from 1. Its errors are the file's fault."""
    with unpacked(path) as file:
        is_binary = tfrecords.is_record(file.peek(12))
        records = tfrecords.decode(file) if is_binary else map(json.loads, filter(_filled, file))
        number = 1
        try:
            for record in records:
                if not isinstance(record, dict):
                    raise FruitError("it is not a JSON object")
                if record.get("version", VERSION) != VERSION:
                    raise FruitError(f"its version is {record['version']}; upgrade fruit-lsp")
                yield convert(record, number)
                number += 1
        except KeyError as error:
            raise FruitError(f"{path}, record {number}: the field {error} is missing") from None
        except (json.JSONDecodeError, UnicodeDecodeError, RecursionError):
            raise FruitError(f"{path}, record {number}: it is not JSON in UTF-8") from None
        except (TypeError, AttributeError, ValueError):
            raise FruitError(f"{path}, record {number}: a field has the wrong type") from None
        except FruitError as error:
            raise FruitError(f"{path}, record {number}: {error}") from None


def write_records(path: Path, records: Iterable[Record]) -> int:
    """Returns their number. A name that ends in `.tfrecords` chooses that format."""
    count = 0
    with replacing(path) as file:
        for record in records:
            file.write(encode(record, path.suffix))
            count += 1
    return count


def encode(record: Record, suffix: str) -> bytes:
    versioned = {"version": VERSION, **record}
    if suffix != ".tfrecords":
        return json.dumps(versioned).encode() + b"\n"
    return tfrecords.encode(
        {key: v if isinstance(v, str | int) else json.dumps(v) for key, v in versioned.items()}
    )


def nested(value: Any) -> Any:
    """A list or object, which a TFRecord holds as JSON text."""
    return json.loads(value) if isinstance(value, str) else value


def _filled(line: bytes) -> bytes:
    return line.removeprefix(b"\xef\xbb\xbf").strip()
