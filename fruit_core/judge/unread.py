"""The models read a few passages. What the rest of a source says can make a mark doubtful."""

from collections.abc import Sequence

from fruit_core.judge.mentions import is_named_elsewhere
from fruit_core.judge.ruling import Ruling
from fruit_core.retrieve.index import Index
from fruit_core.values.value import Name

_BEYOND_DOUBT = 0.85


def without_known_names(rulings: Sequence[Ruling], index: Index) -> list[Ruling]:
    return [ruling.withdrawn() if _is_doubtful(ruling, index) else ruling for ruling in rulings]


def _is_doubtful(ruling: Ruling, index: Index) -> bool:
    """Prose that tells of the same past, and has our name too, probably agrees with us."""
    if ruling.code != "contradicted" or not isinstance(ruling.value, Name):
        return False
    hit = ruling.deciding.hit
    return (
        hit.passage.form == "prose"
        and not ruling.timing.is_current
        and ruling.rivals[0].confidence < _BEYOND_DOUBT
        and is_named_elsewhere(ruling.value, hit.evidence.source, index)
    )
