"""Asking git."""

import subprocess
from collections.abc import Iterable
from pathlib import Path

from fruit_core.errors import FruitError

FILE_MODES = (b"100644", b"100755")


def git(option: str, folder: Path, *arguments: str, given: bytes = b"") -> bytes:
    """Errors name `option`, the one that made us ask."""
    try:
        run = subprocess.run(["git", *arguments], cwd=folder, input=given, capture_output=True)
    except OSError as error:
        raise FruitError(f"{option} needs git: {error.strerror}") from error
    if run.returncode:
        cause = run.stderr.decode(errors="replace").strip().partition("\n")[0]
        raise FruitError(f"{option}: {cause.removeprefix('fatal: ')}")
    return run.stdout


def read_blobs(option: str, folder: Path, blobs: Iterable[bytes]) -> list[bytes | None]:
    given = b"".join(blob + b"\n" for blob in blobs)
    output = git(option, folder, "cat-file", "--batch", given=given)
    contents: list[bytes | None] = []
    at = 0
    while at < len(output):
        start = output.index(b"\n", at) + 1
        size = output[at:start].split()[-1]
        at = start + int(size) + 1 if size.isdigit() else start
        contents.append(output[start : at - 1] if size.isdigit() else None)
    return contents
