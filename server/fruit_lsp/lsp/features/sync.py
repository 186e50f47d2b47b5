"""Opening, changing and closing documents."""

from lsprotocol import types

from fruit_lsp.lsp.session import Session
from fruit_lsp.lsp.uris import is_served


def register(session: Session) -> None:
    session.feature(types.TEXT_DOCUMENT_DID_OPEN)(_open)
    session.feature(types.TEXT_DOCUMENT_DID_CHANGE)(_change)
    session.feature(types.TEXT_DOCUMENT_DID_CLOSE)(_close)


def _open(session: Session, params: types.DidOpenTextDocumentParams) -> None:
    item = params.text_document
    if is_served(item.uri):
        language = getattr(item.language_id, "value", item.language_id)
        session.open(item.uri, item.text, version=item.version, language=language)


def _change(session: Session, params: types.DidChangeTextDocumentParams) -> None:
    document = session.documents.get(params.text_document.uri)
    if document and params.content_changes:
        document.change(params.content_changes[-1].text, params.text_document.version)
        session.check(document, typed=True)


def _close(session: Session, params: types.DidCloseTextDocumentParams) -> None:
    if document := session.documents.get(params.text_document.uri):
        session.close(document)
