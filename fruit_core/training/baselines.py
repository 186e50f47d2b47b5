"""Updates that need no model."""

from dataclasses import replace

from fruit_core.support import plain_evidence
from fruit_core.updates import Update, Written


def copy(update: Update) -> Update:
    return replace(update, steps=tuple(range(len(update.source))))


def append(update: Update) -> Update:
    """The source, and then all the evidence."""
    pieces = zip(plain_evidence(update), update.evidence, strict=True)
    added = (Written(f"{text.rstrip('.')}.", (number,)) for text, number in pieces)
    return replace(update, steps=(*copy(update).steps, *added))


BASELINES = {"copy": copy, "append": append}
