"""An adapter's folder: its weights, and a card that names its base."""

import hashlib
import json
from dataclasses import asdict, dataclass
from pathlib import Path

from fruit_core.errors import FruitError

SHIPPED = Path(__file__).parent / "adapters"
WEIGHTS = "adapter.safetensors"
_CARD = "adapter.json"
_VERSION = 1


@dataclass(frozen=True, slots=True, kw_only=True)
class Card:
    base: str
    """A name on the model hub, or a folder."""
    revision: str | None
    rank: int
    examples: int = 0
    digest: str = ""
    """Of the weights. It names the converted model and its cached outputs."""


def read_card(folder: Path) -> Card:
    try:
        fields = json.loads((folder / _CARD).read_text(encoding="utf-8"))
        if fields.pop("version") != _VERSION:
            raise FruitError(f"{folder} is from a later release of fruit-lsp; upgrade to use it")
        return Card(**fields)
    except (OSError, ValueError, KeyError, TypeError) as error:
        raise FruitError(f"{folder} does not hold an adapter: {error}") from error


def write_card(folder: Path, card: Card) -> None:
    digest = hashlib.sha256((folder / WEIGHTS).read_bytes()).hexdigest()[:16]
    fields = {"version": _VERSION, **asdict(card), "digest": digest}
    (folder / _CARD).write_text(json.dumps(fields, indent=2) + "\n", encoding="utf-8")
