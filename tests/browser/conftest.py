"""Chromium on a live server. `page.goto("/c/paris/")` is relative to it, on a screen 360 pixels wide."""

import shutil

import pytest
from axe_playwright_python.sync_playwright import Axe
from django.conf import settings
from django.test import Client
from playwright.sync_api import sync_playwright

PHONE = {"width": 360, "height": 740}
WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]


@pytest.fixture(scope="module")
def browser(missing):
    """One a module: Playwright's event loop must be gone before other tests, and the database's teardown, run."""
    chromium = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
    if not chromium:
        missing("Chromium")
    with pytest.MonkeyPatch.context() as patch, sync_playwright() as playwright:
        # Django takes that loop for async code, though the tests never leave their thread.
        patch.setenv("DJANGO_ALLOW_ASYNC_UNSAFE", "1")
        browser = playwright.chromium.launch(executable_path=chromium)
        yield browser
        browser.close()


@pytest.fixture
def new_page(live_server, transactional_db, browser):
    """Opens a page with its own cookies, signed in if given a user. Options are those of Playwright's `new_context`.

    A script error or a breach of the content security policy fails the test.
    """
    contexts, faults = [], []

    def open_page(user=None, **options):
        context = browser.new_context(**{"base_url": live_server.url, "viewport": PHONE, **options})
        contexts.append(context)
        context.set_default_timeout(15_000)
        if user:
            client = Client()
            client.force_login(user)
            name = settings.SESSION_COOKIE_NAME
            context.add_cookies([{"name": name, "value": client.cookies[name].value, "url": live_server.url}])
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(error.message))
        page.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture
def assert_accessible():
    """Asserts that axe finds no WCAG 2.2 AA fault, light or dark, and that the page does not scroll sideways."""

    def check(page):
        for scheme in ("dark", "light"):
            page.emulate_media(color_scheme=scheme)
            found = Axe().run(page, options={"runOnly": WCAG_22_AA, "preload": False, "resultTypes": ["violations"]})
            assert found.violations_count == 0, f"{page.url}, {scheme}:\n{found.generate_report()}"
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), f"{page.url} scrolls sideways"

    return check
