"""The Kokoro-82M speech model."""

import json
import subprocess
import tarfile
from functools import cache
from pathlib import Path

import numpy as np
import onnx
import onnxruntime
from huggingface_hub import hf_hub_download

from tools.voice import CACHE
from tools.voice.audio import RATE, Samples

MODEL = "onnx-community/Kokoro-82M-v1.0-ONNX"
VOICES_PACKAGE, VOICES_VERSION = "kokoro-js", "1.2.1"
SAMPLES_A_FRAME = 600


class Kokoro:
    def __init__(self, threads: int) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = threads
        self._model = onnxruntime.InferenceSession(_model_with_durations(), options)
        tokenizer = json.loads(Path(hf_hub_download(MODEL, "tokenizer.json")).read_bytes())
        self._ids: dict[str, int] = tokenizer["model"]["vocab"]

    def say(self, phonemes: str, voice: str, speed: float, carrier: str = "") -> Samples:
        """Speak `phonemes`, after a carrier phrase that is then cut off if there is one."""
        if not carrier:
            return self._run(phonemes, voice, speed)[0]
        audio, starts = self._run(f"{carrier} {phonemes}", voice, speed)
        # The sound runs ahead of the model's own timings, so look for the pause a little early.
        first = starts[len(carrier) - 1] - RATE // 10
        last = starts[len(carrier) + 1] - RATE // 40
        return audio[first + _quietest(audio[first:last]) :]

    def _run(self, phonemes: str, voice: str, speed: float) -> tuple[Samples, list[int]]:
        """The audio, and the sample at which each phoneme starts."""
        if unknown := set(phonemes) - set(self._ids):
            raise ValueError(f"Kokoro has no {sorted(unknown)} for {phonemes!r}: add to [sounds]")
        ids = [self._ids[phoneme] for phoneme in phonemes]
        inputs = {
            "input_ids": np.array([[0, *ids, 0]]),
            "style": _styles(voice)[len(ids) - 1],
            "speed": np.array([speed], np.float32),
        }
        audio, frames = self._model.run(None, inputs)
        return audio.ravel(), [int(end) * SAMPLES_A_FRAME for end in np.cumsum(frames)]


def _quietest(audio: Samples) -> int:
    """The middle of the quietest 40 ms."""
    window = RATE // 25
    return int(np.convolve(audio**2, np.ones(window), "valid").argmin()) + window // 2


def _model_with_durations() -> bytes:
    """The model, with each phoneme's length as a second output."""
    model = onnx.load(hf_hub_download(MODEL, "onnx/model.onnx"))
    nodes = model.graph.node
    rounded = {node.output[0] for node in nodes if node.op_type == "Round"}
    frames = next(n.output[0] for n in nodes if n.op_type == "Clip" and n.input[0] in rounded)
    model.graph.output.append(
        onnx.helper.make_tensor_value_info(frames, onnx.TensorProto.FLOAT, None)
    )
    return bytes(model.SerializeToString())


@cache
def _styles(voice: str) -> Samples:
    """A voice's style for each length of sentence, from its makers' npm package."""
    package = CACHE / f"{VOICES_PACKAGE}-{VOICES_VERSION}.tgz"
    if not package.exists():
        CACHE.mkdir(parents=True, exist_ok=True)
        command = ["npm", "pack", "--silent", f"{VOICES_PACKAGE}@{VOICES_VERSION}"]
        subprocess.run(command, cwd=CACHE, check=True)
    with tarfile.open(package) as archive:
        file = archive.extractfile(f"package/voices/{voice}.bin")
        assert file
        return np.frombuffer(file.read(), np.float32).reshape(-1, 1, 256)
