"""Running a function on Dask. The workers need this package, but none of our files."""

import logging
import signal
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from importlib.metadata import version
from typing import Any, TypeVar

import dask.config
from distributed import Client, KilledWorker, LocalCluster
from distributed.client import FutureCancelledError
from distributed.comm.core import CommClosedError

from fruit_core.errors import FruitError

A = TypeVar("A")
B = TypeVar("B")
_AHEAD = 4
"""Tasks in flight for each thread: enough to keep it busy, and all that memory has to hold."""
_WAIT_FOR_WORKERS = 120
_QUIET = {"distributed.worker.profile.enabled": False, "distributed.admin.tick.interval": "1s"}
"""Dask's watch on itself serves only its dashboard, and takes time from the work."""


@dataclass(frozen=True, slots=True)
class Cluster:
    client: Any

    def map(self, work: Callable[[A], B], items: Iterable[A]) -> Iterator[B]:
        """The results come in the items' order, so the workers' number and pace change nothing."""
        ahead = _AHEAD * max(sum(self.client.nthreads().values()), 1)
        pending: deque[Any] = deque()
        for item in items:
            # Dask would search lists and tuples among the arguments for tasks.
            pending.append(self.client.submit(_Task(work, item), pure=False))
            if len(pending) > ahead:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()


@dataclass(frozen=True, slots=True)
class _Task:
    work: Callable[[Any], Any]
    item: object

    def __call__(self) -> object:
        return self.work(self.item)


@contextmanager
def connect(scheduler: str | None, workers: int | None) -> Iterator[Cluster]:
    """Without a scheduler, a cluster of processes that listens only on the loopback address."""
    with ExitStack() as stack:
        stack.enter_context(dask.config.set(_QUIET))
        try:
            address = scheduler or stack.enter_context(_local(workers))
            client = Client(address, set_as_default=False)  # type: ignore[no-untyped-call]
            stack.enter_context(client)
            client.wait_for_workers(1 if scheduler else workers or 1, _WAIT_FOR_WORKERS)
        except (OSError, ValueError, RuntimeError) as error:
            where = f"the scheduler {scheduler}" if scheduler else "a local Dask cluster"
            raise FruitError(f"cannot use {where}: {error}") from error
        _require_our_version(client)
        try:
            yield Cluster(client)
        except (KilledWorker, FutureCancelledError, CommClosedError) as error:
            cause = str(error).partition("\n")[0]
            raise FruitError(f"Dask failed; run the command again to go on: {cause}") from error


def _local(workers: int | None) -> Any:
    # Ctrl-C reaches the workers too, and each would print a traceback. They inherit this setting.
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        return LocalCluster(  # type: ignore[no-untyped-call]
            n_workers=workers,
            threads_per_worker=1,
            host="127.0.0.1",
            dashboard_address="127.0.0.1:0",
            scheduler_kwargs={"dashboard": False},
            memory_limit=0,
            silence_logs=logging.CRITICAL,
        )
    finally:
        signal.signal(signal.SIGINT, handler)


def _require_our_version(client: Any) -> None:
    ours = version("fruit-lsp")
    for worker, theirs in client.run(version, "fruit-lsp", on_error="return").items():
        if theirs != ours:
            raise FruitError(f"the worker {worker} needs fruit-lsp {ours} installed")
