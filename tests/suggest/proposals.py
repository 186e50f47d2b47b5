"""Proposals as the model might make them, so that code can be tested on any sentence."""

from fruit_core.evidence.passage import Evidence
from fruit_core.evidence.read import read_source
from fruit_core.pages.parse import parse_page
from fruit_core.suggest.mentions import bundles
from fruit_core.suggest.proposal import Proposal
from fruit_core.suggest.window import Windows

FILM = "Harbour Lights is a 2025 drama film directed by Paweł Żurek. It stars Mara Quill as Ines.\n"


def found(page, evidence, name="Harbour Lights.md", *, is_page=False):
    source = Evidence(read_source(name, evidence.encode()), "partial", is_page)
    return list(bundles(page, source, lambda whole: whole))


def proposed(source, text, *, syntax="md", instead_of=None, evidence=FILM, **where):
    page = parse_page(source, f"Mara Quill.{syntax}")
    [bundle] = found(page, evidence, **where)
    number = Windows(page).beside(bundle).anchor
    if instead_of:
        number = next(n for n, it in enumerate(page.sentences) if instead_of in it.text)
    replaces = bool(instead_of)
    return page, Proposal(text=text, number=number, replaces=replaces, bundle=bundle, confidence=1)
