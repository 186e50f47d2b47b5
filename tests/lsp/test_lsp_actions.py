import json
import re

import pytest
from lsp_pages import FIXED, SCHOOLS, STALE

from fruit_core.project.dismissals import DISMISSALS

TWO = STALE + "\nPellam has 9 schools.\n"


def test_the_fix_shows_its_text_and_changes_only_the_value(client, town):
    page = client.open(town(f"# Pellam\r\n\r\n{STALE.strip()}\r\n")).settle()
    fix, dismiss = page.actions("1,250", only=["quickfix"])
    assert "1,480" in fix["title"]
    assert fix["isPreferred"]
    assert dismiss["title"] == "Dismiss the finding on “1,250”"
    assert page.run(fix)
    assert page.text == f"# Pellam\r\n\r\n{FIXED.strip()}\r\n"
    assert page.settle().diagnostics == []


def test_a_fix_that_adds_lines_keeps_crlf(client, write):
    text = "Pellam has 1,250 residents.[^a]\r\n\r\n[^a]: <https://example.org/old>\r\n"
    source = f"---\nurl: https://example.org/new\n---\n\n{FIXED}"
    root = write({"Pellam.md": text, "Pellam.evidence/census.md": source})
    page = client.open(root / "Pellam.md").settle()
    page.run(page.action("1,250", "1,480"))
    assert "1,480" in page.text
    assert not re.search(r"(?<!\r)\n", page.text)


def test_fix_all_does_what_the_command_line_does(client, town, run_check):
    path = town(TWO)
    page = client.open(path).settle()
    preview = client.execute("fruit.previewFixes", page.uri)
    [action] = page.actions("Pellam", only=["source.fixAll.fruit"])
    page.run(action)
    run_check(path, "--fix")
    assert page.text == preview["text"] == path.read_text() == FIXED + "\n" + SCHOOLS


@pytest.mark.parametrize("checked_again", [False, True])
def test_a_fix_follows_typing_elsewhere(client, town, checked_again):
    client.configure(delay=0 if checked_again else 60_000)
    page = client.open(town()).settle()
    fix = page.action("1,250", "1,480")
    page.set("Once 1,250 🍐.\n\n" + page.text)
    page.set(page.text + "\nThe end.\n")
    if checked_again:
        page.settle()
    assert page.run(fix)
    assert page.text == f"Once 1,250 🍐.\n\n{FIXED}\nThe end.\n"


@pytest.mark.parametrize(
    "typed", ["Pellam has 1,259 residents.\n", "Pellam has 1,250 sheep.\n", "Words.\n", ""]
)
def test_a_fix_is_refused_after_typing_in_its_sentence(client, town, typed):
    client.configure(delay=60_000)
    page = client.open(town()).settle()
    fix, fix_all = page.action("1,250", "1,480"), page.action("1,250", "Fix all")
    page.set(typed)
    assert (page.run(fix), page.run(fix_all), page.text) == (False, False, typed)
    assert "has changed" in client.pop_ups()[0]


def test_an_edit_that_typing_overtakes_is_refused_by_its_version(client, town):
    page = client.open(town()).settle()
    client.before_edit = lambda: page.set("NOW " + STALE)
    assert not page.run(page.action("1,250", "1,480"))
    assert page.text == "NOW " + STALE


@pytest.mark.parametrize("abilities", [{"workspaceEdit": {}}, {"applyEdit": False}])
def test_plainer_clients_get_the_fix_too(start, town, abilities):
    client = start().initialize(**abilities)
    page = client.open(town()).settle()
    fix = page.action("1,250", "1,480")
    assert client.apply(fix["edit"]) if "applyEdit" in abilities else page.run(fix)
    assert page.text == FIXED


CITED = "<ref>{{cite web|url=https://example.org/a}}</ref>"


