"""What a run of `--check` found, as every format reads it."""

from collections import Counter
from collections.abc import Container, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from hashlib import sha256

from fruit_core.findings import LEVELS, Code, Finding, Level, Notice, Verdict
from fruit_core.lines import Lines
from fruit_core.pages.page import Page
from fruit_core.project.dismissals import identify


@dataclass(frozen=True, kw_only=True)
class Entry:
    """One page."""

    page: Page
    name: str
    """Its path from the project root."""
    findings: Sequence[Finding] = ()
    verdicts: Sequence[Verdict] = ()
    levels: Mapping[Code, Level] = field(default_factory=LEVELS.copy)
    notices: Sequence[Notice] = ()
    set_aside: int = 0
    """How many more findings are dismissed or in the baseline."""
    old: int = 0
    """How many more findings it already had at the revision of `--since`."""
    fails: bool = False
    is_whole: bool = True
    """Whether all of its evidence could be read."""

    @cached_property
    def lines(self) -> Lines:
        return Lines(self.page.source)

    def rests_on(self, paths: Container[str]) -> bool:
        passages = (passage for finding in self.findings for passage in finding.evidence)
        return self.page.path in paths or any(passage.path in paths for passage in passages)

    def fingerprinted(self, path: str) -> Iterator[tuple[Finding, str]]:
        """Each finding with a name that survives moved text. Code hosts drop a repeated one."""
        seen: Counter[object] = Counter()
        for finding in self.findings:
            identity = identify(finding, self.page, path)
            seen[identity] += 1
            facts = [path, identity.value, identity.code, identity.digest, seen[identity]]
            yield finding, sha256(ascii(facts).encode()).hexdigest()[:32]


@dataclass
class Report:
    entries: list[Entry] = field(default_factory=list)
    errors: dict[str, None] = field(default_factory=dict)
    """In order, and each once: many pages may meet the same unreadable file."""
    unaffected: int = 0
    """The pages that `--since` passed over."""
    fixed: int = 0
    written: list[str] = field(default_factory=list)
    can_fix: bool = True
    """Whether the pages are files."""
    unlisted: Counter[str] = field(default_factory=Counter)
    """What an audit only counts: `pages`, their values by status, and notices by code."""

    def fail(self, message: str) -> None:
        self.errors[message] = None

    def summary(self) -> dict[str, int]:
        statuses = Counter(verdict.status for entry in self.entries for verdict in entry.verdicts)
        notices = [notice.code for entry in self.entries for notice in entry.notices]
        unlisted = self.unlisted
        statuses.update({key: unlisted[key] for key in ("supported", "marked", "not_checkable")})
        return {
            "pages": len(self.entries) + unlisted["pages"],
            "pages_without_evidence": notices.count("no_evidence") + unlisted["no_evidence"],
            "values": statuses.total(),
            "supported": statuses["supported"],
            "not_checkable": statuses["not_checkable"],
        }
