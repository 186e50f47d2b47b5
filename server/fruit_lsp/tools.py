"""`fruit`: the core's commands, and the one that needs the checker's reports."""

from collections.abc import Sequence

from fruit_core.commands.main import main as run_command
from fruit_lsp import audit


def main(argv: Sequence[str] | None = None) -> int:
    return run_command(argv, [audit])
