import pytest


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Each test has a computer to itself."""
    monkeypatch.setenv("GEMS_AND_RUNES_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def tray(tmp_path):
    """Where the teacher puts the hand-ins."""
    (tmp_path / "tray").mkdir()
    return tmp_path / "tray"
