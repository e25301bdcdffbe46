import pytest

from tools.harness.puppet import Puppet

pytest.register_assert_rewrite("tests.witness")


@pytest.fixture(autouse=True)
def english_system(monkeypatch):
    """The game follows the system's language, and the tests read English."""
    monkeypatch.setattr("pygame.system.get_pref_locales", list)
    monkeypatch.setenv("LANGUAGE", "en")


@pytest.fixture
def start(tmp_path):
    """Start the game. Starting it again is a restart on the same save."""
    running = []

    def begin(family=None, **options):
        if running:
            running.pop().close()
        running.append(Puppet(tmp_path, family, **options))
        return running[-1]

    yield begin
    for puppet in running:
        puppet.close()
