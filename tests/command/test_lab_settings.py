"""The settings that JupyterLab is started with."""

import json
from pathlib import Path

from jupyterlab.commands import get_app_dir

from gems_and_runes.command.lab import SETTINGS


def test_clicks_wait_for_cells_in_every_jupyterlab():
    ours = json.loads((SETTINGS / "overrides.json").read_text())
    schema = Path(get_app_dir(), "schemas/@jupyterlab/apputils-extension/kernels-settings.json")
    offered = json.loads(schema.read_text())["properties"]["commsOverSubshells"]["oneOf"]
    assert ours["@jupyterlab/apputils-extension:kernels-settings"] == {"commsOverSubshells": "disabled"}
    assert "disabled" in [option["const"] for option in offered]
