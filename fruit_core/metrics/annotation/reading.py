"""Files that other tools wrote."""

import csv
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from fruit_core.errors import FruitError


@contextmanager
def reading(path: Path, expected: str) -> Iterator[str]:
    """Gives the file's text. Whatever then goes wrong with its contents is the file's fault."""
    try:
        yield path.read_text(encoding="utf-8-sig")
    except FruitError as error:
        raise FruitError(f"{path}: {error}") from None
    except UnicodeDecodeError:
        raise FruitError(f"{path}: it is not UTF-8; save the file as UTF-8") from None
    except KeyError as error:
        raise FruitError(f"{path}: it is not {expected}: {error} is missing") from None
    except (ValueError, TypeError, AttributeError, IndexError, RecursionError, csv.Error):
        raise FruitError(f"{path}: it is not {expected}") from None
