"""Fetching for a page: what to ask for, where to keep it, and what became of each source."""

import hashlib
import re
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

from fruit_core.errors import FruitError
from fruit_core.evidence.passage import Source
from fruit_core.evidence.saved import SUFFIX, write_saved
from fruit_core.fetch.addresses import target_of
from fruit_core.fetch.client import Client, Options
from fruit_core.fetch.documents import fetch_document
from fruit_core.fetch.wiki import Wiki, mentions
from fruit_core.pages.assemble import title_from_path
from fruit_core.pages.page import Page
from fruit_core.pages.text import url_key
from fruit_core.project.layout import LINKED, evidence_folder
from fruit_core.project.writing import write_atomically

Progress = Callable[[str, float], None]
"""Takes a message and the share that is done. It may raise to stop the fetch."""

_FRESH_SECONDS = 24 * 60 * 60
_ARCHIVE = re.compile(r"https?://[^/]*(?:archive\.|webcitation\.|perma\.cc)|.+/https?://")


@dataclass(frozen=True, slots=True)
class Outcome:
    status: Literal["saved", "kept", "failed", "note"]
    """`kept` was saved within the last day. A `note` is about the fetch, not one source."""
    source: str
    """Its URL, or its title on the wiki."""
    path: Path | None = None
    """The file. After a failure, the earlier copy if there is one."""
    message: str = ""


def _silent(message: str, done: float) -> None:
    """The progress that nobody watches."""


def fetch_url(url: str, page_path: Path, options: Options, progress: Progress = _silent) -> Outcome:
    """Save one source that the user names. Its own host need not be public."""
    try:
        options = replace(_trusting(options, url), refresh=True)
    except FruitError as error:
        return Outcome("failed", url, message=str(error))
    progress(url, 0)
    client = Client(options, lambda message: progress(message, 0))
    return _fetch(client, [url], "", evidence_folder(page_path))


def fetch_cited(page: Page, options: Options, progress: Progress = _silent) -> Iterator[Outcome]:
    """Save the sources that a page cites. Each is on disk when its outcome is yielded."""
    cited = list(_cited(page).values())
    done = 0.0
    client = Client(options, lambda message: progress(message, done))
    for number, (urls, date) in enumerate(cited):
        done = number / len(cited)
        progress(urls[0], done)
        yield _fetch(client, urls, date, evidence_folder(Path(page.path)))


def fetch_linked(
    page: Page, wiki_url: str, options: Options, progress: Progress = _silent, *, title: str = ""
) -> Iterator[Outcome]:
    """Save the passages of a wiki's pages that link to this one."""
    title = title or str(page.front_matter.get("pageTitle", ""))
    title = title or title_from_path(page.path) or page.title
    try:
        if not title:
            raise FruitError("the page has no title; give its title on the wiki with --title")
        client = Client(_trusting(options, wiki_url), lambda message: progress(message, 0))
        folder = evidence_folder(Path(page.path)) / LINKED
        progress(f"Asking which pages link to {title}", 0)
        yield from _fetch_linked(Wiki(client, wiki_url), title, folder, options, progress)
    except FruitError as error:
        yield Outcome("failed", wiki_url, message=str(error))
    except (LookupError, TypeError, AttributeError, ValueError):
        yield Outcome("failed", wiki_url, message="the answer is not that of a MediaWiki API")


def _fetch_linked(
    wiki: Wiki, title: str, folder: Path, options: Options, progress: Progress
) -> Iterator[Outcome]:
    subject = wiki.subject(title)
    if not subject.exists:
        yield Outcome("note", subject.title, message="the wiki has no page of this title")
    links = wiki.backlinks(subject.title, options.max_pages)
    if not links.complete:
        message = f"more than {options.max_pages:,} pages link to it; --max-pages takes more"
        yield Outcome("note", subject.title, message=message)
    elif not links.titles:
        yield Outcome("note", subject.title, message="no article links to it")
    wanted = []
    for linking in links.titles:
        if _is_fresh(path := _path(folder, linking), options):
            yield Outcome("kept", linking, path)
        else:
            wanted.append(linking)
    for number, revision in enumerate(wiki.revisions(wanted)):
        progress(revision.title, number / len(wanted))
        path = _path(folder, revision.title)
        try:
            source = mentions(revision, links.names | {title})
            # A page that links only through a template says nothing, unless it once did.
            if source.passages or path.exists():
                _save(path, source)
                yield Outcome("saved", revision.title, path)
        except FruitError as error:
            yield Outcome("failed", revision.title, path if path.exists() else None, str(error))


def _trusting(options: Options, url: str) -> Options:
    return replace(options, allowed_hosts=(*options.allowed_hosts, target_of(url).authority))


def _cited(page: Page) -> dict[str, tuple[list[str], str]]:
    """Each source once: its URL, then its archived copies, and the date that the page gives it."""
    cited: dict[str, tuple[list[str], str]] = {}
    for sentence in page.sentences:
        for citation in sentence.citations:
            urls: list[str] = []
            for written in citation.urls:
                url = f"https:{written}" if written.startswith("//") else written
                if not re.match(r"https?://", url, re.IGNORECASE):
                    continue
                if not (urls and _ARCHIVE.match(url)):
                    urls, _ = cited.setdefault(url_key(url), ([], citation.date))
                if url_key(url) not in map(url_key, urls):
                    urls.append(url)
    return cited


def _fetch(client: Client, urls: Sequence[str], date: str, folder: Path) -> Outcome:
    path = _path(folder, url_key(urls[0]))
    if _is_fresh(path, client.options):
        return Outcome("kept", urls[0], path)
    errors = []
    # An archive's copy is older than ours, so it only stands in where we have none.
    for url in urls[:1] if path.exists() else urls:
        try:
            _save(path, fetch_document(client, url, date))
        except FruitError as error:
            errors.append(str(error))
        else:
            note = f"from its archived copy; the link itself: {errors[0]}" if errors else ""
            return Outcome("saved", urls[0], path, note)
    return Outcome("failed", urls[0], path if path.exists() else None, errors[0])


def _path(folder: Path, name: str) -> Path:
    """A name that is safe on every system, and that differs where only letter case does."""
    words = "-".join(re.findall(r"[^\W_]+", name.lower())).encode()[:80].decode(errors="ignore")
    digest = hashlib.sha256(name.encode(errors="replace")).hexdigest()[:8]
    return folder / f"{words.strip('-') or 'source'}-{digest}{SUFFIX}"


def _is_fresh(path: Path, options: Options) -> bool:
    return (
        not options.refresh
        and path.is_file()
        and time.time() - path.stat().st_mtime < _FRESH_SECONDS
    )


def _save(path: Path, source: Source) -> None:
    folders = [path.parent, path.parent.parent] if path.parent.name == LINKED else [path.parent]
    if link := next((folder for folder in folders if folder.is_symlink()), None):
        raise FruitError(f"{link} is a symbolic link, and nothing is saved through one")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise FruitError(f"{path.parent} could not be made: {error.strerror}") from None
    write_atomically(path, write_saved(source))
