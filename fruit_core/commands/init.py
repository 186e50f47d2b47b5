"""`fruit init`: write a configuration that suits a repository."""

import argparse
import sys
from pathlib import Path
from typing import Any

from fruit_core.errors import FruitError
from fruit_core.terminal_text import plain


def register(subparsers: Any) -> None:
    parser = subparsers.add_parser(
        "init",
        help="look at a repository and write its fruit.toml",
        description="Look for pages and data, and write a fruit.toml that ties them together.",
    )
    parser.add_argument("folder", nargs="?", type=Path, help="default: the project's root")
    parser.add_argument("--print", action="store_true", help="print it instead of writing it")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    from fruit_core.project.layout import absolute
    from fruit_core.project.survey import as_toml, survey
    from fruit_core.project.workspace import Workspace
    from fruit_core.project.writing import write_atomically

    workspace, folder = Workspace(), absolute(args.folder or ".")
    if not folder.is_dir():
        raise FruitError(f"{args.folder}: no such folder")
    project = workspace.project(folder)
    root = folder if args.folder else project.root
    if project.config.path and project.root == root and not args.print:
        raise FruitError(
            f"{project.config.path} already configures this project; --print shows a fresh one"
        )
    found = survey(root, workspace)
    for problem in found.unreadable:
        print(f"note: left out {plain(problem)}", file=sys.stderr)
    if args.print:
        print(as_toml(found), end="")
        return 0
    write_atomically(root / "fruit.toml", as_toml(found).encode())
    print(f"Wrote {plain(str(root / 'fruit.toml'))}.")
    print(f"Pages: {found.pages:,}. Files of evidence: {found.evidence:,}.")
    print("Read it over, then run `fruit-lsp --check`.")
    return 0
