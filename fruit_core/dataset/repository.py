"""The pages of a git repository at a revision."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path, PurePosixPath

from fruit_core.dataset.revision import ROOT, Revision
from fruit_core.errors import FruitError
from fruit_core.pages.parse import SYNTAXES
from fruit_core.project.git import FILE_MODES, git, read_blobs
from fruit_core.project.layout import in_evidence_folder
from fruit_core.project.links import page_keys

_git = partial(git, "--git")
_BATCH = 200


def commit_of(folder: Path, revision: str) -> str:
    if not folder.is_dir():
        raise FruitError(f"--git {folder}: no such folder")
    _git(folder, "rev-parse", "--git-dir")
    try:
        found = _git(folder, "rev-parse", "--verify", "--end-of-options", f"{revision}^{{commit}}")
    except FruitError:
        raise FruitError(f"--git {folder}: this repository has no commit {revision}") from None
    return found.decode().strip()


def read_commit(folder: Path, commit: str) -> Iterator[Revision]:
    """The pages under the folder, and a redirect for each name by which links reach one."""
    day = _git(folder, "show", "--no-patch", "--no-show-signature", "--format=%cs", commit, "--")
    blobs = []
    for entry in _git(folder, "ls-tree", "-r", "-z", commit).split(b"\0")[:-1]:
        facts, _, path = entry.partition(b"\t")
        mode, _, blob = facts.split()
        if mode in FILE_MODES and _is_page(name := _name(path)):
            blobs.append((name, blob))
    for start in range(0, len(blobs), _BATCH):
        batch = dict(blobs[start : start + _BATCH])
        for name, data in zip(batch, read_blobs("--git", folder, batch.values()), strict=True):
            text = (data or b"").decode(errors="replace")
            yield Revision(name=name, text=text, date=day.decode().strip(), is_file=True)
            for key in sorted({str(key) for key in page_keys(ROOT / name)} - {name}):
                yield Revision(name=key, redirect=name)


def renames(folder: Path, old: str, new: str) -> Iterator[Revision]:
    """A renamed page leaves a redirect behind, as on a wiki."""
    options = ("--name-status", "-z", "-M", "--diff-filter=R", "--relative")
    fields = _git(folder, "diff", *options, old, new, "--").split(b"\0")
    for before, after in zip(fields[1::3], fields[2::3], strict=False):
        yield Revision(name=_name(before), redirect=_name(after))


def _name(path: bytes) -> str:
    return path.decode(errors="replace")


def _is_page(name: str) -> bool:
    return PurePosixPath(name).suffix.lower() in SYNTAXES and not in_evidence_folder(Path(name))
