"""A base or a trained model in torch, on the fastest hardware here."""

from collections.abc import Callable
from pathlib import Path

import torch
import transformers
from accelerate import PartialState
from tokenizers import Tokenizer
from torch import nn

from fruit_core.errors import FruitError
from fruit_core.models import build
from fruit_core.models.adapter import Card, read_card
from fruit_core.models.base import base_folder
from fruit_core.models.encoding import open_tokenizer


def processes() -> PartialState:
    """This process's device, and its place among those that a launcher has started."""
    transformers.logging.disable_progress_bar()  # type: ignore[no-untyped-call]
    # It would list the base's own head, which we leave out on purpose.
    transformers.logging.set_verbosity_error()  # type: ignore[no-untyped-call]
    return PartialState(cpu=not torch.cuda.is_available())


def fastest_type(device: torch.device) -> torch.dtype:
    """Never float16, in which T5 overflows."""
    if device.type == "cuda":
        is_fast = torch.cuda.is_bf16_supported(including_emulation=False)
    else:
        is_fast = torch.cpu._is_avx512_bf16_supported()
    return torch.bfloat16 if is_fast else torch.float32


def base_tokenizer(card: Card, base: Path) -> Tokenizer:
    try:
        return open_tokenizer(base / "tokenizer.json")
    except Exception as error:  # The library has no narrower class.
        raise FruitError(f"{card.base} has no tokenizer.json that can be read: {error}") from error


def load_trained(
    folder: Path, make: Callable[[Card, Path, torch.dtype], nn.Module]
) -> tuple[nn.Module, Tokenizer]:
    card = read_card(folder)
    base = base_folder(card)
    device = processes().device
    # In bfloat16 an adapter's small changes would be rounded away as they are merged.
    network = make(card, base, torch.float32)
    build.merge(network, folder)
    return network.to(device), base_tokenizer(card, base)
