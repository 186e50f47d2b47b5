"""Seeded property tests."""

import random

import pytest
from lsp_pages import FIXED, SCHOOLS, STALE

from fruit_core.span import Span
from fruit_lsp.lsp.change import Change

PIECES = [STALE, FIXED, SCHOOLS, "Pellam has 9 schools. ", "\n\n", "\r\n", " ", "7", "🍐", "\u2028"]
PIECES += ["<!--", "-->", "<!-- fruit-ignore -->", "&amp;"]
MARKUP = {
    ".md": ["# Pellam\n", "```\n", "**", "> ", "\n| Town | Schools |\n|-|-|\n| Pellam | 12 |\n\n"],
    ".wiki": ["== Town ==\n", "''", "{{", "}}", "<ref>A</ref>", "{{Infobox|population=1,480}}\n"],
}


def edited(text, pieces, chance):
    """At any place, or more often where a line starts, so that whole sentences survive."""
    starts = [0, *(at + 1 for at, character in enumerate(text) if character == "\n")]
    start = chance.choice(starts) if chance.random() < 0.7 else chance.randint(0, len(text))
    deleted = chance.choice([0, 0, 0, 1, 6])
    return text[:start] + chance.choice(pieces) + text[start + deleted :]


@pytest.mark.parametrize("suffix", MARKUP)
def test_after_any_edits_the_diagnostics_are_those_of_the_command_line(
    client, town, run_check, suffix
):
    chance, path, compared = random.Random(suffix), town(name=f"Pellam{suffix}"), 0
    page = client.open(path)
    for _ in range(5):
        page.set(f"{STALE}\nPellam has 9 schools.\n\n{SCHOOLS}\n" * 2)
        for _ in range(6):
            page.set(edited(page.text, PIECES + MARKUP[suffix], chance))
            if chance.random() < 0.2:
                page.settle()
        path.write_bytes(page.settle().text.encode())
        expected = run_check(path, "--format", "json").json["findings"]
        shown = [it for it in page.diagnostics if it["code"] != "unchecked"]
        assert sorted(
            (*page.span(it["range"]), it["code"], it["message"]) for it in shown
        ) == sorted((it["start"], it["end"], it["code"], it["message"]) for it in expected)
        compared += len(expected)
    assert compared >= 5


def test_a_span_that_survives_a_change_holds_the_same_text():
    chance, survived = random.Random(1), 0
    for _ in range(500):
        new = old = "".join(chance.choices(PIECES, k=8))
        for _ in range(chance.randint(0, 3)):
            new = edited(new, PIECES, chance)
        change = Change(old, new)
        offsets = [change.offset(at) for at in range(len(old) + 1)]
        assert offsets == sorted(offsets) and offsets[-1] == len(new)
        start = chance.randrange(len(old))
        span = Span(start, min(start + chance.randint(0, 6), len(old)))
        if moved := change.span(span):
            assert moved.of(new) == span.of(old)
            survived += 1
    assert survived > 300
