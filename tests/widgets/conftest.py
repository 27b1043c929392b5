import pytest


@pytest.fixture(autouse=True)
def own_home(tmp_path, monkeypatch):
    """No test meets the work that another has kept."""
    monkeypatch.setenv("GEMS_AND_RUNES_HOME", str(tmp_path / "kept"))
