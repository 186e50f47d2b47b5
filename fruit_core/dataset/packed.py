"""Values as compressed JSON. Workers pack and open them, so the one store only moves bytes."""

import json
import zlib
from typing import TypeVar

from cattrs.preconf.json import make_converter

T = TypeVar("T")
_JSON = make_converter()


def pack(value: object) -> bytes:
    return zlib.compress(json.dumps(_JSON.unstructure(value)).encode(), 1)


def unpack(data: bytes, shape: type[T]) -> T:
    return _JSON.structure(json.loads(zlib.decompress(data)), shape)
