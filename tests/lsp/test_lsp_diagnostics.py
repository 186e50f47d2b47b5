import pytest
from lsp_client import folder_item
from lsp_pages import CENSUS, FIXED, SCHOOLS, STALE, WIKI_HEADER

PUBLISH = "textDocument/publishDiagnostics"


def test_a_finding_has_its_code_level_and_evidence(client, town):
    path = town(census=SCHOOLS + FIXED)
    page = client.open(path).settle()
    [found] = page.diagnostics
    assert (page.marked(), found["code"], found["severity"]) == (["1,250"], "contradicted", 1)
    related = found["relatedInformation"][0]
    assert FIXED.strip() in related["message"]
    assert related["location"]["uri"] == (path.parent / "Pellam.evidence/census.txt").as_uri()
    assert related["location"]["range"]["start"]["line"] == 1


def test_status_gives_coverage_sources_and_findings(client, town):
    status = client.open(town(STALE + "\n" + SCHOOLS)).settle().status
    supported, _, values = status["text"].split()[:3]
    assert (status["state"], int(values) - int(supported)) == ("checked", 1)
    assert [(it["uri"].rsplit("/")[-1], it["role"]) for it in status["sources"]] == [
        ("census.txt", "complete")
    ]
    assert [it["value"] for it in status["findings"]] == ["1,250"]


def test_marks_move_with_the_text_before_any_check_and_never_flicker(client, town):
    page = client.open(town(STALE + "\n" + SCHOOLS)).settle()
    client.configure(delay=60_000)
    page.set("Words.\n\n" + page.text)
    page.hover("1,250")
    assert page.marked() == ["1,250"]
    client.configure()
    page.set(page.text.replace("residents", "residents now")).settle()
    assert all(len(it["diagnostics"]) == 1 for it in client.said(PUBLISH))


@pytest.mark.parametrize("typed", ["1,2", "1,2501", "91,250"])
def test_a_mark_goes_at_once_when_its_value_is_edited(client, town, typed):
    client.configure(delay=60_000)
    page = client.open(town()).settle()
    page.set(STALE.replace("1,250", typed)).hover("Pellam")
    assert page.diagnostics == []


def test_marks_go_with_their_sentence_and_with_the_document(client, town):
    page = client.open(town()).settle()
    assert page.set(f"<!--\n{STALE}-->\n").settle().diagnostics == []
    assert page.set(STALE).settle().marked() == ["1,250"]
    page.close()
    client.until(lambda: page.diagnostics == [], 30)


def test_sentences_nearest_the_edit_come_first(client, town):
    path = town((STALE + "\n") * 9, census=STALE)
    page = client.open(path)
    page.set(page.text + "\n").settle()
    client.heard.clear()
    path.with_suffix(".evidence").joinpath("census.txt").write_text(CENSUS)
    page.until_marked(*["1,250"] * 9)
    first = next(it["diagnostics"] for it in client.said(PUBLISH) if it["diagnostics"])
    assert [it["range"]["start"]["line"] for it in first] == [16]


def test_only_the_wrong_twin_is_marked(client, town):
    text = "Pellam has 12 schools. Pellam has 12 parks.\n"
    page = client.open(town(text, census=SCHOOLS + "Pellam has 19 parks.\n")).settle()
    assert [page.span(it["range"])[0] for it in page.diagnostics] == [text.rindex("12")]


