"""A fix changes only its value, keeps the markup's structure, and does nothing the second time."""

from random import Random

import mwparserfromhell
import pyromark
import pytest

from fruit_core.api import check_text
from fruit_core.fixes.markup import in_source
from fruit_core.fixes.restyle import restyle
from fruit_core.pages.parse import parse_page
from fruit_core.span import apply_edits
from fruit_core.statement import Statement, lay_out
from fruit_core.values.compare import agree
from fruit_core.values.find import find_values

# Each is filled at the @.
AROUND_A_VALUE = {
    "wikitext": [
        "@",
        "'''@'''",
        "''@''",
        "{{nowrap|@}}",
        "<b>@</b>",
        "<!-- 7 -->@",
        "@<ref>7</ref>",
    ],
    "markdown": ["@", "**@**", "_@_", "*@*", "<b>@</b>", "<!-- 7 -->@", "@[^7]"],
}
AROUND_A_SENTENCE = {
    "wikitext": ["@", "* @", ": @", "== Zoë 😀 ==\n@", "{|\n! Note\n|-\n| @\n|}", "<div>@</div>"],
    "markdown": ["@", "- @", "1. @", "## Zoë 😀\n@", "| Note |\n|---|\n| @ |", "`7`\n\n@"],
}
VALUES = [
    ["1,250", "18904", "7", "2.5 million", "twelve", "-3", "0.75", "$40", "16&nbsp;km", "61%"],
    ["3 May 2019", "June 4, 2021", "2020-11-30", "1998", "March 2004"],
    [
        "Ana Ruiz",
        "Łucja Żmij",
        "Jo O'Neil",
        "Ash & Birch",
        "Kel_Mor_Ltd",
        "A*Star*B",
        "Ba|Be",
        "X<b>Y",
    ],
]


def structure(source, syntax):
    """As the libraries see it, not our own readers."""
    if syntax == "wikitext":
        kinds = (type(node).__name__ for node in mwparserfromhell.parse(source).filter())
        return [kind for kind in kinds if kind not in ("Text", "HTMLEntity")]
    events = pyromark.events(source, options=pyromark.Options.ENABLE_TABLES)
    return [event for event in events if "Text" not in event]


def around(rng, syntax, sentence):
    """The page before and after a value, which stands at the sentence's @."""
    inner = sentence.replace("@", rng.choice(AROUND_A_VALUE[syntax]))
    page = rng.choice(["", "\ufeff"]) + rng.choice(AROUND_A_SENTENCE[syntax]).replace("@", inner)
    return f"{page}\n\nIt is old.  \n\n[^7]: A note.\n".replace(
        "\n", rng.choice(["\n", "\r\n"])
    ).split("@")


def rewritten(source, syntax, given):
    """The page with its value replaced by a cell's, where the two disagree."""
    page = parse_page(source, "page", syntax=syntax)
    text, cells = lay_out([("Value", given)])
    passage = Statement(text=text, cells=cells, form="row")
    sentence = next(sentence for sentence in page.sentences if "we saw" in sentence.text)
    old, new = find_values(sentence)[-1], find_values(passage)[0]
    placed = not agree(old, new) and in_source(restyle(old, new, sentence, passage), sentence, page)
    return (apply_edits(source, placed.edits), placed.is_safe) if placed else (source, False)


@pytest.mark.parametrize("syntax", AROUND_A_VALUE)
def test_any_value_in_any_markup(syntax):
    rng, changed = Random(0), 0
    for _ in range(400):
        before, after = around(rng, syntax, "so we saw @ there.")
        kind = rng.choice(VALUES)
        old, new = rng.choice(kind[:4] if kind is VALUES[2] else kind), rng.choice(kind)
        source, new = before + old + after, new.replace("&nbsp;", " ")
        if old[-1] in "%m" or new[-1] in "%m" or "$" in old + new:
            new = old.replace("&nbsp;", " ").replace("6", "9").replace("4", "9")  # The same unit.
        fixed, is_safe = rewritten(source, syntax, new)
        assert fixed.startswith(before) and fixed.endswith(after)
        assert structure(fixed, syntax) == structure(source, syntax), (source, fixed)
        if is_safe:
            assert rewritten(fixed, syntax, new)[0] == fixed
        changed += fixed != source
    assert changed > 200


@pytest.mark.parametrize("syntax", AROUND_A_VALUE)
def test_through_the_whole_checker(syntax, models):
    rng, changed = Random(0), 0
    evidence = {"note.txt": "Pellam has 1,480 residents."}
    for _ in range(12):
        before, after = around(rng, syntax, "Pellam has @ residents.")
        source = f"{before}1,250{after}"
        fixed = check_text(source, evidence, syntax=syntax, models=models).fixed
        assert fixed in (source, f"{before}1,480{after}")
        assert check_text(fixed, evidence, syntax=syntax, models=models).fixed == fixed
        changed += fixed != source
    assert changed > 6
