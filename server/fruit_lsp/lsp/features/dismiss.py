"""Dismissing a finding, and taking that back."""

from dataclasses import replace

from lsprotocol import types

from fruit_core.errors import FruitError
from fruit_core.project.dismissals import dismissals_file, read_identities, write_identities
from fruit_core.span import Span
from fruit_lsp.lsp.features.apply_fixes import MOVED_ON, marks_offered
from fruit_lsp.lsp.session import Session

DISMISS, RESTORE = "fruit.dismiss", "fruit.restore"


def register(session: Session) -> None:
    session.command(DISMISS)(_dismiss)
    session.command(RESTORE)(_restore)


def _dismiss(session: Session, uri: str, version: int, start: int, end: int) -> bool:
    return _record(session, uri, version, Span(start, end), dismissed=True)


def _restore(session: Session, uri: str, version: int, start: int, end: int) -> bool:
    return _record(session, uri, version, Span(start, end), dismissed=False)


def _record(session: Session, uri: str, version: int, span: Span, *, dismissed: bool) -> bool:
    document = session.page(uri)
    chosen = {mark.identity for mark in marks_offered(session, document, version, span)}
    if not (chosen and document.summary and document.summary.root):
        session.say(MOVED_ON, types.MessageType.Warning)
        return False
    try:
        path = dismissals_file(document.summary.root)
        stored = read_identities(path)
        write_identities(path, stored | chosen if dismissed else stored - chosen)
    except FruitError as error:
        session.say(str(error), types.MessageType.Error)
        return False
    # The worker may be busy, and the mark should go at once.
    document.marks = [
        replace(mark, dismissed=dismissed) if mark.identity in chosen else mark
        for mark in document.marks
    ]
    session.check(document)
    return True
