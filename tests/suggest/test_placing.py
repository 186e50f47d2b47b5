from random import Random

import pytest
from proposals import FILM, proposed

from fruit_core.pages.parse import parse_page
from fruit_core.span import apply_edits
from fruit_core.suggest.placing import edits_for

OPENING = "Mara Quill is an actress."
NEW = "Quill starred in Harbour Lights."
CITABLE = f"---\nurl: https://example.org/film\ntitle: Harbour Lights\n---\n\n{FILM}"


def taken(*arguments, **options):
    page, proposal = proposed(*arguments, **options)
    edits = edits_for(proposal, page)
    return edits and apply_edits(page.source, edits)


@pytest.mark.parametrize(
    ("syntax", "before", "after"),
    [
        ("md", OPENING, ""),
        (
            "md",
            f"\ufeff# Mara Quill\r\n\r\n{OPENING} She lives in *Cork.*",
            "\r\n\r\nMore text.\r\n",
        ),
        ("md", f"{OPENING}[^a]", "\n\n[^a]: <https://example.org>\n"),
        ("md", f"{OPENING}", " Her roles:\n\n- A drama film.\n"),
        ("md", f"{OPENING}", "\n\n> A drama film is best.\n"),
        ("wiki", f"{OPENING}<ref>A book.</ref>{{{{dubious}}}}", "\n\n[[Category:People]]\n"),
        ("wiki", f"{OPENING} She lives in ''[[Washington, D.C.]]''", "\n\n* A drama film.\n"),
    ],
)
def test_a_sentence_goes_after_the_paragraph_and_its_citations(syntax, before, after):
    assert taken(before + after, NEW, syntax=syntax) == f"{before} {NEW}{after}"


def test_it_joins_the_paragraph_on_the_same_matter():
    films, home = "Her first drama film came out in 2019. It did well.", "She keeps bees."
    page = f"{OPENING}\n\n## Work\n\n{films}\n\n## Home\n\n{home}\n"
    assert taken(page, NEW) == page.replace(films, f"{films} {NEW}")


def test_links_come_from_the_other_page():
    wiki = FILM.replace("Paweł Żurek", "[[Paweł Żurek (director)|Paweł Żurek]]")
    text = "Quill starred in Harbour Lights by Paweł Żurek."
    assert taken(
        OPENING, text, syntax="wiki", evidence=wiki, name="Harbour Lights (film).wiki"
    ) == (
        f"{OPENING} Quill starred in [[Harbour Lights (film)|Harbour Lights]] by "
        "[[Paweł Żurek (director)|Paweł Żurek]]."
    )
    assert taken(OPENING, NEW, name="films/Harbour Lights.md", is_page=True) == (
        f"{OPENING} Quill starred in [Harbour Lights](films/Harbour%20Lights.md)."
    )


def test_a_source_with_an_address_is_cited():
    assert taken(OPENING, NEW, syntax="wiki", evidence=CITABLE) == (
        f"{OPENING} {NEW}<ref>[https://example.org/film Harbour Lights]</ref>"
    )
    page = parse_page(taken(OPENING, NEW, evidence=CITABLE), "page.md")
    assert page.sentences[1].text == NEW
    assert page.sentences[1].citations[0].urls == ("https://example.org/film",)


@pytest.mark.parametrize(
    ("syntax", "old", "text", "new"),
    [
        (
            "wiki",
            "She is in ''[[Tide]]'' and ''[[Ebb (film)|Ebb]]''.<ref>A book.</ref>",
            "She is in Tide, Harbour Lights and Ebb.",
            "She is in ''[[Tide]]'', Harbour Lights and ''[[Ebb (film)|Ebb]]''.<ref>A book.</ref>",
        ),
        (
            "md",
            "She is **now** in [Tide](tide.md), on [Channel 9](nine.md).",
            "She is now in Harbour Lights, on Channel 9.",
            "She is **now** in Harbour Lights, on [Channel 9](nine.md).",
        ),
        ("md", "She is in no film.", "", ""),
        ("wiki", "She is in no [[film]].<ref>A book.</ref>", "", ""),
    ],
)
def test_a_change_leaves_the_other_markup(syntax, old, text, new):
    opening = OPENING + "<ref>A site.</ref>" * (syntax == "wiki")
    after = taken(f"{opening} {old} She sings.\n", text, syntax=syntax, instead_of="She is")
    assert after == " ".join(filter(None, [opening, new, "She sings.\n"]))


def test_a_removal_leaves_a_citation_that_others_need():
    page = f"{OPENING} She is in no film.<ref>A book.</ref>"
    assert taken(page, "", syntax="wiki", instead_of="no film") == f"{OPENING}<ref>A book.</ref>"
    named = f"{OPENING}\n\nShe is in no film.<ref name=a>A book.</ref>\n\nShe sings.<ref name=a />"
    assert taken(named, "", syntax="wiki", instead_of="no film") is None


@pytest.mark.parametrize("syntax", ["md", "wiki"])
def test_whatever_the_evidence_holds_stays_text(syntax):
    rng = Random(5)
    bits = [
        *"[]{}<>|*_`#&\\~=$",
        "[[",
        "{{",
        "''",
        "<ref>",
        "<b>",
        "](x)",
        "&amp;",
        "~~~~",
        "a",
        "B",
    ]
    texts = [f"Quill starred in X{''.join(rng.choices(bits, k=4))}x." for _ in range(100)]
    offered = {text: new for text in texts if (new := taken(f"{OPENING}\n", text, syntax=syntax))}
    assert len(offered) > 80
    for text, source in offered.items():
        after = parse_page(source, f"page.{syntax}")
        assert [(it.text, it.links, it.citations) for it in after.sentences[1:]] == [(text, (), ())]
