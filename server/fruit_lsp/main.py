"""`fruit-lsp`: the language server, or with `--check` the command line."""

import sys
from collections.abc import Sequence

from fruit_lsp.cli.options import parse_options


def main(argv: Sequence[str] | None = None) -> int:
    options = parse_options(sys.argv[1:] if argv is None else argv)
    # Each half imports only its own libraries, as editors wait for the server to start.
    if options.check:
        from fruit_lsp.cli.command import run

        return run(options)
    from fruit_lsp.lsp.server import serve

    return serve()
