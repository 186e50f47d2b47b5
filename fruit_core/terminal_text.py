"""What a page or evidence says stays text in a terminal or a log."""

import re

_CONTROL = re.compile(r"[\0-\x08\n-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
# GitHub's and Azure's runners obey these anywhere in a line of the log.
_LOG_COMMAND = re.compile(r"##(vso)?\[")


def plain(text: str) -> str:
    """Spell out whatever a terminal or a CI log would obey."""
    text = _CONTROL.sub(lambda match: ascii(match[0])[1:-1], text)
    return _LOG_COMMAND.sub(r"##\1\\[", text)
