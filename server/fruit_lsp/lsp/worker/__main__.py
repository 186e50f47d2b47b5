"""The worker's loop: take requests, else do one small step of the most urgent check."""

import os
import pickle
import threading
from typing import BinaryIO

from fruit_lsp.lsp.messages import (
    HEADER_BYTES,
    Buffer,
    Close,
    Fetch,
    FindPages,
    Outcome,
    Reply,
    Request,
    pack,
)
from fruit_lsp.lsp.process import kill_group
from fruit_lsp.lsp.streams import claim_streams


class _Inbox:
    """Keeps only the last request about each document, however long a model takes to load."""

    def __init__(self, stream: BinaryIO) -> None:
        self._waiting: dict[str, Request] = {}
        self._arrived = threading.Condition()
        threading.Thread(target=self._read, args=(stream,), daemon=True).start()

    def has_any(self) -> bool:
        return bool(self._waiting)

    def take(self, timeout: float) -> list[Request]:
        with self._arrived:
            self._arrived.wait_for(lambda: self._waiting, timeout)
            waiting, self._waiting = self._waiting, {}
        return list(waiting.values())

    def _read(self, stream: BinaryIO) -> None:
        try:
            while length := int.from_bytes(stream.read(HEADER_BYTES)):
                request = pickle.loads(stream.read(length))
                key = request.uri if isinstance(request, Buffer | Close) else ""
                with self._arrived:
                    self._waiting.pop(key, None)
                    self._waiting[key] = request
                    self._arrived.notify()
        finally:
            # The server is gone, and could not end us itself.
            kill_group(os.getpid())


def main() -> None:
    incoming, outgoing = claim_streams()
    inbox, sending = _Inbox(incoming), threading.Lock()

    def send(reply: Reply) -> None:
        with sending:
            outgoing.write(pack(reply))
            outgoing.flush()

    # This takes a while to import, and the inbox must be watching by then.
    from fruit_lsp.lsp.worker.schedule import Schedule

    schedule = Schedule(send, inbox.has_any)
    while True:
        requests = inbox.take(schedule.idle_seconds())
        for request in requests:
            match request:
                case Buffer():
                    schedule.open(request)
                case Close():
                    schedule.close(request.uri)
                case FindPages():
                    pages, problems = schedule.workspace.find_pages(request.folders)
                    send(Outcome(tuple(pages), tuple(problems)))
                case Fetch():
                    from fruit_lsp.lsp.worker.fetching import fetch

                    send(fetch(request, send))
        if not requests:
            schedule.step()


if __name__ == "__main__":
    main()
