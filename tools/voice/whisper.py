"""Whisper, as a listener that is never told what to expect."""

import hashlib
import json
from functools import cached_property
from pathlib import Path

import numpy as np
from faster_whisper import WhisperModel
from faster_whisper.tokenizer import Tokenizer

from tools.voice import CACHE
from tools.voice.audio import decode

RATE = 16000
CLIP_SECONDS = 10
"""Clips are padded to this, not to Whisper's usual 30, which takes three times as long."""
MOST_TOKENS = 64


class Whisper:
    def __init__(self, size: str, language: str, threads: int) -> None:
        self._size, self._language, self._threads = size, language, threads
        self._memory = CACHE / f"heard-{size}-{language}.json"
        self._heard: dict[str, str] = (
            json.loads(self._memory.read_bytes()) if self._memory.exists() else {}
        )

    def hear(self, clip: Path) -> str:
        """The words in one short clip. A file that was heard before is not heard again."""
        if not clip.exists():
            raise SystemExit(f"{clip} is missing: render first")
        digest = hashlib.sha256(clip.read_bytes()).hexdigest()
        if digest not in self._heard:
            self._heard[digest] = self._listen(clip)
            self._memory.write_text(json.dumps(self._heard))
        return self._heard[digest]

    def _listen(self, clip: Path) -> str:
        model = self._model
        # In the game, too, there is quiet before a line.
        audio = np.pad(decode(clip, RATE), (RATE // 4, CLIP_SECONDS * RATE))[: CLIP_SECONDS * RATE]
        features = model.feature_extractor(audio)[:, :-1]
        tokenizer = Tokenizer(model.hf_tokenizer, True, "transcribe", self._language)
        start = [*tokenizer.sot_sequence, tokenizer.no_timestamps]
        (result,) = model.model.generate(
            model.encode(features), [start], beam_size=1, max_length=MOST_TOKENS
        )
        return str(tokenizer.decode(result.sequences_ids[0])).strip()

    @cached_property
    def _model(self) -> WhisperModel:
        folder = CACHE / f"whisper-{self._size}"
        if not folder.exists():
            from ctranslate2.converters import TransformersConverter  # loads PyTorch

            source = f"openai/whisper-{self._size}"
            converter = TransformersConverter(source, copy_files=["tokenizer.json"])
            converter.convert(str(folder), quantization="int8")
        return WhisperModel(str(folder), "cpu", compute_type="int8", cpu_threads=self._threads)
