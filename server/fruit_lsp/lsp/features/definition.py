"""Go to definition: from a value to the passages behind its verdict."""

from lsprotocol import types

from fruit_lsp.lsp.features.hover import found_at
from fruit_lsp.lsp.session import Session


def register(session: Session) -> None:
    session.feature(types.TEXT_DOCUMENT_DEFINITION)(_definition)


def _definition(session: Session, params: types.DefinitionParams) -> list[types.Location] | None:
    document = session.documents.get(params.text_document.uri)
    if not (document and (found := found_at(session, document, params.position))):
        return None
    return [session.location(quote, document) for quote in found.evidence] or None
