"""The line that tells a grown-up what has befallen the save."""

import pytest

from piggy_bank.family.family import Family
from piggy_bank.family.settings import Settings
from piggy_bank.speech.language import languages
from piggy_bank.storage.store import Store
from piggy_bank.storage.trouble import Cause, Trouble
from tests.saves import MAIN, put
from tools.harness.sight import look


def test_the_title_names_a_damaged_save(start, tmp_path):
    put(tmp_path, {MAIN: b"{"})
    assert any("save.damaged-1.json" in text for text in look(start()).writing)


@pytest.mark.parametrize("language", languages())
def test_each_cause_has_its_own_notice_which_comes_and_goes(start, tmp_path, monkeypatch, language):
    puppet = start(Family(settings=Settings(language=language)))
    puppet.wait(0.5)

    def writing_with(trouble):
        monkeypatch.setattr(Store, "trouble", trouble)
        puppet.frame()
        return {*look(puppet).writing}

    untroubled, notices = writing_with(None), set()
    for cause in Cause:
        (notice,) = writing_with(Trouble(cause, tmp_path / "oink.json", "")) - untroubled
        assert "oink.json" in notice
        notices.add(notice)
    assert len(notices) == len(Cause)
    assert writing_with(None) == untroubled
