"""The site in a sub-folder of a server on loopback, and a real headless Chromium."""

import shutil

import pytest
from playwright.sync_api import sync_playwright

from host_sim.web import build, serve
from tests.web.visitor import Visitor, hosting

OWN = (f"http://{serve.LOOPBACK}:", "blob:")
BROWSERS = ("chromium", "chromium-browser", "google-chrome", "chrome")


@pytest.fixture(scope="session")
def site():
    return build.site()


@pytest.fixture(scope="session")
def address(site, tmp_path_factory):
    with hosting(site, tmp_path_factory.mktemp("host")) as address:
        yield address


@pytest.fixture(scope="module")
def browser():
    path = next(filter(None, map(shutil.which, BROWSERS)), None)
    if not path:
        pytest.skip("the web page is not tested: there is no Chromium on the PATH")
    # Playwright's own flags keep the browser off the network.
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=path, ignore_default_args=["--disable-back-forward-cache"]
        )


@pytest.fixture
def visit(browser, address):
    """Opens the page in a fresh profile, or in another tab of a visitor's."""
    contexts, visitors = [], []

    def open_page(link="", beside=None, script="", wait=True, bundle=None, **device):
        device.setdefault("service_workers", "block")  # or it would hide requests from a test
        if not beside:
            contexts.append(browser.new_context(**device))
        page = (beside.page.context if beside else contexts[-1]).new_page()
        page.add_init_script(script)
        if bundle:
            page.route("**/thirdbeat.bin", bundle)
        visitors.append(Visitor(page))
        page.goto(link if "://" in link[:8] else address + link)
        return visitors[-1].ready() if wait else visitors[-1]

    yield open_page
    for context in contexts:
        context.close()
    for visitor in visitors:
        assert visitor.errors == []
        assert [url for url in visitor.requests if not url.startswith(OWN)] == []
