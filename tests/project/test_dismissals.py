import pytest

from fruit_core.errors import FruitError
from fruit_core.evidence.passage import Passage
from fruit_core.findings import Finding, Fix
from fruit_core.pages.parse import parse_page
from fruit_core.project.dismissals import (
    dismissals_file,
    identify,
    read_identities,
    sift,
    write_identities,
)
from fruit_core.project.ignores import read_ignores
from fruit_core.span import Edit, Span

TEXT = "By the last count that anyone made, Pellam has 1,250 residents.\n"
STORED = """{"version": 1, "findings": [
  {"page": "town.md", "value": "1,250", "code": "contradicted", "digest": "6dbbaa20ef342a19"}
]}
"""


def finding(text, value, *, quote="Pellam has 1,480 residents.", line=1, fix=None):
    return Finding(
        code="contradicted",
        kind="number",
        span=Span(text.rindex(value), text.rindex(value) + len(value)),
        message="",
        confidence=1,
        evidence=(Passage(text=quote, path=f"/{line}/census.txt", line=line),),
        fix=fix,
    )


def identity(text, value="1,250", **evidence):
    return identify(finding(text, value, **evidence), parse_page(text, "town.md"), "town.md")


def test_an_identity_survives_what_leaves_the_claim_as_it_was():
    assert identity(TEXT) == identity(TEXT, line=7)
    for text in (
        "# Town\r\n\r\nWords. " + TEXT,
        TEXT.replace(" has ", "\nhas "),
        TEXT.replace("Pellam", "**Pellam**"),
        TEXT.replace("last", "latest"),
    ):
        assert identity(text) == identity(TEXT)


def test_another_value_claim_or_evidence_is_another_identity():
    others = {
        identity(TEXT.replace("1,250", "1,260"), "1,260"),
        identity(TEXT + "It also has 1,250 sheep."),
        identity(TEXT, quote="Pellam has 1,530 residents."),
    }
    assert len(others | {identity(TEXT)}) == 4


def test_a_stored_file_is_read_and_written_the_same(tmp_path):
    (path := tmp_path / "stored.json").write_text("\ufeff" + STORED)
    assert read_identities(path) == {identity(TEXT)}
    write_identities(path, [identity(TEXT)] * 2)
    assert path.read_text() == STORED


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("<<<<<<< HEAD", "line 1"),
        ("[]", "must hold"),
        (STORED.replace('"1,250"', "1250"), "must hold"),
        (STORED.replace('"version": 1', '"version": 2'), "version"),
    ],
)
def test_a_damaged_file_is_named(tmp_path, content, cause):
    (path := tmp_path / "stored.json").write_text(content)
    with pytest.raises(FruitError, match=f"stored.json.*{cause}"):
        read_identities(path)


def test_the_file_may_not_lead_out_of_the_project(write, tmp_path):
    root = write({})
    dismissals_file(root).symlink_to(tmp_path / "outside.json")
    with pytest.raises(FruitError, match="outside"):
        dismissals_file(root)


def test_no_fix_changes_a_dismissed_value_unasked():
    text = "In 2011 it had 1,250 residents."
    both = Fix("", tuple(Edit(finding(text, it).span, "0") for it in ("2011", "1,250")))
    findings = [finding(text, it, fix=both) for it in ("2011", "1,250")]
    page = parse_page(text, "town.md")
    [shown], [_] = sift(findings, page, "town.md", dismissed={identity(text)}, ignores=[])
    assert (shown.fix, shown.suggestions) == (None, (both,))


@pytest.mark.parametrize("path", ["town.md", "town.wiki"])
@pytest.mark.parametrize(
    ("text", "left"),
    [
        ("It has 11. It has 22. <!-- fruit-ignore --> It has 33.", "11 33"),
        ("It has 11. It has 22 <!--fruit-ignore--> and 33.", "11"),
        ("It has 11.\n\n<!-- fruit-ignore -->\nIt has 22.\n\nIt has 33.", "11 33"),
        ("<!-- fruit-ignore -->\r\n\r\nIt has 11.\r\nIt has 22.\r\n\r\nIt has 33.", "33"),
        ("It has 11.\n\n<!-- fruit-ignore-start -->\n\nIt has 22.\n\nIt has 33.", "11"),
        ("A <!-- fruit-ignore-start -->11, 22<!-- fruit-ignore-end --> and 33.", "33"),
        ("It has 11, 22 and 33.\n\n<!-- fruit-ignore-file: a novel -->", ""),
        ("It has 11, 22 and 33. <!-- fruit-ignore newer, contradicted: disputed -->", ""),
        ("It has 11, 22 and 33. <!-- fruit-ignore outdated -->", "11 22 33"),
        ("It has 11, 22 and 33. <!-- fruit: pears -->", "11 22 33"),
    ],
)
def test_what_an_ignore_comment_covers(path, text, left):
    page, findings = parse_page(text, path), [finding(text, it) for it in ("11", "22", "33")]
    shown, _ = sift(findings, page, path, dismissed=(), ignores=read_ignores(page))
    assert [it.span.of(text) for it in shown] == left.split()


@pytest.mark.parametrize(
    ("comment", "word"),
    [
        ("fruit-ignore outdate", "outdate"),
        ("fruit-ignore-next", "fruit-ignore-next"),
        ("fruit-ignore-next-line", "fruit-ignore-next-line"),
    ],
)
def test_a_misspelt_comment_is_an_error(comment, word):
    with pytest.raises(FruitError, match=f"line 3 has '{word}'"):
        read_ignores(parse_page(f"Words.\n\n<!-- {comment} -->", "town.md"))
