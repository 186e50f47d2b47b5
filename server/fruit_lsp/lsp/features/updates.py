"""Sentences from the paragraph model, only ever on the user's command."""

from lsprotocol import types

from fruit_lsp.lsp.features.add_evidence import refusal
from fruit_lsp.lsp.session import Session
from fruit_lsp.lsp.wording import counted

SUGGEST = "fruit.suggestUpdates"


def register(session: Session) -> None:
    session.command(SUGGEST)(_suggest)


async def _suggest(session: Session, uri: str) -> int:
    """They follow the page and its evidence from now on, until it is closed."""
    document = session.page(uri)
    if not session.settings.enable:
        raise refusal("Fruit is switched off.")
    document.suggests = True
    session.check(document)
    await document.settled.wait()
    marks = [mark for mark, _ in session.marks(document) if mark.code == "update"]
    lines = [document.positions.range(it.span).start.line + 1 for it in marks if not it.dismissed]
    summary = document.summary
    if lines:
        where = ", ".join(map(str, dict.fromkeys(lines)))
        session.say(f"A model suggests {counted(len(lines), 'update')}. See line {where}.")
    elif summary and (reasons := [*summary.problems, *(text for _, text in summary.notices)]):
        session.say(f"No updates to suggest. {reasons[0]}", types.MessageType.Warning)
    else:
        session.say("No updates to suggest." + f" {len(marks)} dismissed." * bool(marks))
    return len(lines)
