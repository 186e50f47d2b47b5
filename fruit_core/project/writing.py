"""Replacing a file so that an interruption leaves either the old or the new one."""

import contextlib
import os
import secrets
import shutil
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import BinaryIO

from fruit_core.errors import FruitError
from fruit_core.pruning import ABANDONED_DAYS, prune


def write_atomically(path: Path, data: bytes, *, expected: bytes | None = None) -> None:
    with replacing(path, expected=expected) as file:
        file.write(data)


@contextlib.contextmanager
def replacing(path: Path, *, expected: bytes | None = None) -> Iterator[BinaryIO]:
    """Keeps the file's permissions. A symbolic link is replaced, never written through.

    `expected` is what the file must still hold.
    """
    draft = path.with_name(f".fruit-{secrets.token_hex(8)}")
    _clear_drafts(path.parent)
    try:
        before = path.stat() if path.exists() and not path.is_symlink() else None
        # Renaming needs only the folder's permission, and would defeat a read-only file.
        if before and not (before.st_mode & 0o222 and os.access(path, os.W_OK)):
            raise FruitError(f"{path}: it is read-only, so it was left alone")
        draft.touch(0o600 if before else 0o666, exist_ok=False)
        with draft.open("wb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        if before:
            if hasattr(os, "chown"):
                # A member of the file's group can keep the group, though not the owner.
                for owner in (-1, before.st_uid):
                    with contextlib.suppress(OSError):
                        os.chown(draft, owner, before.st_gid)
            shutil.copystat(path, draft)  # Access control lists too.
            os.utime(draft)
        if expected is not None and path.read_bytes() != expected:
            raise FruitError(f"{path}: it changed during the check, so it was left alone")
        draft.replace(path)
    except OSError as error:
        raise FruitError(f"{path}: could not be written: {error.strerror}") from error
    finally:
        with contextlib.suppress(OSError):
            draft.unlink()


@cache
def _clear_drafts(folder: Path) -> None:
    """Those of killed processes. Once for a folder, which may hold thousands of pages."""
    prune(folder.glob(".fruit-" + "[0-9a-f]" * 16), ABANDONED_DAYS)
