"""Findings that a person has set aside, kept outside the page. Baselines have the same format."""

import hashlib
import json
from collections.abc import Container, Iterable
from dataclasses import asdict, dataclass, replace
from pathlib import Path

from fruit_core.errors import FruitError
from fruit_core.findings import Finding
from fruit_core.pages.page import Page
from fruit_core.project.ignores import Ignore, sentence_at
from fruit_core.project.layout import confine
from fruit_core.project.writing import write_atomically
from fruit_core.span import Span

DISMISSALS = ".fruit-dismissed.json"
"""The file's name, in the project root."""
VERSION = 1
_NEIGHBOURS = 3


@dataclass(frozen=True, slots=True, order=True)
class Identity:
    """A finding without its position. Only `digest` is not there for people to read."""

    page: str
    value: str
    code: str
    digest: str

    def __post_init__(self) -> None:
        if not all(isinstance(it, str) for it in (self.page, self.value, self.code, self.digest)):
            raise TypeError("the parts of an identity are strings")


def identify(finding: Finding, page: Page, name: str) -> Identity:
    """`name` is the page's path from the project root, with forward slashes.

    The nearest words tell equal values apart, and yet let the rest of the sentence change.
    """
    quotes = sorted({passage.text for passage in finding.evidence})
    near, value = _neighbours(page, finding.span), " ".join(finding.span.of(page.source).split())
    if finding.code == "update":  # It stays dismissed wherever it would go, and however worded.
        near, value = [], finding.evidence[0].subject
    facts = json.dumps([near, quotes])
    return Identity(name, value, finding.code, hashlib.sha256(facts.encode()).hexdigest()[:16])


def _neighbours(page: Page, span: Span) -> list[list[str]]:
    if not (sentence := sentence_at(page, span.start)):
        return []
    span = span.shifted(-sentence.base)
    placed = list(zip(sentence.text, sentence.starts, strict=True))
    before = "".join(character for character, at in placed if at < span.start)
    after = "".join(character for character, at in placed if at >= span.end)
    return [before.split()[-_NEIGHBOURS:], after.split()[:_NEIGHBOURS]]


def sift(
    findings: Iterable[Finding],
    page: Page,
    name: str,
    *,
    dismissed: Container[Identity],
    ignores: Iterable[Ignore],
) -> tuple[list[Finding], list[Finding]]:
    """Split findings into those to show and those that are dismissed. Ignored ones are dropped.

    A fix that would also change a value that was set aside becomes a suggestion.
    """
    ignores = list(ignores)
    shown, set_aside, spared = [], [], []
    for finding in findings:
        if any(finding.code in it.codes and it.span.overlaps(finding.span) for it in ignores):
            spared.append(finding.span)
        elif identify(finding, page, name) in dismissed:
            spared.append(finding.span)
            set_aside.append(finding)
        else:
            shown.append(finding)
    return [_sparing(finding, spared) for finding in shown], set_aside


def _sparing(finding: Finding, spared: list[Span]) -> Finding:
    fix = finding.fix
    if fix and any(edit.span.overlaps(span) for edit in fix.edits for span in spared):
        return replace(finding, fix=None, suggestions=(fix, *finding.suggestions))
    return finding


def dismissals_file(root: Path) -> Path:
    return confine(root / DISMISSALS, root)


def read_identities(path: Path) -> frozenset[Identity]:
    """The findings that a file lists; none if there is no such file."""
    try:
        stored = json.loads(path.read_bytes())
        if stored["version"] != VERSION:
            raise FruitError(f"{path} is not in version {VERSION} of its format; update fruit-lsp")
        identities = frozenset(Identity(**entry) for entry in stored["findings"])
    except FileNotFoundError:
        return frozenset()
    except OSError as error:
        raise FruitError(f"cannot read {path}: {error.strerror}") from error
    except json.JSONDecodeError as error:
        raise FruitError(f"{path} is not valid JSON: {error.msg}, line {error.lineno}") from error
    except (KeyError, TypeError, ValueError, RecursionError) as error:
        raise FruitError(
            f'{path} must hold "version" and "findings", each with page, value, code and digest'
        ) from error
    return identities


def write_identities(path: Path, identities: Iterable[Identity]) -> None:
    """Write one sorted line for each, so that two people's changes merge."""
    lines = [json.dumps(asdict(it), ensure_ascii=False) for it in sorted(set(identities))]
    entries = ",".join(f"\n  {line}" for line in lines)
    write_atomically(path, f'{{"version": {VERSION}, "findings": [{entries}\n]}}\n'.encode())
