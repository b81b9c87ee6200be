import os
from contextlib import ExitStack

import pytest
from editor_browser import LAPTOP, RunningEditor, launch_chromium
from editor_client import client_of
from playwright.sync_api import expect, sync_playwright

from cardgen.editor.disk import DiskStorage
from cardgen.editor.drafts import Drafts

PATIENCE_MS = 30_000


@pytest.fixture
def folder(tmp_path):
    """Where the editor is started."""
    (tmp_path / "school").mkdir()
    return (tmp_path / "school").resolve()


@pytest.fixture
def storage(folder, tmp_path):
    return DiskStorage(folder, tmp_path / "home")


@pytest.fixture
def drafts(storage):
    return Drafts(storage)


@pytest.fixture
def client(storage):
    return client_of(storage)


@pytest.fixture
def start(folder, tmp_path):
    with ExitStack() as running:

        def start(*arguments, port=0):
            editor = RunningEditor(folder, tmp_path / "home", *arguments, port=port)
            running.callback(editor.kill)
            return editor

        yield start


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        browser = launch_chromium(playwright)
        if browser is None:
            give_up = pytest.fail if os.environ.get("CARDGEN_REQUIRE_BROWSER") == "1" else pytest.skip
            give_up("THE EDITOR IS NOT TESTED IN A BROWSER: no Chromium is on PATH, and Playwright's would not install")
        yield browser
        browser.close()


@pytest.fixture
def page(browser, request):
    """A laptop's window. A script error, a breach of the security policy or a request to elsewhere fails the test."""
    context = browser.new_context(viewport=LAPTOP, locale=getattr(request, "param", "en-GB"))
    context.set_default_timeout(PATIENCE_MS)
    expect.set_options(timeout=PATIENCE_MS)
    faults = []
    context.on("weberror", lambda error: faults.append(error.error))
    context.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
    context.on("request", lambda sent: sent.url.startswith(("http://127.0.0.1:", "blob:")) or faults.append(sent.url))
    yield context.new_page()
    context.close()
    assert faults == []
