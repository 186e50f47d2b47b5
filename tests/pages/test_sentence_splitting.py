import pytest

from fruit_core.pages.sentences import split


@pytest.mark.parametrize(
    "parted",
    [
        "Dr. J. R. Hale of St. Ives left.|He came back.",
        "It reached No. 5 in the U.S. Senate poll.|Few cared.",
        "She moved to the U.S.|The move was brief.",
        "Ron Hale Jr. won approx. 40 votes, e.g. Ann's.",
        "It is 5 m.|Boats pass under it.",
        "It was 21 °C.|Rain fell.",
        "It opened in 1990.|12 people came.",
        "It opened on Jan. 4 with Brig. Gen. Hale (b. 1950).",
        'He said "Go."|She went.',
        "Is it old?|Yes!|It is.",
        "It needs Python 3.11.|pip installs it.",
        "It is small (see the map. It is new) and old.",
        "Acme Inc. makes nets.|Smith v. Jones ended that.",
        "It is old .|It is small .",
    ],
)
def test_sentences(parted):
    text = parted.replace("|", " ")
    assert [span.of(text) for span in split(text)] == parted.split("|")
