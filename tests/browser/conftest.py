import os
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from tools.lab import NO_BROWSER, find_browser, open_lab

expect.set_options(timeout=60_000)


@pytest.fixture(scope="session")
def lab(tmp_path_factory):
    if not find_browser():
        (pytest.fail if os.environ.get("CI") else pytest.skip)(NO_BROWSER)
    with open_lab(tmp_path_factory.mktemp("lab")) as running:
        yield running


@pytest.fixture
def open_notebook(lab):
    """Opens a notebook of the given cells. No test may ask anything of another host."""
    opened = []
    with ExitStack() as stack:

        def open_one(*cells, **window):
            opened.append(stack.enter_context(lab.notebook(*cells, **window)))
            return opened[-1]

        yield open_one
    assert [url for notebook in opened for url in notebook.outside_requests] == []
