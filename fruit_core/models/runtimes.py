"""The converted models, running on the CPU."""

import os
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from fruit_core.errors import FruitError
from fruit_core.language import without_torch
from fruit_core.models.encoding import encode, open_tokenizer
from fruit_core.models.referee import shared_out
from fruit_core.question import Question

_MAX_THREADS = 4


def _threads() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cores or 1, _MAX_THREADS)


def _damaged(folder: Path, error: Exception) -> FruitError:
    return FruitError(
        f"cannot load the model in {folder}; delete that folder to rebuild it: {error}"
    )


class Aligner:
    def __init__(self, folder: Path) -> None:
        import onnxruntime

        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = _threads()
        options.enable_mem_pattern = False
        options.log_severity_level = 3
        # Threads that spin after a run would take the cores from EdiT5, and from the editor.
        options.add_session_config_entry("session.force_spinning_stop", "1")
        try:
            self._tokenizer = open_tokenizer(folder / "tokenizer.json")
            self._words = np.load(folder / "words.npy", mmap_mode="r")
            self._session = onnxruntime.InferenceSession(
                folder / "model.onnx", options, providers=["CPUExecutionProvider"]
            )
        except Exception as error:  # Neither library has a narrower base class.
            raise _damaged(folder, error) from error

    def align(self, question: Question) -> NDArray[np.float32]:
        """[value, candidate, relation]

        One sentence at a time: in int8 an output would depend on the rest of its batch.
        """
        encoded = encode(question, self._tokenizer)
        possible = encoded.possible
        if not possible.any():
            return np.zeros(possible.shape, np.float32)
        inputs = {
            "words": self._words[encoded.ids].astype(np.float32),
            "marks": encoded.marks,
            "values": encoded.values,
            "candidates": encoded.candidates,
            "likeness": encoded.likeness,
        }
        (scores,) = self._session.run(None, {name: array[None] for name, array in inputs.items()})
        return shared_out(scores[0], possible, question)


class EdiT5:
    def __init__(self, folder: Path) -> None:
        with without_torch():
            import ctranslate2
        try:
            self._tokenizer = open_tokenizer(folder / "tokenizer.json")
            self._translator = ctranslate2.Translator(
                str(folder / "model"), compute_type="int8", intra_threads=_threads()
            )
        except Exception as error:
            raise _damaged(folder, error) from error

    def score(self, source: str, diff: str) -> float:
        """The log of the probability that it writes this diff."""
        (result,) = self._translator.score_batch([self._tokens(source)], [self._tokens(diff)[:-1]])
        return float(sum(result.log_probs))

    def _tokens(self, text: str) -> list[str]:
        return [str(self._tokenizer.id_to_token(n)) for n in self._tokenizer.encode(text).ids]
