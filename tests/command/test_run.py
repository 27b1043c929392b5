"""`run.py`'s set-up, with its slow commands replaced by a log."""

import pytest

import run


@pytest.fixture
def machine(tmp_path, monkeypatch):
    class Machine:
        def __init__(self):
            self.log, self.pip_fails = [], False

        def call(self, *command):
            self.log.append(command[2])
            if command[2] == "venv":
                run.PYTHON.touch()
            return self.pip_fails and command[2] == "pip"

    machine = Machine()
    monkeypatch.setattr(run, "ENVIRONMENT", tmp_path)
    monkeypatch.setattr(run, "PYTHON", tmp_path / "python")
    monkeypatch.setattr(run, "UNFINISHED", tmp_path / "unfinished")
    monkeypatch.setattr(run, "works", run.PYTHON.exists)
    monkeypatch.setattr(run, "call", machine.call)
    return machine


def test_an_interrupted_first_install_starts_again_from_nothing(machine):
    machine.pip_fails = True
    with pytest.raises(SystemExit, match="run the same command again"):
        run.set_up("")
    machine.pip_fails = False
    run.set_up("")
    run.set_up("")
    assert machine.log == ["venv", "pip", "venv", "pip", "jupyter"]


def test_a_later_failure_does_not_cost_the_working_environment(machine):
    run.set_up("")
    machine.pip_fails = True
    for _attempt in range(2):
        with pytest.raises(SystemExit):
            run.set_up("[test]")
    run.set_up("")
    assert machine.log == ["venv", "pip", "jupyter", "pip", "pip"]
