"""Replacing a file so that an interruption leaves either the old content or the new."""

import os
import secrets
import shutil
from pathlib import Path

from fruit_core.errors import FruitError


def write_atomically(path: Path, data: bytes) -> None:
    """Keeps the file's permissions. A symbolic link is replaced, never written through."""
    draft = path.with_name(f".fruit-{secrets.token_hex(8)}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if path.exists():
            shutil.copymode(path, draft)
        draft.replace(path)
    except OSError as error:
        raise FruitError(f"cannot write {path}: {error.strerror}") from error
    finally:
        draft.unlink(missing_ok=True)
