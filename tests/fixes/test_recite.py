import re
from dataclasses import replace

import pytest

from fruit_core.evidence.passage import Source
from fruit_core.fixes.citations import recite
from fruit_core.pages.parse import parse_page
from fruit_core.span import Span, apply_edits

URL = "https://example.org/new"
SOURCE = Source(path="a", passages=(), title="Survey", url=URL)
NEW = f"<ref>[{URL} Survey]</ref>"


def recited(text, path="page.wiki", source=SOURCE):
    """The text once `120` stands under the source."""
    page = parse_page(text, path)
    sentence = next(sentence for sentence in page.sentences if "120" in sentence.text)
    at = sentence.text.index("120")
    edits = recite(page, sentence, Span(at, at + 3), source)
    return None if edits is None else apply_edits(text, edits)


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("It has 120 piers.<ref>A</ref>", "It has 120 piers.NEW"),
        (
            "As of 2011, it has 120 piers.<ref>A</ref>{{sfn|B|1990}}",
            "As of 2011, it has 120 piers.NEW",
        ),
        ("It has ''120 piers.'' It is old.", "It has ''120 piers.''NEW It is old."),
        ("It is old. It has 120 piers.<ref>A</ref>", "It is old.<ref>A</ref> It has 120 piers.NEW"),
        ("It has 120 piers. It is old.<ref>A</ref>", "It has 120 piers.NEW It is old.<ref>A</ref>"),
        (
            "It has 120 [[pier]]s and 3 inns.<ref>A</ref>",
            "It has 120 [[pier]]sNEW and 3 inns.<ref>A</ref>",
        ),
        ("It has 3 inns and 120 piers.<ref>A</ref>", "It has 3 inns<ref>A</ref> and 120 piers.NEW"),
        (
            "Old. It has 120 piers. Big.<ref name=a>A</ref>",
            "Old.<ref name=a /> It has 120 piers.NEW Big.<ref name=a>A</ref>",
        ),
        (
            'It has 120 piers.<ref name="a">A</ref> Old.<ref name=a/>',
            'It has 120 piers.NEW Old.<ref name="a">A</ref>',
        ),
        (
            "It has 120 piers.<ref name=a>A</ref> Old.<ref name=ab/>",
            "It has 120 piers.NEW Old.<ref name=ab/>",
        ),
        (
            "It has 120 piers.<ref name=a>A</ref> Old.<ref name='a b'/>",
            "It has 120 piers.NEW Old.<ref name='a b'/>",
        ),
        (
            "Old.<ref name=a>A</ref> It has 120 piers.<ref name=a />",
            "Old.<ref name=a>A</ref> It has 120 piers.NEW",
        ),
        (
            "It has 120 piers.<ref name=a/>\n{{reflist|refs=<ref name=a>A</ref>}}",
            "It has 120 piers.NEW\n{{reflist|refs=}}",
        ),
        ("{{Infobox town|piers=120<ref>A</ref>}}", "{{Infobox town|piers=120NEW}}"),
        (
            "{{Infobox town|piers=120|piers_ref=<ref>A</ref>}}",
            "{{Infobox town|piers=120|piers_ref=NEW}}",
        ),
        ("{{Infobox town|piers=120}}", "{{Infobox town|piers=120}}"),
        ("Also, it has 120 piers (old, new).<ref>A</ref>", "Also, it has 120 piers (old, new).NEW"),
        ("In May and June it had 120 piers.<ref>A</ref>", "In May and June it had 120 piers.NEW"),
        ("It has 120 piers.NEW", "It has 120 piers.NEW"),
        (
            f"Old.<ref name=n>{URL}</ref> It has 120 piers.<ref>A</ref>",
            f"Old.<ref name=n>{URL}</ref> It has 120 piers.<ref name=n />",
        ),
        (
            "It has 120 piers.<ref>{{Cite book |title=A}}</ref>",
            f"It has 120 piers.<ref>{{{{Cite web |url={URL} |title=Survey}}}}</ref>",
        ),
    ],
)
def test_wikitext(before, after):
    assert recited(before.replace("NEW", NEW)) == after.replace("NEW", NEW)


@pytest.mark.parametrize(
    "text",
    [
        "{{quote|It has 120 piers.}}",
        "It has 120 piers.<ref name=a>A</ref> Old.{{r|a}}",
        "{{Infobox town|port_piers=120|port_cranes=4|port_footnotes=<ref>A</ref>}}",
    ],
)
def test_what_cannot_be_done_safely(text):
    assert recited(text) is None


@pytest.mark.parametrize("change", [{"is_wiki": True}, {"url": ""}, {"url": "javascript:a"}])
def test_sources_that_are_not_cited(change):
    assert recited("It has 120 piers.", source=replace(SOURCE, **change)) is None


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("It has 120 piers.[^1]\n\n[^1]: Old\n    book.\n", "It has 120 piers.[^new]\n\nNOTE\n"),
        (
            "It has 120 piers.[^1] Old.[^1]\n\n[^1]: A\n",
            "It has 120 piers.[^new] Old.[^1]\n\n[^1]: A\n\nNOTE\n",
        ),
        (
            "Old. It has **120 piers.**[^1]\r\n\r\n[^1]: A",
            "Old.[^1] It has **120 piers.**[^new]\r\n\r\n[^1]: A\r\n\r\nNOTE\r\n",
        ),
        (
            f"It has 120 piers.\n\nOld.[^a]\n\n[^a]: {URL}\n",
            f"It has 120 piers.[^a]\n\nOld.[^a]\n\n[^a]: {URL}\n",
        ),
    ],
)
def test_markdown(before, after):
    result = re.sub(r"\[\^example-\w+\]", "[^new]", recited(before, "page.md"))
    assert re.sub("\n{3,}", "\n\n", result) == after.replace("NOTE", f"[^new]: [Survey]({URL}).")


@pytest.mark.parametrize(
    ("text", "path"),
    [
        ("It has 120 piers.<ref>{{cite web|title=A}}</ref>", "page.wiki"),
        ("It has 120 piers.", "page.wiki"),
        ("It has 120 piers.", "page.md"),
    ],
)
def test_title_and_url_stay_text(text, path):
    title, url = "a]|b}}</ref>{{x}} <script>\n~~~~ [c](d)", "https://example.org/a b|c]}}<d>(e)"
    result = recited(text, path, replace(SOURCE, title=title, url=url))
    (sentence,) = parse_page(result, path).sentences
    assert [c.urls for c in sentence.citations] == [
        ("https://example.org/a%20b%7Cc%5D%7D%7D%3Cd%3E%28e%29",)
    ]
    assert not any(markup in result for markup in ("{{x}}", "<script>", "~~~~", "[c](d)"))
