"""Which documents are served, and what they are."""

from pathlib import Path

from pygls import uris

from fruit_core.pages.page import Syntax
from fruit_core.pages.parse import SYNTAXES
from fruit_core.project.layout import absolute

_LANGUAGES: dict[str, Syntax] = {
    "markdown": "markdown",
    "mediawiki": "wikitext",
    "wikitext": "wikitext",
}


def path_of(uri: str) -> Path | None:
    """None for a buffer without a file. Neovim calls its unnamed buffers `file://`."""
    path = uris.to_fs_path(uri)
    return absolute(path) if path and Path(path).name else None


def is_served(uri: str) -> bool:
    """Other schemes, such as `git:`, are old or read-only copies of a file."""
    return uris.uri_scheme(uri) in ("file", "untitled")


def syntax_of(path: Path | None, language: str = "") -> Syntax | None:
    return (SYNTAXES.get(path.suffix.lower()) if path else None) or _LANGUAGES.get(language)
