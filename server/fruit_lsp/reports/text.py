"""Lines of text for terminals and logs, where what a page or evidence says must stay text."""

import os
from collections.abc import Iterable
from pathlib import Path

from fruit_core.evidence.passage import Passage
from fruit_core.findings import Level
from fruit_core.terminal_text import plain

Line = list[tuple[str, str]]
"""Pieces of text, each with a style in Rich's words."""

STYLES: dict[Level, str] = {
    "error": "bold red",
    "warning": "bold yellow",
    "information": "bold blue",
    "hint": "bold cyan",
}
MAX_QUOTE = 400


class Verbatim(str):
    """Text that a program will read, and that is escaped only on a terminal."""


def unstyled(lines: Iterable[Line]) -> str:
    return "".join(
        "".join(text if isinstance(text, Verbatim) else plain(text) for text, _ in line) + "\n"
        for line in lines
    )


def shown_path(path: str | Path, base: Path | None = None) -> str:
    """From the working directory, or from `base`, where it lies inside that."""
    name = str(path).removeprefix(f"{base or Path.cwd()}".rstrip(os.sep) + os.sep)
    name = name.replace(os.sep, "/")
    # A line that began with two colons would be a command to GitHub's runner.
    return f"./{name}" if name.lstrip().startswith("::") else name


def shown_message(message: str) -> str:
    """With the paths in it counted from the working directory."""
    folder = Path.cwd()
    return message.replace(f"{folder}{os.sep}", "") if folder.name else message


def repository_top() -> Path:
    """Code hosts count paths from here, wherever the check runs."""
    here = Path.cwd()
    return next((folder for folder in (here, *here.parents) if (folder / ".git").exists()), here)


def place(passage: Passage, base: Path | None = None) -> str:
    path = shown_path(passage.path, base)
    return f"{path}, {passage.place}" if passage.place else f"{path}:{passage.line}"


def quote(passage: Passage) -> str:
    text = passage.text
    return text if len(text) <= MAX_QUOTE else text[: MAX_QUOTE - 1] + "…"
