"""Times each report format, and the search for evidence, on an input and on one ten times as large.

No model runs. A growth near 1 means that time grows as the input does.
"""

import argparse
import gc
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from fruit_core.evidence.passage import Passage
from fruit_core.findings import Finding, Fix, Verdict
from fruit_core.pages.parse import parse_page
from fruit_core.project.workspace import Workspace
from fruit_core.span import Edit, Span
from fruit_lsp.reports.formats import DOCUMENTS, STREAMS
from fruit_lsp.reports.report import Entry, Report
from fruit_lsp.reports.text import unstyled

MAX_GROWTH = 1.5
"""Allows for noise. Quadratic work would show as 10."""


def stale_page(sentences: int) -> Entry:
    """A page with one finding in each sentence, and five sentences in each paragraph."""
    ends = ["\n\n", " ", "\n", " ", " "]
    text = "".join(f"Ward {n} has 1,250 residents.{ends[n % 5]}" for n in range(sentences))
    page = parse_page(text, str(Path.cwd() / "wards.md"))
    table, findings = str(Path.cwd() / "wards.csv"), []
    for number, sentence in enumerate(page.sentences):
        start = text.index("1,250", sentence.base)
        span = Span(start, start + 5)
        passage = Passage(text=f"Ward: {number}; Residents: 1480", path=table, line=number + 2)
        findings.append(
            Finding(
                code="contradicted",
                kind="number",
                span=span,
                message="The evidence says 1,480",
                confidence=0.9,
                evidence=(passage,),
                fix=Fix("Change to 1,480", (Edit(span, "1,480"),)),
            )
        )
    verdicts = [Verdict(span=finding.span, status="marked") for finding in findings]
    return Entry(page=page, name="wards.md", findings=findings, verdicts=verdicts)


def render(name: str, entry: Entry) -> str:
    if name in DOCUMENTS:
        return DOCUMENTS[name](Report([entry]))
    return unstyled(STREAMS[name](entry))


def lay_out(root: Path, pages: int, *, linked: bool) -> Path:
    """Lone pages with an evidence folder each, or one project whose pages link to each other."""
    for n in range(pages):
        (root / f"{n}/page.evidence").mkdir(parents=True)
        link = f"[The next ward](../{(n + 1) % pages}/page.md) has {n} mills.\n" * linked
        (root / f"{n}/page.md").write_text(f"Ward {n} has 1,250 residents.\n{link}")
        (root / f"{n}/page.evidence/census.csv").write_text(f"Ward,Residents\n{n},1480\n")
    if linked:
        (root / "fruit.toml").touch()
    return root


def gather(root: Path) -> None:
    workspace = Workspace()
    for path in workspace.find_pages([root])[0]:
        workspace.evidence(workspace.page(path))
        workspace.release(path)


def seconds(work: Callable[[], object]) -> float:
    times = []
    for _ in range(3):
        gc.collect()
        began = time.process_time()
        work()
        times.append(time.process_time() - began)
    return min(times)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--size", type=int, default=200, help="findings or pages in the small input"
    )
    size = parser.parse_args().size
    sizes = (size, size * 10)
    entries = [stale_page(n) for n in sizes]
    jobs = {name: [partial(render, name, it) for it in entries] for name in [*STREAMS, *DOCUMENTS]}
    growths = []
    with tempfile.TemporaryDirectory() as scratch:
        for name, linked in (("lone pages", False), ("linked pages", True)):
            roots = [lay_out(Path(scratch, f"{name} {n}"), n, linked=linked) for n in sizes]
            jobs[f"evidence of {name}"] = [partial(gather, root) for root in roots]
        print(f"| Work | {size:,} (ms) | {size * 10:,} (ms) | Growth |\n|---|--:|--:|--:|")
        for name, pair in jobs.items():
            small, large = map(seconds, pair)
            growths.append(large / small / 10)
            print(f"| {name} | {small * 1000:.1f} | {large * 1000:.1f} | {growths[-1]:.2f} |")
    return int(max(growths) > MAX_GROWTH)


if __name__ == "__main__":
    sys.exit(main())
