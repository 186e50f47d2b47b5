import io
import json

import pytest

PAGE = "# Pellam\n\nPellam has 1,250 residents.\n"
NOTE = "Pellam has 1,480 residents.\n"
FIXED = PAGE.replace("1,250", "1,480")
STALE = {"town.md": PAGE, "town.evidence/census.txt": NOTE}
UNSUPPORTED = {"town.md": f"{FIXED}\nPellam has 37 bakeries.\n", "town.evidence/census.txt": NOTE}


def test_a_stale_value_is_shown_with_its_evidence_and_fix(write, run_check):
    write(STALE)
    outcome = run_check()
    assert outcome.status == 1
    assert "3 | Pellam has 1,250 residents.\n  |            ^^^^^\n" in outcome.out
    assert f"town.evidence/census.txt:1\n    > {NOTE}" in outcome.out
    assert outcome.out.endswith("1 finding: 1 contradicted. 1 can be fixed with --fix.\n")


def test_a_true_page_passes_and_one_without_evidence_says_so(write, run_check):
    write({**STALE, "town.md": FIXED, "other/town.md": PAGE})
    outcome = run_check("--format", "json")
    assert (outcome.status, outcome.marks) == (0, [])
    assert outcome.json["summary"]["pages_without_evidence"] == 1
    assert "note: other/town.md: " in outcome.err


def test_given_evidence_may_lie_anywhere(write, run_check, tmp_path):
    write({"fruit.toml": "", "town.md": PAGE})
    (tmp_path / "census.txt").write_text(NOTE)
    outcome = run_check("--evidence", "../census.txt", "town.md", "--format", "json")
    assert outcome.marks == [("town.md", "contradicted")]


def test_fix_keeps_the_link_the_mode_and_every_other_byte(write, run_check):
    text = "\ufeff" + PAGE.replace("\n", "\r\n") + "\nZażółć 😀  "
    root = write({"fruit.toml": "", "store/real.txt": text, "town.evidence/census.txt": NOTE})
    (root / "town.md").symlink_to("store/real.txt")
    (root / "store/real.txt").chmod(0o750)
    outcome = run_check("--fix", "--ignore", "unsupported")
    assert outcome.status == 0
    assert outcome.out.endswith("Fixed 1 finding. No findings left.\n")
    assert (root / "town.md").is_symlink()
    assert (root / "store/real.txt").read_bytes() == text.replace("1,250", "1,480").encode()
    assert [path.stat().st_mode & 0o777 for path in (root / "store").iterdir()] == [0o750]


def test_a_page_is_not_fixed_from_half_of_its_evidence(write, run_check):
    root = write({**STALE, "town.evidence/later.json": "{"})
    outcome = run_check("--fix")
    assert (outcome.status, (root / "town.md").read_text()) == (2, PAGE)
    assert "town.md: not fixed" in outcome.err


def test_diff_changes_nothing(write, run_check):
    root = write(STALE)
    outcome = run_check("--diff")
    assert outcome.status == 1
    assert outcome.out.endswith(f"-Pellam has 1,250 residents.\n+{NOTE}")
    assert (root / "town.md").read_text() == PAGE


def test_standard_input_stands_for_a_page(write, run_check, monkeypatch):
    root = write({**STALE, "town.md": "On disk."})

    def piped(*arguments):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(PAGE.encode())))
        return run_check("-", "--stdin-filename", "town.md", *arguments)

    assert piped("--format", "json").marks == [("town.md", "contradicted")]
    fixed = piped("--fix")
    assert (fixed.status, fixed.out) == (0, FIXED)
    failed = piped("--fix", "--evidence", "gone.csv")
    assert (failed.status, failed.out) == (2, PAGE)
    assert (root / "town.md").read_text() == "On disk."


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"bad.md": "Café".encode("latin-1")}, "bad.md: line 1 is not UTF-8"),
        ({"caf\udce9.md": "Hi."}, "caf\\udce9.md: its name is not UTF-8"),
        ({"bad.md": "a\0b"}, "bad.md: "),
        ({"bad.md": "Hi.", "bad.evidence/x.json": "{"}, "bad.evidence/x.json"),
        ({"bad.md": "---\nevidence: gone.csv\n---\n"}, "bad.md: evidence 'gone.csv' matches no"),
        ({"bad.md": "---\nevidence: {a: 1}\n---\n"}, "bad.md: evidence in the front matter"),
        ({"bad.md": "<!-- fruit-ignore olddated -->\nHi."}, "bad.md: the ignore comment"),
        ({"sub/bad.md": "Hi.", "sub/fruit.toml": "x = 1"}, "sub/fruit.toml: unknown key 'x'"),
    ],
)
def test_what_cannot_be_read_is_named_and_the_rest_is_checked(write, run_check, files, cause):
    write(STALE | files)
    outcome = run_check("--format", "json")
    assert (outcome.status, outcome.marks) == (2, [("town.md", "contradicted")])
    assert f"error: {cause}" in outcome.err


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["gone.md"], "gone.md: no such file"),
        (["town.evidence/census.txt"], "not a page"),
        (["--evidence", "gone"], "gone: no such file"),
        (["--baseline", "gone"], "gone: no such file"),
        (["--select", "wrong"], "no code 'wrong'"),
        (["--fix", "--diff"], "not allowed with"),
        (["--since", "HEAD"], "not a git repository"),
        (["--output", "gone/report.txt"], "could not be written"),
    ],
)
def test_bad_arguments(write, run_check, arguments, cause):
    write(STALE)
    outcome = run_check(*arguments)
    assert outcome.status == 2
    assert cause in outcome.err


