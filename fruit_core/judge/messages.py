"""What a finding says."""

from fruit_core.judge.alignment import Alignment
from fruit_core.judge.ruling import Ruling
from fruit_core.values.value import Value


def message(ruling: Ruling) -> str:
    ours, theirs = ruling.value.text, _stated(ruling.deciding)
    match ruling.code:
        case "outdated":
            return f"{ours} is out of date: later evidence gives {theirs}"
        case "newer":
            return f"The evidence has a later figure than {ours}: {theirs}"
        case "conflict" if ruling.deciding.hit.is_own:
            return within_page(ruling.value, ruling.deciding.candidate.value)
        case "conflict":
            values = dict.fromkeys(_stated(rival.alignment) for rival in ruling.rivals)
            backed = [ours] * bool(ruling.support)
            if len(values) + len(backed) == 1:
                return f"{ours} disagrees with another page, which gives {theirs}"
            return (
                f"The sources disagree about {ours}: they give {' and '.join([*backed, *values])}"
            )
    return f"The evidence gives {theirs}, not {ours}"


def within_page(here: Value, there: Value) -> str:
    return f"This page gives {here.text} here and {there.text} elsewhere"


def _stated(alignment: Alignment) -> str:
    value, date = alignment.candidate.value, alignment.date
    return value.text + (f" ({date.text})" if date and date != value else "")
