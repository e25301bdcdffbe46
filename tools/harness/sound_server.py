"""A PulseAudio of our own, whose speakers come and go. Needs pulseaudio and pulseaudio-utils."""

import os
import subprocess
import time
from array import array
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

RATE = 44100


class SoundServer:
    def __init__(self, folder: Path) -> None:
        self._folder, self._socket = folder, folder / "socket"
        self.env = {"PULSE_SERVER": f"unix:{self._socket}", "SDL_AUDIODRIVER": "pulseaudio"}
        """What a program needs to play here and nowhere else."""
        self._process: subprocess.Popen[bytes] | None = None

    def start(self, speaker: str | None = "speaker") -> None:
        modules = [_sink(speaker)] if speaker else []
        modules.append(f"module-native-protocol-unix auth-anonymous=1 socket={self._socket}")
        flags = "-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no"
        self._process = subprocess.Popen(
            ["pulseaudio", *flags, *(f"--load={module}" for module in modules)],
            env={"PATH": os.environ["PATH"], **dict.fromkeys(_HOMES, str(self._folder))},
            stderr=subprocess.DEVNULL,
        )
        while not self._socket.exists():
            if self._process.poll() is not None:
                raise OSError("pulseaudio did not start")
            time.sleep(0.01)

    def stop(self) -> None:
        if self._process:
            self._process.kill()
            self._process.wait()
            self._socket.unlink(missing_ok=True)

    def plug_in(self, speaker: str) -> str:
        """Give what `pull_out` needs."""
        return self._control("load-module", *_sink(speaker).split()).strip()

    def pull_out(self, plugged_in: str) -> None:
        self._control("unload-module", plugged_in)

    @property
    def streams(self) -> int:
        return len(self._control("list", "short", "sink-inputs").splitlines())

    @contextmanager
    def recording(self, speaker: str = "speaker") -> Iterator["array[int]"]:
        """The samples, in mono, are filled in at the end."""
        samples, file = array("h"), self._folder / "recording"
        form = "--format=s16le", "--channels=1", f"--rate={RATE}", "--latency-msec=20"
        command = ["parec", f"--device={speaker}.monitor", *form]
        with (
            file.open("wb") as output,
            subprocess.Popen(command, stdout=output, env=os.environ | self.env) as recorder,
        ):
            try:
                while not file.stat().st_size and recorder.poll() is None:
                    time.sleep(0.01)
                yield samples
            finally:
                recorder.terminate()
        sound = file.read_bytes()
        samples.frombytes(sound[: len(sound) // 2 * 2])

    def _control(self, *words: str) -> str:
        return subprocess.check_output(["pactl", *words], env=os.environ | self.env, text=True)


_HOMES = "HOME", "XDG_RUNTIME_DIR"


def _sink(name: str) -> str:
    # With no rewinds a new stream waits for a short block, as on a real card, and not for 2 s.
    return f"module-null-sink sink_name={name} rate={RATE} norewinds=1"
