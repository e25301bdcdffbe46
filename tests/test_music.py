"""The music comes and goes without freezing the game."""

import os
import subprocess
import sys
from pathlib import Path

# In a process of its own, because the fault that this guards against locks the interpreter.
STRESS = """
import pygame
from piggy_bank.stage.mixer import Mixer
from piggy_bank.sound.soundtrack import SOUNDS

mixer = Mixer(SOUNDS / "music.ogg")
mixer._open()
blip, channel = pygame.mixer.Sound(buffer=bytes(400)), pygame.mixer.Channel(3)
for _ in range(30):
    channel.play(blip)
    while channel.get_sound():
        for mixer._music_volume in (0.5, 0.4, 0):
            mixer._follow_music_volume()
print(pygame.mixer.music.get_busy())
"""


def test_music_may_start_and_stop_just_as_an_effect_ends():
    done = subprocess.run(
        [sys.executable, "-c", STRESS],
        cwd=Path(__file__).parent.parent,
        env=os.environ | {"SDL_AUDIODRIVER": "dummy", "PYGAME_HIDE_SUPPORT_PROMPT": "1"},
        capture_output=True,
        text=True,
        timeout=60,
    )
    assert done.stdout.split() == ["False"], done.stderr
