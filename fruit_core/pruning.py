"""Keeping caches from growing for ever. Nothing here fails: a cache may be read-only."""

import os
import shutil
import time
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

UNUSED_DAYS = 30
ABANDONED_DAYS = 1
"""After this long, no live process is still writing a draft."""


def mark_used(path: Path) -> None:
    with suppress(OSError):
        os.utime(path)


def prune(paths: Iterable[Path], days: int) -> None:
    """Remove those that have been neither changed nor marked as used for so long."""
    for path in paths:
        with suppress(OSError):
            if time.time() - path.lstat().st_mtime > days * 24 * 60 * 60:
                (shutil.rmtree if path.is_dir() else os.unlink)(path)