@pytest.mark.parametrize("name", ["Pellam.md", "Pellam.wiki"])
def test_character_references_shift_no_column(client, town, name):
    page = client.open(town("Pellam&nbsp;h&#97;s 1,250 residents.\n", name=name)).settle()
    assert page.marked() == ["1,250"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-32"])
def test_positions_in_every_encoding_and_with_any_line_ends(start, town, encoding):
    client = start().initialize(encoding=encoding)
    assert client.server["positionEncoding"] == encoding
    page = client.open(town())
    for end in ("\n", "\r\n", "\r"):
        text = f"\ufeff<!-- \u2028\x85\x0c -->{end}{end}Pellam <!-- 🍐ż -->has 1,250 residents."
        assert page.set(text).settle().marked() == ["1,250"]
        assert "1,480" in page.hover("1,250")
        page.run(page.action("1,250", "1,480"))
        assert page.text == text.replace("1,250", "1,480")


def test_half_a_character_does_no_harm(client, town):
    page = client.open(town(), "Pellam <!-- \ud83c -->has 1,250 residents.").settle()
    assert page.marked() == ["1,250"]


def test_a_client_that_pulls_is_told_when_to_pull_again(start, town):
    client, path = start().initialize(pull=True), town()
    page = client.open(path).settle()
    assert page.marked(page.ask("diagnostic")["items"]) == ["1,250"]
    client.heard.clear()
    path.with_suffix(".evidence").joinpath("census.txt").write_text(STALE)
    client.until(lambda: client.said("workspace/diagnostic/refresh"))
    assert page.ask("diagnostic")["items"] == []
    assert not client.said(PUBLISH)


def test_a_client_that_cannot_be_told_is_pushed_to_or_waits(start, town):
    assert "diagnosticProvider" not in start().initialize(pull=True, refresh=False).server
    page = start().initialize(pull=True, refresh=False, push=False).open(town())
    assert page.marked(page.ask("diagnostic")["items"]) == ["1,250"]


def test_evidence_that_changes_on_disk_is_noticed_without_a_word(client, write):
    root = write({"Pellam.md": STALE})
    page = client.open(root / "Pellam.md").settle()
    write({"Pellam.evidence/census.txt": CENSUS})
    page.until_marked("1,250")
    write({"Pellam.evidence/census.txt": STALE})
    page.until_marked()
    (root / "Pellam.evidence/census.txt").unlink()
    client.until(lambda: page.status.get("text") == "no evidence")


def test_evidence_in_an_open_buffer_counts_until_it_is_closed(client, town):
    path = town()
    page = client.open(path).settle()
    census = client.open(path.with_suffix(".evidence") / "census.txt").set(STALE)
    page.until_marked()
    census.close()
    page.until_marked("1,250")


def test_a_page_in_an_evidence_folder_is_not_checked(client, town):
    page = client.open(town(name="Notes.evidence/Pellam.md")).settle()
    assert (page.diagnostics, page.status["state"]) == ([], "off")


def test_levels_and_exclusions_follow_the_configuration(client, town, write):
    page = client.open(town()).settle()
    write({"fruit.toml": '[levels]\ncontradicted = "hint"\n'})
    client.until(lambda: [it["severity"] for it in page.diagnostics] == [4])
    write({"fruit.toml": '[levels]\ncontradicted = "off"\n'})
    page.until_marked()
    write({"fruit.toml": "levles = 1\n"})
    client.until(lambda: "levles" in str(page.diagnostics))
    write({"fruit.toml": 'exclude = ["Pellam.md"]\n'})
    client.until(lambda: page.status["state"] == "off")
    assert page.diagnostics == []


def test_settings_change_while_it_runs(start, town):
    client = start().initialize(configuration=True)
    page = client.open(town()).settle()
    client.configure(levels={"contradicted": "warning"})
    client.until(lambda: [it["severity"] for it in page.diagnostics] == [2])
    [worker] = client.workers()
    client.settings = {"enable": False}
    client.notify("workspace/didChangeConfiguration", {"settings": None})
    page.until_marked()
    worker.wait(30)
    client.configure(levels={"contradicted": "loud"})
    client.configure(levels=[])
    page.until_marked("1,250")
    [message] = client.pop_ups()
    assert "fruit.levels" in message


def test_two_pages_that_disagree_are_both_marked_and_stay_so(client, write):
    linking = "# Region\n\n[Pellam](Pellam.md) has 1,480 residents.\n"
    root = write({"fruit.toml": "", "Pellam.md": "# Pellam\n\n" + STALE, "Region.md": linking})
    page, other = client.open(root / "Pellam.md"), client.open(root / "Region.md")
    assert (page.settle().marked(), other.settle().marked()) == (["1,250"], ["1,480"])
    client.heard.clear()
    other.set(linking.replace("\n\n", "\n\nWords.\n\n")).settle()
    assert all(it["diagnostics"] for it in client.said(PUBLISH))
    page.set("# Pellam\n\n" + FIXED)
    other.until_marked()


def test_a_page_without_evidence_says_so_without_a_pop_up(client, write):
    page = client.open(write({"Pellam.md": STALE}) / "Pellam.md").settle()
    assert (page.diagnostics, page.status["text"], client.pop_ups()) == ([], "no evidence", [])
    assert "Pellam.evidence" in page.hover("1,250")
    assert "Pellam.evidence" in str(client.said("window/logMessage"))


def test_what_could_not_be_read_is_on_the_first_line(client, town, write):
    path = town()
    write({"Pellam.evidence/broken.json": "{"})
    page = client.open(path).settle()
    assert [it["code"] for it in page.diagnostics] == ["unchecked", "contradicted"]
    assert "broken.json" in page.diagnostics[0]["message"]
    assert page.status["state"] == "failed"
    assert "NUL" in page.set("\0" + STALE).settle().diagnostics[0]["message"]


@pytest.mark.parametrize("header", ["---\nevidence: [a\n---\n", "---\ntitle: a\n", "+++\n=\n+++\n"])
def test_a_malformed_header_does_not_leave_a_page_silently_unchecked(client, town, header):
    page = client.open(town(header + "\n" + STALE)).settle()
    assert "1,250" in page.marked() or page.status["state"] == "failed"


def test_copies_from_version_control_are_left_alone(client, town):
    path = town()
    for scheme in ("git", "gitlens", "fugitive"):
        copy = client.open(f"{scheme}:{path}?%7B%22ref%22%3A%22~%22%7D", FIXED, "markdown")
        assert copy.set(FIXED * 2).hover("1,480") is None
    client.open(path).settle()
    assert {it["uri"] for it in client.said(PUBLISH)} == {path.as_uri()}


def test_an_untitled_page_finds_its_evidence_by_title_in_any_folder(client, write):
    root = write({"one/a.txt": "", "two/Pellam.evidence/census.txt": CENSUS})
    page = client.open(
        "untitled:Untitled-1", WIKI_HEADER.format(title="Pellam") + STALE, "wikitext"
    )
    assert page.settle().diagnostics == []
    folders = [folder_item(root / "one"), folder_item(root / "two")]
    client.notify(
        "workspace/didChangeWorkspaceFolders", {"event": {"added": folders, "removed": []}}
    )
    page.until_marked("1,250")
    client.notify(
        "workspace/didChangeWorkspaceFolders", {"event": {"added": [], "removed": folders}}
    )
    page.until_marked()


def test_an_unnamed_buffer_is_checked_against_itself(client):
    text = "{{Infobox settlement\n| name = Pellam\n| population = 1,480\n}}\n" + STALE
    page = client.open("file://", text, "mediawiki").settle()
    assert "1,250" in page.marked()
    assert {it["uri"] for it in page.ask("definition", "1,250")} == {"file://"}


def test_addresses_are_answered_as_the_client_spells_them(client, town):
    path = town(name="c: my wiki #1/Żal;v2.md")
    uri = path.as_uri().replace("%3A", "%3a")
    assert client.open(uri, STALE, "markdown").settle().marked() == ["1,250"]
    page = client.open("file:///c%3A/My%20Pages/Pellam.md", STALE, "markdown").settle()
    assert page.status["state"] == "unchecked"


def test_a_lone_file_at_home_reads_nothing_around_it(start, write, monkeypatch):
    linking = "[Pellam](../Pellam.md) has 1,480 residents.\n"
    home = write({"Pellam.md": STALE, "deep/Region.md": linking, ".git/HEAD": ""})
    monkeypatch.setenv("HOME", str(home))
    client = start().initialize(root=(home / "Pellam.md").as_uri())
    assert client.open(home / "Pellam.md").settle().status["sources"] == []
    assert client.execute("fruit.checkWorkspace")["pages"] == 0
