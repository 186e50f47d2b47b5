"""Opening a file that may be compressed, whatever its name."""

import bz2
import gzip
import lzma
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from io import BufferedReader
from pathlib import Path
from typing import Any

from fruit_core.errors import FruitError

_OPENERS: dict[bytes, Callable[[BufferedReader], Any]] = {
    b"BZh": bz2.open,
    b"\x1f\x8b\x08": gzip.open,
    b"\xfd7zXZ\0": lzma.open,
    b"\x5d\0\0": lzma.open,
}
_OTHERS = {b"7z\xbc\xaf": "7z", b"PK\x03\x04": "zip", b"\x28\xb5\x2f\xfd": "Zstandard"}


@contextmanager
def unpacked(path: Path) -> Iterator[BufferedReader]:
    try:
        with path.open("rb") as file:
            head = file.peek(8)
            for magic, name in _OTHERS.items():
                if head.startswith(magic):
                    raise FruitError(f"{path}: unpack this {name} archive first")
            opener = next((o for magic, o in _OPENERS.items() if head.startswith(magic)), None)
            yield opener(file) if opener else file
    except EOFError:
        raise FruitError(f"{path}: the file is cut short; download it again") from None
    except (OSError, lzma.LZMAError, zlib.error) as error:
        raise FruitError(f"{path}: {getattr(error, 'strerror', None) or error}") from error
