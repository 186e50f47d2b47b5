"""A folder for annotators: pages with their evidence, as Label Studio's tasks."""

import json
import os
from collections.abc import Sequence
from itertools import islice
from pathlib import Path

from fruit_core.errors import FruitError
from fruit_core.metrics.annotation import label_studio
from fruit_core.metrics.output import Output
from fruit_core.project.layout import evidence_folder
from fruit_core.project.workspace import Workspace
from fruit_core.project.writing import write_atomically
from fruit_core.support import plain_evidence

SHOWN_PASSAGES = 500
"""Of one file. Nobody reads more in a browser."""


def write_pages(outputs: Sequence[Output], folder: Path) -> list[Path]:
    """Each prediction as a page with its evidence, so that a checker can be run on it too."""
    pages = [folder / f"{n:0{len(str(len(outputs)))}}.wiki" for n in range(1, len(outputs) + 1)]
    for page, output in zip(pages, outputs, strict=True):
        evidence_folder(page).mkdir(parents=True, exist_ok=True)
        for path, paragraphs in (
            (page, [output.prediction]),
            (evidence_folder(page) / "old-text.txt", [output.source]),
            (evidence_folder(page) / "evidence.txt", plain_evidence(output.update)),
        ):
            write_atomically(path, ("\n\n".join(paragraphs) + "\n").encode(errors="replace"))
    return pages


def write_tasks(paths: Sequence[Path], out: Path) -> int:
    workspace = Workspace()
    pages, errors = workspace.find_pages(paths)
    if errors or not pages:
        raise FruitError("; ".join(errors) or "found no pages to annotate")
    top = os.path.commonpath([page.parent for page in pages])
    tasks = [
        label_studio.task(
            page.relative_to(top).as_posix(),
            workspace.page(page).source,
            _evidence(page, workspace),
        )
        for page in pages
    ]
    out.mkdir(parents=True, exist_ok=True)
    write_atomically(out / "tasks.json", json.dumps(tasks, indent=2).encode() + b"\n")
    write_atomically(out / "config.xml", label_studio.CONFIG.encode())
    return len(tasks)


def _evidence(page: Path, workspace: Workspace) -> str:
    gathered = workspace.evidence(workspace.page(page))
    if gathered.errors:
        raise FruitError("; ".join(gathered.errors))
    blocks = []
    for source in (each.source for each in gathered.evidence):
        lines = [passage.text for passage in islice(source.passages, SHOWN_PASSAGES)]
        if (more := len(source.passages) - SHOWN_PASSAGES) > 0:
            lines.append(f"(The file has {more:,} more passages.)")
        blocks.append("\n".join([f"{Path(source.path).name}:", *lines]))
    return "\n\n".join(blocks) or "None."