@pytest.mark.parametrize(
    ("before", "after", "url", "tag"),
    [
        ("Pellam has 1,250 residents.", " More.", "", "citation needed"),
        ("''Pellam has 1,250 [[resident|residents]]''", "\n", "", "citation needed"),
        (STALE.strip() + CITED, " More.", "https://example.org/b", "citation needed"),
        (STALE.strip() + CITED, " More.", "https://example.org/a", "failed verification"),
        ("{{As of|2011}}, Pellam has 1,250 residents.", "", "", "update inline"),
    ],
)
def test_wikitext_gets_the_fitting_tag_once(client, write, before, after, url, tag):
    census = "In 2024, Pellam has 1,480 residents." if tag == "update inline" else FIXED
    source = f"---\nurl: {url}\n---\n\n{census}" if url else census
    root = write({"Pellam.wiki": before + after, "Pellam.evidence/census.md": source})
    page = client.open(root / "Pellam.wiki").settle()
    page.run(page.action("1,250", f"Tag with {{{{{tag}}}}}"))
    added = rf"\{{\{{{tag}\|date=[A-Z][a-z]+ \d{{4}}\}}\}}"
    assert re.fullmatch(re.escape(before) + added + re.escape(after), page.text)
    assert not [it for it in page.settle().actions("1,250") if "Tag" in it["title"]]


def test_no_tag_goes_into_a_number_that_an_infobox_computes_with(client, town):
    text = "{{Infobox settlement\n| name = Pellam\n| population_total = 1,250\n}}\n"
    page = client.open(town(text, name="Pellam.wiki")).settle()
    titles = [action["title"] for action in page.actions("1,250")]
    assert "Dismiss the finding on “1,250”" in titles
    assert not any("Tag" in title for title in titles)


def test_a_dismissal_lies_outside_the_text_and_can_be_undone(client, town, run_check):
    path = town(TWO)
    page = client.open(path).settle()
    assert page.run(page.action("1,250", "Dismiss"))
    assert (page.marked(), page.text) == (["9"], TWO)
    [entry] = json.loads((path.parent / DISMISSALS).read_text())["findings"]
    assert (entry["page"], entry["value"]) == ("Pellam.md", "1,250")
    assert [it["line"] for it in run_check(path, "--format", "json").json["findings"]] == [3]
    page.set("Words.\n\n" + TWO).settle().run(page.action("9", "Fix all"))
    assert (page.settle().marked(), page.text) == ([], f"Words.\n\n{STALE}\n{SCHOOLS}")
    assert "Dismissed" in page.hover("1,250")
    page.run(page.action("1,250", "Restore"))
    assert page.marked() == ["1,250"]


def test_a_dismissal_ends_when_the_value_or_its_evidence_changes(client, town):
    page = client.open(town()).settle()
    page.run(page.action("1,250", "Dismiss"))
    assert page.set(STALE.replace("1,250", "1,260")).settle().marked() == ["1,260"]
    assert page.set(STALE).settle().marked() == []
    town(census=FIXED.replace("1,480", "1,530"))
    page.until_marked("1,250")


def test_dismissals_that_change_on_disk_are_noticed(client, town):
    path = town()
    page = client.open(path).settle()
    page.run(page.action("1,250", "Dismiss"))
    page.set(STALE).settle()
    (path.parent / DISMISSALS).unlink()
    page.until_marked("1,250")


def test_a_damaged_file_of_dismissals_is_named_and_left_alone(client, town, write):
    path = town()
    write({DISMISSALS: "<<<<<<< HEAD\n"})
    page = client.open(path).settle()
    assert DISMISSALS in page.diagnostics[0]["message"]
    assert page.actions("1,250", only=["source.fixAll"]) == []
    assert not page.run(page.action("1,250", "Dismiss"))
    assert (path.parent / DISMISSALS).read_text() == "<<<<<<< HEAD\n"


def test_ignore_comments_work_in_the_editor(client, town):
    page = client.open(town("<!-- fruit-ignore -->\n" + TWO)).settle()
    assert page.marked() == ["9"]
    assert "ignore comment" in page.hover("1,250")
