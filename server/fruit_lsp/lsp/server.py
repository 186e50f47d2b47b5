"""Putting the server together."""

import asyncio
import logging
from importlib.metadata import version

from lsprotocol import types
from pygls.io_ import StdoutWriter

from fruit_lsp.lsp.features import (
    add_evidence,
    apply_fixes,
    check_workspace,
    code_actions,
    configuration,
    definition,
    diagnostics,
    dismiss,
    fetch,
    hover,
    status,
    sync,
    updates,
)
from fruit_lsp.lsp.session import Session
from fruit_lsp.lsp.streams import claim_streams
from fruit_lsp.lsp.transport import listen

_SECONDS_TO_WIND_UP = 0.3
_FEATURES = (
    add_evidence,
    apply_fixes,
    check_workspace,
    code_actions,
    configuration,
    definition,
    diagnostics,
    dismiss,
    fetch,
    hover,
    status,
    sync,
    updates,
)


def serve() -> int:
    """Speak LSP on standard input and output until the client leaves. Gives the exit code."""
    incoming, outgoing = claim_streams()
    # pygls logs a traceback for each request that is refused; the client gets the cause anyway.
    logging.getLogger("pygls").setLevel(logging.CRITICAL)
    session = Session(version("fruit-lsp"))
    session.protocol.set_writer(StdoutWriter(outgoing))
    session.feature(types.INITIALIZE)(_initialize)
    session.feature(types.SHUTDOWN)(_shut_down)
    # `asyncio.run` would wait for ever on a subprocess that is cancelled while it starts.
    loop = asyncio.new_event_loop()
    try:
        return loop.run_until_complete(listen(session, incoming))
    except (KeyboardInterrupt, BrokenPipeError):
        return 1
    finally:
        loop.run_until_complete(_wind_up())


async def _wind_up() -> None:
    """Cancelled tasks kill their workers."""
    if tasks := asyncio.all_tasks() - {asyncio.current_task()}:
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks, timeout=_SECONDS_TO_WIND_UP)


def _initialize(session: Session, params: types.InitializeParams) -> None:
    """What is registered, and how, depends on what the client can do."""
    session.phase = "running"
    session.client_names_folders = bool(params.workspace_folders)
    configuration.configure(session, params.initialization_options)
    for feature in _FEATURES:
        feature.register(session)


def _shut_down(session: Session, params: None) -> None:
    session.stop()
