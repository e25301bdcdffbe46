"""The language that the game starts in."""

import gettext
import sys
from itertools import product
from pathlib import Path

import pytest

from piggy_bank.app.application import language_for
from piggy_bank.family.settings import Settings

pytestmark = pytest.mark.skipif(sys.platform in ("win32", "darwin"), reason="they have their own")
NAMES = "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"
VALUES = "", "C.UTF-8", "en_US.UTF-8", "es_MX.UTF-8", "fr_FR"


def test_the_system_language_is_the_one_that_gettext_would_find(monkeypatch, tmp_path):
    for code in ("en", "es"):
        (tmp_path / code / "LC_MESSAGES").mkdir(parents=True)
        (tmp_path / code / "LC_MESSAGES" / "game.mo").touch()
    for values in product(("", "es", "fr:es:en", "en:es", "C:es"), VALUES, VALUES, VALUES):
        for name, value in zip(NAMES, values, strict=True):
            monkeypatch.setenv(name, value)
        found = gettext.find("game", tmp_path)
        expected = Path(found).parts[-3] if found else "en"
        assert language_for(Settings()).code == expected, values


def test_a_chosen_language_comes_before_the_systems(monkeypatch):
    monkeypatch.setenv("LANGUAGE", "es")
    assert language_for(Settings(language="en")).code == "en"
