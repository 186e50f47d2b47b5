"""Starting, talking to and killing a worker."""

import asyncio
import contextlib
import os
import pickle
import signal
import sys
from collections.abc import AsyncIterator, Callable
from dataclasses import dataclass

from fruit_lsp.lsp.messages import (
    HEADER_BYTES,
    Fetch,
    FindPages,
    Outcome,
    Reply,
    Request,
    Working,
    pack,
)


@dataclass(frozen=True, slots=True)
class Worker:
    send: Callable[[Request], None]
    replies: AsyncIterator[Reply]
    """Ends when the worker dies."""


@contextlib.asynccontextmanager
async def start_worker() -> AsyncIterator[Worker]:
    """The worker, and whatever it has started, is killed when the block ends."""
    # -P: the working directory is the user's folder, and nothing may be imported from there.
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-P", "-m", "fruit_lsp.lsp.worker"),
        stdin=asyncio.subprocess.PIPE,
        stdout=asyncio.subprocess.PIPE,
        start_new_session=True,
    )
    requests, replies = process.stdin, process.stdout
    assert requests and replies
    try:
        yield Worker(lambda request: requests.write(pack(request)), _read(replies))
    finally:
        with contextlib.suppress(OSError):
            kill_group(process.pid)
        await process.wait()


async def run_once(request: Fetch | FindPages, show: Callable[[Working], None]) -> Outcome:
    """In a worker of its own, so that checks go on meanwhile and its memory is given back."""
    async with start_worker() as worker:
        worker.send(request)
        async for reply in worker.replies:
            if isinstance(reply, Outcome):
                return reply
            if isinstance(reply, Working):
                show(reply)
    return Outcome((), ("The worker stopped before it had finished; the log has the details.",))


def kill_group(leader: int) -> None:
    if sys.platform == "win32":
        os.kill(leader, signal.SIGTERM)
    else:
        os.killpg(leader, signal.SIGKILL)


async def _read(stream: asyncio.StreamReader) -> AsyncIterator[Reply]:
    with contextlib.suppress(asyncio.IncompleteReadError):
        while True:
            length = int.from_bytes(await stream.readexactly(HEADER_BYTES))
            yield pickle.loads(await stream.readexactly(length))
