import pytest

from fruit_core.judge.timing import is_logged, timing
from fruit_core.statement import Statement
from fruit_core.values.find import find_values


@pytest.mark.parametrize(
    ("text", "is_current", "stamp"),
    [
        ("Pellam has 1,250 residents.", True, None),
        ("Pellam employs 1,250 people.", True, None),
        ("As of 2012, Pellam has 1,250 residents.", True, "2012"),
        ("Pellam has 1,250 residents (2012 estimate).", True, "2012"),
        ("Pellam is a town founded in 1720 with 1,250 residents.", True, None),
        ("Founded in 1720, Pellam has 1,250 residents.", True, None),
        ("Pellam was founded in 1720 and has 1,250 residents.", True, None),
        ("Pellam has 1,250 houses built in 1950.", True, None),
        ("In 2012 Pellam had 1,250 residents.", False, "2012"),
        ("The 2012 census counted 1,250 residents.", False, "2012"),
        ("It had 900 residents in 1990 and 1,250 in 2012.", False, "2012"),
        ("Its ferry, the Heron, carried 1,250 people.", False, None),
        ("It has grown from 1,250 in 2012 to 1,480 in 2022.", False, "2012"),
        ("Pellam is a town that lost 1,250 residents.", False, None),
    ],
)
def test_tense_and_date(text, is_current, stamp):
    statement = Statement(text=text)
    values = find_values(statement)
    found = timing(next(v for v in values if v.text == "1,250"), statement, values)
    assert (found.is_current, found.date.text if found.is_stamp else None) == (is_current, stamp)


@pytest.mark.parametrize(
    ("heading", "logged"),
    [
        ("8.2.0 (2023-03-01)", True),
        ("[1.4.0]", True),
        ("v2.0", True),
        ("3 May 2019", True),
        ("2.1 Install", False),
        ("Economy", False),
    ],
)
def test_dated_headings(heading, logged):
    assert is_logged(Statement(text="It has 5 rules.", headings=(heading,))) == logged
