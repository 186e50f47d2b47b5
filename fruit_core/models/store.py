"""The user's cache of converted models."""

import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

import platformdirs
from filelock import FileLock, Timeout

from fruit_core.errors import FruitError
from fruit_core.models.adapter import identity, read_card
from fruit_core.models.base import base_folder

Progress = Callable[[str, float], None]
_FORMAT = 1


def converted(name: str, adapter: Path, progress: Progress) -> Path:
    """The folder of this adapter's int8 model, made now if need be. It is whole or absent."""
    home = Path(
        os.environ.get("FRUIT_MODELS") or platformdirs.user_cache_path("fruit-lsp") / "models"
    )
    folder = home.absolute() / f"{name}-{identity(adapter)}-{_FORMAT}"
    if folder.is_dir():
        return folder
    try:
        home.mkdir(parents=True, exist_ok=True)
        lock = FileLock(home / "convert.lock")
        try:
            lock.acquire(timeout=0)
        except Timeout:
            progress("Waiting for another process to convert the models", 0.0)
            lock.acquire()
        try:
            if not folder.is_dir():
                _convert(name, adapter, folder, progress)
        finally:
            lock.release()
    except OSError as error:
        raise FruitError(f"cannot keep the models in {home} (set FRUIT_MODELS): {error}") from error
    progress("The model is ready", 1.0)
    return folder


def _convert(name: str, adapter: Path, folder: Path, progress: Progress) -> None:
    for abandoned in folder.parent.glob("unfinished-*"):
        shutil.rmtree(abandoned, ignore_errors=True)
    card = read_card(adapter)
    progress(f"Downloading {card.base}", 0.0)
    base = base_folder(card, lambda share: progress(f"Downloading {card.base}", 0.7 * share))
    progress(f"Converting {card.base}", 0.7)
    with tempfile.TemporaryDirectory(prefix="unfinished-", dir=folder.parent) as scratch:
        (out := Path(scratch, name)).mkdir()
        # -P: a folder that is being checked must not be able to supply our modules.
        module = [sys.executable, "-P", "-m", "fruit_core.models.convert"]
        child = subprocess.run(
            [*module, name, adapter.absolute(), base, out],
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            errors="replace",
            check=False,
        )
        if child.returncode:
            cause = child.stderr.strip().rpartition("\n")[2] or f"status {child.returncode}"
            raise FruitError(f"cannot convert {card.base}: {cause}")
        out.rename(folder)
