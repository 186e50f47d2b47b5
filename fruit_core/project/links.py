"""Where a page's links lead: to other pages and to data files."""

import re
from functools import lru_cache
from pathlib import Path
from urllib.parse import unquote

from fruit_core.pages.page import Page
from fruit_core.pages.parse import SYNTAXES
from fruit_core.project.layout import DATA_SUFFIXES, absolute

Key = Path | str
"""What a link can name: a path without its suffix, or a wiki title."""

_REMOTE = re.compile(r"[a-z][a-z0-9+.-]*:(?! )|//", re.IGNORECASE)
_ROUGH_LINK = re.compile(
    r"\[\[([^\[\]|\n]{1,500})"
    r"|\][(:]\s{0,9}(?:<([^<>\n]{1,500})|((?:[^\s()\]]|\([^\s()]{0,99}\)){1,500}))"
    r"|href=[\"']([^\"'\n]{1,500})"
)
_FOLDER_PAGES = ("index", "_index", "readme")


def is_data(target: str) -> bool:
    return _path_part(target).lower().endswith(DATA_SUFFIXES)


def rough_targets(text: str) -> set[str]:
    """Whatever looks like a link's target. This spares parsing the pages that cannot matter."""
    return {match[match.lastindex or 0] for match in _ROUGH_LINK.finditer(text)}


def local_path(target: str, page: Path, root: Path) -> Path | None:
    """The file that a link names. As on code hosts, a leading slash means the root."""
    name = unquote(_path_part(target))
    if not name or "\0" in name or _REMOTE.match(target):
        return None
    return absolute(root / name.lstrip("/") if name.startswith("/") else page.parent / name)


@lru_cache(maxsize=1 << 15)
def link_keys(target: str, page: Path, root: Path) -> frozenset[Key]:
    keys: set[Key] = set()
    if path := local_path(target, page, root):
        is_page = path.suffix.lower() in (*SYNTAXES, ".html")
        keys.add(path.with_suffix("") if is_page else path)
    if _is_wikitext(page):
        keys.add(_title_key(target.partition("#")[0]))
    return frozenset(keys)


def page_keys(page: Path) -> set[Key]:
    """The keys by which links reach this page."""
    keys: set[Key] = {page.with_suffix("")}
    if page.stem.lower() in _FOLDER_PAGES:
        keys.add(page.parent)
    if _is_wikitext(page):
        keys.add(_title_key(unquote(page.stem)))
    return keys


def sentences_by_key(page: Page, root: Path) -> dict[Key, list[int]]:
    """For each place that the page links to, the numbers of the sentences that do."""
    found: dict[Key, list[int]] = {}
    path = Path(page.path)
    for number, sentence in enumerate(page.sentences):
        for link in sentence.links:
            for key in link_keys(link.target, path, root):
                found.setdefault(key, []).append(number)
    return found


def _path_part(target: str) -> str:
    return target.partition("#")[0].partition("?")[0]


def _is_wikitext(page: Path) -> bool:
    return SYNTAXES.get(page.suffix.lower()) == "wikitext"


def _title_key(title: str) -> str:
    return " ".join(title.replace("_", " ").split()).casefold()
