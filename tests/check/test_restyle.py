import random

import pytest

from fruit_core.fixes.grammar import agreeing
from fruit_core.fixes.markup import in_source
from fruit_core.fixes.restyle import restyle
from fruit_core.pages.parse import parse_page
from fruit_core.span import apply_edits
from fruit_core.statement import Statement, lay_out
from fruit_core.values.compare import agree
from fruit_core.values.find import find_values
from fruit_core.values.value import Date


def rewritten(source, given, name="page.md"):
    """The page with its last value replaced by a cell's, and whether that is safe."""
    page = parse_page(source, name)
    (sentence,) = page.sentences
    text, cells = lay_out([("Value", given)])
    passage = Statement(text=text, cells=cells, form="row")
    old, new = find_values(sentence)[-1], find_values(passage)[0]
    rewrite = agreeing(restyle(old, new, sentence, passage), old, new, sentence.text)
    placed = in_source(rewrite, sentence, page, name=old.span)
    return placed and (apply_edits(source, placed.edits), placed.is_safe)


@pytest.mark.parametrize(
    ("source", "given", "expected"),
    [
        ("It has 1,250 beds.", "18904", "It has 18,904 beds."),
        ("It has 3250 beds.", "4,100", "It has 4100 beds."),
        ("It has 12 500 beds.", "18904", "It has 18 904 beds."),
        ("It has 1.2 million beds.", "1687380", "It has 1.7 million beds."),
        ("It has 1.2 million beds.", "912345", "It has 912,345 beds."),
        ("It has 950,000 beds.", "1.7 million", "It has 1.7 million beds."),
        ("It has about 45,000 beds.", "52312", "It has about 52,000 beds."),
        ("It has more than 300 beds.", "212", "It has 212 beds."),
        ("It rose 61 percent.", "67.4%", "It rose 67 percent."),
        ("It scored 3 stars.", "4.5", "It scored 4.5 stars."),
        ("It cost €2.50.", "3.75", "It cost €3.75."),
        ("It is 10 miles long.", "25.7 km", "It is 16 miles long."),
        ("Six ships sail.", "21", "Twenty-one ships sail."),
        ("It came second.", "12", "It came twelfth."),
        ("It came 2nd.", "23", "It came 23rd."),
        ("It has one ferry.", "3", "It has three ferries."),
        ("It is a 6-lane road.", "8", "It is an 8-lane road."),
        ("It opened on Mar 4, 1998.", "1999-11-02", "It opened on Nov 2, 1999."),
        ("It opened on 1998-03-04.", "2 May 1998", "It opened on 1998-05-02."),
        ("It won in 2013–14.", "2015–2016", "It won in 2015–16."),
        ("It is led by **Tobias** Renner.", "Dana WHITLOCK", "It is led by **Dana** Whitlock."),
        ("It is led by Tobias\r\nRenner.", "Dana Whitlock", "It is led by Dana\r\nWhitlock."),
        ("It is led by [Tobias Renner](t.md).", "Dana Whitlock", "It is led by Dana Whitlock."),
    ],
)
def test_the_style_of_the_page_is_kept(source, given, expected):
    assert rewritten(source, given) == (expected, True)


@pytest.mark.parametrize(
    ("source", "given", "expected"),
    [
        ("It has 120 beds.", "more than 300", "It has more than 300 beds."),
        ("There is one ferry.", "3", "There is three ferries."),
        ("It opened on 4 March 1998.", "May 1998", "It opened on 4 May 1998."),
        ("It is run by Orvane.", "Hydro*Star", "It is run by Hydro\\*Star."),
        ("It has [120 beds](beds.md).", "150", "It has 150 beds."),
    ],
)
def test_doubtful_rewrites_are_not_safe(source, given, expected):
    assert rewritten(source, given) == (expected, False)


def test_wikitext_stays_whole():
    assert rewritten("It is {{convert|900|m|ft}} long.", "12400 m", "p.wiki") == (
        "It is {{convert|12400|m|ft}} long.",
        True,
    )
    assert rewritten("It is run by Orvane.", "A{{b}}|c", "p.wiki")[0].count("{") == 0


def test_a_rewritten_number_agrees_with_its_evidence():
    rng = random.Random(0)
    forms = ["{:,}", "{}", "about {:,}", "{:,} km", "{:,} miles", "${:,}", "{:,}.5", "{:,} million"]
    for _ in range(400):
        old, new = (rng.choice(forms).format(int(10 ** rng.uniform(0.4, 6))) for _ in range(2))
        source = f"It is **{old}** in all."
        (before,), (theirs,) = (
            find_values(Statement(text=f"It is {x} in all.")) for x in (old, new)
        )
        if (
            type(before) is type(theirs)
            and ("$" in old) == ("$" in new)
            and not agree(before, theirs)
            and not isinstance(before, Date)
        ):
            after, _ = rewritten(source, new)
            assert after.startswith("It is **") and after.endswith("** in all.")
            assert agree(find_values(parse_page(after, "p.md").sentences[0])[-1], theirs), (
                old,
                new,
                after,
            )
