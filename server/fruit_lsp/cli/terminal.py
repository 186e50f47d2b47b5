"""Standard output and standard error: colour and a progress bar on a terminal, else plain text."""

import sys
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Self

from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeElapsedColumn
from rich.segment import Segment, Segments
from rich.style import Style

from fruit_core.terminal_text import plain
from fruit_lsp.reports.text import Line, shown_path, unstyled


class Terminal:
    def __init__(self) -> None:
        self._out, self._err = Console(), Console(stderr=True)
        self._progress = Progress(
            TextColumn("{task.description}", markup=False),
            BarColumn(bar_width=24),
            TaskProgressColumn(),
            TimeElapsedColumn(),
            console=self._err,
            transient=True,
            refresh_per_second=4,
            redirect_stdout=False,
            disable=not sys.stderr.isatty(),
        )
        self._task = self._progress.add_task("Looking for pages", total=None)
        self._done = 0
        self._label = ""
        self._preparing = ""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.end_progress()

    def track(self, pages: Sequence[Path]) -> Iterator[Path]:
        self._progress.start()
        for self._done, page in enumerate(pages):
            self._label = f"{self._done + 1}/{len(pages)} {plain(shown_path(page))[-36:]}"
            self._progress.update(self._task, total=len(pages))
            self.advance(0)
            yield page

    def advance(self, share: float) -> None:
        """Say how much of the current page is checked."""
        self._progress.update(self._task, completed=self._done + share, description=self._label)

    def prepare(self, message: str, share: float) -> None:
        """Say how far the download or conversion of a model is."""
        if not self._progress.disable:
            total = self._progress.tasks[0].total or 1
            self._progress.update(self._task, description=message, completed=share * total * 0.99)
        elif message != self._preparing:
            self._preparing = message
            self.note([[(message, "")]])

    def end_progress(self) -> None:
        if self._progress.live.is_started:
            self._progress.stop()

    def print(self, lines: Iterable[Line]) -> None:
        self._show(self._out, lines)

    def note(self, lines: Iterable[Line]) -> None:
        self._show(self._err, lines)

    def write(self, text: str) -> None:
        """A document, byte for byte wherever a program may read it."""
        if sys.stdout.isatty():
            self.print([(line, "")] for line in text.removesuffix("\n").split("\n"))
        else:
            self._write(self._out, text)

    def _show(self, console: Console, lines: Iterable[Line]) -> None:
        if not (lines := list(lines)):
            return
        if not console.is_terminal:
            self._write(console, unstyled(lines))
            return
        segments = []
        for line in lines:
            segments += [Segment(plain(text), Style.parse(style)) for text, style in line]
            segments.append(Segment.line())
        # Printing through the bar's own console keeps the bar below the text.
        shares_screen = self._progress.live.is_started and console.file.isatty()
        (self._err if shares_screen else console).print(Segments(segments), crop=False, end="")

    def _write(self, console: Console, text: str) -> None:
        stream = sys.stderr if console.stderr else sys.stdout
        stream.flush()
        stream.buffer.write(text.encode(errors="replace"))
        stream.buffer.flush()
