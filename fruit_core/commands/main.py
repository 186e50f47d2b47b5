"""`fruit`: everything but checking, which is `fruit-lsp --check`."""

import argparse
import sys
from collections.abc import Sequence
from types import ModuleType

from fruit_core.commands import annotate, dataset, eval, fetch, init, predict, train
from fruit_core.errors import FruitError
from fruit_core.terminal_text import plain


def main(argv: Sequence[str] | None = None, more: Sequence[ModuleType] = ()) -> int:
    """`more` adds the commands that stand above the core."""
    parser = argparse.ArgumentParser(
        prog="fruit",
        description="Set up a project, fetch evidence and train models.",
        epilog="To check pages, run `fruit-lsp --check`.",
    )
    subparsers = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for command in (init, fetch, dataset, train, predict, eval, annotate, *more):
        command.register(subparsers)
    args = parser.parse_args(argv)
    try:
        return int(args.run(args) or 0)
    except (FruitError, OSError) as error:
        print(f"error: {plain(str(error))}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