@pytest.mark.parametrize(
    ("config", "arguments", "status", "shown"),
    [
        ("", [], 1, 1),
        ("", ["--fail-on", "warning"], 0, 1),
        ("", ["--ignore", "unsupported"], 0, 0),
        ("", ["--select", "outdated,conflict"], 0, 0),
        ('fail-on = "never"', [], 0, 1),
        ('levels.unsupported = "hint"', [], 0, 1),
        ('levels.unsupported = "hint"', ["--fail-on", "hint"], 1, 1),
        ('levels.unsupported = "off"', [], 0, 0),
        ('levels.unsupported = "off"', ["--select", "unsupported"], 1, 1),
    ],
)
def test_levels_and_choices(write, run_check, config, arguments, status, shown):
    write({**UNSUPPORTED, "fruit.toml": config})
    outcome = run_check("--format", "json", *arguments)
    assert (outcome.status, outcome.marks) == (status, [("town.md", "unsupported")] * shown)


def test_a_baseline_survives_moved_text_and_hides_only_old_findings(write, run_check):
    root = write(STALE)
    assert run_check("--write-baseline").status == 0
    write({"town.md": PAGE.replace("\n\n", "\n\nIt is pretty.\n\n")})
    assert run_check("--fix").status == 0
    assert "1,250" in (root / "town.md").read_text()
    assert run_check("--no-baseline").status == 1

    write({"new.md": PAGE, "new.evidence/census.txt": NOTE})
    assert run_check("--format", "json").marks == [("new.md", "contradicted")]
    run_check("new.md", "--write-baseline")
    stored = json.loads((root / "fruit-baseline.json").read_text())
    assert [entry["page"] for entry in stored["findings"]] == ["new.md", "town.md"]


def test_dismissals_and_ignore_comments_are_honoured(write, run_check):
    write({**STALE, "b.md": f"<!-- fruit-ignore-file -->\n{PAGE}", "b.evidence/c.txt": NOTE})
    assert run_check("--format", "json").marks == [("town.md", "contradicted")]
    run_check("--write-baseline", "--baseline", ".fruit-dismissed.json")
    outcome = run_check()
    assert outcome.status == 0
    assert "1 dismissed" in outcome.out


LINKED = {
    "guide.md": "# Guide\n\nWelcome. [Pellam](town.md) has 1,480 residents.\n",
    "town.md": PAGE,
}


@pytest.mark.parametrize("paths", [["guide.md", "town.md"], ["town.md", "guide.md"], ["guide.md"]])
def test_two_pages_that_disagree_are_both_marked(write, run_check, paths):
    write(LINKED)
    findings = run_check(*paths, "--format", "json").json["findings"]
    expected = {"guide.md": ("1,480", "town.md"), "town.md": ("1,250", "guide.md")}
    assert [(f["path"], f["code"], f["fix"]) for f in findings] == [
        (path, "conflict", None) for path in paths
    ]
    for f in findings:
        value = LINKED[f["path"]][f["start"] : f["end"]]
        assert (value, f["evidence"][0]["path"]) == expected[f["path"]]


def test_every_page_that_disagrees_is_marked(write, run_check):
    pages = {**LINKED, "atlas.md": LINKED["guide.md"]}
    write(pages)
    findings = run_check("--format", "json").json["findings"]
    assert {f["path"]: pages[f["path"]][f["start"] : f["end"]] for f in findings} == {
        "atlas.md": "1,480",
        "guide.md": "1,480",
        "town.md": "1,250",
    }


def test_a_page_is_held_against_the_manifest(write, run_check):
    write(
        {
            "README.md": "# Larkpost\n\nThe current version of Larkpost is 4.1.0.\n",
            "package.json": '{"name": "larkpost", "version": "4.2.0"}',
        }
    )
    (finding,) = run_check("--format", "json").json["findings"]
    assert finding["evidence"][0]["path"] == "package.json"
