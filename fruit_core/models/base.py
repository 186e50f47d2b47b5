"""Where an adapter's base weights come from."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

from fruit_core.errors import FruitError
from fruit_core.models.adapter import Card

_WEIGHTS = "model*.safetensors"
"""The largest T5s come in several files."""
_FILES = [
    "config.json",
    _WEIGHTS,
    "model.safetensors.index.json",
    "tokenizer.json",
    "tokenizer_config.json",
    "*.model",
]


def base_folder(card: Card, progress: Callable[[float], None] = lambda _: None) -> Path:
    """A folder that the user names, else the hub's cache, downloading what it lacks."""
    if Path(card.base).is_absolute():
        return Path(card.base)
    if home := os.environ.get("FRUIT_BASE_MODELS"):
        folder = Path(home, card.base.rpartition("/")[2]).absolute()
        if not any(folder.glob(_WEIGHTS)):
            raise FruitError(f"FRUIT_BASE_MODELS is set, but {folder} holds no model.safetensors")
        return folder
    return _download(card, progress)


def _download(card: Card, progress: Callable[[float], None]) -> Path:
    from huggingface_hub import snapshot_download
    from tqdm import tqdm

    class Bar(tqdm):  # type: ignore[misc]
        def __init__(self, *args: Any, **options: Any) -> None:
            options.pop("name", None)
            super().__init__(*args, **options | {"disable": False, "file": silence})

        def display(self, *_: Any, **__: Any) -> None:
            # A bar is drawn once more when it is collected, long after the download.
            if self.unit == "B" and self.total and not silence.closed:
                progress(min(self.n / self.total, 1.0))

    try:
        with Path(os.devnull).open("w") as silence:
            return Path(
                snapshot_download(
                    card.base, revision=card.revision, allow_patterns=_FILES, tqdm_class=Bar
                )
            )
    except Exception as error:  # The hub's client passes on whatever its HTTP library raises.
        cause = str(error).partition("\n")[0]
        raise FruitError(
            f"cannot download the model {card.base}, which its first use needs: connect to "
            f"huggingface.co once, or put it in a folder that FRUIT_BASE_MODELS names ({cause})"
        ) from error
