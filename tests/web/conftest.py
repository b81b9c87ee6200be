from contextlib import ExitStack

import pytest
from built_page import FILE, StaticSite, wait_until_kept_offline
from editor_browser import LAPTOP, launch_chromium
from playwright.sync_api import expect, sync_playwright

PATIENCE_MS = 60_000


@pytest.fixture(scope="session", autouse=True)
def built():
    assert FILE.exists(), "run `make web` first"


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        browser = launch_chromium(playwright)
        assert browser, "no Chromium is on PATH, and Playwright's would not install"
        expect.set_options(timeout=PATIENCE_MS)
        yield browser
        browser.close()


@pytest.fixture
def site():
    site = StaticSite()
    yield site
    site.stop()


@pytest.fixture
def new_profile(browser, site):
    """Gives a fresh browser. A script error, a breach of policy or a request elsewhere fails the test."""
    faults, own = [], ("file:", "blob:", "data:", site.url)
    with ExitStack() as stack:

        def new_profile(**options):
            context = stack.enter_context(browser.new_context(**{"viewport": LAPTOP, "locale": "en-GB", **options}))
            context.set_default_timeout(PATIENCE_MS)
            context.on("weberror", lambda error: faults.append(error.error))
            context.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
            context.on("request", lambda sent: sent.url.startswith(own) or faults.append(sent.url))
            return context

        yield new_profile
    assert faults == []


@pytest.fixture
def page(request, new_profile, site):
    """The single file or, as the parameter "site", the site on a second visit. Either way the network is off."""
    context = new_profile()
    page, url = context.new_page(), FILE.as_uri()
    if getattr(request, "param", "file") == "site":
        page.goto(url := site.url)
        wait_until_kept_offline(page)
        site.stop()
        context.new_cdp_session(page).send("Network.clearBrowserCache")
        page.goto("about:blank")
    context.set_offline(True)
    page.goto(url)
    return page
