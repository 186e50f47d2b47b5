import json

import pytest
from wikis import dump

PAGES = {
    "Eskby": "{{Infobox settlement\n| population = 7125\n}}\n"
    "'''Eskby''' is a town. It has a population of 6,410.",
    "Tarn/Vell Bridge": "The '''Tarn/Vell Bridge''' is a road bridge. It was opened in 1962.",
    "The bridge": "#REDIRECT [[Tarn/Vell Bridge]]",
    "Tarn": "Tarn is a river.\n\nThe [[the bridge|Tarn/Vell Bridge]] was opened in 1974.",
    "Norland": "'''Norland''' is a country with 14 provinces.",
}


@pytest.fixture
def audit(fruit, scheduler, tmp_path):
    def audit(pages, *options):
        (tmp_path / "wiki.xml").write_bytes(dump(pages, "2022-06-01"))
        work = ("--work-dir", tmp_path / "work", "--scheduler", scheduler)
        return fruit("audit", tmp_path / "wiki.xml", *work, *options)

    return audit


def test_pages_are_held_against_themselves_and_those_that_link_to_them(audit, tmp_path):
    status, out, _ = audit(PAGES, "--format", "json")
    report = json.loads(out)
    marks = {
        (f["path"], PAGES[f["path"]][f["start"] : f["end"]], f["evidence"][0]["path"])
        for f in report["findings"]
    }
    assert marks >= {("Eskby", "6,410", "Eskby"), ("Tarn/Vell Bridge", "1962", "Tarn")}
    assert {path for path, _, _ in marks} == {"Eskby", "Tarn/Vell Bridge"}
    assert (report["summary"]["pages"], report["summary"]["pages_without_evidence"]) == (4, 3)
    assert status == 1
    assert not list((tmp_path / "work").iterdir())


def test_a_page_that_cannot_be_read_stops_no_other(audit):
    status, out, errors = audit(PAGES | {"Broken": "{{a|" * 300})
    assert status == 2
    assert "error: Broken: more than the limit" in errors
    assert "Checked 4 pages" in out
    assert "6,410" in out


def test_a_report_goes_to_a_file_but_never_over_the_dump(audit, tmp_path):
    report = tmp_path / "report.html"
    assert audit(PAGES, "--format", "html", "-o", report, "--fail-on", "never")[0] == 0
    assert "Tarn/Vell Bridge" in report.read_text()
    status, _, errors = audit(PAGES, "-o", tmp_path / "wiki.xml")
    assert (status, "would replace the dump" in errors) == (2, True)
