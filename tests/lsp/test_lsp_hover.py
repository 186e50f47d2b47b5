from lsp_pages import FIXED, SCHOOLS, STALE


def test_a_wrong_value_quotes_its_source_with_its_date(client, write):
    source = f"---\ndate: 2024-05-01\n---\n\n{FIXED}"
    root = write({"Pellam.md": STALE, "Pellam.evidence/census.md": source})
    hover = client.open(root / "Pellam.md").settle().hover("1,250")
    assert f"> “{FIXED.strip()}”" in hover
    assert "census.md, line 5, 2024-05-01" in hover


def test_a_supported_value_does_too_and_leads_to_its_passage(client, town):
    path = town(SCHOOLS)
    page = client.open(path).settle()
    assert page.hover("12").startswith("**Supported.**")
    assert SCHOOLS.strip() in page.hover("12")
    location = page.ask("definition", "12")[0]
    assert location["uri"] == (path.with_suffix(".evidence") / "census.txt").as_uri()
    assert location["range"]["start"] == {"line": 1, "character": 0}


def test_other_words_and_places_past_the_end_have_none(client, town):
    page = client.open(town()).settle()
    assert (page.hover("sidents"), page.ask("definition", "sidents")) == (None, None)
    assert page.ask("hover", position={"line": 99, "character": 99}) is None


def test_evidence_stays_text(client, town):
    census = "Pellam has 1,480 residents <b>[see](command:x) \x1b[2J`now`.\n"
    hover = client.open(town(census=census)).settle().hover("1,250")
    assert r"\<b\>\[see\](command:x)" in hover
    assert "\x1b" not in hover


def test_hover_and_actions_answer_while_the_worker_is_stuck(client, town):
    page = client.open(town()).settle()
    [worker] = client.workers()
    worker.suspend()
    try:
        for number in range(20):
            page.set(f"<!-- {'x' * 50_000}{number} -->\n\n{STALE}")
        assert "1,480" in page.hover("1,250")
        [fix_all] = page.actions("1,250", only=["source.fixAll"])
        assert page.run(fix_all)
        assert page.text.endswith(FIXED)
    finally:
        worker.resume()
